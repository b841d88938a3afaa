# The map is drawn from the exits, so every place needs a square of its own.
# A `puzzle` bars the way in. Its clues are in descriptions.yaml, people.yaml and quests.yaml.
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
  puzzle:
    aim: get the hermit to draw her bolt
    barred: The cabin's door, to the south, is also bolted from inside.
    answer: say goodbye
    also: |
      [<say>|bid|wave|tell] [dominique|hermit|her] (goodbye|good bye|bye|bye bye|farewell|cheerio|so long|goodnight|good night|see (you|ya) [later|soon|around|tomorrow]|take care|ciao|adieu|au revoir|i am (leaving|off|going)|ill be (off|going)|i must (go|be off|be going)) [to] [dominique|hermit|her|door|cabin]
      pretend to (leave|go)
    tries:
      Inside, somebody holds her breath. That sounded like an arrival.: |
        knock [on|at] [<door>|cabin]|[<say>] <hello> [to] [dominique|hermit]|<talk> [to] (dominique|hermit)
      The bolt stays put. There is a card on the door.: (push|pull|kick|force|break|unbolt) (<door>|bolt)|<say> {words}
    solved: The bolt flies back. She wants to watch you go, and you step round her.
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
  puzzle:
    aim: get the museum's door open
    barred: Your key fits the door to the north, but it will not be pushed.
    answer: pull door
    also: (pull|tug|yank|drag|heave) [on|at|open] [<door>|handle|ring|it] [open|towards me|toward me]
    tries:
      You push until you see stars. It is a very well-made door.: (push|shove|kick|force|ram|break) [on|open|down] [<door>|it] [open|down|hard|harder]
      Nobody comes. Goblins do not answer doors.: knock [on|at] [<door>]
    solved: It swings out at a touch. The last hero pushed for a week.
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
  puzzle:
    aim: shift the dinosaur
    barred: The dinosaur has been built right across the way north.
    answer: tickle dinosaur
    also: |
      tickle [dinosaur|dino|skeleton|bones|fossil|ribs|it] [on] [funny bone|bone|elbow|ribs]
      (touch|poke|prod|tap|press|push|pull|rub|hit|knock|take|wiggle) [dinosaurs] (funny bone|bone|elbow)
    tries:
      It weighs four tons, and keeps a straight face. So far.: |
        (push|pull|move|lift|shift|kick|break|touch|climb|climb over|crawl under) (dinosaur|dino|skeleton|bones|it)
        (tell|make) joke|tell dinosaur joke
    solved: It shakes, wheezes, and goes to pieces. It is a better likeness now.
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
  puzzle:
    aim: get Viktor to take the chain off
    barred: The door to the east opens an inch, and stops on a chain.
    answer: say pizza
    also: |
      [<say>|tell viktor|it is] [it is|i have|i brought|i have brought|your] pizza [delivery|is here|time] [to viktor|(at|through|to) <door>]
    tries:
      '"WHAT have you BROUGHT?" shouts Viktor. It had better be the usual.': |
        knock [on|at] [<door>]|<say> {words}|<talk> [to] viktor
      The chain holds. There is a note on the door.: (push|pull|kick|force|break|cut|remove) (<door>|chain)
    solved: '"FINALLY," says a voice, and the chain drops. You have not brought a pizza.'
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
