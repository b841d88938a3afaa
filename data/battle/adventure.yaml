# The adventure's rules and words. Shares and chances are percentages.
starters: [Bulbasaur, Charmander, Squirtle]
starter_level: 5
starting_bag: {Poké Ball: 8, Potion: 4}
# A healing place tops these up, so that nobody is ever left without a way to catch.
spares: {Poké Ball: 5, Potion: 2}

# A species' figures at level 1 and at level 100. HP grows fastest, to keep up with better moves.
levels: {hp: [26, 410], attack: [100, 400], speed: [100, 400]}

# A level takes 100. Whoever is behind the foe gains more, so the party keeps pace without grinding.
experience:
  against_equal: 100
  per_level_behind: 35
  per_level_ahead: 3
  range: [15, 600]
  bench_share: 90
# A new level also brings back this much HP.
level_heals: 60

encounter_chance: 16
# Steps without an encounter, after a battle or a new room.
calm_steps: 2
items_per_room: 4
boss_level: 70

# chance = (ease + catch rate x 2/5) x ball x status x die x (1 at no HP, to 1/3 at full HP)
catching: {ease: 16, status: 150}
# For a throw on a 1, a 2 and a 3.
throws: [50, 100, 160]
# No ball holds the boss while it has more of its HP than this.
boss_caught_below: 50

# A trainer's team gains a level for each that the party is over `expects` by more than this.
trainer_leeway: 5
# A defeat by a trainer gives this much of a win's experience.
consolation: 0
# With no badge, one, two and so on: nobody is caught above this level, or grows past it.
level_caps: [10, 19, 26, 33, 41, 48, 56, 64]
# The HP that everyone gets back between the League's battles, fainted or not.
league_rest: 60

# A trainer pays `per_level` for each level in their team, and `rematch` of that after the first
# win. A defeat costs `defeat` of your coins. `charm` is the price of one; items.yaml has the rest.
money: {start: 200, per_level: 4, rematch: 25, defeat: 20, charm: 600}

icon: (^_^)/
first_room: The Professor's Porch
opening: >-
  The professor is out. A note on the door says: "Take ONE. Head south.
  Something is sitting on the last exit and will not move. Back by tea."
setting_out: >-
  Head for the v at the bottom of each room. Type onward, or walk with the arrow keys.
ending: >-
  The last exit is clear. Beyond it lie a quiet hill, a long view, and a teacup, still warm.
  A note under it says: "Thank you. Gone in to the League. Bring eight badges."
league_ending: >-
  The professor pours two cups, and then a third for Pim, who is listening at the door.
  You are the champion! The world stays open, and the Pokédex has room to spare.
help: >-
  Walk south through nine rooms. n, s, e and w take a step, s 5 takes five, onward heads for the
  exit, heal for the + and take for each *. train waits for a wild Pokémon. A verb takes its
  object: buy 3 potions, use potion on pidgey, nickname 1 Biscuit, lead 2, fly 4, party 2, dex eevee.
trainer_help: >-
  challenge takes on the room's leader, challenge NAME anyone else, and talk shows their team first.
  A win pays coins, and a defeat costs some. Each badge lets you catch and grow further, and eight
  open the League. Each Pokémon can hold a charm from the shop: give hands them out. moves NAME
  picks its four moves. hint says what to do next.
wild_help: >-
  t throws the ball that the board shows. It holds more often on a high die, at low HP and with an
  ailment. bag has the other balls and your potions, and run always works.
catching_tip: To catch it, weaken it on a low die. On a high one, type t.

# For a porch too small for the sprites.
small_starters:
  Bulbasaur: |2
              _/\_
     /\____/\/ /\ \
    /  <>    \ || |
    | o    o |`--'.
     \ `vv' /  <> |
      |_||_|'--|_|
  Charmander: |2
      .----.     )
     | 0  0 |   ( )
      \`vv'/     Y
     <-/  \->   /|
      | () |`--'/
     <_/--\_>--'
  Squirtle: |2
      .----.
     | 0  0 |
      \`--'/-.  .-.
     (_|-+-|_)|( @ )
       |-+-|_/_/ .'
      (_)-(__)--'
ball_art: |2
    .-"""-.
   /   _   \
  |===(_)===|
   \       /
    '-...-'
ending_art: |2
                  \ | /
       v        -- (_) --       v
            v     / | \
                   ___     ~
              _.-''   ''-.c[_]
        _..-''   ,    ,    ''-.._
   _.-''    ,       ,      ,     ''-._
league_art: |2
    *          (  )   (  )           *
         .      )(     )(       .
             .____________.
    .     *  |  CHAMPION  |--.     *
             |   ~ 151 ~  |  |
       .      \          /--'   .
               \________/
   *     ._______|____|_______.      .
          \__________________/
