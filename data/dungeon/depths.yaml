# How the floors under the throne are dug. A pack replaces this file field by field.
entrance: Throne Room
boss_every: 5
growth: 6
crowding: 45
spare_chests: 15
gold: 20
supplies: [Sourdough Bread, Healing Potion, Big Healing Potion, Cave Cheese, Dragon Tea]
art: |2
  _|___|___|___|___|___|__
  ___|__ .-"""""-. __|___|
  _|_ ) /         \ ( _|__
  ___(_)|         |(_)___|
  _|_ | |   o o   | | _|__
  ___|__|         |__|___|
  _|____|_________|____|__
stairs_art: |2
  _|___|___|___|___|___|__
  ______             )   |
  |     |___        (_)  |
  |_________|___     |   |
  |_____________|___     |
  |_________________|___ |
  |_____________________|v
