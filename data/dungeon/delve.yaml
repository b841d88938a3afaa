# The rules of `pocket dungeon delve`. A pack replaces this file field by field.
floors: 12
# The percent that a monster gains on each floor below its first.
growth: 10
# The share of HP that the stairs give back, with the whole pool.
stairs_heal: 15
# A chest, a shrine or a trap that gives gold gives its figure and this percent more a floor.
gold_growth: 20
chest_gold: 15
# The share of HP that a new level gives back, with the whole pool.
level_heal: 20
# The percent of a blow that comes through `defend`.
defended: 50
# After so many turns, each one adds `anger` percent to the monsters' blows.
patience: 5
anger: 10
# What a floor has besides the way in and the stairs: chest, monster, shrine, trap or merchant.
rooms: [chest, shrine, trap]
boss_rooms: [shrine]
second_trap_chance: 10
# A chest holds relics, and has two guards. From this floor, so have the stairs.
pairs_from: 3
# Where a chest of gear stands at the stairs.
gear_floors: [1, 4, 6, 8, 10]
# That a victory leaves a gadget behind.
gadget_chance: 40
points_a_floor: 100
points_for_winning: 1000
merchant: Cenk
# There he takes the trap's place.
merchant_floors: [3, 7, 11]
merchant_says: >-
  I followed a rare dice down here, and now it's a branch. What I sell, no chest
  has, and there is better further down. Save up, if you think you'll live.

# What a hero starts with. A class that is not listed gets the first.
kits:
  Warrior: {weapon: Borrowed Sword, armour: Thick Cardigan, perks: {hp: 24, damage: 2}}
  Paladin: {weapon: Collection Plate, armour: Thick Cardigan, perks: {hp: 28, damage: 4, riposte: 1}}
  Mage: {weapon: Pointing Stick, armour: Thick Cardigan, perks: {hp: 28, damage: 3}}
  Bard: {weapon: School Recorder, armour: Thick Cardigan, perks: {hp: 25, damage: 3}}
items: [Healing Potion, Healing Potion, Firecracker]

# What each kind of move does, unless the monster's own `does` says otherwise. `advice` is its rule,
# for the `intent` event.
intents:
  attack: {advice: A plain blow., does: [{strike: {}}]}
  heavy: {advice: A blow of more than double force., does: [{strike: {power: 230}}]}
  spell: {advice: It ignores armour and defence. Enough harm breaks it., does: [{strike: {power: 140, pierce: true}}]}
  counter: {advice: It hits only if the hero strikes it., does: [{strike: {power: 200}}]}
  mirror: {advice: It reflects an ability. Otherwise it is a plain blow., does: [{strike: {power: 130, pierce: true}}]}
  open: {advice: Blows against it count double., does: []}

# What can be told of a room from its doorway.
signs: {boss: something huge, stairs: a draught, chest: a glint, monster: growling,
  shrine: candles, merchant: a till, nothing: silence}

tagline: "The Delve: twelve floors, one life."
intro: >-
  Twelve floors under the museum, the Night Manager has the only key to the way
  out. You have one life. Every monster shows its next two moves.
goal: "There is one quest: go down, and beat whatever runs this place."
victory: Asked to speak to the manager, and did.
help:
  setup: Type a name or its number. The delve saves itself, but there is only one life.
  exploring: |-
    Walk with n, s, e, w or the arrow keys. Each doorway hints at what is beyond.
    Monsters bar the way on, but not the way back: examine them, then fight (f).
    A glint is a guarded chest of relics. Shrines and traps are bargains.
    go stairs and go merchant walk back to them. down heals a little.
    Things: equip X, drink X, buy, sell. Pages: map, player (p), inventory (i).
  fighting: |-
    now, next: each monster's moves, with the harm that would reach you.
    you: the harm of each of your moves. 2 aims at monster a, and 2b at b.
    You act first. defend blunts every blow, but no SPELL. use X spends a gadget.
    rally and weaken move damage; guard and expose, protection. Burns fade by 1.
    Nothing is stunned twice running. After five turns, monsters grow angry.
lines:
  floor: "Floor {floor} of {floors}"
  no_bed: There is no rest down here, except on the stairs.
  no_way_up: The only way out is down.
  no_such_place: Go north, south, east or west, or back to the stairs or the merchant.
  nowhere_to_go: Go north, south, east or west, or back to the stairs or the merchant.
won_banner: |2
  __   __ ___   ___  _____   ___   ___  __   __
  \ \ / /|_ _| / __||_   _| / _ \ | _ \ \ \ / /
   \ V /  | | | (__   | |  | (_) ||   /  \ V /
    \_/  |___| \___|  |_|   \___/ |_|_\   |_|
lost_banner: |2
  __   _____  _   _     _   ___ ___   ___  ___   _   ___
  \ \ / / _ \| | | |   /_\ | _ \ __| |   \| __| /_\ |   \
   \ V / (_) | |_| |  / _ \|   / _|  | |) | _| / _ \| |) |
    |_| \___/ \___/  /_/ \_\_|_\___| |___/|___/_/ \_\___/
art:
  chest: |2
       *     .      *
        .-----------.
       /  *  $  *    \
      /_______________\
      |  $$ o $$$ o $ |
      |======[_]======|
      |_______________|
  shrine: |2
           .-"-.
      (   / .-. \   )
     (_)  | \o/ |  (_)
     | |  |  |  |  | |
     | |  | / \ |  | |
    _|_|__|_____|__|_|_
    |_________________|
  trap: |2
    \  |   |   |   |  /
     \ V   V   V   V /
             !
      o-------------o
       _____________
      /\ /\ /\ /\ /\ \
    _/__V__V__V__V__\_\_
