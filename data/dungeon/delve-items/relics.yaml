# Relics work for as long as the hero lives. One with a `price` may be on the merchant's table.
#   when    start, attack, ability, defend, use, struck, foil or fall: it sets off `does`
#   does    effects, as in abilities.yaml; `at` is target, other or all
#   force   the percent added to every blow: the hero's, a gadget's or a relic's
#   while   burning or weakened (the target); wounded, shielded or outnumbered; full or empty (the pool)
#   family  a chest offers one more of a family that the hero has begun
Oily Rag: {relic: {family: fire, when: attack, does: [{kindle: 2}]}, price: 110, text: Not to be stored near heroes.}
Dragon's Hiccup: {relic: {family: fire, when: ability, does: [{kindle: 3}]}, price: 110, text: In a jar. Do not startle the jar.}
Hot Water Bottle: {relic: {family: fire, when: defend, at: all, does: [{kindle: 4}]}, price: 110, text: It leaks outwards.}
Birthday Candle: {relic: {family: fire, when: start, at: all, does: [{kindle: 3}]}, price: 110, text: The kind that relights.}
Bellows: {relic: {family: fire, while: burning, force: 45}, price: 110, text: A fan of your work.}
Marshmallow: {relic: {family: fire, when: attack, while: burning, does: [{heal: 5}]}, price: 110, text: There is always one more.}

Hard Hat: {relic: {family: wall, when: start, does: [{shield: 12}]}, price: 110, text: Must be worn beyond this point.}
Dustbin Lid: {relic: {family: wall, when: defend, does: [{shield: 12}]}, price: 110, text: Collected on Thursdays.}
Prayer Mat: {relic: {family: wall, when: ability, does: [{shield: 5}]}, price: 110, text: It says WELCOME.}
Battering Ram: {relic: {family: wall, while: shielded, force: 50}, price: 110, text: "Pocket size, but it has the attitude."}
Revolving Door: {relic: {family: wall, when: defend, does: [{rally: 1}]}, perks: {riposte: 4}, price: 110, text: What goes around.}
Coiled Spring: {relic: {family: wall, when: defend, does: [{strike: {power: 60}}]}, price: 110, text: It has been holding something in.}

Cactus: {relic: {family: blood, when: struck, does: [{strike: {power: 25, pierce: true}}]}, price: 110, text: Worn on the outside.}
Grudge Book: {relic: {family: blood, when: struck, does: [{rally: 1}]}, price: 110, text: Volume nine.}
Red Rag: {relic: {family: blood, while: wounded, force: 55}, price: 110, text: You are the bull.}
Jar of Leeches: {relic: {family: blood, when: attack, while: wounded, does: [{heal: 7}]}, price: 110, text: They run in reverse.}
Old Scab: {relic: {family: blood, when: struck, while: wounded, does: [{guard: 2}]}, price: 110, text: Do not pick it.}
Glass Cannon: {relic: {family: blood, force: 30}, perks: {hp: -10}, price: 110, text: Hand wash only.}

Alarm Clock: {relic: {family: wits, when: start, does: [{refill: 2}, {rally: 1}]}, price: 110, text: Five more minutes.}
Thermos: {relic: {family: wits}, perks: {pool: 2, focus: 2}, price: 110, text: How does it know?}
Echo: {relic: {family: wits, when: ability, at: all, does: [{strike: {power: 30, pierce: true}}]}, price: 110, text: "Echo."}
Last Straw: {relic: {family: wits, while: empty, force: 50}, price: 110, text: Recovered from a camel.}
Full Kettle: {relic: {family: wits, while: full, force: 50}, price: 110, text: Do not watch it.}
Juggler's Glove: {relic: {family: wits, when: use, does: [{strike: {}}, {refill: 1}]}, price: 110, text: It leaves a hand free.}

Bad Review: {relic: {family: hex, when: attack, does: [{weaken: 2}]}, price: 110, text: One star.}
Funeral Bell: {relic: {family: hex, when: start, at: all, does: [{weaken: 1}, {expose: 1}]}, price: 110, text: Ask not.}
Stuffed Vulture: {relic: {family: hex, while: weakened, force: 35}, price: 110, text: It can wait.}
Banana Skin: {relic: {family: hex, when: ability, does: [{stun: 30}]}, price: 110, text: A classic.}
Custard Pie: {relic: {family: hex, when: foil, does: [{strike: {power: 80, pierce: true}}]}, price: 110, text: Timing is everything.}
Gold Star: {relic: {family: hex, when: foil, does: [{refill: 1}, {heal: 5}]}, price: 110, text: Well done you.}

Wide Broom: {relic: {family: crowd, when: attack, at: other, does: [{strike: {power: 50, pierce: true}}]}, price: 110, text: It sweeps all before it.}
Domino: {relic: {family: crowd, when: fall, does: [{strike: {}}, {stun: 100}]}, price: 110, text: One thing leads to another.}
Underdog's Collar: {relic: {family: crowd, while: outnumbered, force: 35}, price: 110, text: Good boy.}
Half-Time Orange: {relic: {family: crowd, when: fall, does: [{heal: 10}, {refill: 2}]}, price: 110, text: Already quartered.}
