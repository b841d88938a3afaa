# The 151, with the four moves that each brings to a quick battle.
# Numbers, types and speeds are PokéAPI's. HP and attack are scaled from its base stats, and rounded:
#   hp = 50 + 1.5 x HP + (Defence + Sp. Def) / 4     attack = max(Attack, Sp. Atk) / 15
# So that each has a fair fight, HP is then held between 115 and 330 (Chansey's would be 453), and
# attack is at least 3. Pikachu's HP, and Magikarp's HP and attack, are lifted further.
# `defence`, `speed`, `accuracy` and `critical` count only under the full rules.

Bulbasaur:
  number: 1
  types: [grass, poison]
  hp: 146
  attack: 4
  defence: 4
  speed: 45
  accuracy: 94
  critical: 6
  moves: [Vine Whip, Tackle, Growl, Bulb Burst]

Ivysaur:
  number: 2
  types: [grass, poison]
  hp: 176
  attack: 5
  defence: 5
  speed: 60
  accuracy: 95
  critical: 7
  moves: [Razor Leaf, Sludge, Tackle, Bulb Burst]

Venusaur:
  number: 3
  types: [grass, poison]
  hp: 216
  attack: 7
  defence: 6
  speed: 80
  accuracy: 96
  critical: 8
  moves: [Giga Drain, Sludge, Tackle, Bulb Burst]

Charmander:
  number: 4
  types: [fire]
  hp: 132
  attack: 4
  defence: 3
  speed: 65
  accuracy: 94
  critical: 7
  moves: [Ember, Scratch, Metal Claw, Tail Flare]

Charmeleon:
  number: 5
  types: [fire]
  hp: 168
  attack: 5
  defence: 4
  speed: 80
  accuracy: 96
  critical: 8
  moves: [Flame Wheel, Slash, Dragon Rage, Tail Flare]

Charizard:
  number: 6
  types: [fire, flying]
  hp: 208
  attack: 7
  defence: 5
  speed: 100
  accuracy: 97
  critical: 10
  moves: [Flamethrower, Wing Attack, Slash, Dragon Claw]

Squirtle:
  number: 7
  types: [water]
  hp: 148
  attack: 3
  defence: 4
  speed: 43
  accuracy: 93
  critical: 6
  moves: [Water Gun, Tackle, Bite, Shell Surge]

Wartortle:
  number: 8
  types: [water]
  hp: 179
  attack: 4
  defence: 5
  speed: 58
  accuracy: 94
  critical: 7
  moves: [Bubble Beam, Tackle, Bite, Shell Surge]

Blastoise:
  number: 9
  types: [water]
  hp: 220
  attack: 6
  defence: 7
  speed: 78
  accuracy: 96
  critical: 8
  moves: [Bubble Beam, Tackle, Bite, Dig]

Caterpie:
  number: 10
  types: [bug]
  hp: 131
  attack: 3
  defence: 2
  speed: 45
  accuracy: 92
  critical: 6
  moves: [Bug Bite, Tackle, Electroweb, Dream Dust]

Metapod:
  number: 11
  types: [bug]
  hp: 145
  attack: 3
  defence: 3
  speed: 30
  accuracy: 92
  critical: 5
  moves: [Bug Bite, Headbutt, Electroweb, Dream Dust]

Butterfree:
  number: 12
  types: [bug, flying]
  hp: 173
  attack: 6
  defence: 4
  speed: 70
  accuracy: 96
  critical: 8
  moves: [X-Scissor, Drill Peck, Swift, Dream Dust]

Weedle:
  number: 13
  types: [bug, poison]
  hp: 123
  attack: 3
  defence: 2
  speed: 50
  accuracy: 93
  critical: 6
  moves: [Bug Bite, Sludge, Horn Attack, Needle Rush]

Kakuna:
  number: 14
  types: [bug, poison]
  hp: 136
  attack: 3
  defence: 3
  speed: 35
  accuracy: 92
  critical: 5
  moves: [Bug Bite, Sludge, Headbutt, Needle Rush]

Beedrill:
  number: 15
  types: [bug, poison]
  hp: 178
  attack: 6
  defence: 4
  speed: 75
  accuracy: 94
  critical: 8
  moves: [X-Scissor, Sludge, Cut, Needle Rush]

Pidgey:
  number: 16
  types: [normal, flying]
  hp: 129
  attack: 3
  defence: 3
  speed: 56
  accuracy: 93
  critical: 7
  moves: [Headbutt, Wing Attack, Gust, Flock Wind]

Pidgeotto:
  number: 17
  types: [normal, flying]
  hp: 171
  attack: 4
  defence: 4
  speed: 71
  accuracy: 94
  critical: 8
  moves: [Headbutt, Wing Attack, Gust, Quick Attack]

