# The rulings that are words, not numbers. The rulebook and the charts print each as a whole
# sentence, and the rulebook's appendix lists them all.
# house: our rule. published: the rule that it replaces. Where there was none, the published
# rules print the question in "ask" with a line to answer on, or else nothing.
# was: the published rule as the appendix words it. A # stands for the economy's value at "number".

tie:
  about: Battle
  house: Defenders win a tie.
  ask: Who wins a tie?
