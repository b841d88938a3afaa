# How each Pokémon is met, and how it grows, in the adventure.
# Habitats, catch rates and evolutions are from PokéAPI; `learns` starts from Pokémon Showdown's
# first-generation learnsets, with moves added so that nobody is left without one of its own type.
# The grassland's toughest first forms have a `from_level`, so that a first battle is seldom lost.

Bulbasaur:
  habitat: grassland
  from_level: 5
  catch_rate: 45
  evolves: [{into: Ivysaur, level: 16}]
  learns: {Tackle: 1, Growl: 1, Vine Whip: 1, Leech Seed: 7, Acid: 8, Razor Leaf: 14, Sludge: 17, Poison Powder: 20, Bulb Burst: 22, Giga Drain: 32, Growth: 34, Sludge Bomb: 36, Sleep Powder: 41, Solar Beam: 48}

Ivysaur:
  habitat: grassland
  from_level: 16
  catch_rate: 45
  evolves: [{into: Venusaur, level: 32}]
  learns: {Tackle: 1, Growl: 1, Leech Seed: 1, Vine Whip: 1, Acid: 8, Razor Leaf: 14, Sludge: 14, Poison Powder: 22, Bulb Burst: 22, Giga Drain: 32, Sludge Bomb: 36, Growth: 38, Sleep Powder: 46, Solar Beam: 54}

Venusaur:
  habitat: grassland
  from_level: 32
  catch_rate: 45
  learns: {Vine Whip: 1, Tackle: 1, Growl: 1, Leech Seed: 1, Acid: 8, Razor Leaf: 14, Sludge: 14, Poison Powder: 22, Bulb Burst: 22, Giga Drain: 26, Sludge Bomb: 36, Growth: 43, Sleep Powder: 55, Solar Beam: 65}

Charmander:
  habitat: mountain
  catch_rate: 45
  evolves: [{into: Charmeleon, level: 16}]
  learns: {Scratch: 1, Growl: 1, Ember: 1, Flame Wheel: 14, Metal Claw: 14, Leer: 15, Rage: 22, Tail Flare: 22, Slash: 30, Flamethrower: 34, Fire Spin: 46}

Charmeleon:
  habitat: mountain
  from_level: 16
  catch_rate: 45
  evolves: [{into: Charizard, level: 36}]
  learns: {Scratch: 1, Growl: 1, Ember: 1, Flame Wheel: 14, Dragon Rage: 14, Leer: 15, Tail Flare: 22, Rage: 24, Slash: 26, Flamethrower: 34, Fire Spin: 56}

Charizard:
  habitat: mountain
  from_level: 36
  catch_rate: 45
  learns: {Scratch: 1, Leer: 1, Growl: 1, Ember: 1, Gust: 8, Flame Wheel: 14, Wing Attack: 14, Tail Flare: 22, Rage: 24, Slash: 26, Dragon Claw: 26, Flamethrower: 34, Drill Peck: 36, Fire Spin: 55}

Squirtle:
  habitat: waters-edge
  catch_rate: 45
  evolves: [{into: Wartortle, level: 16}]
  learns: {Tackle: 1, Tail Whip: 1, Water Gun: 1, Bubble: 8, Bite: 14, Bubble Beam: 14, Shell Surge: 22, Withdraw: 28, Surf: 34, Skull Bash: 42, Hydro Pump: 42}

Wartortle:
  habitat: waters-edge
  from_level: 16
  catch_rate: 45
  evolves: [{into: Blastoise, level: 36}]
  learns: {Tackle: 1, Tail Whip: 1, Bubble: 1, Bite: 14, Bubble Beam: 14, Water Gun: 15, Shell Surge: 22, Withdraw: 31, Surf: 34, Skull Bash: 42, Hydro Pump: 47}

Blastoise:
  habitat: waters-edge
  from_level: 36
  catch_rate: 45
  learns: {Tackle: 1, Tail Whip: 1, Water Gun: 1, Bubble: 1, Bite: 14, Bubble Beam: 14, Shell Surge: 22, Dig: 26, Withdraw: 31, Surf: 34, Skull Bash: 42, Hydro Pump: 52}

Caterpie:
  habitat: forest
  catch_rate: 255
  evolves: [{into: Metapod, level: 7}]
  learns: {Tackle: 1, String Shot: 1, Struggle Bug: 1, Bug Bite: 14, Electroweb: 14, Dream Dust: 22, X-Scissor: 32}

Metapod:
  habitat: forest
  from_level: 7
  catch_rate: 120
  evolves: [{into: Butterfree, level: 10}]
  learns: {Harden: 1, Tackle: 1, Struggle Bug: 1, Bug Bite: 14, Electroweb: 14, Dream Dust: 22, Headbutt: 26, X-Scissor: 32}

Butterfree:
  habitat: forest
  from_level: 10
  catch_rate: 45
  learns: {Tackle: 1, Struggle Bug: 1, Gust: 8, Confusion: 12, Poison Powder: 13, Stun Spore: 14, Bug Bite: 14, Swift: 14, Sleep Powder: 15, Wing Attack: 17, Supersonic: 18, Dream Dust: 22, X-Scissor: 26, Drill Peck: 26, Psybeam: 32}

Weedle:
  habitat: forest
  catch_rate: 255
  evolves: [{into: Kakuna, level: 7}]
  learns: {Poison Sting: 1, String Shot: 1, Tackle: 1, Struggle Bug: 1, Acid: 8, Bug Bite: 14, Sludge: 14, Horn Attack: 14, Needle Rush: 22, X-Scissor: 32, Sludge Bomb: 36}

Kakuna:
  habitat: forest
  from_level: 7
  catch_rate: 120
  evolves: [{into: Beedrill, level: 10}]
  learns: {Harden: 1, Tackle: 1, Struggle Bug: 1, Acid: 8, Bug Bite: 14, Sludge: 14, Needle Rush: 22, Headbutt: 26, X-Scissor: 32, Sludge Bomb: 36}

Beedrill:
  habitat: forest
  from_level: 10
  catch_rate: 45
  learns: {Tackle: 1, Struggle Bug: 1, Acid: 8, Fury Attack: 12, Bug Bite: 14, Sludge: 14, Cut: 14, Twineedle: 20, Needle Rush: 22, Rage: 25, X-Scissor: 26, Pin Missile: 30, Agility: 35, Sludge Bomb: 36}

Pidgey:
  habitat: forest
  catch_rate: 255
  evolves: [{into: Pidgeotto, level: 18}]
  learns: {Gust: 1, Tackle: 1, Sand Attack: 5, Quick Attack: 12, Wing Attack: 14, Flock Wind: 22, Headbutt: 24, Agility: 36, Drill Peck: 36, Mirror Move: 44}

Pidgeotto:
  habitat: forest
  from_level: 18
  catch_rate: 120
  evolves: [{into: Pidgeot, level: 36}]
  learns: {Gust: 1, Sand Attack: 1, Tackle: 1, Quick Attack: 6, Wing Attack: 14, Flock Wind: 22, Headbutt: 24, Drill Peck: 36, Agility: 40, Mirror Move: 49}

