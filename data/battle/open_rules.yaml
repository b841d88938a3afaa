# The open rules: the full rules, with these changes. Every share and multiplier is a percentage.

# damage = floor(roll x power x attack x type x same_type x the shares that defence and guard let through)
scale: {roll: [1, 3], advantage: 150, disadvantage: 70}
same_type: 125
# Every Pokémon has this much of its HP; and this much of that where it is one against one, so
# that there is time to make a plan.
hp: 110
one_on_one_hp: 140
# One stage of attack or defence. A stage of accuracy moves the die by 1, and one is the most.
stage: 25
guard: {lets_through: 50, next_roll: 1}
# A side effect with at least this chance happens on the highest roll; a rarer one never does.
side_effects_from: 30

# As in rules.yaml. `max_roll` caps the die, and `recoil` is the share of its damage that it takes.
ailments:
  burn: {saps: 5, attack: 75}
  poison: {saps: 9}
  paralysis: {speed: 50, max_roll: 2}
  sleep: {stops: 100, lasts: [2, 2]}
  freeze: {stops: 100, lasts: [1, 1]}
  confusion: {recoil: 60, lasts: [3, 3]}

# The search plays this many turns in all for one decision, and at most `depth` in a row.
search: {steps: 4000, depth: 10}

# A draft may spend this much for each place in the team.
budget_each: 12
# A Pokémon without an open set costs its HP x attack x best power, over this.
strength_a_point: 520
# A quick battle's foe: how often a forecast has you beat it, and how it chooses.
difficulties:
  easy: {wins: [65, 90], ai: greedy}
  normal: {wins: [54, 76], ai: search}
  hard: {wins: [30, 50], ai: search}
  boss: {wins: [0, 100], ai: search}

invitation: "Want a battle with real decisions? Try: pocket battle --rules open"
# The lines after its first are advice, which `help` repeats, and which a rule can make wrong.
intro: |
  Both dice show first, and yours multiplies your damage.
  Strike on a 3, set up on a 1, and guard the foe's 3.
help: |
  Both dice are shown first; then both sides choose in secret. A hit deals roll × power × attack × type. A switch needs no die, and nor does a tool: a move that deals no damage. The faster side moves first.
  guard halves a hit and adds 1 to your next die, but not twice running, and tools go through it. switch NAME takes the turn and clears stat changes.
  Paralysis caps the die at 2 and halves speed. Poison and seeds drain HP each turn; a burn also weakens. Sleep loses two turns, once a battle. A confused Pokémon feels its own hits.
  hint asks for a good answer, and auto plays the battle out.
draft_help: |
  Pick a team within the budget: a number from the list, or the name of any Pokémon that you can afford. Enter lists them all, with their costs. The first that you pick leads. Different types let you switch your way out of trouble.
