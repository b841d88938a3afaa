# Rooms 2 to 10, in order. In a map N is the way in, S the way on and + the healing place;
# spaces and the `floor` characters can be walked on, and everything else is in the way.
# Wild Pokémon are those of the habitat in growth.yaml, and any visitors.
# Their levels rise from the top of the map to the bottom.

Whistling Meadow:
  about: The grass is taller than you are, and parts of it are moving.
  habitat: grassland
  levels: [2, 6]
  colour: green
  floor: '",'
  floor_colour: lime
  map: |2
    |-|-|-N-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-
    |"" "    ,   """""      (&&)    """" |
    |""",       """""""    (&&&&)  """"""|
    | "    ,     """""   ,   ||     """" |
    |   ,    """       ,           ,     |
    |       """""  ,     """"    ,    ,  |
    |-|-|-|-|-|-|-|-|-|-|-|-|-|-|   """" |
    | """"    ,     """"     ,     """"""|
    |""""""      ,   +   """       """"" |
    |-|-|-|-|-|-|-|-|S|-|-|-|-|-|-|-|-|-|-

Mumbling Wood:
  about: Something in the branches is practising its buzz.
  habitat: forest
  levels: [7, 16]
  colour: green
  floor: ',`'
  floor_colour: brown
  map: |2
    &&&&&&&&&&&&&&&&&N&&&&&&&&&&&&&&&&&&&&
    &&&&&||&&&&   ,    `   &&&&&&||&&&&&&&
    &&||   , ||  `   &&&    ,||&&   ||&&&&
    &&   `      ,  &&&&&&&    `   ,   ||&&
    &&,   &&&&&&&&&&&||&&&&&&&&&&&  `   &&
    &&  ` ||&&&&||&&&   , ||&&&&&&&&&&&&&&
    &&&  ,    `   ||  `    ,  ||&&&&||&&&&
    &&&&&&   ,  `   ,  &&&   `    ,    &&&
    &&&&&&&&&&   ,   &&&&&&&   ,  + ` &&&&
    &&&&&&&&&&&&&&&&&&&&&&&&&&&&&&S&&&&&&&

Puddle Shore:
  about: Wet sand, wet reeds, and by now wet socks.
  habitat: waters-edge
  levels: [16, 24]
  colour: blue
  floor: '.:'
  floor_colour: sand
  map: |2
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~!|!N!|!~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~!| .  .  .  |~~
    ~~~~~><>~~~~~~~~~~~|! .  : .  .  .!~~~
    ~~~~~~~~~~~~~~!| .  .  .  .!|~~~~~~~~~
    ~~~~~|! .  :  .  .  .!~~~~~~~~~~~~~~~~
    ~~! .  .  .  .|!~~~~~~~~~~~~~<><~~~~~~
    ~~| :  .!~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~! .  .  ::::::::::  .  .  !|~~~~~~~
    ~~~~~|! .  ~~~~~~~~~~ .  +  . :!~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~!|!S!|!~~~~~~~~~

Lamplight Town:
  about: Every bin has a lodger, and every lodger has opinions.
  habitat: urban
  levels: [24, 31]
  colour: sky
  floor: '.'
  floor_colour: grey
  music: town
  map: |2
    #=======================#N#==========#
    #  _____    _______    .  .   ____   #
    # /_____\  /_______\  .  .   /____\  #
    # |[]_[]|  |[]|_|[]|  i  .   |[]|_|  #
    # .  .  .  .  .  .  .  .  .  .  .  . #
    #  i  ._______._________._______.____#
    # .  .|[][][]|[]_[]_[]_|[][][]|[][][]#
    #  .  .  .  .  .  .  .  .  .  .  i  .#
    # .  i  .  .  .  .  .  .  +  .  .  . #
    #========================#S#=========#

Cracked Badlands:
  about: Nothing grows here but the cracks.
  habitat: rough-terrain
  visitors: [Ponyta, Tangela, Kangaskhan, Scyther, Electabuzz, Tauros]
  levels: [31, 39]
  colour: orange
  floor: ".'"
  floor_colour: sand
  map: |2
    %%%%%%%%%%%%%%%%%%%%%%%%%%N%%%%%%%%%%%
    %%%  '   .    Y     .   '    .  Y  %%%
    %%  .  Y    '    .    __/\__/\___/\_%%
    %% '     .  __/\___/\/%%%%%%%%%%%%%%%%
    %%%  .   ' /%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%   .   \__%%%%%%%%/  '   Y   . %%%
    %%%  Y   '    \______/ .    '   .   %%
    %%  .   .   '    .    '   o   .    %%%
    %%%%  o   .    Y    .   '   +   '%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%S%%%%%%%%%

Echo Cave:
  about: Echo Cave, says the cave. Cave, it adds.
  habitat: cave
  levels: [39, 46]
  colour: grey
  floor: '.'
  floor_colour: brown
  music: dungeon
  map: |2
    ############################N#########
    ###V##V####V#V######V##V#  .  .  V####
    ##   .   V   .   V   .    .   A   .###
    #  .   A    .   .   .  A   .####A#####
    #.   #####A#####A#########A###########
    #  .  V###V####V####V#######V####V####
    ##   .   .   V   .    V   .   .   .###
    ###A   .   .    A   .   .   A   .   ##
    ######A###A#######A   .  +   .  A#####
    #########################S############

Long Causeway:
  about: A plank road over deep water. Do not count the shadows under it.
  habitat: sea
  levels: [46, 54]
  colour: cyan
  floor: '=.'
  floor_colour: brown
  map: |2
    ~-~~~-~~~~-~~~~-~~~~-~~~(N)~~-~~~~-~~~
    ~~~-~~~~-~~~~~-~~~-~~~(. . .)~~~-~~~~-
    -~~~~~(. . =============. .)~~-~~/|~~~
    ~~-~~(. Y .)~~-~~~~-~~~~~~-~~~~~/_|~-~
    ~~~~-~(. .)~~~~~-~~~~~-~~~~~-~~\___/~~
    ~-~~~~~~=~~~-~~~~~(. . .)~~~~~-~~~~~~-
    ~~~-~~~~===========. Y .=====~~~~-~~~~
    -~~~~-~~~~-~~~~-~~(. . .)~(. . .)~~~-~
    ~~-~~~~-~~~~~-~~~~~~-~~~~~(. + .)~-~~~
    ~~~~-~~~~~-~~~~-~~~~~~-~~~~~(S)~~~~~-~

Windy Summit:
  about: The path goes up, and so does the wind. Hold on to your hat.
  habitat: mountain
  levels: [54, 62]
  colour: plain
  floor: '.,'
  floor_colour: grey
  map: |2
    /\/\/^\/\/\/^^\/\/\/^\/\/\/^\N/\/^\/\/
    \/\/^^^\/\/ .   ,   .   ,   .  , \/\/\
    /\/^^^^^\  ,  /\/^\/\/\/^\/\/\/^\/\/\/
    \/\/\/ .   . /\/^^^\/\/^^^\/\/^^^\/\/\
    /\/\  ,  /\/\/\/\/\/\/\/\/\/\/\/\/\/\/
    \/^\ .   ,   .   ,  /\  .   ,   \/^\/\
    /^^^\/\/^\/\/\  .      , /\   .  \/\/\
    \/\/\/\/^^^\/\/\/^\/\/\/\/^\ ,  . /\/\
    /\/^\/\/\/\/\/\/^^^\/\/\/ .  + , /\/\/
    \/^^^\/\/^\/\/\/\/\/\/^\/\/\/S\/\/^\/\

Hall of Storms:
  about: The air hums. At the far end, something is waiting with its arms folded.
  habitat: rare
  visitors: [Dratini, Dragonair, Snorlax, Lapras, Kadabra, Haunter, Chansey, Porygon, Eevee]
  levels: [62, 70]
  colour: violet
  floor: '.'
  floor_colour: purple
  music: dungeon
  map: |2
    [][][][][][][][][][][][][][][N[][][][]
    []  .   .   .   .   .   .   .   .   []
    []    II      II      II      II    []
    []  .   [][][][][][][][][][][][][][][]
    []    .   .   .   .   .   .   .   . []
    []  II      II      II      II      []
    [][][][][][][][][][][][][]    .   . []
    []  .   .   .   .   .   .   .   II  []
    []    II   .      +      .   .      []
    [][][][][][][][][]S][][][][][][][][][]