Pidgeot:
  habitat: forest
  from_level: 36
  catch_rate: 45
  learns: {Gust: 1, Sand Attack: 1, Quick Attack: 1, Wing Attack: 14, Flock Wind: 22, Headbutt: 24, Drill Peck: 26, Take Down: 36, Agility: 44, Mirror Move: 54}

Rattata:
  habitat: grassland
  catch_rate: 255
  evolves: [{into: Raticate, level: 20}]
  learns: {Tackle: 1, Tail Whip: 1, Quick Attack: 6, Water Gun: 6, Swift: 14, Gnaw Through: 22, Hyper Fang: 24, Headbutt: 24, Super Fang: 34}

Raticate:
  habitat: grassland
  from_level: 20
  catch_rate: 127
  learns: {Tackle: 1, Tail Whip: 1, Quick Attack: 1, Water Gun: 6, Gnaw Through: 22, Hyper Fang: 24, Headbutt: 24, Dig: 26, Take Down: 36, Ice Beam: 36, Super Fang: 41}

Spearow:
  habitat: rough-terrain
  catch_rate: 255
  evolves: [{into: Fearow, level: 20}]
  learns: {Growl: 1, Peck: 1, Tackle: 1, Leer: 9, Wing Attack: 14, Swift: 14, Fury Attack: 15, Mirror Move: 22, Beak Drill: 22, Headbutt: 24, Drill Peck: 29, Agility: 36}

Fearow:
  habitat: rough-terrain
  from_level: 20
  catch_rate: 90
  learns: {Leer: 1, Growl: 1, Peck: 1, Tackle: 1, Fury Attack: 15, Wing Attack: 17, Beak Drill: 22, Headbutt: 24, Mirror Move: 25, Drill Peck: 26, Take Down: 36, Agility: 43}

Ekans:
  habitat: grassland
  catch_rate: 255
  evolves: [{into: Arbok, level: 22}]
  learns: {Leer: 1, Acid: 1, Tackle: 1, Poison Sting: 10, Wrap: 12, Bite: 14, Sludge: 14, Hood Stare: 22, Glare: 24, Screech: 31, Sludge Bomb: 34}

Arbok:
  habitat: grassland
  from_level: 22
  catch_rate: 90
  learns: {Poison Sting: 1, Leer: 1, Acid: 1, Tackle: 1, Wrap: 12, Bite: 14, Sludge: 14, Hood Stare: 22, Body Slam: 26, Glare: 27, Sludge Bomb: 34, Screech: 36}

Pikachu:
  habitat: forest
  catch_rate: 190
  evolves: [{into: Raichu, item: Thunder Stone}]
  learns: {Growl: 1, Thunder Shock: 1, Tackle: 1, Tail Whip: 6, Thunder Wave: 8, Quick Attack: 11, Spark: 14, Double Team: 15, Cheek Spark: 22, Slam: 24, Swift: 26, Body Slam: 26, Agility: 33, Thunderbolt: 34, Thunder: 42}

Raichu:
  habitat: forest
  from_level: 36
  catch_rate: 75
  learns: {Growl: 1, Thunder Shock: 1, Thunder Wave: 1, Tackle: 1, Spark: 14, Seismic Toss: 14, Cheek Spark: 22, Mega Punch: 26, Thunderbolt: 34}

Sandshrew:
  habitat: rough-terrain
  catch_rate: 255
  evolves: [{into: Sandslash, level: 22}]
  learns: {Scratch: 1, Mud-Slap: 1, Sand Attack: 10, Swift: 14, Mud Shot: 14, Seismic Toss: 14, Dune Roll: 22, Slash: 24, Poison Sting: 24, Earthquake: 34, Fury Swipes: 38}

Sandslash:
  habitat: rough-terrain
  from_level: 22
  catch_rate: 90
  learns: {Scratch: 1, Sand Attack: 1, Mud-Slap: 1, Mud Shot: 14, Seismic Toss: 14, Dune Roll: 22, Slash: 24, Rock Slide: 26, Poison Sting: 27, Earthquake: 34, Swift: 36, Fury Swipes: 47}

Nidoran♀:
  habitat: grassland
  catch_rate: 235
  evolves: [{into: Nidorina, level: 16}]
  learns: {Tackle: 1, Growl: 1, Acid: 1, Scratch: 8, Double Kick: 12, Poison Sting: 14, Bite: 14, Sludge: 14, Tail Whip: 21, Barb Guard: 22, Sludge Bomb: 34, Fury Swipes: 36}

Nidorina:
  habitat: grassland
  from_level: 16
  catch_rate: 120
  evolves: [{into: Nidoqueen, item: Moon Stone}]
  learns: {Scratch: 1, Tackle: 1, Growl: 1, Acid: 1, Double Kick: 12, Poison Sting: 14, Bite: 14, Sludge: 14, Barb Guard: 22, Tail Whip: 23, Sludge Bomb: 34, Fury Swipes: 41}

Nidoqueen:
  habitat: grassland
  from_level: 36
  catch_rate: 45
  learns: {Scratch: 1, Tackle: 1, Tail Whip: 1, Acid: 1, Mud-Slap: 8, Double Kick: 12, Poison Sting: 14, Sludge: 14, Mud Shot: 14, Barb Guard: 22, Body Slam: 24, Sludge Bomb: 34, Earthquake: 36}

Nidoran♂:
  habitat: grassland
  catch_rate: 235
  evolves: [{into: Nidorino, level: 16}]
  learns: {Tackle: 1, Leer: 1, Acid: 1, Horn Attack: 12, Double Kick: 12, Poison Sting: 14, Sludge: 14, Fury Attack: 29, Sludge Bomb: 34, Horn Charge: 36}

Nidorino:
  habitat: grassland
  from_level: 16
  catch_rate: 120
  evolves: [{into: Nidoking, item: Moon Stone}]
  learns: {Tackle: 1, Leer: 1, Acid: 1, Water Gun: 6, Horn Attack: 12, Double Kick: 12, Poison Sting: 14, Sludge: 14, Fury Attack: 32, Sludge Bomb: 34, Horn Charge: 36}

Nidoking:
  habitat: grassland
  from_level: 36
  catch_rate: 45
  learns: {Tackle: 1, Poison Sting: 1, Acid: 1, Mud-Slap: 8, Horn Attack: 12, Double Kick: 12, Sludge: 14, Mud Shot: 14, Sludge Bomb: 34, Earthquake: 36, Horn Charge: 36, Thrash: 42}

Clefairy:
  habitat: mountain
  catch_rate: 150
  evolves: [{into: Clefable, item: Moon Stone}]
  learns: {Pound: 1, Growl: 1, Fairy Wind: 1, Water Gun: 6, Sing: 13, Draining Kiss: 14, Double Slap: 18, Moon Echo: 22, Minimize: 24, Dazzling Gleam: 32, Defense Curl: 39}

