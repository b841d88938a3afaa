# What lies about in the adventure. `found` is how often, against the others;
# `from_room` is the first room that it turns up in. Figures are percentages.
Poké Ball: {does: {ball: 100}, found: 10, aliases: [ball]}
Great Ball: {does: {ball: 160}, found: 8, from_room: 4}
Ultra Ball: {does: {ball: 250}, found: 8, from_room: 7}
Potion: {does: {heal: 50}, found: 12}
Max Potion: {does: {heal: 100}, found: 8, from_room: 5}
Revive: {does: {revive: 60}, found: 7}
Full Heal: {does: cure, found: 5, aliases: [cure]}
Ether: {does: restore_pp, found: 4}
Fire Stone: {does: evolve, found: 2, from_room: 4}
Water Stone: {does: evolve, found: 2, from_room: 4}
Thunder Stone: {does: evolve, found: 2, from_room: 4}
Leaf Stone: {does: evolve, found: 2, from_room: 4}
Moon Stone: {does: evolve, found: 2, from_room: 4}
Link Stone: {does: evolve, found: 2, from_room: 6}