Pidgeot:
  number: 18
  types: [normal, flying]
  hp: 211
  attack: 5
  defence: 5
  speed: 101
  accuracy: 96
  critical: 10
  moves: [Take Down, Drill Peck, Wing Attack, Flock Wind]

Rattata:
  number: 19
  types: [normal]
  hp: 115
  attack: 4
  defence: 2
  speed: 72
  accuracy: 93
  critical: 8
  moves: [Swift, Water Gun, Tackle, Quick Attack]

Raticate:
  number: 20
  types: [normal]
  hp: 165
  attack: 5
  defence: 4
  speed: 97
  accuracy: 95
  critical: 9
  moves: [Take Down, Water Gun, Dig, Ice Beam]

Spearow:
  number: 21
  types: [normal, flying]
  hp: 125
  attack: 4
  defence: 2
  speed: 70
  accuracy: 94
  critical: 8
  moves: [Swift, Wing Attack, Peck, Beak Drill]

Fearow:
  number: 22
  types: [normal, flying]
  hp: 179
  attack: 6
  defence: 4
  speed: 100
  accuracy: 96
  critical: 10
  moves: [Take Down, Drill Peck, Peck, Beak Drill]

Ekans:
  number: 23
  types: [poison]
  hp: 127
  attack: 4
  defence: 3
  speed: 55
  accuracy: 93
  critical: 7
  moves: [Sludge, Tackle, Bite, Hood Stare]

Arbok:
  number: 24
  types: [poison]
  hp: 177
  attack: 6
  defence: 5
  speed: 80
  accuracy: 95
  critical: 8
  moves: [Sludge, Body Slam, Bite, Hood Stare]

Pikachu:
  number: 25
  types: [electric]
  hp: 135
  attack: 4
  defence: 3
  speed: 90
  accuracy: 95
  critical: 9
  moves: [Thunder Shock, Tackle, Growl, Body Slam]

Raichu:
  number: 26
  types: [electric]
  hp: 174
  attack: 6
  defence: 5
  speed: 110
  accuracy: 97
  critical: 10
  moves: [Spark, Mega Punch, Seismic Toss, Cheek Spark]

Sandshrew:
  number: 27
  types: [ground]
  hp: 154
  attack: 5
  defence: 4
  speed: 40
  accuracy: 92
  critical: 6
  moves: [Mud Shot, Slash, Seismic Toss, Swift]

Sandslash:
  number: 28
  types: [ground]
  hp: 204
  attack: 7
  defence: 6
  speed: 65
  accuracy: 94
  critical: 7
  moves: [Earthquake, Slash, Seismic Toss, Rock Slide]

Nidoran♀:
  number: 29
  types: [poison]
  hp: 156
  attack: 3
  defence: 3
  speed: 41
  accuracy: 93
  critical: 6
  moves: [Sludge, Tackle, Bite, Barb Guard]

Nidorina:
  number: 30
  types: [poison]
  hp: 186
  attack: 4
  defence: 4
  speed: 56
  accuracy: 94
  critical: 7
  moves: [Sludge, Scratch, Bite, Barb Guard]

Nidoqueen:
  number: 31
  types: [poison, ground]
  hp: 228
  attack: 6
  defence: 6
  speed: 76
  accuracy: 95
  critical: 8
  moves: [Sludge, Mud Shot, Body Slam, Barb Guard]

Nidoran♂:
  number: 32
  types: [poison]
  hp: 139
  attack: 4
  defence: 3
  speed: 50
  accuracy: 93
  critical: 6
  moves: [Sludge, Horn Attack, Tackle, Horn Charge]

Nidorino:
  number: 33
  types: [poison]
  hp: 170
  attack: 5
  defence: 4
  speed: 65
  accuracy: 94
  critical: 7
  moves: [Sludge, Horn Attack, Water Gun, Horn Charge]

Nidoking:
  number: 34
  types: [poison, ground]
  hp: 210
  attack: 7
  defence: 5
  speed: 85
  accuracy: 96
  critical: 9
  moves: [Sludge, Mud Shot, Horn Attack, Horn Charge]

Clefairy:
  number: 35
  types: [fairy]
  hp: 183
  attack: 4
  defence: 4
  speed: 35
  accuracy: 93
  critical: 5
  moves: [Draining Kiss, Pound, Water Gun, Growl]

Clefable:
  number: 36
  types: [fairy]
  hp: 233
  attack: 6
  defence: 5
  speed: 60
  accuracy: 96
  critical: 7
  moves: [Dazzling Gleam, Mega Punch, Psywave, Bubble Beam]