Clefable:
  habitat: mountain
  from_level: 36
  catch_rate: 25
  learns: {Sing: 1, Minimize: 1, Tackle: 1, Fairy Wind: 1, Double Slap: 12, Draining Kiss: 14, Psywave: 14, Bubble Beam: 14, Moon Echo: 22, Dazzling Gleam: 26, Mega Punch: 26}

Vulpix:
  habitat: grassland
  catch_rate: 190
  evolves: [{into: Ninetales, item: Fire Stone}]
  learns: {Tail Whip: 1, Ember: 1, Tackle: 1, Quick Attack: 6, Flame Wheel: 14, Foxfire: 22, Confuse Ray: 28, Flamethrower: 35, Fire Spin: 42}

Ninetales:
  habitat: grassland
  from_level: 36
  catch_rate: 75
  learns: {Tail Whip: 1, Ember: 1, Quick Attack: 1, Flame Wheel: 14, Foxfire: 22, Dig: 26, Flamethrower: 34}

Jigglypuff:
  habitat: grassland
  from_level: 5
  catch_rate: 170
  evolves: [{into: Wigglytuff, item: Moon Stone}]
  learns: {Sing: 1, Tackle: 1, Pound: 6, Fairy Wind: 8, Disable: 14, Draining Kiss: 14, Defense Curl: 19, Encore Nap: 22, Double Slap: 24, Headbutt: 24, Body Slam: 26, Dazzling Gleam: 36, Double-Edge: 42}

Wigglytuff:
  habitat: grassland
  from_level: 36
  catch_rate: 50
  learns: {Sing: 1, Disable: 1, Defense Curl: 1, Tackle: 1, Fairy Wind: 8, Double Slap: 12, Bubble Beam: 14, Draining Kiss: 17, Encore Nap: 22, Headbutt: 24, Dazzling Gleam: 26, Take Down: 36}

Zubat:
  habitat: cave
  catch_rate: 255
  evolves: [{into: Golbat, level: 22}]
  learns: {Tackle: 1, Acid: 1, Gust: 8, Supersonic: 10, Sludge: 14, Swift: 14, Bite: 15, Wing Attack: 17, Confuse Ray: 21, Night Sip: 22, Leech Life: 24, Drill Peck: 26, Sludge Bomb: 34}

Golbat:
  habitat: cave
  from_level: 22
  catch_rate: 90
  learns: {Screech: 1, Tackle: 1, Acid: 1, Gust: 8, Supersonic: 10, Bite: 12, Sludge: 14, Swift: 14, Wing Attack: 17, Confuse Ray: 21, Night Sip: 22, Leech Life: 24, Drill Peck: 26, Sludge Bomb: 34}

Oddish:
  habitat: grassland
  from_level: 5
  catch_rate: 255
  evolves: [{into: Gloom, level: 21}]
  learns: {Absorb: 1, Tackle: 1, Vine Whip: 1, Acid: 8, Razor Leaf: 14, Sludge: 14, Cut: 14, Poison Powder: 15, Stun Spore: 17, Sleep Powder: 19, Moonlit Bloom: 22, Petal Dance: 34, Sludge Bomb: 36, Solar Beam: 46}

Gloom:
  habitat: grassland
  from_level: 21
  catch_rate: 120
  evolves: [{into: Vileplume, item: Leaf Stone}]
  learns: {Absorb: 1, Poison Powder: 1, Stun Spore: 1, Tackle: 1, Vine Whip: 1, Acid: 6, Razor Leaf: 14, Sludge: 14, Cut: 14, Sleep Powder: 19, Moonlit Bloom: 22, Giga Drain: 32, Sludge Bomb: 36, Petal Dance: 38, Solar Beam: 52}

Vileplume:
  habitat: grassland
  from_level: 36
  catch_rate: 45
  learns: {Acid: 1, Stun Spore: 1, Sleep Powder: 1, Tackle: 1, Vine Whip: 1, Razor Leaf: 14, Sludge: 14, Poison Powder: 15, Moonlit Bloom: 22, Giga Drain: 26, Body Slam: 26, Petal Dance: 34, Sludge Bomb: 36}

Paras:
  habitat: forest
  catch_rate: 190
  evolves: [{into: Parasect, level: 24}]
  learns: {Scratch: 1, Struggle Bug: 1, Growth: 6, Vine Whip: 8, Stun Spore: 13, Bug Bite: 14, Razor Leaf: 14, Leech Life: 24, Slash: 26, Spore: 27, Giga Drain: 36}

Parasect:
  habitat: forest
  from_level: 24
  catch_rate: 75
  learns: {Scratch: 1, Stun Spore: 1, Struggle Bug: 1, Growth: 6, Vine Whip: 8, Bug Bite: 14, Razor Leaf: 17, Leech Life: 24, Slash: 26, Giga Drain: 26, Spore: 30}

Venonat:
  habitat: forest
  catch_rate: 190
  evolves: [{into: Venomoth, level: 31}]
  learns: {Tackle: 1, Disable: 1, Struggle Bug: 1, Acid: 8, Supersonic: 11, Confusion: 14, Bug Bite: 14, Sludge: 14, Poison Powder: 22, Leech Life: 27, Stun Spore: 30, Psybeam: 35, Sludge Bomb: 36, Sleep Powder: 38, Psychic: 43}

Venomoth:
  habitat: forest
  from_level: 31
  catch_rate: 75
  learns: {Tackle: 1, Supersonic: 1, Disable: 1, Poison Powder: 1, Struggle Bug: 1, Acid: 8, Confusion: 12, Psybeam: 14, Bug Bite: 14, Sludge: 14, Leech Life: 24, Stun Spore: 30, Sludge Bomb: 36, Sleep Powder: 43, Psychic: 50}

Diglett:
  habitat: cave
  catch_rate: 255
  evolves: [{into: Dugtrio, level: 26}]
  learns: {Scratch: 1, Mud-Slap: 1, Mud Shot: 14, Growl: 15, Pop Up: 22, Dig: 24, Sand Attack: 24, Slash: 26, Earthquake: 34}

Dugtrio:
  habitat: cave
  from_level: 26
  catch_rate: 50
  learns: {Scratch: 1, Growl: 1, Mud-Slap: 1, Mud Shot: 14, Pop Up: 22, Dig: 24, Sand Attack: 24, Slash: 26, Rock Slide: 26, Earthquake: 34}

Meowth:
  habitat: urban
  catch_rate: 255
  evolves: [{into: Persian, level: 28}]
  learns: {Scratch: 1, Growl: 1, Bite: 12, Bubble Beam: 14, Pay Day: 17, Coin Shower: 22, Screech: 24, Headbutt: 24, Slash: 26, Fury Swipes: 33}

Persian:
  habitat: urban
  from_level: 28
  catch_rate: 90
  learns: {Scratch: 1, Growl: 1, Screech: 1, Water Gun: 6, Bite: 12, Pay Day: 17, Coin Shower: 22, Headbutt: 24, Take Down: 36, Fury Swipes: 37, Slash: 51}

