# The rooms of the Depths. The last word of a name is its label on the map.
Flooded Archive:
  text: Every record of the great flood is kept here, and is wet.
  colour: sky
  art: |2
     _______________________
    | A-F | G-M | N-S | T-Z |
    |_____|_____|__o__|_____|
    |  _  |  _  |  o  |  _  |
    ~~~~~~~~~__/|__~~~~~~~~~~
     ~~ ><>  \____/  ~~   ~~
    ~   ~~  ~~    ~~   <><  ~
Hall of Plinths:
  text: Nothing is on display. The labels are very proud of it.
  colour: grey
  art: |2
       \ | /          \ | /
              \ | /
       _____          _____
       \___/  _____   \___/
        |=|   \___/    |=|
        | |    |=|     | |
    ___/___\__/___\___/___\__
Mushroom Grotto:
  text: The mushrooms glow, and stop talking as you come in.
  colour: lime
  art: |2
    \/'\/''\/'''\/''\/'\/'\/
       .-"""-.        *
      / o  O  \  *  .---.
     (_________)   (_o_O_)
        |- -|  .-.   |..|
     *  |   | (___)  |  |
    ,,,,|___|,,|_|,,,|__|,,,
Staff Canteen:
  text: Today's special has been today's special for six hundred years.
  colour: orange
  art: |2
     .-------------.   (  )
     | TODAY: SOUP |    )(
     | (the same)  |  _(__)_/
     '-------------' (  oo  )
      c(_)   \___/    \____/
    =========================
      ||                 ||
Portrait Gallery:
  text: The eyes do not follow you. They have seen better.
  colour: yellow
  art: |2
        /\      /\      /\
     .-----. .-----. .-----.
     | ,,, | | _n_ | | @@@ |
     |(- -)| |(> >)| |@. .@|
     | /^\ | | /~\ | | /o\ |
     '-----' '-----' '-----'
    o-.___.-o-.___.-o-.___.-o
Echoing Vault:
  text: You say hello. The echo says it is busy.
  colour: cyan
  art: |2
        _.-----------._
      .'  _.-------._  '.
     /  .'  _.---._  '.  \
    |  /  .'       '.  \  |
    | |  |  ((busy)) |  | |
    | |  |           |  | |
    |_|__|___________|__|_|
Spare Crypt:
  text: A sign on the nearest lid says BACK IN FIVE MINUTES.
  colour: violet
  art: |2
    \|/_/        _
    -/\/      __| |__    ,
    / |      |__   __|  (_)
      o    _____| |____ | |
          / BACK IN 5 /||_|
         /___________/ /_|_
    _____|___________|/_____
Boiler Room:
  text: The pipes knock. It would be a mistake to ask who is there.
  colour: red
  art: |2
    ===.  .======.  .=======
       || ||  ( )|| ||  knock
      _||_||_  ) || ||
     /  (/)  \   |'-'|  knock
    |  _____  |  '---'
    | |)()()| |=====(+)=====
    |_|_____|_|_____________
Dusty Library:
  text: All the books are overdue, and are hiding here until it blows over.
  colour: brown
  art: |2
     _______________________
    | |=|| |//  |=|=|| |\\  |
    |_|_||_//___|_|_||_|_\\_|
    | ||=|  o o  |=|| ||=|| |
    |_||_|_______|_||_||_||_|
    | |=|=| \\ |=|| |  ____ |
    |_|_|_|__\\|_||_|_(____(|
Broom Cupboard:
  text: It is bigger on the inside, though only by about a broom.
  colour: sand
  art: |2
     _______________________
    |  |    |     \    [_]  |
    |  |    |      \  ------|
    |  |    |       \   __  |
    |  |   _|_       \ /  \ |
    | /#\ |||||      (((\__/|
    |/###\|||||_______)))__||
Fossil Nursery:
  text: Hundreds of small stones, tucked up in rows. Do not wake them.
  colour: pink
  art: |2
       ---.---.---     z
          *   )      z
       .-.     .-.     .-.
      (- -)   (@  )   (- -)
     |~~~~~| |~~~~~| |~~~~~|
     |_|_|_| |_|_|_| |_|_|_|
     '-._.-' '-._.-' '-._.-'
Abandoned Shop:
  text: Even down here, you have to leave through the gift shop.
  colour: purple
  art: |2
     _______________________
    /_/_/_/_/_/_/_/_/_/_/_/_\
     | \|/  SALE  ENDS     |
     | -*-  SOON     ____  |
     |  |           [0.00] |
     |__o___________/::::\_|
     |_____________________|
Crystal Cavern:
  text: A thousand reflections of you, all with something in their teeth.
  colour: cyan
  art: |2
    \  /\ /  \  / \  /\  /\ /
     \/  V    \/   \/  \/  V
       *    /\    .      *
      /\   /  \    /\
     /  \ | :) |  /  \  /\
    | :) ||    | | :) |/  \
    |____||____|_|____|____\_
Endless Corridor:
  text: It is nine paces long. Whoever named it was carrying a wardrobe.
  colour: blue
  art: |2
    '-._                _.-'
     |  '-._        _.-'  |
     |   |  '-.__.-'  |   |
     |   |   | [] |   |   |
     |   | _.-'  '-._ |   |
     | _.-'          '-._ |
    .-'                  '-.