Vulpix:
  number: 37
  types: [fire]
  hp: 133
  attack: 3
  defence: 4
  speed: 65
  accuracy: 94
  critical: 7
  moves: [Flame Wheel, Quick Attack, Ember, Foxfire]

Ninetales:
  number: 38
  types: [fire]
  hp: 203
  attack: 5
  defence: 6
  speed: 100
  accuracy: 96
  critical: 10
  moves: [Flame Wheel, Quick Attack, Dig, Foxfire]

Jigglypuff:
  number: 39
  types: [normal, fairy]
  hp: 234
  attack: 3
  defence: 2
  speed: 20
  accuracy: 92
  critical: 4
  moves: [Draining Kiss, Pound, Body Slam, Encore Nap]

Wigglytuff:
  number: 40
  types: [normal, fairy]
  hp: 284
  attack: 6
  defence: 3
  speed: 45
  accuracy: 95
  critical: 6
  moves: [Take Down, Dazzling Gleam, Bubble Beam, Encore Nap]

Zubat:
  number: 41
  types: [poison, flying]
  hp: 129
  attack: 3
  defence: 3
  speed: 55
  accuracy: 93
  critical: 7
  moves: [Sludge, Drill Peck, Swift, Night Sip]

Golbat:
  number: 42
  types: [poison, flying]
  hp: 199
  attack: 5
  defence: 5
  speed: 90
  accuracy: 96
  critical: 9
  moves: [Sludge, Drill Peck, Swift, Bite]

Oddish:
  number: 43
  types: [grass, poison]
  hp: 148
  attack: 5
  defence: 4
  speed: 30
  accuracy: 94
  critical: 5
  moves: [Razor Leaf, Sludge, Cut, Moonlit Bloom]

Gloom:
  number: 44
  types: [grass, poison]
  hp: 176
  attack: 6
  defence: 5
  speed: 40
  accuracy: 94
  critical: 6
  moves: [Razor Leaf, Sludge, Cut, Acid]

Vileplume:
  number: 45
  types: [grass, poison]
  hp: 206
  attack: 7
  defence: 6
  speed: 50
  accuracy: 96
  critical: 6
  moves: [Giga Drain, Sludge, Body Slam, Moonlit Bloom]

Paras:
  number: 46
  types: [bug, grass]
  hp: 130
  attack: 5
  defence: 4
  speed: 25
  accuracy: 93
  critical: 5
  moves: [Bug Bite, Razor Leaf, Slash, Growth]

Parasect:
  number: 47
  types: [bug, grass]
  hp: 180
  attack: 6
  defence: 5
  speed: 30
  accuracy: 93
  critical: 5
  moves: [Leech Life, Giga Drain, Slash, Growth]

Venonat:
  number: 48
  types: [bug, poison]
  hp: 166
  attack: 4
  defence: 4
  speed: 45
  accuracy: 93
  critical: 6
  moves: [Bug Bite, Sludge, Tackle, Confusion]

Venomoth:
  number: 49
  types: [bug, poison]
  hp: 189
  attack: 6
  defence: 5
  speed: 90
  accuracy: 96
  critical: 9
  moves: [Leech Life, Sludge, Tackle, Psybeam]

Diglett:
  number: 50
  types: [ground]
  hp: 115
  attack: 4
  defence: 2
  speed: 95
  accuracy: 95
  critical: 9
  moves: [Mud Shot, Slash, Scratch, Pop Up]

Dugtrio:
  number: 51
  types: [ground]
  hp: 133
  attack: 7
  defence: 4
  speed: 120
  accuracy: 96
  critical: 11
  moves: [Dig, Slash, Rock Slide, Pop Up]

Meowth:
  number: 52
  types: [normal]
  hp: 129
  attack: 3
  defence: 3
  speed: 90
  accuracy: 95
  critical: 9
  moves: [Slash, Bite, Bubble Beam, Growl]

Persian:
  number: 53
  types: [normal]
  hp: 179
  attack: 5
  defence: 4
  speed: 115
  accuracy: 96
  critical: 11
  moves: [Take Down, Bite, Water Gun, Growl]

Psyduck:
  number: 54
  types: [water]
  hp: 150
  attack: 4
  defence: 3
  speed: 55
  accuracy: 94
  critical: 7
  moves: [Bubble Beam, Scratch, Confusion, Big Headache]

Golduck:
  number: 55
  types: [water]
  hp: 210
  attack: 6
  defence: 5
  speed: 85
  accuracy: 96
  critical: 9
  moves: [Surf, Scratch, Confusion, Big Headache]

