# Charms work for a whole team, and combine. docs/packs.md lists their triggers and effects.
# `worth` is how much `hint` wants one, beside a rest for a team at half its HP, which is 50.

# The dice themselves.
Heavy Pip: {about: Your 1s become 2s., when: one, roll: 1, worth: 42}
Early Bird: {about: "Your first die of a fight is a 3, and you move first.", when: first_turn, roll: 2, first: true, worth: 36}
Spare Die: {about: "Twice a fight, reroll your die.", rerolls: 2, worth: 38}
Black Cat: {about: The foe's 3s become 2s., when: foe_three, foe_roll: -1, worth: 42}
Last Stand: {about: "At a third of its HP, your Pokémon rolls 1 higher.", when: hurt, roll: 1, dealt: 25, worth: 34}

# What a number is worth.
Lucky Penny: {about: "Your 1s heal 7%, after the moves.", when: one, heal: 7, worth: 42}
Pebble Sling: {about: "Your 1s take 10% of the foe's HP, before the moves.", when: one, saps: 10, worth: 36}
Venom Pip: {about: "Your 1s poison the foe, after the moves.", when: one, inflicts: poison, worth: 38}
Middle Way: {about: Your 2s deal 50% more., when: two, dealt: 50, worth: 40}
Crown Pip: {about: Your 3s deal 30% more., when: three, dealt: 30, worth: 40}
Ember Pip: {about: "Your 3s burn the foe, after the moves.", when: three, inflicts: burn, worth: 42}
Snowball: {about: "After each 3, your attack rises a stage.", when: three, raise: {attack: 1}, worth: 42}
Jinx Doll: {about: "After each 1, the foe's defence falls.", when: foe_one, lower: {defence: 1}, worth: 36}

# One die against the other.
Twin Stars: {about: Matching dice double your damage., when: doubles, dealt: 100, worth: 44}
Echo Bell: {about: "Matching dice heal 7%, after the moves.", when: doubles, heal: 7, worth: 42}
Bully Band: {about: "With the higher die, deal 35% more.", when: higher, dealt: 35, worth: 38}
Underdog Tag: {about: "With the lower die, take 40% less.", when: lower, taken: -40, worth: 42}

# Guarding.
Thorn Mail: {about: Guarding strikes back for 12% of the foe's HP., when: guard, saps: 12, worth: 42}
Camp Kettle: {about: Guarding heals 6%., when: guard, heal: 6, worth: 42}
Static Cuff: {about: Guarding paralyses the foe., when: guard, inflicts: paralysis, worth: 38}
Coiled Spring: {about: Guarding raises your attack a stage., when: guard, raise: {attack: 1}, worth: 42}
Drill Bit: {about: "Your hits go through a guard, and deal 10% more.", pierces: true, dealt: 10, worth: 36}

# The flow of a fight.
Swift Boots: {about: "You always move first, and take 5% less.", first: true, taken: -5, worth: 38}
Grand Entrance: {about: A Pokémon's first move on the field deals 60% more., when: entering, dealt: 60, worth: 38}
Revolving Door: {about: Switching in raises attack and defence a stage., when: switch, raise: {attack: 1, defence: 1}, worth: 36}
Tool Belt: {about: Using a tool heals 12%., when: tool, heal: 12, worth: 36}
Vulture Feather: {about: Deal 50% more to a foe with an ailment., when: foe_ailing, dealt: 50, worth: 34}
Victory Snack: {about: A knock-out heals 12%., when: knock_out, heal: 12, worth: 42}
Glass Cannon: {about: "Deal 45% more, and take 20% more.", dealt: 45, taken: 20, worth: 38}
Picnic Basket: {about: "After each fight, all who stand heal 8%.", heal_after_fight: 8, worth: 42}
