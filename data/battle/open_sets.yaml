# Each Pokémon under the open rules: a strong move of its own type, one for coverage, and a tool.
# A cost follows from measured strength, so that teams of equal cost are even (docs/open-rules.md).
# `edge` is for drawing a quick battle's foe: the percentage of its HP that a forecast gives it.
# `cargo test at_normal -- --ignored --nocapture` names those that need a new one.

Bulbasaur: {cost: 5, edge: 274, moves: [Razor Leaf, Sludge, Leech Seed, Growl]}
Ivysaur: {cost: 9, edge: 124, moves: [Razor Leaf, Sludge, Leech Seed, Poison Powder]}
Venusaur: {cost: 18, edge: 110, moves: [Petal Dance, Earthquake, Leech Seed, Sleep Powder]}
Charmander: {cost: 5, edge: 89, moves: [Flamethrower, Dig, Quick Attack, Smokescreen]}
Charmeleon: {cost: 9, edge: 87, moves: [Flamethrower, Brick Break, Dragon Claw, Smokescreen]}
Charizard: {cost: 18, edge: 91, moves: [Fire Blast, Wing Attack, Earthquake, Dragon Dance]}
Squirtle: {cost: 4, edge: 89, moves: [Surf, Bite, Aqua Jet, Withdraw]}
Wartortle: {cost: 9, edge: 92, moves: [Surf, Ice Beam, Aqua Jet, Withdraw]}
Blastoise: {cost: 18, edge: 96, moves: [Hydro Pump, Ice Beam, Aqua Jet, Withdraw]}
Caterpie: {cost: 3, edge: 40, moves: [Bug Bite, Electroweb, Tackle, String Shot]}
Metapod: {cost: 3, edge: 125, moves: [Bug Bite, Electroweb, String Shot, Harden]}
Butterfree: {cost: 10, edge: 90, moves: [Bug Bite, Psybeam, Sleep Powder, Stun Spore]}
Weedle: {cost: 3, edge: 96, moves: [Bug Bite, Electroweb, Poison Sting, String Shot]}
Kakuna: {cost: 3, edge: 116, moves: [Bug Bite, Electroweb, Toxic, Harden]}
Beedrill: {cost: 11, edge: 92, moves: [Poison Jab, X-Scissor, Brick Break, Focus Energy]}
Pidgey: {cost: 3, edge: 67, moves: [Wing Attack, Mud Shot, Quick Attack, Sand Attack]}
Pidgeotto: {cost: 7, edge: 90, moves: [Wing Attack, Swift, Quick Attack, Sand Attack]}
Pidgeot: {cost: 12, edge: 91, moves: [Wing Attack, Double-Edge, Quick Attack, Roost]}
Rattata: {cost: 4, edge: 95, moves: [Hyper Fang, Bite, Quick Attack, Tail Whip]}
Raticate: {cost: 8, edge: 98, moves: [Hyper Fang, Dig, Sucker Punch, Swords Dance]}
Spearow: {cost: 5, edge: 101, moves: [Drill Peck, Mud Shot, Quick Attack, Leer]}
Fearow: {cost: 12, edge: 86, moves: [Drill Peck, Dig, Mirror Move, Agility]}
Ekans: {cost: 5, edge: 87, moves: [Poison Jab, Bite, Dig, Glare]}
Arbok: {cost: 14, edge: 89, moves: [Poison Jab, Earthquake, Glare, Haze]}
Pikachu: {cost: 7, edge: 96, moves: [Thunderbolt, Quick Attack, Brick Break, Thunder Wave]}
Raichu: {cost: 17, edge: 79, moves: [Thunderbolt, Surf, Quick Attack, Thunder Wave]}
Sandshrew: {cost: 6, edge: 89, moves: [Earthquake, Slash, Swift, Sand Attack]}
Sandslash: {cost: 16, edge: 85, moves: [Earthquake, Rock Slide, Swift, Swords Dance]}
Nidoran♀: {cost: 4, edge: 111, moves: [Poison Jab, Double Kick, Bite, Growl]}
Nidorina: {cost: 7, edge: 104, moves: [Poison Jab, Double Kick, Bite, Toxic]}
Nidoqueen: {cost: 18, edge: 92, moves: [Earthquake, Ice Beam, Body Slam, Toxic]}
Nidoran♂: {cost: 5, edge: 108, moves: [Poison Jab, Double Kick, Horn Drill, Leer]}
Nidorino: {cost: 8, edge: 82, moves: [Poison Jab, Double Kick, Horn Drill, Focus Energy]}
Nidoking: {cost: 16, edge: 81, moves: [Earthquake, Megahorn, Horn Drill, Focus Energy]}
Clefairy: {cost: 7, edge: 102, moves: [Moonblast, Fire Punch, Metronome, Sing]}
Clefable: {cost: 16, edge: 87, moves: [Moonblast, Flamethrower, Metronome, Moonlight]}
Vulpix: {cost: 5, edge: 112, moves: [Flamethrower, Dig, Quick Attack, Will-O-Wisp]}
Ninetales: {cost: 13, edge: 107, moves: [Fire Blast, Shadow Ball, Confuse Ray, Will-O-Wisp]}
Jigglypuff: {cost: 6, edge: 74, moves: [Body Slam, Dazzling Gleam, Sing, Rest]}
Wigglytuff: {cost: 16, edge: 90, moves: [Double-Edge, Dazzling Gleam, Ice Beam, Sing]}
Zubat: {cost: 4, edge: 104, moves: [Wing Attack, Leech Life, Bite, Supersonic]}
Golbat: {cost: 12, edge: 108, moves: [Wing Attack, Leech Life, Confuse Ray, Haze]}
Oddish: {cost: 6, edge: 102, moves: [Giga Drain, Sludge, Dazzling Gleam, Stun Spore]}
Gloom: {cost: 10, edge: 105, moves: [Giga Drain, Sludge, Dazzling Gleam, Poison Powder]}
Vileplume: {cost: 17, edge: 114, moves: [Petal Dance, Sludge Bomb, Sleep Powder, Moonlight]}
Paras: {cost: 6, edge: 92, moves: [Leech Life, Dig, Giga Drain, Stun Spore]}
Parasect: {cost: 11, edge: 73, moves: [Leech Life, Slash, Giga Drain, Spore]}
Venonat: {cost: 8, edge: 123, moves: [Leech Life, Psybeam, Disable, Poison Powder]}
Venomoth: {cost: 17, edge: 89, moves: [Sludge Bomb, Psychic, Leech Life, Sleep Powder]}
Diglett: {cost: 6, edge: 79, moves: [Earthquake, Slash, Sucker Punch, Sand Attack]}
Dugtrio: {cost: 14, edge: 90, moves: [Earthquake, Rock Slide, Sucker Punch, Sand Attack]}
Meowth: {cost: 3, edge: 99, moves: [Slash, Bite, Quick Attack, Screech]}
Persian: {cost: 9, edge: 93, moves: [Slash, Bite, Swift, Hypnosis]}
Psyduck: {cost: 6, edge: 125, moves: [Surf, Psybeam, Disable, Amnesia]}
Golduck: {cost: 18, edge: 90, moves: [Hydro Pump, Psychic, Aqua Jet, Amnesia]}
Mankey: {cost: 6, edge: 90, moves: [Cross Chop, Rock Slide, Seismic Toss, Focus Energy]}
Primeape: {cost: 13, edge: 90, moves: [Cross Chop, Thrash, Rock Slide, Screech]}
Growlithe: {cost: 7, edge: 93, moves: [Flamethrower, Bite, Dig, Agility]}
Arcanine: {cost: 19, edge: 100, moves: [Flamethrower, Bite, Extreme Speed, Will-O-Wisp]}
Poliwag: {cost: 5, edge: 89, moves: [Surf, Mud Shot, Body Slam, Hypnosis]}
Poliwhirl: {cost: 9, edge: 87, moves: [Surf, Ice Beam, Brick Break, Hypnosis]}
Poliwrath: {cost: 16, edge: 123, moves: [Surf, Brick Break, Bulk Up, Hypnosis]}
Abra: {cost: 10, edge: 87, moves: [Psychic, Shadow Ball, Swift, Reflect]}
Kadabra: {cost: 16, edge: 101, moves: [Psychic, Shadow Ball, Disable, Kinesis]}
Alakazam: {cost: 23, edge: 111, moves: [Psychic, Shadow Ball, Reflect, Recover]}
Machop: {cost: 6, edge: 86, moves: [Cross Chop, Rock Slide, Seismic Toss, Focus Energy]}
Machoke: {cost: 13, edge: 112, moves: [Cross Chop, Thunder Punch, Seismic Toss, Bulk Up]}
Machamp: {cost: 23, edge: 93, moves: [Cross Chop, Rock Slide, Mach Punch, Bulk Up]}
Bellsprout: {cost: 5, edge: 111, moves: [Razor Leaf, Sludge, Slam, Growth]}
Weepinbell: {cost: 9, edge: 102, moves: [Razor Leaf, Sludge, Slam, Stun Spore]}
Victreebel: {cost: 17, edge: 114, moves: [Razor Leaf, Sludge Bomb, Sleep Powder, Growth]}
Tentacool: {cost: 5, edge: 104, moves: [Surf, Sludge, Ice Beam, Supersonic]}
Tentacruel: {cost: 19, edge: 127, moves: [Hydro Pump, Sludge Bomb, Barrier, Haze]}
Geodude: {cost: 5, edge: 96, moves: [Earthquake, Rock Slide, Self-Destruct, Defense Curl]}
Graveler: {cost: 9, edge: 95, moves: [Earthquake, Rock Slide, Self-Destruct, Harden]}
Golem: {cost: 16, edge: 91, moves: [Earthquake, Rock Slide, Explosion, Defense Curl]}
Ponyta: {cost: 11, edge: 84, moves: [Fire Blast, Double Kick, Quick Attack, Agility]}
Rapidash: {cost: 15, edge: 94, moves: [Fire Blast, Megahorn, Horn Drill, Agility]}
Slowpoke: {cost: 9, edge: 114, moves: [Surf, Psybeam, Disable, Amnesia]}
Slowbro: {cost: 18, edge: 102, moves: [Surf, Psychic, Amnesia, Rest]}
Magnemite: {cost: 8, edge: 89, moves: [Thunderbolt, Flash Cannon, Swift, Thunder Wave]}
Magneton: {cost: 17, edge: 87, moves: [Thunder, Flash Cannon, Tri Attack, Thunder Wave]}
Farfetch’d: {cost: 9, edge: 87, moves: [Slash, Razor Leaf, Wing Attack, Swords Dance]}
Doduo: {cost: 8, edge: 118, moves: [Drill Peck, Jump Kick, Quick Attack, Growl]}
Dodrio: {cost: 15, edge: 88, moves: [Drill Peck, Jump Kick, Quick Attack, Agility]}
Seel: {cost: 5, edge: 73, moves: [Surf, Ice Beam, Aqua Jet, Rest]}
Dewgong: {cost: 14, edge: 87, moves: [Ice Beam, Surf, Ice Shard, Rest]}
Grimer: {cost: 9, edge: 137, moves: [Sludge Bomb, Fire Punch, Disable, Minimize]}
Muk: {cost: 19, edge: 112, moves: [Sludge Bomb, Brick Break, Toxic, Acid Armor]}
Shellder: {cost: 5, edge: 114, moves: [Surf, Ice Beam, Ice Shard, Withdraw]}
Cloyster: {cost: 16, edge: 104, moves: [Blizzard, Surf, Ice Shard, Withdraw]}
Gastly: {cost: 9, edge: 103, moves: [Night Shade, Sludge, Sucker Punch, Confuse Ray]}
Haunter: {cost: 18, edge: 93, moves: [Night Shade, Sludge Bomb, Sucker Punch, Hypnosis]}
Gengar: {cost: 22, edge: 113, moves: [Shadow Ball, Thunderbolt, Hypnosis, Confuse Ray]}
Onix: {cost: 4, edge: 105, moves: [Rock Slide, Earthquake, Dig, Screech]}
Drowzee: {cost: 6, edge: 119, moves: [Psychic, Headbutt, Hypnosis, Meditate]}
Hypno: {cost: 15, edge: 112, moves: [Psychic, Thunder Punch, Hypnosis, Poison Gas]}
Krabby: {cost: 7, edge: 95, moves: [Crabhammer, Guillotine, Mud Shot, Harden]}
Kingler: {cost: 18, edge: 93, moves: [Crabhammer, Guillotine, X-Scissor, Agility]}
Voltorb: {cost: 8, edge: 95, moves: [Thunderbolt, Swift, Self-Destruct, Screech]}
Electrode: {cost: 14, edge: 91, moves: [Thunderbolt, Swift, Explosion, Thunder Wave]}
Exeggcute: {cost: 8, edge: 135, moves: [Giga Drain, Psychic, Leech Seed, Reflect]}
Exeggutor: {cost: 21, edge: 99, moves: [Psychic, Giga Drain, Egg Bomb, Hypnosis]}
Cubone: {cost: 6, edge: 145, moves: [Bonemerang, Headbutt, Fire Punch, Growl]}
Marowak: {cost: 10, edge: 95, moves: [Bonemerang, Rock Slide, Brick Break, Swords Dance]}
Hitmonlee: {cost: 19, edge: 90, moves: [High Jump Kick, Rock Slide, Sucker Punch, Meditate]}
Hitmonchan: {cost: 13, edge: 96, moves: [Brick Break, Fire Punch, Mach Punch, Agility]}
Lickitung: {cost: 8, edge: 101, moves: [Body Slam, Shadow Ball, Disable, Swords Dance]}
Koffing: {cost: 6, edge: 105, moves: [Sludge Bomb, Flamethrower, Self-Destruct, Smokescreen]}
Weezing: {cost: 13, edge: 96, moves: [Sludge Bomb, Flamethrower, Explosion, Will-O-Wisp]}
Rhyhorn: {cost: 9, edge: 93, moves: [Earthquake, Rock Slide, Horn Drill, Tail Whip]}
Rhydon: {cost: 18, edge: 98, moves: [Earthquake, Megahorn, Horn Drill, Leer]}
Chansey: {cost: 8, edge: 111, moves: [Egg Bomb, Ice Beam, Soft-Boiled, Toxic]}
Tangela: {cost: 14, edge: 101, moves: [Giga Drain, Slam, Stun Spore, Growth]}
Kangaskhan: {cost: 16, edge: 95, moves: [Dizzy Punch, Earthquake, Sucker Punch, Leer]}
Horsea: {cost: 7, edge: 92, moves: [Hydro Pump, Ice Beam, Swift, Smokescreen]}
Seadra: {cost: 13, edge: 98, moves: [Hydro Pump, Ice Beam, Smokescreen, Dragon Dance]}
Goldeen: {cost: 5, edge: 112, moves: [Waterfall, Megahorn, Horn Drill, Supersonic]}
Seaking: {cost: 13, edge: 82, moves: [Waterfall, Megahorn, Horn Drill, Agility]}
Staryu: {cost: 8, edge: 95, moves: [Surf, Thunderbolt, Swift, Recover]}
Starmie: {cost: 22, edge: 86, moves: [Hydro Pump, Psychic, Thunderbolt, Recover]}
Mr. Mime: {cost: 15, edge: 112, moves: [Psychic, Dazzling Gleam, Barrier, Meditate]}
Scyther: {cost: 12, edge: 93, moves: [X-Scissor, Slash, Quick Attack, Swords Dance]}
Jynx: {cost: 21, edge: 105, moves: [Ice Beam, Psychic, Draining Kiss, Lovely Kiss]}
Electabuzz: {cost: 15, edge: 94, moves: [Thunder Punch, Cross Chop, Quick Attack, Screech]}
Magmar: {cost: 16, edge: 98, moves: [Fire Blast, Thunder Punch, Mach Punch, Confuse Ray]}
Pinsir: {cost: 15, edge: 90, moves: [X-Scissor, Guillotine, Seismic Toss, Swords Dance]}
Tauros: {cost: 17, edge: 104, moves: [Double-Edge, Earthquake, Hyper Beam, Tail Whip]}
Magikarp: {cost: 4, edge: 74, moves: [Waterfall, Flail, Tackle, Splash]}
Gyarados: {cost: 19, edge: 93, moves: [Waterfall, Bite, Hyper Beam, Dragon Dance]}
Lapras: {cost: 23, edge: 82, moves: [Ice Beam, Surf, Ice Shard, Sing]}
Ditto: {cost: 4, edge: 88, moves: [Transform, Slam, Mud Shot, Quick Attack]}
Eevee: {cost: 5, edge: 79, moves: [Take Down, Bite, Quick Attack, Sand Attack]}
Vaporeon: {cost: 23, edge: 101, moves: [Surf, Ice Beam, Acid Armor, Haze]}
Jolteon: {cost: 19, edge: 87, moves: [Thunderbolt, Double Kick, Quick Attack, Thunder Wave]}
Flareon: {cost: 18, edge: 84, moves: [Flamethrower, Bite, Quick Attack, Will-O-Wisp]}
Porygon: {cost: 9, edge: 104, moves: [Tri Attack, Psybeam, Sharpen, Recover]}
Omanyte: {cost: 7, edge: 82, moves: [Surf, Rock Slide, Ice Beam, Withdraw]}
Omastar: {cost: 18, edge: 91, moves: [Hydro Pump, Rock Slide, Ice Beam, Withdraw]}
Kabuto: {cost: 8, edge: 105, moves: [Rock Slide, Giga Drain, Aqua Jet, Harden]}
Kabutops: {cost: 17, edge: 97, moves: [Rock Slide, Slash, Aqua Jet, Swords Dance]}
Aerodactyl: {cost: 20, edge: 80, moves: [Rock Slide, Wing Attack, Bite, Supersonic]}
Snorlax: {cost: 23, edge: 92, moves: [Body Slam, Earthquake, Amnesia, Rest]}
Articuno: {cost: 21, edge: 93, moves: [Blizzard, Wing Attack, Ice Shard, Reflect]}
Zapdos: {cost: 25, edge: 98, moves: [Thunder, Drill Peck, Roost, Agility]}
Moltres: {cost: 21, edge: 122, moves: [Fire Blast, Wing Attack, Roost, Will-O-Wisp]}
Dratini: {cost: 7, edge: 78, moves: [Outrage, Surf, Aqua Jet, Thunder Wave]}
Dragonair: {cost: 14, edge: 96, moves: [Outrage, Ice Beam, Aqua Jet, Dragon Dance]}
Dragonite: {cost: 26, edge: 95, moves: [Outrage, Fire Punch, Extreme Speed, Dragon Dance]}
Mewtwo: {cost: 46, edge: 128, moves: [Psychic, Brick Break, Amnesia, Recover]}
Mew: {cost: 24, edge: 101, moves: [Psychic, Flamethrower, Transform, Metronome]}
