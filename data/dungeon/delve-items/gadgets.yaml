# Gadgets take the hero's turn and are used up. `does` lists effects, as in abilities.yaml; `at` is
# target or all. A gadget sets off no counter, and no mirror reflects it.
Firecracker: {gadget: {at: all, does: [{strike: {power: 110, pierce: true}}]}, price: 40, sold_by: [Cenk], text: Do not return to it once lit.}
Flashbulb: {gadget: {at: all, does: [{stun: 100}, {expose: 2}]}, price: 40, sold_by: [Cenk], text: Photography is not permitted.}
Brick: {gadget: {does: [{strike: {power: 220}}]}, price: 30, text: "Roman, second century, quite aerodynamic."}
Lamp Oil: {gadget: {does: [{kindle: 8}]}, price: 30, text: Keep away from everything.}
Sandbag: {gadget: {does: [{shield: 35}]}, price: 30, text: In case of flood or troll.}
Smelling Salts: {gadget: {does: [{refill: 5}, {rally: 3}]}, price: 30, text: You can hear colours.}
Itching Powder: {gadget: {at: all, does: [{weaken: 4}, {expose: 2}]}, price: 30, text: From the gift shop.}