Psyduck:
  habitat: waters-edge
  catch_rate: 190
  evolves: [{into: Golduck, level: 33}]
  learns: {Scratch: 1, Water Gun: 1, Confusion: 14, Bubble Beam: 14, Tail Whip: 28, Disable: 31, Surf: 34, Big Headache: 36, Fury Swipes: 43, Hydro Pump: 52}

Golduck:
  habitat: waters-edge
  from_level: 33
  catch_rate: 75
  learns: {Scratch: 1, Tail Whip: 1, Disable: 1, Water Gun: 1, Confusion: 14, Bubble Beam: 14, Surf: 34, Big Headache: 36, Fury Swipes: 48, Hydro Pump: 59}

Mankey:
  habitat: mountain
  catch_rate: 190
  evolves: [{into: Primeape, level: 28}]
  learns: {Scratch: 1, Leer: 1, Rock Smash: 1, Low Kick: 12, Karate Chop: 14, Fury Swipes: 21, Tantrum: 22, Brick Break: 32, Seismic Toss: 33, Thrash: 42, Screech: 45}

Primeape:
  habitat: mountain
  from_level: 28
  catch_rate: 75
  learns: {Scratch: 1, Leer: 1, Rock Smash: 1, Karate Chop: 12, Low Kick: 12, Fury Swipes: 12, Tantrum: 22, Brick Break: 26, Rock Slide: 26, Rage: 28, Seismic Toss: 37, Screech: 45, Thrash: 46}

Growlithe:
  habitat: grassland
  from_level: 5
  catch_rate: 190
  evolves: [{into: Arcanine, item: Fire Stone}]
  learns: {Ember: 1, Tackle: 1, Bite: 12, Flame Wheel: 14, Swift: 14, Loyal Dash: 22, Leer: 23, Take Down: 34, Flamethrower: 34, Agility: 39}

Arcanine:
  habitat: grassland
  from_level: 36
  catch_rate: 75
  learns: {Leer: 1, Ember: 1, Tackle: 1, Flame Wheel: 14, Dragon Rage: 14, Loyal Dash: 22, Body Slam: 26, Take Down: 34, Flamethrower: 34}

Poliwag:
  habitat: waters-edge
  catch_rate: 255
  evolves: [{into: Poliwhirl, level: 25}]
  learns: {Bubble: 1, Tackle: 1, Bubble Beam: 14, Psywave: 14, Hypnosis: 16, Water Gun: 19, Belly Swirl: 22, Double Slap: 25, Body Slam: 26, Surf: 34, Amnesia: 38, Hydro Pump: 45}

Poliwhirl:
  habitat: waters-edge
  from_level: 25
  catch_rate: 120
  evolves: [{into: Poliwrath, item: Water Stone}]
  learns: {Water Gun: 1, Hypnosis: 1, Bubble: 1, Tackle: 1, Bubble Beam: 14, Seismic Toss: 14, Belly Swirl: 22, Double Slap: 26, Body Slam: 26, Surf: 34, Amnesia: 41, Hydro Pump: 49}

Poliwrath:
  habitat: waters-edge
  from_level: 36
  catch_rate: 45
  learns: {Water Gun: 1, Hypnosis: 1, Tackle: 1, Rock Smash: 8, Double Slap: 12, Bubble Beam: 14, Karate Chop: 17, Belly Swirl: 22, Body Slam: 24, Brick Break: 26, Surf: 34}

Abra:
  habitat: urban
  catch_rate: 200
  evolves: [{into: Kadabra, level: 16}]
  learns: {Tackle: 1, Mind Flick: 1, Psybeam: 14, Seismic Toss: 14, Spoon Bend: 22, Psychic: 34}

Kadabra:
  habitat: urban
  from_level: 16
  catch_rate: 100
  evolves: [{into: Alakazam, item: Link Stone}]
  learns: {Disable: 1, Kinesis: 1, Tackle: 1, Mind Flick: 1, Confusion: 12, Seismic Toss: 14, Spoon Bend: 22, Mega Punch: 26, Psybeam: 27, Recover: 31, Psychic: 34, Reflect: 42}

Alakazam:
  habitat: urban
  from_level: 36
  catch_rate: 50
  learns: {Disable: 1, Kinesis: 1, Tackle: 1, Mind Flick: 1, Confusion: 12, Spoon Bend: 22, Mega Punch: 26, Submission: 26, Psybeam: 27, Recover: 31, Psychic: 34, Reflect: 42}

Machop:
  habitat: mountain
  catch_rate: 180
  evolves: [{into: Machoke, level: 28}]
  learns: {Tackle: 1, Rock Smash: 1, Karate Chop: 12, Low Kick: 14, Seismic Toss: 14, Flurry Fists: 22, Leer: 25, Brick Break: 32, Submission: 46}

Machoke:
  habitat: mountain
  from_level: 28
  catch_rate: 90
  evolves: [{into: Machamp, item: Link Stone}]
  learns: {Leer: 1, Tackle: 1, Rock Smash: 1, Karate Chop: 12, Low Kick: 12, Flurry Fists: 22, Submission: 26, Mega Punch: 26, Rock Slide: 26, Dig: 26, Brick Break: 32, Seismic Toss: 44}

Machamp:
  habitat: mountain
  from_level: 36
  catch_rate: 45
  learns: {Leer: 1, Tackle: 1, Rock Smash: 1, Karate Chop: 12, Low Kick: 12, Flurry Fists: 22, Submission: 26, Mega Punch: 26, Dig: 26, Brick Break: 32, Seismic Toss: 44}

Bellsprout:
  habitat: forest
  catch_rate: 255
  evolves: [{into: Weepinbell, level: 21}]
  learns: {Vine Whip: 1, Growth: 1, Tackle: 1, Acid: 8, Wrap: 13, Razor Leaf: 14, Sludge: 14, Poison Powder: 15, Sleep Powder: 18, Stun Spore: 21, Pitcher Gulp: 22, Slam: 26, Giga Drain: 32, Sludge Bomb: 36}

Weepinbell:
  habitat: forest
  from_level: 21
  catch_rate: 120
  evolves: [{into: Victreebel, item: Leaf Stone}]
  learns: {Vine Whip: 1, Growth: 1, Tackle: 1, Acid: 8, Wrap: 12, Razor Leaf: 14, Sludge: 14, Poison Powder: 15, Sleep Powder: 18, Pitcher Gulp: 22, Stun Spore: 23, Slam: 26, Giga Drain: 32, Sludge Bomb: 36}

Victreebel:
  habitat: forest
  from_level: 36
  catch_rate: 45
  learns: {Acid: 1, Stun Spore: 1, Sleep Powder: 1, Tackle: 1, Vine Whip: 1, Razor Leaf: 12, Wrap: 13, Sludge: 14, Poison Powder: 15, Pitcher Gulp: 22, Giga Drain: 26, Body Slam: 26, Sludge Bomb: 36}

Tentacool:
  habitat: sea
  catch_rate: 190
  evolves: [{into: Tentacruel, level: 30}]
  learns: {Acid: 1, Water Gun: 1, Tackle: 1, Supersonic: 7, Wrap: 13, Bubble Beam: 14, Sludge: 14, Cut: 14, Poison Sting: 18, Sting Net: 22, Barrier: 33, Surf: 34, Sludge Bomb: 36, Screech: 40, Hydro Pump: 48}