Mankey:
  number: 56
  types: [fighting]
  hp: 130
  attack: 5
  defence: 3
  speed: 70
  accuracy: 94
  critical: 8
  moves: [Low Kick, Scratch, Karate Chop, Tantrum]

Primeape:
  number: 57
  types: [fighting]
  hp: 180
  attack: 7
  defence: 4
  speed: 95
  accuracy: 96
  critical: 9
  moves: [Brick Break, Scratch, Rock Slide, Tantrum]

Growlithe:
  number: 58
  types: [fire]
  hp: 156
  attack: 5
  defence: 3
  speed: 60
  accuracy: 95
  critical: 7
  moves: [Flame Wheel, Swift, Bite, Loyal Dash]

Arcanine:
  number: 59
  types: [fire]
  hp: 225
  attack: 7
  defence: 5
  speed: 95
  accuracy: 97
  critical: 9
  moves: [Flame Wheel, Body Slam, Dragon Rage, Loyal Dash]

Poliwag:
  number: 60
  types: [water]
  hp: 130
  attack: 3
  defence: 3
  speed: 90
  accuracy: 95
  critical: 9
  moves: [Bubble Beam, Body Slam, Psywave, Belly Swirl]

Poliwhirl:
  number: 61
  types: [water]
  hp: 176
  attack: 4
  defence: 4
  speed: 90
  accuracy: 95
  critical: 9
  moves: [Bubble Beam, Body Slam, Seismic Toss, Belly Swirl]

Poliwrath:
  number: 62
  types: [water, fighting]
  hp: 231
  attack: 6
  defence: 6
  speed: 70
  accuracy: 95
  critical: 8
  moves: [Bubble Beam, Brick Break, Body Slam, Belly Swirl]

Abra:
  number: 63
  types: [psychic]
  hp: 115
  attack: 7
  defence: 2
  speed: 90
  accuracy: 97
  critical: 9
  moves: [Psybeam, Tackle, Seismic Toss, Spoon Bend]

Kadabra:
  number: 64
  types: [psychic]
  hp: 135
  attack: 8
  defence: 3
  speed: 105
  accuracy: 98
  critical: 10
  moves: [Confusion, Mega Punch, Seismic Toss, Spoon Bend]

Alakazam:
  number: 65
  types: [psychic]
  hp: 168
  attack: 9
  defence: 5
  speed: 120
  accuracy: 99
  critical: 11
  moves: [Confusion, Mega Punch, Submission, Spoon Bend]

Machop:
  number: 66
  types: [fighting]
  hp: 176
  attack: 5
  defence: 3
  speed: 35
  accuracy: 93
  critical: 5
  moves: [Karate Chop, Tackle, Low Kick, Seismic Toss]

Machoke:
  number: 67
  types: [fighting]
  hp: 203
  attack: 7
  defence: 4
  speed: 45
  accuracy: 93
  critical: 6
  moves: [Submission, Mega Punch, Rock Slide, Dig]

Machamp:
  number: 68
  types: [fighting]
  hp: 226
  attack: 9
  defence: 6
  speed: 55
  accuracy: 94
  critical: 7
  moves: [Submission, Mega Punch, Dig, Karate Chop]

Bellsprout:
  number: 69
  types: [grass, poison]
  hp: 141
  attack: 5
  defence: 2
  speed: 40
  accuracy: 94
  critical: 6
  moves: [Razor Leaf, Sludge, Slam, Pitcher Gulp]

Weepinbell:
  number: 70
  types: [grass, poison]
  hp: 171
  attack: 6
  defence: 3
  speed: 55
  accuracy: 95
  critical: 7
  moves: [Razor Leaf, Sludge, Slam, Growth]

Victreebel:
  number: 71
  types: [grass, poison]
  hp: 204
  attack: 7
  defence: 5
  speed: 70
  accuracy: 96
  critical: 8
  moves: [Giga Drain, Sludge, Body Slam, Pitcher Gulp]

Tentacool:
  number: 72
  types: [water, poison]
  hp: 144
  attack: 3
  defence: 5
  speed: 70
  accuracy: 94
  critical: 8
  moves: [Bubble Beam, Sludge, Cut, Sting Net]

Tentacruel:
  number: 73
  types: [water, poison]
  hp: 216
  attack: 5
  defence: 6
  speed: 100
  accuracy: 96
  critical: 10
  moves: [Surf, Sludge, Cut, Sting Net]

Geodude:
  number: 74
  types: [rock, ground]
  hp: 143
  attack: 5
  defence: 4
  speed: 20
  accuracy: 92
  critical: 4
  moves: [Rock Throw, Mud Shot, Tackle, Seismic Toss]

