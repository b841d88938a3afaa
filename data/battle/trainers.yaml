# The adventure's trainers, in the order in which they are met.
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

# The League, who keep house for the champion. Its five battles are fought in a row.

Mister Latch:
  name: Mister Latch
  title: the League's Butler
  role: league
  room: Hall of Storms
  expects: 70
  ai: search
  team:
    - {pokemon: Hitmonchan, level: 70}
    - {pokemon: Primeape, level: 70}
    - {pokemon: Poliwrath, level: 70}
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
  plan: The first of five, with only tea between. His guard hits back.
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
    - {pokemon: Ninetales, level: 70}
    - {pokemon: Rapidash, level: 70}
    - {pokemon: Arcanine, level: 70}
    - {pokemon: Magmar, level: 70}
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
  plan: A burn will follow you through every door. Lead with something that cannot catch fire.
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
    - {pokemon: Tangela, level: 70}
    - {pokemon: Vileplume, level: 70}
    - {pokemon: Exeggutor, level: 70}
    - {pokemon: Victreebel, level: 70}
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
    - {pokemon: Mr. Mime, level: 70}
    - {pokemon: Hypno, level: 70}
    - {pokemon: Slowbro, level: 70}
    - {pokemon: Alakazam, level: 71}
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
    - {pokemon: Clefable, level: 70}
    - {pokemon: Jolteon, level: 70}
    - {pokemon: Tauros, level: 70}
    - {pokemon: Venusaur, level: 70}
    - {pokemon: Blastoise, level: 70}
    - {pokemon: Charizard, level: 72}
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

# The ordinary trainers, who pay once and move on. They need no `face`, `plan` or `charms`.

Dot:
  name: Dot
  title: the Daisy Chainer
  role: ordinary
  room: Whistling Meadow
  expects: 4
  ai: greedy
  team: [{pokemon: Caterpie, level: 3, moves: [Tackle, String Shot]}]
  greeting: Mind the chain. It goes all the way round the field.
  on_losing: Oh. It's come apart in the middle.
  on_winning: You can hold this end, since you're lying down.

Barnaby:
  name: Barnaby
  title: the Scarecrow's Stand-in
  role: ordinary
  room: Whistling Meadow
  expects: 6
  ai: greedy
  team: [{pokemon: Spearow, level: 4, moves: [Peck]}, {pokemon: Ekans, level: 4, moves: [Poison Sting]}]
  greeting: Six hours with my arms out. I'd love a reason to move.
  on_losing: The crows saw that. I'll never hear the end of it.
  on_winning: Scared one! That's my first this year.

Fennel:
  name: Fennel
  title: the Mushroom Counter
  role: ordinary
  room: Mumbling Wood
  expects: 8
  ai: greedy
  team: [{pokemon: Paras, level: 8, moves: [Scratch]}, {pokemon: Weedle, level: 9}]
  greeting: Four hundred and six. Four hundred and... that one walked off.
  on_losing: Now I'll have to start again. One.
  on_winning: Four hundred and seven, counting you.

Osk:
  name: Osk
  title: the Lost Postman
  role: ordinary
  room: Mumbling Wood
  expects: 11
  ai: greedy
  team: [{pokemon: Pidgey, level: 11}, {pokemon: Pikachu, level: 11}]
  greeting: Are you the Old Oak, Second on the Left? Then sign for this.
  on_losing: Return to sender, I suppose. If I can find her.
  on_winning: Delivered! So that's how it feels.

Briar:
  name: Briar
  title: the Tree Listener
  role: ordinary
  room: Mumbling Wood
  expects: 13
  ai: greedy
  team: [{pokemon: Bellsprout, level: 12}, {pokemon: Exeggcute, level: 13}, {pokemon: Kakuna, level: 13}]
  greeting: Shh. The beech was about to say something about you.
  on_losing: It says I should have guarded.
  on_winning: "It says to tell you: timber."

Minnow:
  name: Minnow
  title: the Patient Angler
  role: ordinary
  room: Puddle Shore
  expects: 17
  ai: greedy
  team: [{pokemon: Goldeen, level: 16}, {pokemon: Magikarp, level: 17}, {pokemon: Poliwag, level: 17}]
  greeting: Nothing's bitten since Tuesday. You'll do.
  on_losing: You should have seen the win that got away.
  on_winning: Too small. I'm throwing you back.

