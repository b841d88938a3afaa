# The gauntlet. Every share is a percentage, and every cost is as in open_sets.yaml.

draft: {size: 3, offered: 8, budget: 36, costs: [6, 17]}

# `cost` is each foe's, and `hp` the share of its HP that it has. `recruit` is what one costs here.
fights:
  - {foes: 1, cost: 8, hp: 105, ai: greedy, recruit: 11}
  - {foes: 2, cost: 7, hp: 85, ai: greedy, recruit: 12}
  - {foes: 1, cost: 12, hp: 110, ai: greedy, recruit: 13}
  - {foes: 2, cost: 10, hp: 90, ai: greedy, recruit: 14}
  - {foes: 2, cost: 14, hp: 95, ai: search, recruit: 16, boss: true}
  - {foes: 2, cost: 14, hp: 85, ai: greedy, recruit: 16}
  - {foes: 1, cost: 20, hp: 125, ai: search, recruit: 17}
  - {foes: 3, cost: 16, hp: 80, ai: greedy, recruit: 18}
  - {foes: 2, cost: 20, hp: 95, ai: search, recruit: 19}
  - {foes: 3, cost: 22, hp: 110, ai: search, recruit: 19, boss: true}

# The harder of the two routes: what its foes and its recruit cost, and how it chooses.
hard: {cost: 130, ai: search}

# How often each kind of reward is drawn. The hard route, and a boss, always offer a charm.
rewards: {charm: 2, evolution: 3, recruit: 3, move: 3, rest: 2}
# A rest is always on offer to a team under this share of its HP, and before a boss.
rest_offered_below: 55
tutor:
  [Hydro Pump, Fire Blast, Thunderbolt, Ice Beam, Earthquake, Psychic, Cross Chop, Megahorn, Moonblast, Sludge Bomb,
   Petal Dance, Rock Slide, Outrage, Extreme Speed, Shadow Ball, Horn Drill]

# `par` is turns for each foe: every turn under it scores `turn_saved`.
score: {fight: 100, hard: 60, boss: 100, clear: 500, par: 7, turn_saved: 5}

# Each rank keeps the twists before it. `score` multiplies the points.
ranks:
  - {name: Foothills, twist: The plain climb., score: 100}
  - {name: Pinewood, twist: Every foe thinks ahead., score: 125, ai: search}
  - {name: Snowline, twist: "A rest heals only 70%.", score: 150, rest: 70}
  - {name: Glacier, twist: Every foe's first die is a 3., score: 175, foe_charms: [Early Bird]}
  - {name: Summit, twist: "Foes have 20% more HP.", score: 200, foe_hp: 120}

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

# A boss brings a charm as well, and hands it over when beaten.
bosses:
  - {name: Warden Thistle, types: [grass, poison, bug], charm: Thorn Mail, line: "The hedge was here first. So was I."}
  - {name: Madame Snake-Eyes, types: [ghost, psychic, poison], charm: Venom Pip, line: "Everyone prays for threes, dear. I collect the ones."}
  - {name: Captain Squall, types: [water, flying, ice], charm: Swift Boots, line: "You'll hear the thunder afterwards."}
  - {name: The Forgemaster, types: [fire, rock, steel], charm: Crown Pip, line: "One good blow. That's all anything takes."}
  - {name: Twins Tick and Tock, types: [electric, normal, fairy], charm: Echo Bell, line: "We finish each other's... opponents."}
  - {name: Old Mother Crag, types: [ground, fighting, dragon], charm: Underdog Tag, line: "I've seen ten thousand climb. I've seen them all come down."}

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
  Win ten fights on one life: HP, PP and ailments carry over. Before each, pick one of two opponents; the hard one scores more and always offers a charm. After it, take one reward. Charms last the whole run, and combine: you start with one, and the first boss hands over its own.
  lead NAME puts a Pokémon in front, team shows their moves and your charms, hint suggests an answer, and give up ends the run. Quitting loses nothing.