Graveler:
  number: 75
  types: [rock, ground]
  hp: 173
  attack: 6
  defence: 5
  speed: 35
  accuracy: 93
  critical: 5
  moves: [Rock Slide, Dig, Tackle, Submission]

Golem:
  number: 76
  types: [rock, ground]
  hp: 219
  attack: 8
  defence: 7
  speed: 45
  accuracy: 94
  critical: 6
  moves: [Rock Slide, Dig, Tackle, Seismic Toss]

Ponyta:
  number: 77
  types: [fire]
  hp: 155
  attack: 6
  defence: 4
  speed: 90
  accuracy: 96
  critical: 9
  moves: [Flame Wheel, Stomp, Ember, Stampede]

Rapidash:
  number: 78
  types: [fire]
  hp: 185
  attack: 7
  defence: 5
  speed: 105
  accuracy: 97
  critical: 10
  moves: [Flame Wheel, Stomp, Take Down, Stampede]

Slowpoke:
  number: 79
  types: [water, psychic]
  hp: 211
  attack: 4
  defence: 4
  speed: 15
  accuracy: 92
  critical: 4
  moves: [Bubble Beam, Confusion, Headbutt, Growl]

Slowbro:
  number: 80
  types: [water, psychic]
  hp: 240
  attack: 7
  defence: 6
  speed: 30
  accuracy: 95
  critical: 5
  moves: [Surf, Confusion, Headbutt, Growl]

Magnemite:
  number: 81
  types: [electric, steel]
  hp: 119
  attack: 6
  defence: 4
  speed: 45
  accuracy: 95
  critical: 6
  moves: [Spark, Metal Claw, Sonic Boom, Pole Flip]

Magneton:
  number: 82
  types: [electric, steel]
  hp: 166
  attack: 8
  defence: 6
  speed: 70
  accuracy: 97
  critical: 8
  moves: [Spark, Flash Cannon, Sonic Boom, Pole Flip]

Farfetch’d:
  number: 83
  types: [normal, flying]
  hp: 157
  attack: 6
  defence: 4
  speed: 60
  accuracy: 94
  critical: 7
  moves: [Take Down, Drill Peck, Slash, Swords Dance]

Doduo:
  number: 84
  types: [normal, flying]
  hp: 123
  attack: 6
  defence: 3
  speed: 75
  accuracy: 94
  critical: 8
  moves: [Tackle, Wing Attack, Peck, Growl]

Dodrio:
  number: 85
  types: [normal, flying]
  hp: 173
  attack: 7
  defence: 4
  speed: 110
  accuracy: 96
  critical: 10
  moves: [Tri Attack, Drill Peck, Peck, Growl]

Seel:
  number: 86
  types: [water]
  hp: 179
  attack: 3
  defence: 4
  speed: 45
  accuracy: 93
  critical: 6
  moves: [Bubble Beam, Headbutt, Aurora Beam, Growl]

Dewgong:
  number: 87
  types: [water, ice]
  hp: 229
  attack: 5
  defence: 6
  speed: 70
  accuracy: 95
  critical: 8
  moves: [Surf, Aurora Beam, Headbutt, Growl]

Grimer:
  number: 88
  types: [poison]
  hp: 195
  attack: 5
  defence: 3
  speed: 25
  accuracy: 92
  critical: 5
  moves: [Sludge, Pound, Mega Drain, Acid]

Muk:
  number: 89
  types: [poison]
  hp: 251
  attack: 7
  defence: 6
  speed: 50
  accuracy: 94
  critical: 6
  moves: [Sludge Bomb, Pound, Mega Drain, Thunderbolt]

Shellder:
  number: 90
  types: [water]
  hp: 126
  attack: 4
  defence: 4
  speed: 40
  accuracy: 93
  critical: 6
  moves: [Clamp, Tackle, Aurora Beam, Bubble Beam]

Cloyster:
  number: 91
  types: [water, ice]
  hp: 181
  attack: 6
  defence: 8
  speed: 70
  accuracy: 96
  critical: 8
  moves: [Surf, Aurora Beam, Tri Attack, Clamp]

Gastly:
  number: 92
  types: [ghost, poison]
  hp: 115
  attack: 7
  defence: 2
  speed: 80
  accuracy: 96
  critical: 8
  moves: [Night Shade, Sludge, Tackle, Shadow Prank]

Haunter:
  number: 93
  types: [ghost, poison]
  hp: 143
  attack: 8
  defence: 3
  speed: 95
  accuracy: 98
  critical: 9
  moves: [Night Shade, Sludge, Tackle, Psywave]

