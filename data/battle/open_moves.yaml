# Moves as the open rules play them, where that differs from moves.yaml. Tools have few PP.

# Setting up.
Swords Dance: {type: normal, pp: 2, raise: {attack: 2}}
Meditate: {type: psychic, pp: 2, raise: {attack: 2}}
Sharpen: {type: normal, pp: 2, raise: {attack: 2}}
Growth: {type: normal, pp: 2, raise: {attack: 2}}
Agility: {type: psychic, pp: 2, raise: {accuracy: 1, speed: 2}}
Harden: {type: normal, pp: 2, raise: {defence: 2}}
Withdraw: {type: water, pp: 2, raise: {defence: 2}}
Defense Curl: {type: normal, pp: 2, raise: {defence: 2}}
Barrier: {type: psychic, pp: 2, raise: {defence: 2}}
Reflect: {type: psychic, pp: 2, raise: {defence: 2}}
Amnesia: {type: psychic, pp: 2, raise: {defence: 2}}
Acid Armor: {type: poison, pp: 2, raise: {defence: 2}}
Splash: {type: normal, pp: 2, raise: {accuracy: 1}}

# Wearing the foe down.
Growl: {type: normal, pp: 2, lower: {attack: 2}}
Leer: {type: normal, pp: 2, lower: {defence: 2}}
Tail Whip: {type: normal, pp: 2, lower: {defence: 2}}
Screech: {type: normal, pp: 2, lower: {defence: 2}}
String Shot: {type: bug, pp: 2, lower: {accuracy: 1, speed: 2}}
Sand Attack: {type: ground, pp: 2, lower: {accuracy: 1}}
Smokescreen: {type: normal, pp: 2, lower: {accuracy: 1}}
Double Team: {type: normal, pp: 2, lower: {accuracy: 1}}
Minimize: {type: normal, pp: 2, lower: {accuracy: 1}}
Kinesis: {type: psychic, pp: 2, lower: {accuracy: 1}}
Disable: {type: normal, pp: 2, priority: 1, blocks: true}
Leech Seed: {type: grass, accuracy: 90, pp: 2, seeds: 5}

# Ailments.
Thunder Wave: {type: electric, pp: 3, inflicts: paralysis}
Stun Spore: {type: grass, pp: 3, inflicts: paralysis}
Glare: {type: normal, pp: 3, inflicts: paralysis}
Poison Powder: {type: poison, pp: 3, inflicts: poison}
Poison Gas: {type: poison, pp: 3, inflicts: poison}
Sing: {type: normal, accuracy: 85, pp: 2, inflicts: sleep}
Hypnosis: {type: psychic, accuracy: 85, pp: 2, inflicts: sleep}
Sleep Powder: {type: grass, accuracy: 85, pp: 2, inflicts: sleep}
Lovely Kiss: {type: normal, accuracy: 90, pp: 2, inflicts: sleep}
Spore: {type: grass, pp: 2, inflicts: sleep}
Supersonic: {type: normal, pp: 2, inflicts: confusion}
Confuse Ray: {type: ghost, pp: 2, inflicts: confusion}

# Healing.
Recover: {type: normal, pp: 2, heal: 30}
Soft-Boiled: {type: normal, pp: 2, heal: 30}

# Attacks that go first, or through a guard.
Quick Attack: {type: normal, power: 3, pp: 20, priority: 1}
Brick Break: {type: fighting, power: 4, pp: 15, pierces: true}
Seismic Toss: {type: fighting, power: 4, pp: 15, pierces: true}
Night Shade: {type: ghost, power: 4, pp: 15, pierces: true}
Swift: {type: normal, power: 4, pp: 15, pierces: true}
Dig: {type: ground, power: 4, pp: 15, pierces: true}

# Attacks whose side effect waits for a 3.
Fire Punch: {type: fire, power: 4, pp: 15, inflicts: burn, chance: 30}
Thunder Punch: {type: electric, power: 4, pp: 15, inflicts: paralysis, chance: 30}
Psybeam: {type: psychic, power: 4, pp: 15, inflicts: confusion, chance: 30}
Bite: {type: dark, power: 4, pp: 20}
Wing Attack: {type: flying, power: 4, pp: 20}
Razor Leaf: {type: grass, power: 5, accuracy: 95, pp: 15}
Bug Bite: {type: bug, power: 4, pp: 20}
Flail: {type: normal, power: 4, pp: 15}
Hydro Pump: {type: water, power: 6, accuracy: 85, pp: 10}
Thunder: {type: electric, power: 6, accuracy: 80, pp: 10, inflicts: paralysis, chance: 30}
Blizzard: {type: ice, power: 6, accuracy: 80, pp: 10, inflicts: freeze, chance: 30}
Rock Slide: {type: rock, power: 5, accuracy: 90, pp: 10}
Slam: {type: normal, power: 4, pp: 20}
