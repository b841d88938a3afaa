# What lies about in the adventure. `found` is how often, against the others;
# `from_room` is the first room that it turns up in, and whose shop sells it for its `price`.
# The figures of `does` are percentages.
Poké Ball: {does: {ball: 100}, found: 10, price: 40, aliases: [ball]}
Great Ball: {does: {ball: 160}, found: 8, price: 100, from_room: 4}
Ultra Ball: {does: {ball: 250}, found: 8, price: 200, from_room: 7}
Potion: {does: {heal: 50}, found: 12, price: 100}
Max Potion: {does: {heal: 100}, found: 8, price: 500, from_room: 5}
Revive: {does: {revive: 60}, found: 7, price: 300}
Full Heal: {does: cure, found: 5, price: 150, aliases: [cure]}
Ether: {does: restore_pp, found: 4, price: 200}
Fire Stone: {does: evolve, found: 2, price: 1200, from_room: 4}
Water Stone: {does: evolve, found: 2, price: 1200, from_room: 4}
Thunder Stone: {does: evolve, found: 2, price: 1200, from_room: 4}
Leaf Stone: {does: evolve, found: 2, price: 1200, from_room: 4}
Moon Stone: {does: evolve, found: 2, price: 1200, from_room: 4}
Link Stone: {does: evolve, found: 2, price: 1200, from_room: 6}
