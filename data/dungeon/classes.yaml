# A pool refills by attacking, hurting, winning or always. Resting and new levels fill it too.
Warrior:
  text: Plain attacks build Fury. Fury builds dents.
  hp: 20
  hp_per_level: 2
  damage: [0, 2]
  protection: [1, 3]
  pool: {name: Fury, size: 2, grows_every: 4, refill: attacking}
  colour: red
  art: |2
     /|  _n_
     || (o_o)
    -++-/|#|\
      \/ |_|()
         / \
Paladin:
  text: Gains Faith when hurt, and heals by hitting.
  hp: 20
  hp_per_level: 2
  damage: [0, 2]
  protection: [1, 3]
  pool: {name: Faith, size: 2, grows_every: 4, refill: hurting}
  colour: yellow
  art: |2
        .-.
    [=] [-] __
     |_/|+||++|
     |  |_| \/
        / \
Mage:
  text: Spells ignore armour. Mana does not last.
  hp: 15
  hp_per_level: 2
  damage: [0, 2]
  protection: [0, 2]
  pool: {name: Mana, size: 4, grows_every: 2, refill: winning}
  colour: sky
  art: |2
        /\   *
      _/*_\_ |
       (oo)  |
       /\/\--|
      /____\ |
Bard:
  text: Fragile, but ruins a foe's confidence for good.
  hp: 10
  hp_per_level: 2
  damage: [0, 1]
  protection: [0, 2]
  pool: {name: Rhythm, size: 3, grows_every: 2, refill: always}
  colour: pink
  art: |2
       __/  d
      (^o^)  b
      /| |\_.
     (_O)==='
       / \