Tentacruel:
  habitat: sea
  from_level: 30
  catch_rate: 60
  learns: {Supersonic: 1, Acid: 1, Water Gun: 1, Tackle: 1, Wrap: 12, Bubble Beam: 14, Sludge: 14, Cut: 14, Poison Sting: 18, Sting Net: 22, Surf: 34, Barrier: 35, Sludge Bomb: 36, Screech: 43, Hydro Pump: 50}

Geodude:
  habitat: mountain
  catch_rate: 255
  evolves: [{into: Graveler, level: 25}]
  learns: {Tackle: 1, Rock Toss: 1, Mud-Slap: 8, Defense Curl: 11, Rock Throw: 14, Mud Shot: 14, Seismic Toss: 14, Downhill Roll: 22, Harden: 26, Rock Slide: 32, Earthquake: 34}

Graveler:
  habitat: mountain
  from_level: 25
  catch_rate: 120
  evolves: [{into: Golem, item: Link Stone}]
  learns: {Tackle: 1, Defense Curl: 1, Rock Toss: 1, Mud-Slap: 8, Rock Throw: 16, Mud Shot: 17, Downhill Roll: 22, Rock Slide: 26, Dig: 26, Submission: 26, Harden: 29, Earthquake: 36}

Golem:
  habitat: mountain
  from_level: 36
  catch_rate: 45
  learns: {Tackle: 1, Defense Curl: 1, Rock Toss: 1, Mud-Slap: 8, Seismic Toss: 14, Rock Throw: 16, Mud Shot: 17, Downhill Roll: 22, Rock Slide: 26, Dig: 26, Harden: 29, Earthquake: 36}

Ponyta:
  habitat: grassland
  from_level: 24
  catch_rate: 190
  evolves: [{into: Rapidash, level: 40}]
  learns: {Ember: 1, Tackle: 1, Stomp: 14, Flame Wheel: 14, Stampede: 22, Tail Whip: 30, Flamethrower: 34, Growl: 35, Fire Spin: 39, Take Down: 43, Agility: 48}

Rapidash:
  habitat: grassland
  from_level: 40
  catch_rate: 60
  learns: {Tail Whip: 1, Growl: 1, Ember: 1, Tackle: 1, Stomp: 12, Flame Wheel: 14, Stampede: 22, Flamethrower: 34, Take Down: 36, Fire Spin: 39, Agility: 55}

Slowpoke:
  habitat: waters-edge
  catch_rate: 190
  evolves: [{into: Slowbro, level: 37}]
  learns: {Water Gun: 1, Tackle: 1, Growl: 6, Confusion: 12, Bubble Beam: 14, Disable: 18, Headbutt: 24, Surf: 34, Psychic: 36, Late Thought: 36, Amnesia: 40}

Slowbro:
  habitat: waters-edge
  from_level: 37
  catch_rate: 75
  learns: {Disable: 1, Water Gun: 1, Tackle: 1, Growl: 6, Confusion: 12, Bubble Beam: 14, Headbutt: 24, Surf: 34, Psychic: 36, Late Thought: 36, Withdraw: 37, Amnesia: 44}

Magnemite:
  habitat: rough-terrain
  catch_rate: 190
  evolves: [{into: Magneton, level: 30}]
  learns: {Tackle: 1, Thunder Shock: 1, Metal Claw: 12, Sonic Boom: 14, Spark: 14, Pole Flip: 22, Supersonic: 29, Thunderbolt: 34, Thunder Wave: 35, Flash Cannon: 36, Swift: 41, Screech: 47}

Magneton:
  habitat: rough-terrain
  from_level: 30
  catch_rate: 60
  learns: {Tackle: 1, Thunder Shock: 1, Sonic Boom: 12, Metal Claw: 12, Spark: 14, Pole Flip: 22, Flash Cannon: 26, Supersonic: 29, Thunderbolt: 34, Thunder Wave: 38, Swift: 46, Screech: 54}

Farfetch’d:
  habitat: grassland
  from_level: 6
  catch_rate: 45
  learns: {Sand Attack: 1, Peck: 1, Tackle: 1, Swords Dance: 6, Leer: 7, Fury Attack: 15, Wing Attack: 17, Headbutt: 24, Slash: 26, Drill Peck: 26, Agility: 31, Take Down: 36}

Doduo:
  habitat: grassland
  from_level: 6
  catch_rate: 190
  evolves: [{into: Dodrio, level: 31}]
  learns: {Peck: 1, Tackle: 1, Growl: 6, Wing Attack: 14, Fury Attack: 24, Headbutt: 24, Drill Peck: 30, Rage: 36, Tri Attack: 40, Agility: 44}

Dodrio:
  habitat: grassland
  from_level: 31
  catch_rate: 45
  learns: {Growl: 1, Peck: 1, Tackle: 1, Fury Attack: 12, Wing Attack: 17, Headbutt: 24, Drill Peck: 26, Tri Attack: 26, Rage: 39, Agility: 51}

Seel:
  habitat: sea
  catch_rate: 190
  evolves: [{into: Dewgong, level: 34}]
  learns: {Tackle: 1, Water Gun: 1, Growl: 6, Aurora Beam: 14, Bubble Beam: 14, Headbutt: 24, Surf: 34, Take Down: 45, Ice Beam: 50}

Dewgong:
  habitat: sea
  from_level: 34
  catch_rate: 75
  learns: {Growl: 1, Tackle: 1, Water Gun: 1, Aurora Beam: 12, Bubble Beam: 14, Headbutt: 24, Surf: 34, Ice Beam: 36, Take Down: 50}

Grimer:
  habitat: urban
  catch_rate: 190
  evolves: [{into: Muk, level: 38}]
  learns: {Pound: 1, Disable: 1, Acid: 1, Mega Drain: 6, Sludge: 14, Poison Gas: 30, Minimize: 33, Sludge Bomb: 34, Harden: 42, Screech: 48, Acid Armor: 55}

Muk:
  habitat: urban
  from_level: 38
  catch_rate: 75
  learns: {Pound: 1, Disable: 1, Poison Gas: 1, Acid: 1, Mega Drain: 6, Sludge: 14, Minimize: 33, Sludge Bomb: 34, Thunderbolt: 36, Harden: 45, Screech: 53, Acid Armor: 60}

Shellder:
  habitat: sea
  catch_rate: 190
  evolves: [{into: Cloyster, item: Water Stone}]
  learns: {Tackle: 1, Withdraw: 1, Water Gun: 1, Clamp: 14, Aurora Beam: 14, Bubble Beam: 14, Supersonic: 18, Surf: 34, Leer: 39, Ice Beam: 50}

Cloyster:
  habitat: sea
  from_level: 36
  catch_rate: 60
  learns: {Supersonic: 1, Withdraw: 1, Tackle: 1, Water Gun: 1, Aurora Beam: 12, Clamp: 12, Tri Attack: 26, Surf: 34, Ice Beam: 36, Spike Cannon: 50}

