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
