# Tables worked out from economy.yaml and events.yaml. No number is typed here.

# What the two dealt ranks write in their first boxes. The barn never holds the seed.
starts:
  for: id in ['farmer', 'baron']
  columns:
    id: "{{ id }}"
    sheep: "{{ economy.start[id].sheep }}"
    barn: "{{ max(economy.start[id].grain - economy.shire.most_seed, 0) }}"
    gold: "{{ economy.start[id].gold }}"
    swords: "{{ economy.start[id].swords }}"

# Each roll's crop, in a usual year and under any turn's event, any drawn event, or both.
crops:
  for:
    - by_turn in ([0] + events.turns | at('crop')) | unique
    - by_card in ([0] + events.optional | at('crop')) | unique
    - row in economy.harvest.rows
  columns:
    change: "{{ by_turn + by_card }}"
    roll: "{{ row.roll | string | replace('-', '–') }}"
    crop: "{{ max(economy.shire.most_seed * row.percent // 100 + change, 0) }}"

# The mat's harvest table: a row for every crop. One that only an event can bring has no roll.
# Spare grain is what is left after tax, next turn's seed and the family's food.
harvest_table:
  for: amount in crops | at('crop') | unique | sort
  columns:
    roll: "{{ crops | rejectattr('change') | selectattr('crop', 'eq', amount) | map(attribute='roll') | unique | join(', ') }}"
    crop: "{{ amount }}"
    baron_spare: "{{ crop - economy.shire.most_seed - economy.living.food_grain }}"
    tax: "{{ (crop * economy.tax.crop_to_baron | number) | floor }}"
    spare: "{{ baron_spare - tax }}"
    serf_tax: "{{ (crop * economy.tax.serf_crop | number) | floor }}"
    serf_spare: "{{ baron_spare - serf_tax }}"

# The same, by roll, for a usual year (a change of 0) and for each change that an event makes.
harvest_years:
  for:
    - by in crops | at('change') | unique | sort(reverse=true)
    - case in crops | selectattr('change', 'eq', by) | unique(attribute='roll')
    - row in harvest_table | selectattr('crop', 'eq', case.crop)
  columns:
    change: "{{ by }}"
    roll: "{{ case.roll }}"
    crop: "{{ row.crop }}"
    tax: "{{ row.tax }}"
    spare: "{{ row.spare }}"
    baron_spare: "{{ row.baron_spare }}"
    serf_tax: "{{ row.serf_tax }}"
    serf_spare: "{{ row.serf_spare }}"

# The mat's flock table. A family that is "short" has too few sheep for its living costs, and pays in gold.
# A serf's wage pays for a serf's food.
flock_table:
  for: count in range(economy.shire.most_sheep + 1)
  columns:
    fed: "{{ count }}"
    eat: "{{ fed * economy.flock.grain_a_sheep }}"
    with_lambs: "{{ fed + fed * economy.flock.lambs_a_sheep }}"
    after_costs: "{{ with_lambs - economy.living.sheep - economy.living.landholder_food_sheep }}"
    short: "{{ after_costs is not blank and after_costs < 0 }}"
    flock: "{{ with_lambs if short else after_costs }}"
    serf_flock: "{{ with_lambs + economy.service.wage_sheep - economy.living.food_sheep }}"

