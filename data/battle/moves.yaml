# Every move; one without `power` deals no damage. In the first generation it is PokéAPI's divided
# by 20, to the nearest point and at least 1, except for these, whose powers are the game's own:
#   - those with no power in the source: Guillotine, Horn Drill, Sonic Boom, Low Kick, Seismic Toss,
#     Leech Seed, Dragon Rage, Night Shade, Psywave and Super Fang;
#   - stronger here: Solar Beam, Skull Bash, Sky Attack and Clamp;
#   - weaker here: Petal Dance, Self-Destruct, Explosion and Struggle.
# Later moves, and every move's other figures and effects, are adapted freely.
# docs/packs.md lists the effects that a move can be given.

# The first generation.
Pound: {type: normal, power: 2, pp: 35}
Karate Chop: {type: fighting, power: 3, pp: 25, high_critical: true}
Double Slap: {type: normal, power: 1, accuracy: 85, pp: 10, hits: [2, 5]}
Comet Punch: {type: normal, power: 1, accuracy: 85, pp: 15, hits: [2, 5]}
Mega Punch: {type: normal, power: 4, accuracy: 85, pp: 20}
Pay Day: {type: normal, power: 2, pp: 20}
Fire Punch: {type: fire, power: 4, pp: 15, inflicts: burn, chance: 10}
Ice Punch: {type: ice, power: 4, pp: 15, inflicts: freeze, chance: 10}
Thunder Punch: {type: electric, power: 4, pp: 15, inflicts: paralysis, chance: 10}
Scratch: {type: normal, power: 2, pp: 35}
Vise Grip: {type: normal, power: 3, pp: 30}
Swords Dance: {type: normal, pp: 20, raise: {attack: 2}}
Cut: {type: normal, power: 3, accuracy: 95, pp: 30}
Gust: {type: flying, power: 2, pp: 35}
Wing Attack: {type: flying, power: 3, pp: 35}
Slam: {type: normal, power: 4, accuracy: 75, pp: 20}
Vine Whip: {type: grass, power: 2, pp: 25}
Stomp: {type: normal, power: 3, pp: 20, blocks: true, chance: 20}
Double Kick: {type: fighting, power: 2, pp: 30, hits: [2, 2]}
Mega Kick: {type: normal, power: 6, accuracy: 75, pp: 10}
Jump Kick: {type: fighting, power: 5, accuracy: 95, pp: 10}
Rolling Kick: {type: fighting, power: 3, accuracy: 85, pp: 15, blocks: true, chance: 20}
Sand Attack: {type: ground, pp: 15, lower: {accuracy: 1}}
Headbutt: {type: normal, power: 4, pp: 15, blocks: true, chance: 20}
Horn Attack: {type: normal, power: 3, pp: 25}
Fury Attack: {type: normal, power: 1, accuracy: 85, pp: 20, hits: [2, 5]}
Tackle: {type: normal, power: 2, pp: 35}
Body Slam: {type: normal, power: 4, pp: 15, inflicts: paralysis, chance: 30}
Wrap: {type: normal, power: 1, accuracy: 90, pp: 20, hits: [2, 4]}
Take Down: {type: normal, power: 5, accuracy: 85, pp: 20, recoil: 25}
Thrash: {type: normal, power: 6, pp: 10, recoil: 25}
Double-Edge: {type: normal, power: 6, pp: 15, recoil: 33}
Tail Whip: {type: normal, pp: 30, lower: {defence: 1}}
Poison Sting: {type: poison, power: 1, pp: 35, inflicts: poison, chance: 30}
Twineedle: {type: bug, power: 1, pp: 20, hits: [2, 2], inflicts: poison, chance: 20}
Pin Missile: {type: bug, power: 1, accuracy: 95, pp: 20, hits: [2, 5]}
Leer: {type: normal, pp: 30, lower: {defence: 1}}
Bite: {type: dark, power: 3, pp: 25, blocks: true, chance: 20}
Growl: {type: normal, pp: 40, lower: {attack: 1}}
Sing: {type: normal, accuracy: 55, pp: 15, inflicts: sleep}
Supersonic: {type: normal, accuracy: 55, pp: 20, inflicts: confusion}
Sonic Boom: {type: normal, power: 3, accuracy: 90, pp: 20}
Disable: {type: normal, accuracy: 70, pp: 20, blocks: true}
Acid: {type: poison, power: 2, pp: 30, lower: {defence: 1}, chance: 10}
Ember: {type: fire, power: 2, pp: 25, inflicts: burn, chance: 10}
Flamethrower: {type: fire, power: 5, pp: 15, inflicts: burn, chance: 10}
Water Gun: {type: water, power: 2, pp: 25}
Hydro Pump: {type: water, power: 6, accuracy: 80, pp: 10}
Surf: {type: water, power: 5, pp: 15}
Ice Beam: {type: ice, power: 5, pp: 10, inflicts: freeze, chance: 10}
Blizzard: {type: ice, power: 6, accuracy: 70, pp: 10, inflicts: freeze, chance: 10}
Psybeam: {type: psychic, power: 3, pp: 20, inflicts: confusion, chance: 10}
Bubble Beam: {type: water, power: 3, pp: 20, lower: {speed: 1}, chance: 10}
Aurora Beam: {type: ice, power: 3, pp: 20, lower: {attack: 1}, chance: 10}
Hyper Beam: {type: normal, power: 8, accuracy: 90, pp: 10, recharge: true}
Peck: {type: flying, power: 2, pp: 35}
Drill Peck: {type: flying, power: 4, pp: 20}
Submission: {type: fighting, power: 4, accuracy: 80, pp: 20, recoil: 25}
Low Kick: {type: fighting, power: 3, pp: 20}
Seismic Toss: {type: fighting, power: 3, pp: 20}
Absorb: {type: grass, power: 1, pp: 25, drain: 50}
Mega Drain: {type: grass, power: 2, pp: 15, drain: 50}
Leech Seed: {type: grass, power: 1, accuracy: 90, pp: 10, drain: 100}
Growth: {type: normal, pp: 20, raise: {attack: 1}}
Razor Leaf: {type: grass, power: 3, accuracy: 95, pp: 25, high_critical: true}
Solar Beam: {type: grass, power: 9, pp: 10, charge: true}
Poison Powder: {type: poison, accuracy: 75, pp: 35, inflicts: poison}
Stun Spore: {type: grass, accuracy: 75, pp: 30, inflicts: paralysis}
Sleep Powder: {type: grass, accuracy: 75, pp: 15, inflicts: sleep}
Petal Dance: {type: grass, power: 5, pp: 10}
String Shot: {type: bug, accuracy: 95, pp: 40, lower: {speed: 2}}
Dragon Rage: {type: dragon, power: 3, pp: 10}
Fire Spin: {type: fire, power: 2, accuracy: 85, pp: 15, inflicts: burn, chance: 20}
Thunder Shock: {type: electric, power: 2, pp: 30, inflicts: paralysis, chance: 10, aliases: [Electric Shock]}
Thunderbolt: {type: electric, power: 5, pp: 15, inflicts: paralysis, chance: 10}
Thunder Wave: {type: electric, accuracy: 90, pp: 20, inflicts: paralysis}
Thunder: {type: electric, power: 6, accuracy: 70, pp: 10, inflicts: paralysis, chance: 30}
Rock Throw: {type: rock, power: 3, accuracy: 90, pp: 15}
Earthquake: {type: ground, power: 5, pp: 10}
Dig: {type: ground, power: 4, pp: 10}
Confusion: {type: psychic, power: 3, pp: 25, inflicts: confusion, chance: 10}
Psychic: {type: psychic, power: 5, pp: 10, lower: {defence: 1}, chance: 10}
Hypnosis: {type: psychic, accuracy: 60, pp: 20, inflicts: sleep}
Meditate: {type: psychic, pp: 40, raise: {attack: 1}}
Agility: {type: psychic, pp: 30, raise: {speed: 2}}
Quick Attack: {type: normal, power: 2, pp: 30, priority: 1}
Rage: {type: normal, power: 1, pp: 20, builds_up: true}
Night Shade: {type: ghost, power: 3, pp: 15}
Screech: {type: normal, accuracy: 85, pp: 40, lower: {defence: 2}}
Double Team: {type: normal, pp: 15, lower: {accuracy: 1}}
Recover: {type: normal, pp: 10, heal: 25}
Harden: {type: normal, pp: 30, raise: {defence: 1}}
Minimize: {type: normal, pp: 10, lower: {accuracy: 1}}
Smokescreen: {type: normal, pp: 20, lower: {accuracy: 1}}
Confuse Ray: {type: ghost, pp: 10, inflicts: confusion}
Withdraw: {type: water, pp: 40, raise: {defence: 1}}
Defense Curl: {type: normal, pp: 40, raise: {defence: 1}}
Barrier: {type: psychic, pp: 20, raise: {defence: 2}}
Reflect: {type: psychic, pp: 20, raise: {defence: 2}}
Mirror Move: {type: flying, pp: 20, copy: true}
Egg Bomb: {type: normal, power: 5, accuracy: 75, pp: 10}
Lick: {type: ghost, power: 2, pp: 30, inflicts: paralysis, chance: 30}
Smog: {type: poison, power: 2, accuracy: 70, pp: 20, inflicts: poison, chance: 40}
Sludge: {type: poison, power: 3, pp: 20, inflicts: poison, chance: 30}
Bone Club: {type: ground, power: 3, accuracy: 85, pp: 20, blocks: true, chance: 10}
Waterfall: {type: water, power: 4, pp: 15, blocks: true, chance: 20}
Clamp: {type: water, power: 3, accuracy: 85, pp: 15}
Swift: {type: normal, power: 3, pp: 20}
Skull Bash: {type: normal, power: 10, pp: 10, charge: true}
Spike Cannon: {type: normal, power: 1, pp: 15, hits: [2, 5]}
Amnesia: {type: psychic, pp: 20, raise: {defence: 2}}
Kinesis: {type: psychic, accuracy: 80, pp: 15, lower: {accuracy: 1}}
Soft-Boiled: {type: normal, pp: 10, heal: 25}
High Jump Kick: {type: fighting, power: 7, accuracy: 90, pp: 10}
Glare: {type: normal, pp: 30, inflicts: paralysis}
Poison Gas: {type: poison, accuracy: 90, pp: 40, inflicts: poison}
Barrage: {type: normal, power: 1, accuracy: 85, pp: 20, hits: [2, 5]}
Leech Life: {type: bug, power: 4, pp: 10, drain: 50}
Lovely Kiss: {type: normal, accuracy: 75, pp: 10, inflicts: sleep}
Sky Attack: {type: flying, power: 10, accuracy: 90, pp: 10, charge: true, high_critical: true, blocks: true, chance: 20}
Bubble: {type: water, power: 2, pp: 30, lower: {speed: 1}, chance: 10}
Dizzy Punch: {type: normal, power: 4, pp: 10, inflicts: confusion, chance: 20}
Spore: {type: grass, pp: 15, inflicts: sleep}
Psywave: {type: psychic, power: 3, pp: 15}
Splash: {type: normal, pp: 40}
Acid Armor: {type: poison, pp: 20, raise: {defence: 2}}
Crabhammer: {type: water, power: 5, accuracy: 90, pp: 10, high_critical: true}
Fury Swipes: {type: normal, power: 1, accuracy: 80, pp: 15, hits: [2, 5]}
Bonemerang: {type: ground, power: 3, accuracy: 90, pp: 10, hits: [2, 2]}
Rock Slide: {type: rock, power: 4, accuracy: 90, pp: 10, blocks: true, chance: 20}
Hyper Fang: {type: normal, power: 4, accuracy: 90, pp: 15, blocks: true, chance: 10}
Sharpen: {type: normal, pp: 30, raise: {attack: 1}}
Tri Attack: {type: normal, power: 4, pp: 10, inflicts: burn, chance: 20}
Super Fang: {type: normal, power: 4, accuracy: 90, pp: 10}
Slash: {type: normal, power: 4, pp: 20, high_critical: true}
Struggle: {type: normal, power: 2, pp: 10, recoil: 25}