Gengar:
  number: 94
  types: [ghost, poison]
  hp: 174
  attack: 9
  defence: 5
  speed: 110
  accuracy: 99
  critical: 10
  moves: [Shadow Ball, Sludge, Thunder Punch, Shadow Prank]

Onix:
  number: 95
  types: [rock, ground]
  hp: 154
  attack: 3
  defence: 7
  speed: 70
  accuracy: 94
  critical: 8
  moves: [Rock Slide, Dig, Slam, Metal Claw]

Drowzee:
  number: 96
  types: [psychic]
  hp: 174
  attack: 3
  defence: 5
  speed: 42
  accuracy: 93
  critical: 6
  moves: [Confusion, Headbutt, Seismic Toss, Meditate]

Hypno:
  number: 97
  types: [psychic]
  hp: 224
  attack: 5
  defence: 6
  speed: 67
  accuracy: 95
  critical: 7
  moves: [Psychic, Headbutt, Submission, Meditate]

Krabby:
  number: 98
  types: [water]
  hp: 124
  attack: 7
  defence: 4
  speed: 50
  accuracy: 93
  critical: 6
  moves: [Bubble Beam, Vise Grip, Stomp, Bubble]

Kingler:
  number: 99
  types: [water]
  hp: 174
  attack: 9
  defence: 6
  speed: 75
  accuracy: 94
  critical: 8
  moves: [Bubble Beam, Vise Grip, Stomp, Cut]

Voltorb:
  number: 100
  types: [electric]
  hp: 136
  attack: 4
  defence: 4
  speed: 100
  accuracy: 96
  critical: 10
  moves: [Spark, Sonic Boom, Swift, Short Fuse]

Electrode:
  number: 101
  types: [electric]
  hp: 178
  attack: 5
  defence: 5
  speed: 150
  accuracy: 98
  critical: 13
  moves: [Spark, Sonic Boom, Swift, Tackle]

Exeggcute:
  number: 102
  types: [grass, psychic]
  hp: 171
  attack: 4
  defence: 4
  speed: 40
  accuracy: 94
  critical: 6
  moves: [Razor Leaf, Psybeam, Tackle, Vine Whip]

Exeggutor:
  number: 103
  types: [grass, psychic]
  hp: 233
  attack: 8
  defence: 5
  speed: 55
  accuracy: 96
  critical: 7
  moves: [Giga Drain, Psybeam, Stomp, Razor Leaf]

Cubone:
  number: 104
  types: [ground]
  hp: 161
  attack: 3
  defence: 5
  speed: 35
  accuracy: 93
  critical: 5
  moves: [Bone Club, Headbutt, Water Gun, Growl]

Marowak:
  number: 105
  types: [ground]
  hp: 188
  attack: 5
  defence: 6
  speed: 45
  accuracy: 93
  critical: 6
  moves: [Earthquake, Headbutt, Seismic Toss, Growl]

Hitmonlee:
  number: 106
  types: [fighting]
  hp: 166
  attack: 8
  defence: 5
  speed: 87
  accuracy: 94
  critical: 9
  moves: [Brick Break, Mega Punch, Rolling Kick, Meditate]

Hitmonchan:
  number: 107
  types: [fighting]
  hp: 172
  attack: 7
  defence: 6
  speed: 76
  accuracy: 94
  critical: 8
  moves: [Brick Break, Mega Punch, Thunder Punch, Ice Punch]

Lickitung:
  number: 108
  types: [normal]
  hp: 223
  attack: 4
  defence: 5
  speed: 30
  accuracy: 93
  critical: 5
  moves: [Take Down, Bubble Beam, Seismic Toss, Ice Beam]

Koffing:
  number: 109
  types: [poison]
  hp: 145
  attack: 4
  defence: 5
  speed: 35
  accuracy: 93
  critical: 5
  moves: [Sludge, Tackle, Smog, Smoke Ring]

Weezing:
  number: 110
  types: [poison]
  hp: 195
  attack: 6
  defence: 6
  speed: 60
  accuracy: 95
  critical: 7
  moves: [Sludge, Tackle, Thunderbolt, Smoke Ring]

Rhyhorn:
  number: 111
  types: [ground, rock]
  hp: 201
  attack: 6
  defence: 4
  speed: 25
  accuracy: 92
  critical: 5
  moves: [Mud Shot, Rock Throw, Stomp, Horn Attack]

Rhydon:
  number: 112
  types: [ground, rock]
  hp: 249
  attack: 9
  defence: 6
  speed: 40
  accuracy: 93
  critical: 6
  moves: [Dig, Rock Slide, Stomp, Bubble Beam]

