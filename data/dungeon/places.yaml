# The map is drawn from the exits, so every place needs a square of its own.
Home:
  exits: {east: Compass House, west: Red Forest}
  text: One bed, one chair, and a hook where a hero would hang a sword.
  rest: You sleep like someone with no quests at all.
  colour: sand
  art: |2
              ( )
        _______||___
       /\           \    @@
      /  \___________\  @@@@
      |[]|  _   [+]  |   ||
      |  | |.|       |   ||
    ,,|__|_|_|_______|,,,||,
Compass House:
  label: Town
  exits: {north: Nerd Shrine, south: White Horse Tavern, east: Alchemist's House, west: Home}
  text: >-
    The town square. The great compass in the middle has pointed at the tavern
    ever since the tourists stopped coming.
  colour: sky
  art: |2
      /\       N       /\
     /__\   .--^--.   /__\
     |[]|  /   |   \  |[]|
     |  | W <--o--> E |  |
     |[]|  \   |   /  |[]|
     | _|   '--v--'   |_ |
    _||_|______S______|_||_
Nerd Shrine:
  label: Shrine
  exits: {south: Compass House}
  text: A temple to swords, dice and things still in their original boxes.
White Horse Tavern:
  label: Tavern
  exits: {north: Compass House}
  text: Warm, dim and nearly empty. The horse on the sign is brown; do not bring it up.
  rest: You doze by the fire, and somebody puts a tea towel over you.
Alchemist's House:
  label: Alchemist
  exits: {west: Compass House}
  text: Everything here is bubbling, including the wallpaper. A dog is on the ceiling.
Red Forest:
  label: Forest
  region: wilds
  exits: {north: Dungeon Entrance, south: Cabin in the Woods, east: Home, west: Red Lake}
  text: The trees are red all year. It used to be beauty; lately it is embarrassment.
Red Lake:
  label: Lake
  region: wilds
  exits: {east: Red Forest}
  text: A still, crimson lake. Somebody once washed one red sock in it.
Cabin in the Woods:
  label: Cabin
  region: wilds
  key: Cabin Key
  exits: {north: Red Forest}
  text: Snug, tidy and furnished for exactly one. The doormat says NO.
Dungeon Entrance:
  label: Entrance
  region: wilds
  exits: {north: First Room, south: Red Forest}
  text: A grand stone arch. The banner says CLOSED FOR IMPROVEMENTS, in crayon.
  colour: sand
  art: |2
           __.--.__
       _.-' MUSEUM '-._
      '================'
       || ||  __  || ||
       || || |  | || ||
       || || | .| || ||
     _/================\_
First Room:
  label: 1st Room
  region: dungeon
  key: Dungeon Key
  exits: {east: Second Room, south: Dungeon Entrance}
  text: The Hall of Ancient Pottery, which is now the Hall of Ancient Jigsaws.
  colour: orange
  art: |2
      _____
      )   (        _/\
     /~~~~~\      (   \_/|
    ( <><>< )      \ ~~~ /
     \_____/   /|   \___/
     |=====|  /_| . |===|
    _|_____|_.__>.__|___|_
Second Room:
  label: 2nd Room
  region: dungeon
  exits: {north: Third Room, west: First Room}
  text: Natural History. The dinosaur has been put back together by someone who was guessing.
  colour: sand
  art: |2
              ||    ||
       ___    ||    ||
      (o  \_.-++++++++-.
       ^^^\_( | | | | | )
             '-+-+-+-+-'\
          (o)      |     ~>
    ______/_\______|_______
Third Room:
  label: 3rd Room
  region: dungeon
  exits: {east: Throne Room, south: Second Room}
  text: The gift shop. Through the east wall come beeps, and someone blaming the controller.
  colour: pink
  art: |2
     .--------------------.
     | GIFTS  (no refunds)|
     |--------------------|
     | c(_) c(_)  /\  (oo)|
     |--------------------|
     | [#] [#] -+--  o-m  |
    _|____________________|_
Throne Room:
  label: Throne
  region: dungeon
  key: Throne Room Key
  exits: {west: Third Room}
  text: The curtains are shut. A thousand years of history lie under a foot of crisp packets.
  colour: yellow
  art: |2
         o  /\  o
         |\/  \/|   .------.
         | .--. |   | GAME |
         | |  | |   | OVER |
       o_|_|__|_|_o '--..--'
       |__________|  __||__
    ~%_||___~__%_||_~_%___~_
