# The type chart, by attacking type. Figures from PokéAPI.
normal:
  colour: plain
  weak_against: [rock, steel]
  no_effect_on: [ghost]
fighting:
  colour: orange
  strong_against: [normal, rock, steel, ice, dark]
  weak_against: [flying, poison, bug, psychic, fairy]
  no_effect_on: [ghost]
flying:
  colour: sky
  strong_against: [fighting, bug, grass]
  weak_against: [rock, steel, electric]
poison:
  colour: purple
  strong_against: [grass, fairy]
  weak_against: [poison, ground, rock, ghost]
  no_effect_on: [steel]
  never: [poison]
ground:
  colour: sand
  strong_against: [poison, rock, steel, fire, electric]
  weak_against: [bug, grass]
  no_effect_on: [flying]
rock:
  colour: brown
  strong_against: [flying, bug, fire, ice]
  weak_against: [fighting, ground, steel]
bug:
  colour: lime
  strong_against: [grass, psychic, dark]
  weak_against: [fighting, flying, poison, ghost, steel, fire, fairy]
ghost:
  colour: violet
  strong_against: [ghost, psychic]
  weak_against: [dark]
  no_effect_on: [normal]
steel:
  colour: grey
  strong_against: [rock, ice, fairy]
  weak_against: [steel, fire, water, electric]
  never: [poison]
fire:
  colour: red
  strong_against: [bug, steel, grass, ice]
  weak_against: [rock, fire, water, dragon]
  never: [burn]
water:
  colour: blue
  strong_against: [ground, rock, fire]
  weak_against: [water, grass, dragon]
grass:
  colour: green
  strong_against: [ground, rock, water]
  weak_against: [flying, poison, bug, steel, fire, grass, dragon]
electric:
  colour: yellow
  strong_against: [flying, water]
  weak_against: [grass, electric, dragon]
  no_effect_on: [ground]
  never: [paralysis]
psychic:
  colour: pink
  strong_against: [fighting, poison]
  weak_against: [steel, psychic]
  no_effect_on: [dark]
ice:
  colour: cyan
  strong_against: [flying, ground, grass, dragon]
  weak_against: [steel, fire, water, ice]
  never: [freeze]
dragon:
  colour: violet
  strong_against: [dragon]
  weak_against: [steel]
  no_effect_on: [fairy]
dark:
  colour: grey
  strong_against: [ghost, psychic]
  weak_against: [fighting, dark, fairy]
fairy:
  colour: pink
  strong_against: [fighting, dragon, dark]
  weak_against: [poison, steel, fire]
