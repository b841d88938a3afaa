# The gauntlet. Every share is a percentage, and every cost is as in open_sets.yaml.

# Each wheel turns one place a day, and ~ is no rule. Rules that bend the same thing share a wheel,
# and so never meet. Keep the lengths free of common factors, or pairs will come round early.
calendar:
  - [Fourth Face, Light Fingers, Snake Eyes, Clockwork, Hot Dice, Feast or Famine, Second Thoughts, Pecking Order, Snap]
  - [One Giant, No Retreat, Shoestring, ~, Double Act, Tag Team, Heirlooms, School Trip, Last Orders, ~, Family Outing]
  - [Looking Glass, No Vacancy, Riposte, Swarms, Bad Blood, Market Day, Type Cast, Rush Hour, No Hiding, Goliaths,
     Sharp Tools, Sudden Death, On a Roll]

draft: {size: 3, offered: 8, budget: 36, costs: [6, 17]}

# `cost` is each foe's, and `hp` the share of its HP that it has. `recruit` is what one costs here.
fights:
  - {foes: 2, cost: 8, hp: 80, ai: greedy, recruit: 11}
  - {foes: 1, cost: 12, hp: 110, ai: search, recruit: 12}
  - {foes: 2, cost: 11, hp: 85, ai: greedy, recruit: 13}
  - {foes: 2, cost: 13, hp: 80, ai: search, recruit: 14}
  - {foes: 2, cost: 14, hp: 95, ai: search, recruit: 16, boss: true}
  - {foes: 2, cost: 16, hp: 90, ai: search, recruit: 16}
  - {foes: 1, cost: 21, hp: 140, ai: search, recruit: 17}
  - {foes: 3, cost: 17, hp: 80, ai: greedy, recruit: 18}
  - {foes: 2, cost: 19, hp: 95, ai: search, recruit: 19}
  - {foes: 3, cost: 20, hp: 95, ai: search, recruit: 19, boss: true}
# So many forks have a third route, from stops.yaml.
stops: 3

# The harder of the two routes: what its foes and its recruit cost, and how it chooses.
hard: {cost: 130, ai: search}

# How often each kind of reward is drawn. The hard route, and a boss, always offer a charm.
rewards: {charm: 2, evolution: 3, recruit: 3, move: 3, rest: 2}
# A rest is always on offer to a team under this share of its HP, and before a boss.
rest_offered_below: 55
tutor:
  [Hydro Pump, Fire Blast, Thunderbolt, Ice Beam, Earthquake, Psychic, Cross Chop, Megahorn, Moonblast, Sludge Bomb,
   Petal Dance, Rock Slide, Outrage, Extreme Speed, Shadow Ball, Horn Drill]
# A lesson also adds this much to its pupil's HP and attack.
training: 15
# The most lessons that one Pokémon takes.
lessons: 3

# `par` is turns for each foe: every turn under it scores `turn_saved`.
score: {fight: 100, hard: 60, boss: 100, clear: 500, par: 7, turn_saved: 5}

# How `hint` weighs things, in points of the team's HP: the hard route, to a team that keeps `safe`
# after it; a fight's winnings, beside a stop's; and 100 points.
hint: {hard: 10, safe: 50, fight: 30, points: 6}

