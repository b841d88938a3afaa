# Each race has one small perk: recovery, pool, appetite or temper.
Human:
  text: Never goes anywhere without a packed lunch.
  perk: regains 2 HP after each victory
  recovery: 2
Elf:
  text: Three hundred years old, and did the reading.
  perk: 1 more point for abilities
  pool: 1
Dwarf:
  text: Wrings out the bottle. Wrings out the beard.
  perk: food and potions heal 2 more
  appetite: 2
Orc:
  text: Perfectly polite, up to a point.
  perk: +1 damage at half HP or less
  temper: 1
