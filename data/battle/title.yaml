art: |2
                      .-"""-.
     P O C K E T     /   _   \
  -------------------|==(_)==|------------------
                     \       /
                      '-...-'
  #####.   .###.  ####### ####### ##     ######
  ##  ##  ##   ##   ###     ###   ##     ##
  #####:  #######   ###     ###   ##     #####
  ##  ##  ##   ##   ###     ###   ##     ##
  #####'  ##   ##   ###     ###   ###### ######
credits: |
  An unofficial fan game. Figures from PokéAPI and Pokémon
  Showdown. Pokémon and its names are Nintendo's trademarks.
help: |
  Make the foe faint first. A hit deals roll × power × attack × type, and the roll is 1, 2 or 3. Pick the moves marked ×2 or more. Typing y again repeats your last move, and auto plays the battle out.
full_help: |
  Make the foe faint first. A hit deals roll × power × attack × type, with a roll of 1, 2 or 3, and the foe's defence stops a share of it. Pick the moves marked ×1.5 or more. The faster Pokémon moves first, moves can miss, and each use takes a PP. A foe that is tripped loses its next move. potion heals, run ends the battle, y repeats your last move, and auto plays the battle out.