# A farmer's first turn, with the likeliest harvest, selling sheep for 1 gold.
first_turn:
  for:
    - start in starts[:1]
    - usual in [economy.harvest.rows[(economy.harvest.rows | length) * 3 // 4]]
    - row in harvest_table | selectattr('crop', 'eq', economy.shire.most_seed * usual.percent // 100)
  columns:
    sheep_now: "{{ start.sheep }}"
    roll: "{{ rolls(usual.roll) | first }}"
    crop: "{{ row.crop }}"
    tax: "{{ row.tax }}"
    spare: "{{ row.spare }}"
    barn: "{{ max(start.barn + spare, 0) }}"
    fed: "{{ min(sheep_now, barn // economy.flock.grain_a_sheep, economy.shire.most_sheep) }}"
    eat: "{{ flock_table[fed].eat }}"
    grain_left: "{{ barn - eat }}"
    new_flock: "{{ flock_table[fed].flock }}"
    sheep_sold: "{{ economy.exchange.sheep_for_gold.no_trades }}"
    sheep: "{{ new_flock - sheep_sold }}"
    grain: "{{ grain_left }}"
    gold: "{{ start.gold + 1 }}"

# A full boat at each price of wool. "gain" is after the sheep, the tax and the upkeep are paid.
voyages:
  for:
    - boat in [economy.trades.merchant]
    - row in economy.wool.rows
  columns:
    roll: "{{ row.roll | string | replace('-', '–') }}"
    price: "{{ row.gold }}"
    sheep: "{{ boat.most_lots * boat.lot_sheep }}"
    paid: "{{ sheep // boat.sheep_a_gold }}"
    takings: "{{ boat.most_lots * price }}"
    profit: "{{ takings - paid }}"
    tax: "{{ profit if profit is blank else (max(profit, 0) * economy.tax.merchant | number) | floor }}"
    gain: "{{ profit - tax - boat.upkeep }}"

# A busy mill's turn. "gain" is after the grain and the upkeep are paid.
milling:
  for: mill in [economy.trades.miller]
  columns:
    grain: "{{ mill.most_grain }}"
    paid: "{{ grain // mill.grain_a_gold }}"
    flour: "{{ grain // mill.mill.grain * mill.mill.flour }}"
    takings: "{{ flour // mill.flour_a_gold }}"
    gain: "{{ takings - paid - mill.upkeep }}"

# What the first three trades can gain in a turn, for the slide that offers them.
gains:
  for: smith in [economy.trades.armourer]
  if: house
  columns:
    boat_loss: "{{ -voyages[0].gain }}"
    boat_best: "{{ voyages[-1].gain }}"
    mill: "{{ milling[0].gain }}"
    metal: "{{ smith.master_parts // smith.parts_a_metal // smith.metal.moderator_lot * smith.metal.moderator_gold }}"
    forge: "{{ smith.master_parts // smith.sword_parts * smith.sword - metal - smith.upkeep }}"

# The realm's upkeep, by the number of barons. Only the deal knows that number, so a sentence says [upkeep].
upkeeps:
  for: count in range(students + 1)
  columns:
    ceiling: "{{ economy.realm.cap_base + economy.realm.cap_a_baron * (count - 1) }}"
    gold: "{{ min(upkeep_by_class, ceiling) if house else upkeep_by_class }}"

# What each royal tax brings the crown in a turn, by the number of tables. Each has one baron.
tax_yields:
  for: tables in range(students + 1)
  if: house
  columns:
    high: "{{ economy.tax.monarch_most * (tables - 1) }}"
    low: "{{ economy.motions.low_tax * (tables - 1) }}"
    shared: "{{ low + economy.motions.table_gold * tables }}"

# Every sentence of roles.yaml, easy-sheets.yaml and offices.yaml that these rules use, with its numbers in place.
role_lines:
  for:
    - owner in roles + easy_sheets + offices
    - heading in ['first', 'turn', 'may', 'more', 'rises', 'falls']
    - line in owner[heading] or []
  if: line.only in ['', settings.rules, 'class' if students else 'no-class']
  columns:
    sheet: "{{ owner.id }}"
    under: "{{ heading }}"
    picture: "{{ (roles | lookup(line.role)).arms if line.role else 'icons/' ~ line.icon }}"
    rank: "{{ (roles | lookup(line.role)).name if line.role else '' }}"
    remind: "{{ line.remind }}"
    text: >-
      {% for words in (line.says | replace('# ', '#\u00a0')).split('#') %}{{ words }}
      {%- if not loop.last %}
      {%- set path = line.numbers[loop.index0] %}
      {%- set value = dict(economy, worked=worked) | lookup(path) %}
      {{- (value * economy.classes.small_cost_share | number) | floor if small_class and path.endswith('.cost') else value }}
      {%- endif %}{% endfor %}

# Every sentence of councils.yaml, with its numbers in place. Paper that classes share prints "for_any_class".
council_lines:
  for:
    - council in (councils if house else [])
    - >-
      group, sentences in [('choice', council.choice.options), ('after-choice', [council.choice.then]),
      ('motion', council.motion.options), ('after-motion', [council.motion.then]), ('remember', council.remember or [])]
    - line in sentences
  columns:
    key: "{{ group }} {{ council.turn }}"
    name: "{{ line.name | default('') }}"
    picture: "{{ line.picture | default('') }}"
    for_any_class: >-
      {% for words in (line.says | replace('# ', '#\u00a0')).split('#') %}{{ words }}
      {{- dict(economy, gains=gains[0], worked=worked) | lookup(line.numbers[loop.index0]) if not loop.last }}{% endfor %}
    cost: "{{ economy | lookup(line.numbers[0]) if line.numbers and line.numbers[0].endswith('.cost') and small_class else 0 }}"
    text: >-
      {{ for_any_class | replace('**' ~ cost, '**' ~ (cost * economy.classes.small_cost_share | number) | floor) if cost else for_any_class }}

# The steps of every turn, under the chosen rules.
turn_plans:
  for:
    - council in councils
    - step in (council.steps if house else lessons.plain_turn)
    - phase in [lessons.phases | lookup(step.phase)]
  columns:
    turn: "{{ council.turn }}"
    name: "{{ phase.name }}"
    icon: "{{ phase.icon }}"
    talk: "{{ phase.talk }}"
    minutes: "{{ step.minutes }}"
    do: "{{ step.do }}"
    slides: "{{ (step.slides or []) if house else lessons.plain_slides[turn - 1] if step.phase == 'news' else [] }}"

# Every step of every lesson, with the minutes at which it starts and ends. "part" is opening, closing or a turn.
timetable:
  for:
    - lesson in lessons.plans
    - stage in ['opening'] + lesson.turns + ['closing']
    - step in (turn_plans | selectattr('turn', 'eq', stage) if stage is number else lesson[stage])
  columns:
    page: "{{ lesson.page }}"
    part: "{{ stage }}"
    name: "{{ step.name }}"
    do: "{{ step.do }}"
    slides: "{{ step.slides or [] }}"
    start: "{{ rows[-1].end if rows and rows[-1].page == page else 0 }}"
    end: "{{ start + step.minutes }}"

# What a table of each size must score against invaders, and how many its baron can shelter or give land to.
table_sizes:
  for: count in range(max(students, 14) + 1)
  if: house
  columns:
    families: "{{ count }}"
    strength: "{{ (count * economy.invaders.strength) | floor if house }}"
    after_geld: "{{ (count * economy.invaders.after_geld) | floor if house }}"
    places: "{{ max(count // economy.invaders.families_a_place, 1) if house }}"
    shires: "{{ max(count // economy.motions.families_a_shire, 1) if house }}"

# The odds of each roll, for the rulebook and the charts. "worth" adds up to the average price.
harvest_odds:
  for: row in economy.harvest.rows
  columns:
    roll: "{{ row.roll }}"
    percent: "{{ row.percent }}"
    crop: "{{ economy.shire.most_seed * row.percent // 100 }}"
    chance: "{{ odds(economy.harvest.dice, row.roll) }}"

wool_odds:
  for: row in economy.wool.rows
  columns:
    roll: "{{ row.roll }}"
    gold: "{{ row.gold }}"
    chance: "{{ odds(economy.wool.dice, row.roll) }}"
    worth: "{{ gold * chance }}"

# The rulebook's examples. The dice and the families' goods are made up; the rest follows from the rules.
# One that needs a number which the chosen rules leave blank has no row.
example_bad_year:
  for: row in (harvest_years | selectattr('change', 'eq', events.turns | at('crop') | min) | list)[5:6]
  if: new_flock is not blank
  columns:
    sheep_now: 10
    had_grain: 15
    had_gold: 2
    lent: 12
    roll: "{{ row.roll }}"
    loss: "{{ -row.change }}"
    crop: "{{ row.crop }}"
    spare: "{{ row.spare }}"
    own_barn: "{{ max(had_grain + spare, 0) }}"
    own_fed: "{{ min(sheep_now, own_barn // economy.flock.grain_a_sheep) }}"
    barn: "{{ own_barn + lent }}"
    fed: "{{ min(sheep_now, barn // economy.flock.grain_a_sheep, economy.shire.most_sheep) }}"
    unfed: "{{ sheep_now - fed }}"
    grain_left: "{{ barn - flock_table[fed].eat }}"
    new_flock: "{{ flock_table[fed].flock }}"

example_wealth:
  for: rate in [economy.exchange]
  if: wealth is not blank
  columns:
    sheep: 13
    grain: 45
    gold: 6
    for_sheep: "{{ sheep // rate.sheep_for_gold.no_trades }}"
    for_grain: "{{ grain // rate.grain_for_gold }}"
    wealth: "{{ gold + for_sheep + for_grain + economy.arms.sword }}"

example_deal:
  for: rate in [economy.exchange]
  if: rate.grain_from_gold < grain and grain < rate.grain_for_gold
  columns:
    grain: "{{ (rate.grain_for_gold + rate.grain_from_gold) // 2 }}"

example_serf:
  for: row in harvest_table | selectattr('crop', 'eq', first_turn[0].crop)
  if: freedom is not blank
  columns:
    roll: "{{ first_turn[0].roll }}"
    tax: "{{ row.tax }}"
    serf_tax: "{{ row.serf_tax }}"
    freedom: "{{ economy.service.serf_to_retainer + economy.service.retainer_to_freeman }}"

example_voyage:
  for:
    - boat in [economy.trades.merchant]
    - row in economy.wool.rows
  if: faces | sum in rolls(row.roll)
  columns:
    faces: "{{ [5, 3] }}"
    lots: "{{ boat.most_lots or 10 }}"
    sheep: "{{ lots * boat.lot_sheep }}"
    paid: "{{ sheep // boat.sheep_a_gold }}"
    price: "{{ row.gold }}"
    takings: "{{ lots * price }}"
    profit: "{{ takings - paid }}"

example_backers:
  for: boat in [economy.trades.merchant]
  columns:
    backers: 3
    share: "{{ boat.cost // (backers + 1) }}"
    own: "{{ boat.cost - backers * share }}"
    repaid: "{{ share + 1 }}"

example_soldiers:
  for: >-
    who in [
    ('Attackers', 'Osric', 6, ['sword', 'shield']), ('Attackers', 'Hilda', 4, ['sword']),
    ('Attackers', 'Rolf', economy.combat.death_roll, ['sword']), ('Attackers', 'A mercenary', 5, []),
    ('Defenders', 'Edith', 3, ['sword']), ('Defenders', 'Bran', 2, ['shield']), ('Defenders', 'Maud', 4, [])]
  columns:
    side: "{{ who[0] }}"
    name: "{{ who[1] }}"
    roll: "{{ who[2] }}"
    arms: "{{ who[3] }}"
    score: "{{ roll + (economy.combat.sword if 'sword' in arms else 0) + (economy.combat.shield if 'shield' in arms else 0) }}"

example_defenders:
  for: >-
    who in [('Baron Osric', 4, ['sword']), ('Edith', 5, ['shield']), ('Maud', 6, ['sword', 'shield']),
    ('Hilda', 3, ['sword']), ('Bran, a retainer', economy.combat.death_roll, ['shield'])]
  columns:
    name: "{{ who[0] }}"
    roll: "{{ who[1] }}"
    arms: "{{ who[2] }}"
    score: "{{ roll + (economy.combat.sword if 'sword' in arms else 0) + (economy.combat.shield if 'shield' in arms else 0) }}"

example_sides:
  for: side, times in [('Attackers', 1), ('Defenders', economy.forts.hill_fort.army)]
  columns:
    name: "{{ side }}"
    walls: "{{ times }}"
    scores: "{{ example_soldiers | selectattr('side', 'eq', side) | sum(attribute='score') }}"
    total: "{{ scores * walls }}"

# The turns that a game would take with no leaps between them.
whole_span:
  for: time in [economy.time]
  columns:
    turns: "{{ (time.last_year - time.first_year) // time.years_a_turn }}"