Chansey:
  number: 113
  types: [normal]
  hp: 330
  attack: 3
  defence: 4
  speed: 50
  accuracy: 93
  critical: 6
  moves: [Egg Bomb, Dazzling Gleam, Ice Beam, Soft-Boiled]

Tangela:
  number: 114
  types: [grass]
  hp: 186
  attack: 7
  defence: 5
  speed: 60
  accuracy: 96
  critical: 7
  moves: [Giga Drain, Slam, Vine Whip, Growth]

Kangaskhan:
  number: 115
  types: [normal]
  hp: 248
  attack: 6
  defence: 5
  speed: 90
  accuracy: 95
  critical: 9
  moves: [Take Down, Bite, Bubble Beam, Seismic Toss]

Horsea:
  number: 116
  types: [water]
  hp: 119
  attack: 5
  defence: 3
  speed: 60
  accuracy: 95
  critical: 7
  moves: [Bubble Beam, Swift, Bubble, Water Gun]

Seadra:
  number: 117
  types: [water]
  hp: 168
  attack: 6
  defence: 5
  speed: 85
  accuracy: 96
  critical: 9
  moves: [Surf, Swift, Ice Beam, Bubble]

Goldeen:
  number: 118
  types: [water]
  hp: 145
  attack: 4
  defence: 4
  speed: 63
  accuracy: 94
  critical: 7
  moves: [Bubble Beam, Horn Attack, Peck, Water Gun]

Seaking:
  number: 119
  types: [water]
  hp: 206
  attack: 6
  defence: 5
  speed: 68
  accuracy: 95
  critical: 8
  moves: [Surf, Horn Attack, Peck, Ice Beam]

Staryu:
  number: 120
  types: [water]
  hp: 123
  attack: 5
  defence: 4
  speed: 85
  accuracy: 96
  critical: 9
  moves: [Bubble Beam, Swift, Psywave, Recover]

Starmie:
  number: 121
  types: [water, psychic]
  hp: 183
  attack: 7
  defence: 6
  speed: 115
  accuracy: 98
  critical: 11
  moves: [Surf, Psybeam, Tackle, Ice Beam]

Mr. Mime:
  number: 122
  types: [psychic, fairy]
  hp: 156
  attack: 7
  defence: 6
  speed: 90
  accuracy: 97
  critical: 9
  moves: [Psychic, Dazzling Gleam, Mega Punch, Meditate]

Scyther:
  number: 123
  types: [bug, flying]
  hp: 195
  attack: 7
  defence: 5
  speed: 105
  accuracy: 96
  critical: 10
  moves: [X-Scissor, Drill Peck, Slash, Swords Dance]

Jynx:
  number: 124
  types: [ice, psychic]
  hp: 180
  attack: 8
  defence: 4
  speed: 95
  accuracy: 98
  critical: 9
  moves: [Ice Punch, Psybeam, Body Slam, Lick]

Electabuzz:
  number: 125
  types: [electric]
  hp: 183
  attack: 6
  defence: 5
  speed: 105
  accuracy: 97
  critical: 10
  moves: [Thunderbolt, Quick Attack, Submission, Psywave]

Magmar:
  number: 126
  types: [fire]
  hp: 183
  attack: 7
  defence: 5
  speed: 93
  accuracy: 97
  critical: 9
  moves: [Flamethrower, Mega Punch, Smog, Psywave]

Pinsir:
  number: 127
  types: [bug]
  hp: 190
  attack: 8
  defence: 6
  speed: 85
  accuracy: 95
  critical: 9
  moves: [X-Scissor, Slash, Seismic Toss, Swords Dance]

Tauros:
  number: 128
  types: [normal]
  hp: 204
  attack: 7
  defence: 6
  speed: 110
  accuracy: 95
  critical: 10
  moves: [Take Down, Ice Beam, Thunderbolt, Earthquake]

Magikarp:
  number: 129
  types: [water]
  hp: 125
  attack: 4
  defence: 3
  speed: 80
  accuracy: 93
  critical: 8
  moves: [Splash, Tackle, Flail, River Leap]

Gyarados:
  number: 130
  types: [water, flying]
  hp: 237
  attack: 8
  defence: 6
  speed: 81
  accuracy: 95
  critical: 8
  moves: [Waterfall, Bite, Twister, River Leap]

Lapras:
  number: 131
  types: [water, ice]
  hp: 289
  attack: 6
  defence: 6
  speed: 60
  accuracy: 95
  critical: 7
  moves: [Surf, Aurora Beam, Body Slam, Ferry Song]

Ditto:
  number: 132
  types: [normal]
  hp: 146
  attack: 3
  defence: 3
  speed: 48
  accuracy: 93
  critical: 6
  moves: [Pound, Body Slam, Mud Shot, Recover]