# Lent from later games, or invented, where a type had too few.
Flail: {type: normal, power: 3, pp: 15}
Bug Bite: {type: bug, power: 3, pp: 20}
Struggle Bug: {type: bug, power: 2, pp: 20}
X-Scissor: {type: bug, power: 4, pp: 15}
Shadow Ball: {type: ghost, power: 4, pp: 15}
Dragon Claw: {type: dragon, power: 4, pp: 15}
Twister: {type: dragon, power: 2, pp: 20}
Fairy Wind: {type: fairy, power: 2, pp: 30}
Draining Kiss: {type: fairy, power: 3, pp: 15, drain: 50}
Dazzling Gleam: {type: fairy, power: 4, pp: 15}
Metal Claw: {type: steel, power: 3, pp: 30}
Flash Cannon: {type: steel, power: 4, pp: 15}
Mud Shot: {type: ground, power: 3, pp: 15}
Mud-Slap: {type: ground, power: 2, pp: 20}
Spark: {type: electric, power: 3, pp: 20, inflicts: paralysis, chance: 30}
Flame Wheel: {type: fire, power: 3, pp: 25, inflicts: burn, chance: 10}
Powder Snow: {type: ice, power: 2, pp: 25, inflicts: freeze, chance: 10}
Giga Drain: {type: grass, power: 4, pp: 15, drain: 50}
Sludge Bomb: {type: poison, power: 5, pp: 15, inflicts: poison, chance: 30}
Brick Break: {type: fighting, power: 4, pp: 15}
Rock Smash: {type: fighting, power: 2, pp: 20}
Rock Toss: {type: rock, power: 2, pp: 25}
Mind Flick: {type: psychic, power: 2, pp: 30}
Electroweb: {type: electric, power: 3, pp: 15, lower: {speed: 1}}

