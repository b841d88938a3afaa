# The rules of `pocket dungeon delve`. A pack replaces this file field by field.
floors: 12
# The percent that a monster gains on each floor below its first.
growth: 10
# The share of HP that the stairs give back, with the whole pool.
stairs_heal: 15
# A chest, a shrine or a trap that gives gold gives its figure and this percent more a floor.
gold_growth: 20
chest_gold: 15
# Without it, a floor has one more monster.
second_trap_chance: 50
points_a_floor: 100
points_for_winning: 1000
merchant: Cenk
merchant_floors: [3, 7, 11]
merchant_says: >-
  I followed a rare dice down here, and now it's a branch. What I sell, no chest
  has, and there is better further down. Save up, if you think you'll live.

# What a hero starts with. A class that is not listed gets the first.
kits:
  Warrior: {weapon: Borrowed Sword, armour: Thick Cardigan, perks: {hp: 26}}
  Paladin: {weapon: Collection Plate, armour: Thick Cardigan, perks: {hp: 20}}
  Mage: {weapon: Pointing Stick, armour: Thick Cardigan, perks: {hp: 17}}
  Bard: {weapon: School Recorder, armour: Thick Cardigan, perks: {hp: 20}}
items: [Healing Potion, Healing Potion]

# What each kind of move does, unless the monster's own `does` says otherwise.
intents:
  attack: {advice: "A plain blow: trade blows.", does: [{strike: {}}]}
  heavy: {advice: "Defend, to blunt it and hit back.", does: [{strike: {power: 230}}]}
  spell: {advice: "Any ability breaks it. Armour and defend do not.", does: [{strike: {power: 120, pierce: true}}]}
  counter: {advice: "It hits only if struck. Defend, or drink.", does: [{strike: {power: 220}}]}
  mirror: {advice: "An ability would bounce back. Attack.", does: [{strike: {power: 130, pierce: true}}]}
  open: {advice: "Your blows count double. Use your best.", does: []}

# What can be told of a room from its doorway.
signs: {boss: something huge, stairs: a draught, chest: a glint, monster: growling,
  shrine: candles, merchant: a till, nothing: silence}

tagline: "The Delve: twelve floors, one life."
intro: >-
  Twelve floors under the museum, the Night Manager has the only key to the way
  out. You have one life. Every monster shows what it will do next: read it.
goal: "There is one quest: go down, and beat whatever runs this place."
victory: Asked to speak to the manager, and did.
help:
  setup: Type a name or its number. The delve saves itself, but there is only one life.
  exploring: |-
    Walk with n, s, e, w or the arrow keys. Each doorway hints at what is beyond.
    A monster bars the way on, but not the way back: examine it, then fight (f).
    Chests are guarded. Shrines and traps are bargains. The stairs heal a little.
    go stairs and go merchant walk back to them. down takes the stairs.
    Things: equip X, drink X, buy, sell. Pages: map, player (p), inventory (i).
  fighting: |-
    HEAVY: defend. SPELL: any ability. COUNTER: do not strike; defend or drink.
    MIRROR: a plain attack. OPEN: your best blow. A stun stops any of them.
    Defending against a HEAVY hits back; against a COUNTER it refills 1 point.
    If you run, the monster makes its move first, and then recovers.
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
