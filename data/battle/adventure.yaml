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

# chance = (ease + catch rate x 2/5) x ball x status x (1 at no HP, to 1/3 at full HP)
catching: {ease: 16, status: 150}
# No ball holds the boss while it has more of its HP than this.
boss_caught_below: 50

# A trainer's team gains a level for each that the party is over `expects` by more than this.
trainer_leeway: 5
# A defeat by a trainer gives this much of a win's experience.
consolation: 60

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
  Walk south through nine rooms. n, s, e and w take a step, s 5 takes five,
  onward heads for the exit and heal for the +. Step on a * to pick it up. In a battle,
  weaken a Pokémon and then throw a ball from the bag, or let auto fight. A verb takes its
  object: attack ember, use potion on pidgey, lead 2, fly 4, party 2, dex eevee.
trainer_help: >-
  challenge takes on the room's trainer, and talk shows their team first. Eight badges open
  the League. moves NAME picks a Pokémon's four moves. hint says what to do next.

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