Gastly:
  habitat: cave
  catch_rate: 190
  evolves: [{into: Haunter, level: 25}]
  learns: {Confuse Ray: 1, Lick: 1, Tackle: 1, Acid: 8, Night Shade: 12, Sludge: 14, Shadow Prank: 22, Hypnosis: 27, Shadow Ball: 32, Sludge Bomb: 36}

Haunter:
  habitat: cave
  from_level: 25
  catch_rate: 90
  evolves: [{into: Gengar, item: Link Stone}]
  learns: {Confuse Ray: 1, Lick: 1, Tackle: 1, Acid: 8, Night Shade: 12, Sludge: 14, Psywave: 14, Shadow Prank: 22, Hypnosis: 29, Shadow Ball: 32, Sludge Bomb: 36}

Gengar:
  habitat: cave
  from_level: 36
  catch_rate: 45
  learns: {Confuse Ray: 1, Lick: 1, Tackle: 1, Acid: 8, Night Shade: 12, Sludge: 14, Shadow Prank: 22, Shadow Ball: 26, Thunder Punch: 26, Hypnosis: 29, Sludge Bomb: 36}

Onix:
  habitat: cave
  catch_rate: 45
  learns: {Tackle: 1, Screech: 1, Rock Toss: 1, Mud-Slap: 8, Rock Throw: 14, Metal Claw: 14, Mud Shot: 17, Rage: 25, Slam: 26, Rock Slide: 26, Dig: 26, Earthquake: 36, Tunnel Crash: 36, Harden: 43}

Drowzee:
  habitat: grassland
  catch_rate: 190
  evolves: [{into: Hypno, level: 26}]
  learns: {Pound: 1, Hypnosis: 1, Mind Flick: 1, Meditate: 6, Disable: 12, Confusion: 14, Seismic Toss: 14, Headbutt: 24, Poison Gas: 29, Psychic: 34}

Hypno:
  habitat: grassland
  from_level: 26
  catch_rate: 75
  learns: {Pound: 1, Disable: 1, Hypnosis: 1, Mind Flick: 1, Meditate: 6, Confusion: 12, Headbutt: 24, Submission: 26, Poison Gas: 33, Psychic: 34}

Krabby:
  habitat: waters-edge
  catch_rate: 225
  evolves: [{into: Kingler, level: 28}]
  learns: {Leer: 1, Bubble: 1, Tackle: 1, Vise Grip: 14, Stomp: 14, Bubble Beam: 14, Crabhammer: 35, Harden: 40}

Kingler:
  habitat: waters-edge
  from_level: 28
  catch_rate: 60
  learns: {Leer: 1, Bubble: 1, Tackle: 1, Vise Grip: 12, Stomp: 14, Bubble Beam: 14, Cut: 14, Surf: 34, Crabhammer: 42, Harden: 49}

Voltorb:
  habitat: urban
  catch_rate: 190
  evolves: [{into: Electrode, level: 30}]
  learns: {Tackle: 1, Screech: 1, Thunder Shock: 1, Sonic Boom: 14, Swift: 14, Spark: 14, Thunderbolt: 34, Short Fuse: 36}

Electrode:
  habitat: urban
  from_level: 30
  catch_rate: 60
  learns: {Tackle: 1, Screech: 1, Thunder Shock: 1, Sonic Boom: 12, Swift: 14, Spark: 14, Thunderbolt: 34, Short Fuse: 36}

Exeggcute:
  habitat: forest
  catch_rate: 90
  evolves: [{into: Exeggutor, item: Leaf Stone}]
  learns: {Hypnosis: 1, Tackle: 1, Vine Whip: 1, Mind Flick: 8, Barrage: 12, Razor Leaf: 14, Psybeam: 14, Reflect: 25, Leech Seed: 28, Stun Spore: 32, Giga Drain: 32, Psychic: 36, Poison Powder: 37, Solar Beam: 42, Sleep Powder: 48}

Exeggutor:
  habitat: forest
  from_level: 36
  catch_rate: 45
  learns: {Hypnosis: 1, Tackle: 1, Vine Whip: 1, Mind Flick: 8, Barrage: 12, Stomp: 14, Razor Leaf: 14, Psybeam: 14, Giga Drain: 26, Psychic: 36}

Cubone:
  habitat: mountain
  catch_rate: 190
  evolves: [{into: Marowak, level: 28}]
  learns: {Growl: 1, Tackle: 1, Mud-Slap: 1, Water Gun: 6, Bone Club: 12, Tail Whip: 13, Headbutt: 24, Leer: 25, Earthquake: 34, Thrash: 42, Bonemerang: 43, Rage: 46}

Marowak:
  habitat: mountain
  from_level: 28
  catch_rate: 75
  learns: {Tail Whip: 1, Leer: 1, Growl: 1, Tackle: 1, Mud-Slap: 1, Bone Club: 12, Seismic Toss: 14, Headbutt: 24, Earthquake: 34, Thrash: 42, Bonemerang: 48, Rage: 55}

Hitmonlee:
  habitat: urban
  catch_rate: 45
  learns: {Meditate: 1, Tackle: 1, Rock Smash: 1, Double Kick: 12, Rolling Kick: 14, Karate Chop: 14, Brick Break: 26, Mega Punch: 26, Jump Kick: 38, High Jump Kick: 48, Mega Kick: 53}

Hitmonchan:
  habitat: urban
  catch_rate: 45
  learns: {Agility: 1, Tackle: 1, Rock Smash: 1, Comet Punch: 12, Karate Chop: 14, Ice Punch: 26, Thunder Punch: 26, Mega Punch: 26, Brick Break: 26, Fire Punch: 33}

Lickitung:
  habitat: grassland
  from_level: 5
  catch_rate: 45
  learns: {Supersonic: 1, Tackle: 1, Wrap: 12, Stomp: 12, Bubble Beam: 14, Seismic Toss: 14, Disable: 15, Defense Curl: 23, Headbutt: 24, Slam: 31, Take Down: 36, Ice Beam: 36, Screech: 39}

Koffing:
  habitat: urban
  catch_rate: 190
  evolves: [{into: Weezing, level: 35}]
  learns: {Tackle: 1, Smog: 1, Sludge: 14, Smoke Ring: 22, Sludge Bomb: 34, Smokescreen: 37}

Weezing:
  habitat: urban
  from_level: 35
  catch_rate: 60
  learns: {Tackle: 1, Smog: 1, Sludge: 12, Smoke Ring: 22, Sludge Bomb: 34, Thunderbolt: 36, Smokescreen: 39}

Rhyhorn:
  habitat: rough-terrain
  catch_rate: 120
  evolves: [{into: Rhydon, level: 42}]
  learns: {Tail Whip: 1, Tackle: 1, Mud-Slap: 1, Rock Toss: 8, Stomp: 12, Horn Attack: 12, Fury Attack: 12, Mud Shot: 14, Rock Throw: 14, Earthquake: 34, Rock Slide: 36, Leer: 50, Take Down: 55}