Hob:
  name: Hob
  title: the Sandcastle Surveyor
  role: ordinary
  room: Puddle Shore
  expects: 19
  ai: greedy
  team: [{pokemon: Sandshrew, level: 18}, {pokemon: Krabby, level: 19}]
  greeting: That moat is not up to code, and neither are you.
  on_losing: Subsidence. It's always subsidence.
  on_winning: Condemned. The tide will see to the paperwork.

Marigold:
  name: Marigold
  title: the Cold Swimmer
  role: ordinary
  room: Puddle Shore
  expects: 21
  ai: greedy
  team: [{pokemon: Slowpoke, level: 20}, {pokemon: Seel, level: 21}, {pokemon: Psyduck, level: 21}]
  greeting: It's lovely once you can't feel anything!
  on_losing: Bracing! I'm fairly sure I felt that.
  on_winning: Go and get a towel, dear.

Tuppence:
  name: Tuppence
  title: the Bin Inspector
  role: ordinary
  room: Lamplight Town
  expects: 25
  ai: greedy
  team: [{pokemon: Meowth, level: 24}, {pokemon: Grimer, level: 25}, {pokemon: Koffing, level: 25}]
  greeting: Is that team sorted? It doesn't look sorted.
  on_losing: Fine. Collection is on Thursday.
  on_winning: Mixed waste. Just as I thought.

Lark:
  name: Lark
  title: the Busker
  role: ordinary
  room: Lamplight Town
  expects: 27
  ai: greedy
  team: [{pokemon: Jigglypuff, level: 26}, {pokemon: Mr. Mime, level: 27}]
  greeting: I know one song. Pay up, or I start it again.
  on_losing: You take the hat. It's mostly buttons.
  on_winning: From the top, then!

Crumb:
  name: Crumb
  title: the Night Baker
  role: ordinary
  room: Lamplight Town
  expects: 28
  ai: greedy
  team: [{pokemon: Drowzee, level: 27}, {pokemon: Growlithe, level: 28}, {pokemon: Chansey, level: 28}]
  greeting: Is it morning or evening? Don't say. I'll battle either way.
  on_losing: Sunk in the middle. I opened the oven too soon.
  on_winning: You want another twenty minutes.

Flint:
  name: Flint
  title: the Rain Forecaster
  role: ordinary
  room: Cracked Badlands
  expects: 32
  ai: greedy
  team: [{pokemon: Rhyhorn, level: 31}, {pokemon: Fearow, level: 32}, {pokemon: Magneton, level: 32}]
  greeting: Dry, with a chance of you losing.
  on_losing: I've never been wrong before. Could it rain?
  on_winning: Dry again.

Sorrel:
  name: Sorrel
  title: the Tumbleweed Herder
  role: ordinary
  room: Cracked Badlands
  expects: 34
  ai: greedy
  team: [{pokemon: Ponyta, level: 33}, {pokemon: Tangela, level: 34}, {pokemon: Tauros, level: 33}]
  greeting: Nine hundred head, and all of them downwind. Be quick.
  on_losing: There goes the herd. And there goes the battle.
  on_winning: Roll along, now.

Jasper:
  name: Jasper
  title: the Bone Sorter
  role: ordinary
  room: Cracked Badlands
  expects: 36
  ai: greedy
  team: [{pokemon: Marowak, level: 35}, {pokemon: Sandslash, level: 35}, {pokemon: Kabuto, level: 36}]
  greeting: I have three knees left over. Are any of them yours?
  on_losing: Back to the drawing board. That's a knee too, I think.
  on_winning: I'll label you in the morning.

Tallow:
  name: Tallow
  title: the Candle Seller
  role: ordinary
  room: Echo Cave
  expects: 40
  ai: greedy
  team: [{pokemon: Golbat, level: 39}, {pokemon: Ninetales, level: 40}, {pokemon: Haunter, level: 39}]
  greeting: One for a coin. Two coins if you want it lit.
  on_losing: Snuffed. Mind the step. Too late.
  on_winning: No refunds in the dark.

Drip:
  name: Drip
  title: the Stalactite Timer
  role: ordinary
  room: Echo Cave
  expects: 41
  ai: greedy
  team: [{pokemon: Onix, level: 41}, {pokemon: Dugtrio, level: 40}, {pokemon: Slowbro, level: 41}]
  greeting: I'm free for the next ninety years. Then it gets busy.
  on_losing: That was quick. I don't care for quick.
  on_winning: Give it a century, and try again.

