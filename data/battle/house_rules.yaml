# House rules: the day's, the bosses' and the bargains'. docs/packs.md lists their fields.
# `you`, `foe` and `both` are lists of charms. `foe_hp` is each rule's ballast.
# A name and its `about` fit a row of 60 columns.

# The dice.
Fourth Face:
  about: Every die has a 4.
  both: [{faces: [1, 2, 3, 4]}]
Light Fingers:
  about: Once a fight, swap dice with the foe.
  you: [{swaps: 1}]
  foe_hp: 125
Clockwork:
  about: Your die runs 1 2 3, and the foe's 2 1 3.
  you: [{faces: [1, 2, 3], in_order: true}]
  foe: [{faces: [2, 1, 3], in_order: true}]
Feast or Famine:
  about: Every die has two 1s and a 4.
  both: [{faces: [1, 1, 4]}]
Hot Dice:
  about: Attacking on a 3 costs anyone 10% of their HP.
  both: [{when: three, and: attack, costs: 10}]
Snake Eyes:
  about: Every 1 hits like a 4.
  both: [{when: one, dealt: 300}]
  without_charms: [Heavy Pip]
Pecking Order:
  about: The lower die deals next to nothing.
  both: [{when: lower, dealt: -90}]
Second Thoughts:
  about: Reroll twice a fight. Foes roll no 1s.
  you: [{rerolls: 2}]
  foe: [{faces: [2, 2, 3]}]
Snap:
  about: Matching dice deal triple, both ways.
  both: [{when: doubles, dealt: 200}]
  foe_hp: 95

# The team.
One Giant:
  about: Draft one, with triple HP. Nobody joins it.
  draft: {size: 1, offered: 10, budget: 26, costs: [18, 26]}
  hp: 300
  foe_hp: 140
  without: [recruit]
Double Act:
  about: Draft two, with 60% more HP. Nobody joins.
  draft: {size: 2, budget: 32, costs: [9, 21]}
  hp: 160
  without: [recruit]
School Trip:
  about: Draft five, all small. They grow fast.
  draft: {size: 5, budget: 32, costs: [4, 9]}
Family Outing:
  about: The whole draft shares one type.
  draft: {one_type: true, costs: [4, 19]}
Shoestring:
  about: Draft on 24, but recruits are giants.
  draft: {budget: 24, costs: [4, 13]}
  recruit_cost: 160
Heirlooms:
  about: Start with four charms, and find no more.
  draft: {charms: 4}
  without: [charm]
  foe_hp: 110
No Retreat:
  about: Nobody can switch. Pick your lead well.
  both: [{bars: [switch]}]
  foe_hp: 90
Tag Team:
  about: Everyone's first move on the field is doubled.
  both: [{when: entering, dealt: 100}]
Last Orders:
  about: The last of any team deals 60% more.
  both: [{when: last, dealt: 60}]
  foe_hp: 85

# The fights and the road.
Looking Glass:
  about: Weaknesses resist, and resistances hurt.
  types: {advantage: 70, disadvantage: 150}
Type Cast:
  about: A weakness is ×2.5, and a resistance ×0.4.
  types: {advantage: 250, disadvantage: 40}
No Hiding:
  about: Nobody can guard.
  both: [{bars: [guard]}]
  foe_hp: 95
Riposte:
  about: Any guard strikes back for 12% of full HP.
  both: [{when: guard, saps: 12}]
Sharp Tools:
  about: Any tool also takes 20% of its foe's HP.
  both: [{when: tool, saps: 20}]
Bad Blood:
  about: Anyone with an ailment takes double.
  both: [{when: foe_ailing, dealt: 100}]
On a Roll:
  about: A knock-out gives anyone 2 stages of attack.
  both: [{when: knock_out, raise: {attack: 2}}]
Sudden Death:
  about: Hits are doubled. Survivors heal in full.
  both: [{dealt: 100}]
  you: [{heal_after_fight: 100}]
No Vacancy:
  about: No rests, but a knock-out heals you 15%.
  you: [{when: knock_out, heal: 15}]
  without: [rest]
  foe_hp: 90
Rush Hour:
  about: Three bosses, and the first is at fight 3.
  bosses: [3]
Swarms:
  about: Every trainer brings four, and all are frail.
  foes: 4
Goliaths:
  about: Every trainer brings one, with a team's HP.
  foes: 1
Market Day:
  about: A stop at every fork, and sturdier foes.
  stops: 26
  foe_hp: 110

# The bosses'.
Thorn Hedge:
  about: Attacking on a 1 or 2 costs you 8% HP.
  you: [{when: one, and: attack, costs: 8}, {when: two, and: attack, costs: 8}]
  foe_hp: 90
Evil Eye:
  about: When you roll a 3, it becomes a 1.
  you: [{when: three, roll: -2}]
  foe_hp: 80
Third Wave:
  about: His die runs 1 1 5, over and over.
  foe: [{faces: [1, 1, 5], in_order: true}]
Cold Iron:
  about: Your 1s and 2s deal 70% less.
  you: [{when: one, dealt: -70}, {when: two, dealt: -70}]
  foe_hp: 80
Tick Tock:
  about: Their die runs 1 3, and a 1 blocks 70%.
  foe: [{faces: [1, 3], in_order: true}, {when: one, taken: -70}]
  foe_hp: 95
Avalanche:
  about: Her attack starts low, and rises each turn.
  foe: [{dealt: -25, raise: {attack: 1}}]
Toll Road:
  about: Guarding or switching costs you 12% HP.
  you: [{when: guard, costs: 12}, {when: switch, costs: 12}]
  foe_hp: 110
House Call:
  about: Her 1s heal 20%, after the moves.
  foe: [{when: one, heal: 20}]
  foe_hp: 95
Code of Honour:
  about: Nobody guards, and nobody switches.
  both: [{bars: [guard, switch]}]
  foe_hp: 95
Contrariwise:
  about: The higher die deals 60% less, both ways.
  both: [{when: higher, dealt: -60}]
  foe_hp: 110
Ambush:
  about: Each of his deals 150% more in its first move.
  foe: [{when: entering, dealt: 150}]
  foe_hp: 85
Cornered:
  about: At a third of their HP, hers deal double.
  foe: [{when: hurt, dealt: 100}]
House Edge:
  about: On a tie he deals double, and you a tenth.
  you: [{when: doubles, dealt: -100}]
  foe: [{when: doubles, dealt: 100}]
  foe_hp: 80

# The bargains'. `worth` is to `hint`, as a charm's is.
Glass Jaw: {about: You take 20% more., you: [{taken: 20}], worth: -42}
Lead Boots: {about: The foe moves first., foe: [{first: true}], worth: -22}
Too Proud: {about: You cannot guard., you: [{bars: [guard]}], worth: -45}
Shaved Die: {about: Your die shows 1 3 3., you: [{faces: [1, 3, 3]}], worth: 45}
Long Shot: {about: Your die shows 1 1 5., you: [{faces: [1, 1, 5]}], worth: 45}
Sure Thing: {about: Your die shows 2 2 3., you: [{faces: [2, 2, 3]}], worth: 40}
