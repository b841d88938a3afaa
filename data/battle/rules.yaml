# The rule sets. Every share and multiplier here is a percentage.

# damage = floor(roll x power x attack x type)
classic: {roll: [1, 3], advantage: 200, disadvantage: 50}

# The same product, x `critical`, x the share that the defence lets through.
full: {roll: [1, 3], advantage: 150, disadvantage: 50}
full_only:
  critical: 150
  # A move with `high_critical` adds this to its user's chance.
  high_critical: 25
  # A defence of this much would let half through.
  halving_defence: 30
  # One step of defence, speed or accuracy. A step of attack is 1 point, under both rule sets.
  step: 20
  # The move of a Pokémon with no PP left. It ignores types.
  fallback: Struggle
  # A quick battle's potions.
  potions: 2
  potion_heals: 40

# `saps`: HP lost after each turn. `stops`: the chance to lose a turn. `backfires`: HP lost then.
# `lasts`: turns, after which it ends by itself. `attack`, `speed`: what is left of them.
ailments:
  burn: {saps: 6, attack: 75}
  poison: {saps: 10}
  paralysis: {stops: 25, speed: 50}
  sleep: {stops: 100, lasts: [1, 3]}
  freeze: {stops: 100, lasts: [1, 2]}
  confusion: {stops: 40, backfires: 10, lasts: [2, 4]}

# `edge` is the turns that the foe needs over the turns that the player needs: 100 is even.
# `experience` is what a win gives under --name; a level takes 100.
difficulties:
  easy: {edge: [150, 260], tactics: random, experience: 60}
  normal: {edge: [88, 114], tactics: random, experience: 100}
  hard: {edge: [75, 95], tactics: sharp, experience: 150}
  boss: {edge: [0, 75], tactics: sharp, experience: 300}
boss: Mewtwo

# Under --name: the figures at level 1 and at level 100, and what a battle not won still teaches.
trainer_levels: {hp: [100, 400], attack: [100, 400], speed: [100, 400]}
consolation_experience: 25

favourites: [Bulbasaur, Charmander, Squirtle, Charizard, Pikachu, Jigglypuff, Gengar, Magikarp, Eevee, Snorlax, Dragonite]