Rhydon:
  habitat: rough-terrain
  from_level: 42
  catch_rate: 60
  learns: {Tail Whip: 1, Tackle: 1, Mud-Slap: 1, Rock Toss: 8, Stomp: 12, Horn Attack: 12, Fury Attack: 12, Mud Shot: 14, Bubble Beam: 14, Rock Throw: 17, Rock Slide: 26, Dig: 26, Earthquake: 34, Leer: 55, Take Down: 64}

Chansey:
  habitat: urban
  catch_rate: 30
  learns: {Pound: 1, Tail Whip: 1, Soft-Boiled: 6, Double Slap: 12, Sing: 24, Headbutt: 24, Dazzling Gleam: 26, Growl: 30, Egg Bomb: 36, Ice Beam: 36, Minimize: 38, Defense Curl: 44, Double-Edge: 54}

Tangela:
  habitat: grassland
  from_level: 24
  catch_rate: 45
  learns: {Vine Whip: 1, Tackle: 1, Growth: 6, Razor Leaf: 14, Slam: 26, Giga Drain: 26, Absorb: 27, Poison Powder: 32, Stun Spore: 36, Sleep Powder: 39}

Kangaskhan:
  habitat: grassland
  from_level: 24
  catch_rate: 45
  learns: {Rage: 1, Tackle: 1, Comet Punch: 12, Bite: 14, Bubble Beam: 14, Seismic Toss: 14, Headbutt: 24, Tail Whip: 31, Mega Punch: 36, Take Down: 36, Leer: 41, Dizzy Punch: 46}

Horsea:
  habitat: sea
  catch_rate: 225
  evolves: [{into: Seadra, level: 32}]
  learns: {Bubble: 1, Tackle: 1, Water Gun: 6, Bubble Beam: 14, Swift: 14, Smokescreen: 19, Leer: 24, Surf: 34, Agility: 37, Hydro Pump: 45}

Seadra:
  habitat: sea
  from_level: 32
  catch_rate: 75
  learns: {Smokescreen: 1, Bubble: 1, Tackle: 1, Bubble Beam: 14, Swift: 14, Leer: 24, Water Gun: 30, Surf: 34, Ice Beam: 36, Agility: 41, Hydro Pump: 52}

Goldeen:
  habitat: waters-edge
  catch_rate: 225
  evolves: [{into: Seaking, level: 33}]
  learns: {Tail Whip: 1, Peck: 1, Tackle: 1, Water Gun: 1, Horn Attack: 14, Bubble Beam: 14, Supersonic: 19, Fury Attack: 30, Surf: 34, Waterfall: 37, Agility: 54}

Seaking:
  habitat: waters-edge
  from_level: 33
  catch_rate: 60
  learns: {Tail Whip: 1, Supersonic: 1, Peck: 1, Tackle: 1, Water Gun: 1, Horn Attack: 14, Bubble Beam: 14, Fury Attack: 30, Surf: 34, Ice Beam: 36, Waterfall: 39, Agility: 54}

Staryu:
  habitat: sea
  catch_rate: 225
  evolves: [{into: Starmie, item: Water Stone}]
  learns: {Tackle: 1, Water Gun: 1, Recover: 6, Swift: 14, Bubble Beam: 14, Psywave: 14, Harden: 22, Surf: 34, Minimize: 37, Hydro Pump: 47}

Starmie:
  habitat: sea
  from_level: 36
  catch_rate: 60
  learns: {Tackle: 1, Water Gun: 1, Harden: 1, Mind Flick: 8, Bubble Beam: 14, Psybeam: 14, Surf: 34, Psychic: 36, Ice Beam: 36}

Mr. Mime:
  habitat: urban
  catch_rate: 45
  learns: {Barrier: 1, Tackle: 1, Mind Flick: 1, Meditate: 6, Fairy Wind: 8, Confusion: 12, Draining Kiss: 17, Dazzling Gleam: 26, Mega Punch: 26, Double Slap: 31, Psychic: 34}

Scyther:
  habitat: grassland
  from_level: 24
  catch_rate: 45
  learns: {Quick Attack: 1, Struggle Bug: 1, Swords Dance: 6, Gust: 8, Bug Bite: 14, Leer: 17, Wing Attack: 17, Double Team: 24, Slash: 26, X-Scissor: 26, Drill Peck: 26, Agility: 42}

Jynx:
  habitat: urban
  catch_rate: 45
  learns: {Pound: 1, Lovely Kiss: 1, Powder Snow: 1, Lick: 6, Mind Flick: 8, Aurora Beam: 14, Psybeam: 14, Double Slap: 23, Ice Punch: 26, Body Slam: 26, Ice Beam: 34, Psychic: 36, Thrash: 47, Blizzard: 58}

Electabuzz:
  habitat: grassland
  from_level: 24
  catch_rate: 45
  learns: {Leer: 1, Quick Attack: 1, Thunder Shock: 1, Spark: 14, Psywave: 14, Submission: 26, Thunderbolt: 34, Screech: 37, Thunder Punch: 42, Thunder: 54}

Magmar:
  habitat: mountain
  catch_rate: 45
  learns: {Ember: 1, Tackle: 1, Smog: 6, Flame Wheel: 14, Psywave: 14, Mega Punch: 26, Flamethrower: 34, Leer: 36, Confuse Ray: 39, Fire Punch: 43, Smokescreen: 48}

Pinsir:
  habitat: forest
  from_level: 15
  catch_rate: 45
  learns: {Tackle: 1, Struggle Bug: 1, Swords Dance: 6, Vise Grip: 12, Seismic Toss: 14, Bug Bite: 14, Slash: 26, X-Scissor: 26, Harden: 43}

Tauros:
  habitat: grassland
  from_level: 24
  catch_rate: 45
  learns: {Tackle: 1, Stomp: 21, Headbutt: 24, Tail Whip: 28, Leer: 35, Take Down: 36, Ice Beam: 36, Thunderbolt: 36, Earthquake: 36, Rage: 44}

Magikarp:
  habitat: waters-edge
  catch_rate: 255
  evolves: [{into: Gyarados, level: 20}]
  learns: {Splash: 1, Tackle: 1, Water Gun: 8, Flail: 14, River Leap: 18}

Gyarados:
  habitat: waters-edge
  from_level: 20
  catch_rate: 45
  learns: {Tackle: 1, Leer: 1, Water Gun: 1, Twister: 6, Gust: 8, Bite: 12, Dragon Rage: 12, Bubble Beam: 14, Wing Attack: 17, River Leap: 22, Waterfall: 26, Surf: 34, Drill Peck: 36, Hydro Pump: 42, Hyper Beam: 52}

Lapras:
  habitat: sea
  catch_rate: 45
  learns: {Growl: 1, Water Gun: 1, Tackle: 1, Powder Snow: 8, Bubble Beam: 14, Aurora Beam: 14, Sing: 16, Ferry Song: 22, Body Slam: 25, Confuse Ray: 31, Surf: 34, Ice Beam: 38, Hydro Pump: 46}