# Signature moves: one family learns each.
Bulb Burst: {type: grass, power: 4, pp: 15, drain: 25}
Tail Flare: {type: fire, power: 4, pp: 15, raise: {speed: 1}}
Shell Surge: {type: water, power: 4, pp: 15, raise: {defence: 1}}
Dream Dust: {type: bug, power: 3, pp: 15, inflicts: sleep, chance: 25}
Needle Rush: {type: bug, power: 4, pp: 15, high_critical: true}
Flock Wind: {type: flying, power: 3, pp: 15, party_speed: 1}
Gnaw Through: {type: normal, power: 2, pp: 15, builds_up: true}
Beak Drill: {type: flying, power: 4, pp: 15, high_critical: true}
Hood Stare: {type: poison, power: 3, pp: 15, lower: {attack: 1}}
Cheek Spark: {type: electric, power: 4, pp: 10, priority: 1}
Dune Roll: {type: ground, power: 2, accuracy: 90, pp: 15, builds_up: true}
Barb Guard: {type: poison, power: 3, pp: 15, raise: {defence: 1}}
Horn Charge: {type: poison, power: 5, pp: 15, recoil: 25}
Moon Echo: {type: fairy, pp: 15, copy: true}
Foxfire: {type: fire, power: 3, pp: 15, inflicts: burn, chance: 50}
Encore Nap: {type: fairy, power: 2, pp: 15, inflicts: sleep, chance: 40}
Night Sip: {type: poison, power: 3, pp: 15, drain: 75}
Moonlit Bloom: {type: grass, pp: 15, heal: 25, raise: {defence: 1}}
Pop Up: {type: ground, power: 3, pp: 15, priority: 1}
Coin Shower: {type: normal, power: 1, pp: 15, hits: [3, 6]}
Big Headache: {type: psychic, power: 6, pp: 15, recoil: 33}
Tantrum: {type: fighting, power: 3, pp: 15, raise: {attack: 1}}
Loyal Dash: {type: fire, power: 4, pp: 10, priority: 1}
Belly Swirl: {type: water, power: 3, pp: 15, inflicts: confusion, chance: 40}
Spoon Bend: {type: psychic, power: 3, pp: 15, blocks: true, chance: 40}
Flurry Fists: {type: fighting, power: 2, accuracy: 85, pp: 15, hits: [2, 4]}
Pitcher Gulp: {type: grass, power: 3, pp: 15, drain: 75}
Sting Net: {type: poison, power: 3, pp: 15, lower: {speed: 1}}
Downhill Roll: {type: rock, power: 2, accuracy: 90, pp: 15, builds_up: true}
Stampede: {type: fire, power: 3, pp: 15, party_speed: 1}
Late Thought: {type: psychic, power: 9, pp: 10, charge: true}
Pole Flip: {type: steel, power: 4, pp: 15, lower: {accuracy: 1}, chance: 30}
Shadow Prank: {type: ghost, power: 4, pp: 15, blocks: true, chance: 30}
Tunnel Crash: {type: rock, power: 9, pp: 10, charge: true}
Short Fuse: {type: electric, power: 7, pp: 10, recoil: 50}
Smoke Ring: {type: poison, power: 3, pp: 15, lower: {accuracy: 1}}
River Leap: {type: water, power: 4, accuracy: 90, pp: 15}
Ferry Song: {type: ice, power: 3, pp: 15, heal: 10}
Me Too: {type: normal, pp: 15, priority: -1, copy: true}
Bright Future: {type: normal, power: 3, pp: 15, raise: {attack: 1}}
Belly Flop: {type: normal, power: 8, pp: 10, recharge: true}
Storm Coil: {type: dragon, power: 5, accuracy: 90, pp: 15}
Mind Storm: {type: psychic, power: 5, pp: 10}
Peekaboo: {type: psychic, accuracy: 70, pp: 10, priority: 1, heal: 10, blocks: true}