Eevee:
  number: 133
  types: [normal]
  hp: 161
  attack: 4
  defence: 4
  speed: 55
  accuracy: 94
  critical: 7
  moves: [Quick Attack, Bite, Swift, Bright Future]

Vaporeon:
  number: 134
  types: [water]
  hp: 284
  attack: 7
  defence: 5
  speed: 65
  accuracy: 96
  critical: 7
  moves: [Bubble Beam, Tackle, Aurora Beam, Bright Future]

Jolteon:
  number: 135
  types: [electric]
  hp: 186
  attack: 7
  defence: 5
  speed: 130
  accuracy: 99
  critical: 12
  moves: [Spark, Tackle, Thunder Shock, Bright Future]

Flareon:
  number: 136
  types: [fire]
  hp: 190
  attack: 9
  defence: 6
  speed: 65
  accuracy: 96
  critical: 7
  moves: [Flame Wheel, Tackle, Bite, Bright Future]

Porygon:
  number: 137
  types: [normal]
  hp: 184
  attack: 6
  defence: 5
  speed: 40
  accuracy: 94
  critical: 6
  moves: [Take Down, Psybeam, Ice Beam, Sharpen]

Omanyte:
  number: 138
  types: [rock, water]
  hp: 141
  attack: 6
  defence: 5
  speed: 35
  accuracy: 94
  critical: 5
  moves: [Rock Throw, Bubble Beam, Horn Attack, Water Gun]

Omastar:
  number: 139
  types: [rock, water]
  hp: 204
  attack: 8
  defence: 7
  speed: 55
  accuracy: 96
  critical: 7
  moves: [Rock Slide, Bubble Beam, Horn Attack, Submission]

Kabuto:
  number: 140
  types: [rock, water]
  hp: 129
  attack: 5
  defence: 5
  speed: 55
  accuracy: 94
  critical: 7
  moves: [Rock Throw, Bubble Beam, Slash, Scratch]

Kabutops:
  number: 141
  types: [rock, water]
  hp: 184
  attack: 8
  defence: 6
  speed: 80
  accuracy: 95
  critical: 8
  moves: [Rock Slide, Bubble Beam, Slash, Submission]

Aerodactyl:
  number: 142
  types: [rock, flying]
  hp: 205
  attack: 7
  defence: 5
  speed: 130
  accuracy: 97
  critical: 12
  moves: [Rock Slide, Drill Peck, Swift, Bite]

Snorlax:
  number: 143
  types: [normal]
  hp: 330
  attack: 7
  defence: 6
  speed: 30
  accuracy: 93
  critical: 5
  moves: [Body Slam, Headbutt, Bite, Rock Smash]

Articuno:
  number: 144
  types: [ice, flying]
  hp: 241
  attack: 6
  defence: 8
  speed: 85
  accuracy: 96
  critical: 9
  moves: [Ice Beam, Drill Peck, Swift, Bubble Beam]

Zapdos:
  number: 145
  types: [electric, flying]
  hp: 229
  attack: 8
  defence: 6
  speed: 100
  accuracy: 98
  critical: 10
  moves: [Spark, Drill Peck, Swift, Thunder Shock]

Moltres:
  number: 146
  types: [fire, flying]
  hp: 229
  attack: 8
  defence: 6
  speed: 90
  accuracy: 98
  critical: 9
  moves: [Flame Wheel, Drill Peck, Swift, Peck]

Dratini:
  number: 147
  types: [dragon]
  hp: 135
  attack: 4
  defence: 3
  speed: 50
  accuracy: 94
  critical: 6
  moves: [Dragon Rage, Slam, Water Gun, Storm Coil]

Dragonair:
  number: 148
  types: [dragon]
  hp: 175
  attack: 6
  defence: 5
  speed: 70
  accuracy: 95
  critical: 8
  moves: [Dragon Rage, Slam, Bubble Beam, Storm Coil]

Dragonite:
  number: 149
  types: [dragon, flying]
  hp: 235
  attack: 9
  defence: 7
  speed: 80
  accuracy: 96
  critical: 8
  moves: [Dragon Claw, Drill Peck, Slam, Storm Coil]

Mewtwo:
  number: 150
  types: [psychic]
  hp: 254
  attack: 10
  defence: 6
  speed: 130
  accuracy: 99
  critical: 12
  moves: [Mind Storm, Swift, Ice Punch, Recover]

Mew:
  number: 151
  types: [psychic]
  hp: 250
  attack: 7
  defence: 7
  speed: 100
  accuracy: 97
  critical: 10
  moves: [Psybeam, Pound, Flame Wheel, Soft-Boiled]