Ditto:
  habitat: urban
  catch_rate: 35
  learns: {Tackle: 1, Pound: 6, Recover: 6, Mud Shot: 14, Me Too: 22, Headbutt: 24, Body Slam: 26}

Eevee:
  habitat: urban
  catch_rate: 45
  evolves:
    - {into: Vaporeon, item: Water Stone}
    - {into: Jolteon, item: Thunder Stone}
    - {into: Flareon, item: Fire Stone}
  learns: {Sand Attack: 1, Tackle: 1, Tail Whip: 1, Quick Attack: 6, Bite: 14, Swift: 14, Growl: 16, Bright Future: 22, Headbutt: 24, Take Down: 42}

Vaporeon:
  habitat: urban
  from_level: 36
  catch_rate: 45
  learns: {Sand Attack: 1, Tackle: 1, Tail Whip: 1, Water Gun: 1, Quick Attack: 1, Aurora Beam: 14, Bubble Beam: 14, Bright Future: 22, Bite: 30, Surf: 34, Acid Armor: 42, Hydro Pump: 52}

Jolteon:
  habitat: urban
  from_level: 36
  catch_rate: 45
  learns: {Sand Attack: 1, Tackle: 1, Tail Whip: 1, Thunder Shock: 1, Quick Attack: 1, Spark: 14, Bright Future: 22, Double Kick: 30, Thunderbolt: 34, Pin Missile: 36, Thunder Wave: 40, Agility: 44, Thunder: 52}

Flareon:
  habitat: urban
  from_level: 36
  catch_rate: 45
  learns: {Sand Attack: 1, Tackle: 1, Tail Whip: 1, Ember: 1, Quick Attack: 1, Bite: 14, Flame Wheel: 14, Bright Future: 22, Flamethrower: 34, Fire Spin: 36, Leer: 42, Smog: 42, Rage: 48}

Porygon:
  habitat: urban
  catch_rate: 45
  learns: {Tackle: 1, Sharpen: 1, Psybeam: 14, Headbutt: 24, Recover: 28, Agility: 35, Take Down: 36, Ice Beam: 36, Tri Attack: 42}

Omanyte:
  habitat: sea
  catch_rate: 45
  evolves: [{into: Omastar, level: 40}]
  learns: {Water Gun: 1, Withdraw: 1, Tackle: 1, Rock Toss: 1, Horn Attack: 14, Rock Throw: 14, Bubble Beam: 14, Rock Slide: 32, Surf: 36, Leer: 39, Spike Cannon: 46, Hydro Pump: 53}

Omastar:
  habitat: sea
  from_level: 40
  catch_rate: 45
  learns: {Water Gun: 1, Withdraw: 1, Tackle: 1, Rock Toss: 1, Horn Attack: 12, Rock Throw: 14, Bubble Beam: 14, Rock Slide: 26, Submission: 26, Surf: 36, Leer: 39, Spike Cannon: 44, Hydro Pump: 49}

Kabuto:
  habitat: sea
  catch_rate: 45
  evolves: [{into: Kabutops, level: 40}]
  learns: {Scratch: 1, Harden: 1, Rock Toss: 1, Water Gun: 8, Rock Throw: 14, Bubble Beam: 14, Slash: 26, Rock Slide: 32, Absorb: 34, Surf: 36, Leer: 44, Hydro Pump: 49}

Kabutops:
  habitat: sea
  from_level: 40
  catch_rate: 45
  learns: {Scratch: 1, Absorb: 1, Harden: 1, Rock Toss: 1, Water Gun: 8, Rock Throw: 14, Bubble Beam: 14, Slash: 26, Rock Slide: 26, Submission: 26, Surf: 36, Leer: 46, Hydro Pump: 53}

Aerodactyl:
  habitat: mountain
  catch_rate: 45
  learns: {Agility: 1, Tackle: 1, Rock Toss: 1, Wing Attack: 12, Bite: 14, Rock Throw: 14, Swift: 14, Rock Slide: 26, Drill Peck: 26, Supersonic: 33, Take Down: 45, Hyper Beam: 54}

Snorlax:
  habitat: mountain
  catch_rate: 25
  learns: {Amnesia: 1, Tackle: 1, Rock Smash: 6, Bite: 14, Headbutt: 24, Body Slam: 26, Belly Flop: 36, Harden: 41, Double-Edge: 48, Hyper Beam: 56}

Articuno:
  habitat: rare
  catch_rate: 3
  learns: {Peck: 1, Tackle: 1, Powder Snow: 1, Aurora Beam: 14, Swift: 14, Bubble Beam: 14, Wing Attack: 17, Drill Peck: 26, Ice Beam: 34, Blizzard: 51, Agility: 55}

Zapdos:
  habitat: rare
  catch_rate: 3
  learns: {Thunder Shock: 1, Tackle: 1, Gust: 8, Spark: 14, Swift: 14, Wing Attack: 17, Drill Peck: 24, Thunderbolt: 34, Thunder: 51, Agility: 55}

Moltres:
  habitat: rare
  catch_rate: 3
  learns: {Peck: 1, Fire Spin: 1, Tackle: 1, Flame Wheel: 14, Swift: 14, Wing Attack: 17, Drill Peck: 26, Flamethrower: 34, Leer: 51, Agility: 55, Sky Attack: 60}

Dratini:
  habitat: waters-edge
  catch_rate: 45
  evolves: [{into: Dragonair, level: 30}]
  learns: {Leer: 1, Tackle: 1, Twister: 1, Water Gun: 6, Thunder Wave: 10, Wrap: 12, Dragon Rage: 14, Agility: 20, Slam: 26, Dragon Claw: 32, Storm Coil: 36, Hyper Beam: 50}

Dragonair:
  habitat: waters-edge
  from_level: 30
  catch_rate: 45
  evolves: [{into: Dragonite, level: 55}]
  learns: {Leer: 1, Thunder Wave: 1, Tackle: 1, Twister: 1, Wrap: 12, Dragon Rage: 14, Bubble Beam: 14, Agility: 20, Slam: 26, Dragon Claw: 32, Storm Coil: 36, Hyper Beam: 55}

Dragonite:
  habitat: waters-edge
  from_level: 55
  catch_rate: 45
  learns: {Leer: 1, Thunder Wave: 1, Agility: 1, Tackle: 1, Twister: 1, Gust: 8, Wrap: 12, Dragon Rage: 14, Wing Attack: 17, Slam: 26, Dragon Claw: 26, Drill Peck: 26, Storm Coil: 36, Hyper Beam: 60}

Mewtwo:
  habitat: rare
  from_level: 70
  catch_rate: 3
  learns: {Tackle: 1, Mind Flick: 1, Recover: 6, Swift: 12, Psybeam: 14, Ice Punch: 26, Psychic: 34, Mind Storm: 36, Barrier: 63, Amnesia: 81}

Mew:
  habitat: rare
  catch_rate: 45
  learns: {Pound: 1, Mind Flick: 1, Soft-Boiled: 6, Psybeam: 14, Flame Wheel: 14, Peekaboo: 22, Mega Punch: 24, Psychic: 34}
