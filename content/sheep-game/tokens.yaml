# Tokens. A class gets "base" of each, plus "each-student" for every student, rounded up.
# That covers everyone's starting goods, with change to spare. "good" names a picture in art/icons.
- {good: sheep, name: Sheep, value: 1, base: 4, each-student: 2.5}
- {good: sheep, name: Sheep, value: 5, base: 4, each-student: 1.75}
- {good: sheep, name: Sheep, value: 20, base: 2, each-student: 0.25}
- {good: grain, name: Grain, value: 1, base: 4, each-student: 2.25}
- {good: grain, name: Grain, value: 5, base: 4, each-student: 2}
- {good: grain, name: Grain, value: 20, base: 2, each-student: 1}
- {good: gold, name: Gold, value: 1, base: 8, each-student: 2}
- {good: gold, name: Gold, value: 5, base: 3, each-student: 1}
- {good: gold, name: Gold, value: 20, base: 2, each-student: 0.25}
- {good: sword, name: Sword, base: 6, each-student: 0.6}
- {good: shield, name: Shield, base: 3, each-student: 0.45}
- {good: horse, name: Horse, base: 2, each-student: 0.15}
- {good: fort, name: Hill fort, base: 1, each-student: 0.1}
- {good: castle, name: Castle, base: 1, each-student: 0.05}