# Known only in the open sets, and by packs' Pokémon.
Toxic: {type: poison, pp: 3, inflicts: poison}
Will-O-Wisp: {type: fire, pp: 3, inflicts: burn}
Rest: {type: psychic, pp: 1, heal: 80, sleeps: true}
Roost: {type: flying, pp: 2, heal: 30}
Moonlight: {type: fairy, pp: 2, heal: 30}
Haze: {type: ice, pp: 3, priority: 1, clears: true}
Focus Energy: {type: normal, pp: 2, raise: {accuracy: 1}}
Dragon Dance: {type: dragon, pp: 2, raise: {attack: 1, speed: 2}}
Bulk Up: {type: fighting, pp: 2, raise: {attack: 1, defence: 1}}
Transform: {type: normal, pp: 3, priority: 1, transforms: true}
Metronome:
  type: normal
  pp: 5
  calls: [Hydro Pump, Fire Blast, Thunder, Blizzard, Earthquake, Psychic, Spore, Toxic, Swords Dance, Recover, Splash]
Explosion: {type: normal, power: 11, pp: 1, faints: true}
Self-Destruct: {type: normal, power: 9, pp: 1, faints: true}
Fire Blast: {type: fire, power: 6, accuracy: 85, pp: 10}
Outrage: {type: dragon, power: 6, pp: 10, recoil: 15}
Cross Chop: {type: fighting, power: 6, accuracy: 85, pp: 10}
Moonblast: {type: fairy, power: 5, pp: 15}
Megahorn: {type: bug, power: 6, accuracy: 85, pp: 10}
Poison Jab: {type: poison, power: 5, pp: 15}
Horn Drill: {type: normal, power: 5, accuracy: 90, pp: 5, pierces: true}
Guillotine: {type: normal, power: 5, accuracy: 90, pp: 5, pierces: true}
Aqua Jet: {type: water, power: 3, pp: 15, priority: 1}
Mach Punch: {type: fighting, power: 3, pp: 15, priority: 1}
Ice Shard: {type: ice, power: 3, pp: 15, priority: 1}
Sucker Punch: {type: dark, power: 3, pp: 10, priority: 1}
Extreme Speed: {type: normal, power: 4, pp: 5, priority: 1}
