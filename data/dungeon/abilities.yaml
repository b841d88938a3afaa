# `does` lists effects, in order: strike, heal, stun, burn, rally, guard, weaken, expose.
Wallop:
  class: Warrior
  level: 1
  cost: 2
  note: a blow with +4 damage
  text: You take a run-up.
  does: [{strike: {bonus: 4}}]
Shield Bash:
  class: Warrior
  level: 3
  cost: 2
  note: a blow that may stun
  text: You have no shield, so you use your forehead.
  does: [{strike: {}}, {stun: 75}]
Whirlwind:
  class: Warrior
  level: 5
  cost: 3
  note: two blows, each with +2
  text: You spin, and hope.
  does: [{strike: {bonus: 2}}, {strike: {bonus: 2}}]
Tantrum:
  class: Warrior
  level: 9
  cost: 4
  note: two blows, +2 damage all fight
  text: It is not FAIR.
  does: [{rally: 2}, {strike: {bonus: 2}}, {strike: {bonus: 2}}]

Smite:
  class: Paladin
  level: 1
  cost: 2
  note: a +1 blow that heals you
  text: This hurts them more than it hurts you.
  does: [{heal: 7}, {strike: {bonus: 1}}]
Stand Firm:
  class: Paladin
  level: 3
  cost: 2
  note: a blow, +1 protection all fight
  text: You plant your feet and think of your principles.
  does: [{guard: 1}, {strike: {}}]
Lay on Hands:
  class: Paladin
  level: 5
  cost: 3
  note: heals a third of your HP
  text: There, there.
  does: [{heal: 33}]
Judgement:
  class: Paladin
  level: 9
  cost: 4
  note: heals, and ignores armour
  text: You are not angry. You are disappointed.
  does: [{heal: 15}, {strike: {pierce: true}}]

Spark:
  class: Mage
  level: 1
  cost: 1
  note: a light blow, ignores armour
  text: You rub your socks on the carpet of reality.
  does: [{strike: {power: 65, pierce: true}}]
Fireball:
  class: Mage
  level: 3
  cost: 2
  note: burns, ignores armour
  text: It is the answer to most questions.
  does: [{strike: {power: 90, pierce: true}}, {burn: 2}]
Brain Freeze:
  class: Mage
  level: 5
  cost: 2
  note: stuns, ignores armour
  text: You conjure a milkshake, directly inside.
  does: [{strike: {power: 80, pierce: true}}, {stun: 100}]
Meteor:
  class: Mage
  level: 9
  cost: 4
  note: a huge blow, ignores armour
  text: Indoors, too.
  does: [{strike: {power: 200, pierce: true}}]

Heckle:
  class: Bard
  level: 1
  cost: 1
  note: a blow that exposes and weakens
  text: You mention their haircut.
  does: [{expose: 2}, {weaken: 1}, {strike: {}}]
Lullaby:
  class: Bard
  level: 3
  cost: 2
  note: a blow that stuns and weakens
  text: Hush, little monster, don't say a word.
  does: [{stun: 100}, {weaken: 2}, {strike: {}}]
Power Chord:
  class: Bard
  level: 5
  cost: 2
  note: a blow, +3 damage all fight
  text: You only know the one, but it is a good one.
  does: [{rally: 3}, {strike: {}}]
Encore:
  class: Bard
  level: 9
  cost: 3
  note: two blows, and it heals you
  text: Nobody asked for it.
  does: [{heal: 20}, {strike: {}}, {strike: {}}]