# Each rank keeps the twists before it. `score` multiplies the points.
ranks:
  - {name: Foothills, twist: The plain climb., score: 100}
  - {name: Pinewood, twist: Every foe thinks ahead., score: 125, ai: search}
  - {name: Snowline, twist: "A rest heals only 70%.", score: 150, rest: 70}
  - {name: Glacier, twist: Every foe's first die is a 3., score: 175, foe_charms: [Early Bird]}
  - {name: Summit, twist: "Foes have 30% more HP.", score: 200, foe_hp: 130}

# A trainer brings Pokémon of these types, where the cost allows.
trainers:
  - {name: Kite Flyer Wren, types: [flying], line: "Hold my string. No, you'll need both hands."}
  - {name: Potter Oda, types: [ground, rock], line: "Everything cracks. I just like to know where."}
  - {name: Ferryman Bo, types: [water], line: "The crossing is free. Getting off costs a battle."}
  - {name: Lamplighter Ines, types: [fire, electric], line: "It's getting dark. Allow me."}
  - {name: Beekeeper Tam, types: [bug], line: "Stand very still, and lose."}
  - {name: Herbalist Rue, types: [grass, poison], line: "Half of these cure you. Guess which half."}
  - {name: Sleepwalker Nod, types: [psychic, ghost], line: "Zzz. I rolled a three. Zzz."}
  - {name: Porter Magda, types: [fighting, normal], line: "I carried a piano up here. You look lighter."}
  - {name: Ice Cutter Finn, types: [ice, water], line: "Mind the thin bit. It's wherever you're standing."}
  - {name: Busker Lio, types: [normal, fairy], line: "This next one is called You Should Have Guarded."}
  - {name: Linesman Volta, types: [electric, steel], line: "Don't touch that. Or that. Or them."}
  - {name: Rat Catcher Pim, types: [poison, dark, normal], line: "I never catch them. I just make friends."}
  - {name: Surveyor Kit, types: [rock, steel, ground], line: "By my measurements you stop about here."}
  - {name: Stargazer Umi, types: [psychic, fairy, dragon], line: "I saw this coming. The light takes ages, though."}
  - {name: Charcoal Burner Ash, types: [fire, grass], line: "Slow and smoky wins the race."}
  - {name: Lost Tourist Gil, types: [], line: "Is this the queue for the gift shop?"}
  - {name: Goatherd Nan, types: [normal, ground], line: "I had twelve this morning. Have you seen eleven goats?"}
  - {name: Postman Ferris, types: [flying, normal], line: "Something for you. You'll have to sign for it."}
  - {name: Bell Ringer Clem, types: [steel, electric, psychic], line: "WHAT? NO, I SAID BATTLE."}
  - {name: Mushroomer Morel, types: [grass, bug], line: "You can eat any of them once."}
  - {name: Gravedigger Mort, types: [ghost, ground], line: "Just browsing. How tall are you?"}
  - {name: Angler Perch, types: [water], line: "The last one I beat was this big."}
  - {name: Chimney Sweep Smut, types: [fire, poison], line: "Shaking my hand is lucky. For me."}
  - {name: Pastry Cook Choux, types: [fairy, fire, normal], line: "I fold under pressure. It's how you get layers."}
  - {name: Tax Inspector Levy, types: [psychic, poison], line: "Those charms. Were they declared?"}
  - {name: Strongwoman Heft, types: [fighting, rock], line: "I was asked to move the mountain. This is where I put it."}
  - {name: Weatherman Drizz, types: [water, electric, flying], line: "Scattered defeats, spreading from the west."}
  - {name: Fossil Hunter Amber, types: [rock, water], line: "Don't worry. In a million years you'll be priceless."}
  - {name: Moth Fancier Luna, types: [bug, flying], line: "They follow me because I'm bright."}
  - {name: Ski Teacher Piste, types: [ice, fighting, water], line: "Bend your knees. It's less far to fall."}
  - {name: Cartographer Inky, types: [dragon, water, ground], line: "I wrote Here Be Dragons, so I had to get some."}
  - {name: Plumber Stopcock, types: [water, poison], line: "Dear me. Who drafted this lot for you?"}
  - {name: Librarian Quire, types: [psychic, normal], line: "Please faint quietly."}
  - {name: Gardener Mulch, types: [grass, ground], line: "A weed is only a trainer in the wrong place."}
  - {name: Falconer Jess, types: [flying], line: "She always comes back. Not always with the same hat."}
  - {name: Miner Seam, types: [ground, rock, fire], line: "I took a wrong turn. I was aiming for down."}
  - {name: Understudy Prompt, types: [fairy, psychic, normal], line: "The real trainer is ill. Line, please?"}
  - {name: Night Nurse Tonic, types: [normal, poison, fairy], line: "You may feel a small defeat."}
  - {name: Inventor Fuse, types: [electric, fire], line: "It has never done that before. Stand closer."}
  - {name: Retired Champion Alf, types: [fighting, dragon, fire], line: "In my day we had one die, and we shared it."}
  - {name: Picnicker Crumb, types: [bug, grass, normal], line: "They came for the sandwiches, and stayed for the glory."}
  - {name: Lifeguard Buoy, types: [water, fighting], line: "No running. I mean it: you can't."}

# A boss fights under its own rule, from house_rules.yaml, and hands over its prize when beaten.
bosses:
  - {name: Warden Thistle, types: [grass, poison, bug], rule: Thorn Hedge, prize: Thorn Mail, line: "The hedge was here first. So was I."}
  - {name: Madame Snake-Eyes, types: [ghost, psychic, poison], rule: Evil Eye, prize: Venom Pip, line: "Everyone prays for threes, dear. I collect the ones."}
  - {name: Captain Squall, types: [water, flying, ice], rule: Third Wave, prize: Swift Boots, line: "Count the waves. It's never the first two."}
  - {name: The Forgemaster, types: [fire, rock, steel], rule: Cold Iron, prize: Crown Pip, line: "One good blow. That's all anything takes."}
  - {name: Twins Tick and Tock, types: [electric, normal, fairy], rule: Tick Tock, prize: Echo Bell, line: "We finish each other's... opponents."}
  - {name: Old Mother Crag, types: [ground, fighting, dragon], rule: Avalanche, prize: Snowball, line: "It starts with a pebble. Do take your time."}
  - {name: The Tollkeeper, types: [rock, normal, ground], rule: Toll Road, prize: Revolving Door, line: "Standing still is extra. So is leaving."}
  - {name: Doctor Leech, types: [poison, bug, grass], rule: House Call, prize: Lucky Penny, line: "I feel better already."}
  - {name: Sir Forthright, types: [fighting, steel, fire], rule: Code of Honour, prize: Bully Band, line: "No ducking, no substitutes. I never learned either."}
  - {name: Dean Widdershins, types: [psychic, fairy, ice], rule: Contrariwise, prize: Underdog Tag, line: "Goodbye! You did terribly. Shall we begin?"}
  - {name: Jack Sudden, types: [flying, electric, ghost], rule: Ambush, prize: Grand Entrance, line: "Stand and... no, I've already done it."}
  - {name: Baroness Bruin, types: [normal, fighting, ice], rule: Cornered, prize: Last Stand, line: "Do wound me. I'm so much better when I'm cross."}
  - {name: The Croupier, types: [psychic, water, dragon], rule: House Edge, prize: Twin Stars, line: "It's a game of pure chance, and I always win."}

# The letters A to J stand for the fights.
map: |2
                                       /\           [J]
                           /\    /\   /  \  [H]__[I]/  \
            /\       [E]  /  \  /  \[G]__./    /\       \
   /\  /\  /  \ [D]_./  \_[F]_______/    /\   /  \  /\   \
  [A]__[B]__[C]_./   ^  ^^    ^   ^^    /  \ ^    ^/  \   \
summit: |2
           \ | /      |>>>
         -- ( ) --    |
           / | \   \o/|
                  /\|_/\
             /\  /  / \ \    /\
            /  \/ /\/\/\ \  /  \
           /    \/        \/    \
campfire: |2
                 .    *        .
            *        (     .
                    ) )  z
          /\       ( ( )   z   /\
         /  \     (_\|/_)     /||\
        /_/\_\   ==-/|\-==   /_||_\
cleared: "The wind drops. There is nothing above you but sky, and the dice lie quiet at last."
lost: "You carry them down to the fire. The mountain will be there tomorrow, and so will you."

help: |
  Win ten fights on one life: HP, PP and ailments carry over. Before each, pick a route: the hard one scores more and offers a charm, and a stop has deals in place of a fight. After a fight, take one reward. Charms last the whole run, and combine.
  lead NAME puts a Pokémon in front, team shows their moves and your charms, dex NAME any Pokémon, rules shows the day's and the boss's, hint suggests an answer, and give up ends the run. Quitting loses nothing.