Morwen:
  name: Morwen
  title: the Map Mender
  role: ordinary
  room: Echo Cave
  expects: 43
  ai: greedy
  team: [{pokemon: Machoke, level: 42}, {pokemon: Clefable, level: 42}, {pokemon: Graveler, level: 43}]
  greeting: According to this, you're a wall.
  on_losing: I'll put you down as a hazard.
  on_winning: There. Now you're a floor.

Caulk:
  name: Caulk
  title: the Plank Tester
  role: ordinary
  room: Long Causeway
  expects: 47
  ai: greedy
  team: [{pokemon: Kingler, level: 46}, {pokemon: Seadra, level: 47}, {pokemon: Omastar, level: 46}]
  greeting: Stand just there. Now jump. No? Then battle.
  on_losing: Sound as a bell. Unlike that plank.
  on_winning: A little soft in the middle.

Nerys:
  name: Nerys
  title: the Ferry Spotter
  role: ordinary
  room: Long Causeway
  expects: 49
  ai: greedy
  team: [{pokemon: Starmie, level: 47}, {pokemon: Dewgong, level: 49}, {pokemon: Golduck, level: 48}]
  greeting: There's never been a ferry. Think how rare the first will be!
  on_losing: Was that it? Did I miss it?
  on_winning: I'll write you in the book. It's my first entry.

Bosun:
  name: Bosun
  title: the Gull Negotiator
  role: ordinary
  room: Long Causeway
  expects: 51
  ai: greedy
  team: [{pokemon: Pidgeot, level: 50}, {pokemon: Seaking, level: 51}, {pokemon: Tentacruel, level: 50}]
  greeting: They want your sandwich. I've talked them down to a battle.
  on_losing: They won't like these terms.
  on_winning: And now they want the sandwich.

Cairn:
  name: Cairn
  title: the Hat Collector
  role: ordinary
  room: Windy Summit
  expects: 55
  ai: greedy
  team: [{pokemon: Primeape, level: 54}, {pokemon: Golem, level: 55}, {pokemon: Dodrio, level: 54}]
  greeting: I just stand here, and they arrive. Nice hat.
  on_losing: Keep it, then. For now.
  on_winning: I'll have it by teatime anyway.

Yodel:
  name: Yodel
  title: the Quiet Shepherd
  role: ordinary
  room: Windy Summit
  expects: 57
  ai: greedy
  team: [{pokemon: Rapidash, level: 56}, {pokemon: Kangaskhan, level: 56}, {pokemon: Clefable, level: 57}]
  greeting: It's only a name. I don't. Please don't ask.
  on_losing: Oh-de-lay. There. Happy?
  on_winning: I could almost sing.

Piton:
  name: Piton
  title: the Second to the Top
  role: ordinary
  room: Windy Summit
  expects: 59
  ai: greedy
  team: [{pokemon: Machamp, level: 57}, {pokemon: Magmar, level: 58}, {pokemon: Aerodactyl, level: 58}]
  greeting: Somebody's left a flag here. And biscuit crumbs.
  on_losing: Third, then.
  on_winning: Still second!

Gilt:
  name: Gilt
  title: the Trophy Polisher
  role: ordinary
  room: Hall of Storms
  expects: 63
  ai: greedy
  team: [{pokemon: Persian, level: 63}, {pokemon: Electabuzz, level: 62}, {pokemon: Nidoqueen, level: 62}]
  greeting: I can see your face in this one. It looks worried.
  on_losing: I'll leave a space on the shelf.
  on_winning: You've left a smudge.

Usher:
  name: Usher
  title: the Head of the Queue
  role: ordinary
  room: Hall of Storms
  expects: 65
  ai: greedy
  team: [{pokemon: Arbok, level: 64}, {pokemon: Vaporeon, level: 63}, {pokemon: Rhydon, level: 64}]
  greeting: Eleven years I've waited. I'm not ready. Go past me, if you can.
  on_losing: After you. No, really.
  on_winning: The back is that way.

Verity:
  name: Verity
  title: last year's Runner-up
  role: ordinary
  room: Hall of Storms
  expects: 67
  ai: greedy
  team: [{pokemon: Dragonair, level: 66}, {pokemon: Jolteon, level: 65}, {pokemon: Nidoking, level: 66}]
  greeting: Take potions in with you. I took a speech.
  on_losing: You might do it, you know. Want the speech?
  on_winning: And I lost in there. Think about that.
