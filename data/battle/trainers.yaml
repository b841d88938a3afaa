# The adventure's trainers, in the order in which they are met. Their battles use the open rules.
# `expects` is the level of party that a team is meant for. A Pokémon without `moves` has its open
# set, and a place without a `pokemon` is for the starter that comes after the player's.

Tansy:
  name: Tansy
  title: the Haymaker
  role: leader
  room: Whistling Meadow
  expects: 7
  ai: greedy
  team:
    - {pokemon: Pidgey, level: 4, moves: [Gust, Tackle]}
    - {pokemon: Rattata, level: 6, moves: [Tackle, Rock Smash]}
  charms: [Crown Pip]
  badge: Straw Badge
  prize: {pokemon: Eevee}
  colour: yellow
  face: |2
          _.---._
      ___/_______\___
     '--/|/     \|\--'
        /| o   o |\
        || . ^ . ||
         \  \_/--==<<
          '-...-'
  plan: She swings her hardest on every turn. Guard when her die shows a 3.
  greeting: I've been mowing this meadow for eleven years. It's winning. You won't.
  on_losing: Flattened, like a good crop. Take this one with you. It keeps eating the string.
  on_winning: You saw my three coming, and you stood there. So does the grass.

Doctor Mothwick:
  name: Doctor Mothwick
  title: the Night Collector
  role: leader
  room: Mumbling Wood
  expects: 15
  ai: greedy
  team:
    - {pokemon: Venonat, level: 12, moves: [Bug Bite, Confusion]}
    - {pokemon: Paras, level: 12, moves: [Leech Life, Mega Drain]}
    - {pokemon: Butterfree, level: 13, moves: [Dream Dust, Confusion]}
    - {pokemon: Beedrill, level: 14, moves: [Twineedle, Sludge]}
  charms: [Venom Pip]
  badge: Lantern Badge
  prize: {move: Body Slam}
  colour: lime
  face: |2
     }{   ,;;;;,
         ;;    ;;   }{
        -(O)--(O)-
         |  ()  |
         | /""\ |  }{
          \ -- /
          |>oo<|
  plan: His bugs wait for poison to do the work. Bring fire or wings, and be quick.
  greeting: Hold still. Two legs, no wings, drawn to bright badges. Oh, you're a common one.
  on_losing: Not common at all! I shall name you after myself. Here is how a beetle lands.
  on_winning: Released unharmed, as always. Do flutter back.

Pim on the shore:
  name: Pim
  title: your rival
  role: rival
  room: Puddle Shore
  expects: 19
  ai: greedy
  team:
    - {pokemon: Pidgeotto, level: 18, moves: [Wing Attack, Quick Attack]}
    - {pokemon: Abra, level: 15, moves: [Confusion]}
    - {level: 19}
  charms: [Early Bird]
  prize: {items: {Great Ball: 5, Moon Stone: 1}}
  colour: pink
  face: |2
        \\|\|/|//
       \\\     ///
        | -   o |
       (|   >   |)
        |  .__/ |
         \_____/
       ~~~{===}\~~
  plan: Pim always starts with a 3, and has no idea what to do next. Guard first.
  greeting: The note said take ONE, so I took the one that beats yours. And the biscuits.
  on_losing: That was a practice. Have these, they were slowing me down.
  on_winning: First again! I'd wait for you, but then I wouldn't be.

Admiral Dabble:
  name: Admiral Dabble
  title: aged six and a half
  role: leader
  room: Puddle Shore
  expects: 23
  ai: greedy
  team:
    - {pokemon: Poliwag, level: 22}
    - {pokemon: Psyduck, level: 23}
    - {pokemon: Staryu, level: 23}
    - {pokemon: Horsea, level: 23}
    - {pokemon: Krabby, level: 24}
  charms: [Twin Stars]
  badge: Bucket Badge
  prize: {items: {Water Stone: 1, Thunder Stone: 1, Fire Stone: 1}}
  colour: sky
  face: |2
           /\
         /' .'\
       /________\
        / O  O \
       (  .  .  )
        \ [_ ] /
         '----'
  plan: Her fleet fires everything, all the time. When the dice match, take cover.
  greeting: This is my sea. That's my other sea. You're standing in the navy.
  on_losing: I let you, because it's nearly lunch. You can have my three best stones.
  on_winning: Sunk! You have to lie down and count to a hundred. It's the law.

Wick:
  name: Wick
  title: the Lamplighter
  role: leader
  room: Lamplight Town
  expects: 30
  ai: search
  team:
    - {pokemon: Voltorb, level: 29}
    - {pokemon: Pikachu, level: 30}
    - {pokemon: Magnemite, level: 29}
    - {pokemon: Electabuzz, level: 30}
    - {pokemon: Raichu, level: 31}
  charms: [Static Cuff]
  badge: Filament Badge
  prize: {move: Thunder Wave, items: {Link Stone: 1}}
  colour: yellow
  face: |2
         _____     \|/
        |     |   -(_)-
      __|_____|__   |
        | = = |     |
        |  L  |     |
        |~~^~~|    _|
         \___/    (_)
  plan: He is the first who reads your die. He numbs you, so that you never roll a 3.
  greeting: Four hundred lamps a night, and I've never hurried for one. Let's slow you down.
  on_losing: Well, that's brightened the street. Here's the trick of it. Dry hands, mind.
  on_winning: Lights out. Something with its feet in the ground wouldn't feel a thing.

Mother Ochre:
  name: Mother Ochre
  title: the Prospector
  role: leader
  room: Cracked Badlands
  expects: 38
  ai: search
  team:
    - {pokemon: Onix, level: 37}
    - {pokemon: Graveler, level: 37}
    - {pokemon: Dugtrio, level: 38}
    - {pokemon: Marowak, level: 38}
    - {pokemon: Sandslash, level: 39}
  charms: [Drill Bit]
  badge: Nugget Badge
  prize: {move: Earthquake}
  colour: orange
  face: |2
         .-(*)-.
       _/_______\_
       @| >   o |@
       @|-  U  -|@
       8 \ '-#' / 8
       8  '---'   8
       V  /\_/\   V
  plan: No guard stops her, and her Graveler goes off. Switch to what she cannot hit.
  greeting: Forty years I've dug for gold. These cracks? Mine. All of them. Mind your feet.
  on_losing: Ha! Struck something at last. Here's how I open a new mine.
  on_winning: Hiding behind your hands, dear? I go through hills.

Pim in the cave:
  name: Pim
  title: your rival
  role: rival
  room: Echo Cave
  expects: 42
  ai: search
  team:
    - {pokemon: Pidgeot, level: 40}
    - {pokemon: Kadabra, level: 41}
    - {pokemon: Growlithe, level: 41}
    - {pokemon: Gyarados, level: 40}
    - {level: 42}
  charms: [Grand Entrance]
  prize: {items: {Ultra Ball: 5, Leaf Stone: 1}}
  colour: pink
  face: |2
        \\|\|/|//
       \\\     ///
        | -   o |
       (|   >   |)
        |  .__/ |
         \_____/
       ~~~{===}\~~
  plan: Each of Pim's team comes in showing off. Guard against its first move.
  greeting: I'm not lost. I've been first past this rock nine times. Battle me, and then lead the way.
  on_losing: You look at the dice BEFORE you choose? Is that allowed? Has it always been?
  on_winning: I won! Won, says the cave. See? Everyone's talking about it.

Hush:
  name: Hush
  title: the Echo
  role: leader
  room: Echo Cave
  expects: 45
  ai: search
  team:
    - {pokemon: Golbat, level: 44}
    - {pokemon: Hypno, level: 45}
    - {pokemon: Parasect, level: 45}
    - {pokemon: Haunter, level: 45}
    - {pokemon: Gengar, level: 46}
  charms: [Vulture Feather]
  badge: Whisper Badge
  prize: {pokemon: Snorlax}
  colour: violet
  face: |2
          .-""-.
         / .--. \
        / /    \ \
       | | o  o | |
       | |  ||  | |
        \ \ || / /
       /   (__)   \
  plan: Hush puts you to sleep, and then hits the sleeper. Keep someone awake on the bench.
  greeting: Did you think that caves repeat things by themselves? By themselves? It's a living.
  on_losing: Well done. Done. Please take this one away. I have to repeat its snoring.
  on_winning: Good night. Night. Night.

Ingrid Floe:
  name: Ingrid Floe
  title: the Tollkeeper
  role: leader
  room: Long Causeway
  expects: 53
  ai: search
  team:
    - {pokemon: Dewgong, level: 52}
    - {pokemon: Tentacruel, level: 52}
    - {pokemon: Cloyster, level: 53}
    - {pokemon: Jynx, level: 52}
    - {pokemon: Lapras, level: 54}
  charms: [Camp Kettle]
  badge: Plank Badge
  prize: {move: Ice Beam, pokemon: Lapras}
  colour: cyan
  face: |2
           (##)
         .-'--'-.
        /XXXXXXXX\
        | --  -- |
        |   |_   |
       (==========)
        \========/||
  plan: Her team shuts itself in and mends. Spend her guards on tools of your own.
  greeting: The toll is one victory. Exact change only. I can wait. I once outwaited a glacier.
  on_losing: Paid in full. Your receipt is cold, and the ferry wants to go with you.
  on_winning: Insufficient. Next, please. There is nobody next. You may queue again.

Brother Gale:
  name: Brother Gale
  title: the Kite Monk
  role: leader
  room: Windy Summit
  expects: 61
  ai: search
  team:
    - {pokemon: Fearow, level: 60}
    - {pokemon: Dodrio, level: 60}
    - {pokemon: Scyther, level: 61}
    - {pokemon: Aerodactyl, level: 61}
    - {pokemon: Gyarados, level: 61}
    - {pokemon: Charizard, level: 62}
  charms: [Snowball]
  badge: Kite Badge
  prize: {pokemon: Dragonite}
  colour: sand
  face: |2
         .----.     /\
        /      \   <  >
       (| ^  ^ |)   \/
        |  ..  |    /
         \ \/ /~~~ /
          \\\\~~~~/
           \\\~~ '
  plan: His flyers grow stronger the longer they stay up. Bring each down early.
  greeting: I gave up all that I owned. Well, it blew away. Come, let us see what you can hold on to.
  on_losing: You let go at just the right times. This came down on my string. It seems to be yours.
  on_winning: The wind teaches us many things. Chiefly, to bring a rock.

Pim at the door:
  name: Pim
  title: your rival
  role: rival
  room: Hall of Storms
  expects: 66
  ai: search
  team:
    - {pokemon: Pidgeot, level: 64}
    - {pokemon: Alakazam, level: 65}
    - {pokemon: Arcanine, level: 65}
    - {pokemon: Gyarados, level: 65}
    - {pokemon: Exeggutor, level: 64}
    - {level: 67}
  charms: [Last Stand]
  prize: {move: Swords Dance}
  colour: pink
  face: |2
        \\|\|/|//
       \\\     ///
        | -   o |
       (|   >   |)
        |  .__/ |
         \_____/
       ~~~{===}\~~
  plan: Pim has learnt to wait, and is most dangerous when nearly beaten. Finish what you start.
  greeting: I got here yesterday. I could have gone in. It's just no good being first if nobody's second.
  on_losing: Go on, then. You first. Take my best move, and tell her I'm sorry about the biscuits.
  on_winning: I looked at the dice and everything! Again? I'll wait. I'm good at it now.

# The League, who keep house for the champion. Its five battles are fought on one breath.

Mister Latch:
  name: Mister Latch
  title: the League's Butler
  role: league
  room: Hall of Storms
  expects: 70
  ai: search
  team:
    - {pokemon: Hitmonchan, level: 48}
    - {pokemon: Primeape, level: 48}
  charms: [Thorn Mail]
  colour: grey
  face: |2
         .-----.
        /___|___\
        | _   _ |
        | -   O-|.
        |   V   |:
         \ --- /
         /|>o<|\
  plan: The first of five, with no healing between. His guard hits back.
  greeting: May I take your coat? And your first two Pokémon? Thank you. Madam is expecting you.
  on_losing: Very good. Straight through, and do not let Cook see those boots.
  on_winning: I regret that Madam is not at home. The door is behind you.

Cook Scald:
  name: Cook Scald
  title: the League's Cook
  role: league
  room: Hall of Storms
  expects: 70
  ai: search
  team:
    - {pokemon: Ninetales, level: 50}
    - {pokemon: Magmar, level: 50}
  charms: [Ember Pip]
  colour: red
  face: |2
       (  (  )  )
        \      /    S
        |______|   S
       (| \  / |)  __
       (  o..o  ) (__)
        \ (__) /   ||
         '----'    ||
  plan: A burn will last you to the very end. Lead with something that cannot catch fire.
  greeting: Boots! In my kitchen! Right. How do you like your team, rare or well done?
  on_losing: Hmph. Tougher than they look. Out by the garden, and put that scone back.
  on_winning: Underdone. Go away and simmer.

Nettle:
  name: Nettle
  title: the League's Gardener
  role: league
  room: Hall of Storms
  expects: 70
  ai: search
  team:
    - {pokemon: Tangela, level: 52}
    - {pokemon: Victreebel, level: 52}
  charms: [Lucky Penny]
  colour: green
  face: |2
         \|/ @ \|/
        .-|--|--|-.
        \_________/
         | .   . |
         |  (_)  |
         {{{ - }}}
          {{{{{}}
  plan: Whatever you only trim grows back. Cut each one down in as few turns as you can.
  greeting: A weed's only a trainer in the wrong place. Don't lean on that. It's been fed, but still.
  on_losing: Deep roots, you. Up the steps. The Auditor's known you were coming since March.
  on_winning: Never mind. It all makes compost.

The Auditor:
  name: The Auditor
  title: the League's Clerk
  role: league
  room: Hall of Storms
  expects: 70
  ai: search
  team:
    - {pokemon: Mr. Mime, level: 54}
    - {pokemon: Alakazam, level: 54}
  charms: [Black Cat]
  colour: purple
  face: |2
        ._______.
       /_________\
        |[7]-[7]|
        |   |   |--=>
        |  ___  |
         \_____/
         /| Y |\
  plan: You will never roll a 3 here. Her team is frail, so 2s will do.
  greeting: I have been through your dice, and you have had more threes than you declared.
  on_losing: It balances. How upsetting. Go through. She takes it with milk.
  on_winning: As forecast. Sign here, and here, and leave there.

Professor Quince:
  name: Professor Quince
  title: the Champion
  role: league
  room: Hall of Storms
  expects: 70
  ai: search
  team:
    - {pokemon: Venusaur, level: 56}
    - {pokemon: Blastoise, level: 56}
    - {pokemon: Charizard, level: 58}
  charms: [Heavy Pip]
  prize: {pokemon: Mew}
  colour: cyan
  face: |2
          (@@@)--/
        .@@@@@@@.
       @@ _   _ @@   ~
       @-(o)-(o)-@  ~
        |   c   |  .--.
         \ \_/ /   |  |)
         /'---'\   '--'
  plan: She never rolls a 1. Spend everything that you have left.
  greeting: I said that I'd be back by tea. I never said where from. These three raised the three on my porch.
  on_losing: Oh, well played. Twenty years I've left that note out, hoping.
  on_winning: So nearly. I'll keep the pot warm.
