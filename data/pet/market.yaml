# What the market sells, for a `price` or for `stars`, from a day of the home's life.
# A product with neither is a present: from a visitor, or for the `birthday` of so many weeks.
# Frames are at most 10 by 5; keep hats to 2 rows, and what hangs on the wall to 9 by 3.

Feeder:
  kind: feeder
  price: 60
  about: serves meals while you are out
  remark: It holds three days of meals, and you top it up whenever you feed by hand.
  colour: sky
  frames: ["[::]\n|::|\n\\__/", "[  ]\n|  |\n\\__/"]
Tray:
  kind: tray
  price: 40
  about: keeps droppings off the floor
  remark: It holds three days of droppings, and cleaning empties it.
  colour: sky
  frames: ['\____/', '\.::./']

Ball:
  kind: toy
  price: 30
  about: a toy, for when it is bored
  remark: It will play with this by itself when it is bored.
  colour: red
  frames: ["(/)", "(\\)\n \n"]
Yo-yo:
  kind: toy
  price: 90
  from_day: 4
  about: a toy; two toys keep it happier
  remark: It goes down very well, and sometimes comes up.
  colour: lime
  frames: ["o\n@\n \n", "o\n|\n@"]
Toy Mouse:
  kind: toy
  price: 140
  from_day: 11
  about: a toy with a key in its back
  remark: It has no fear, and no steering.
  colour: grey
  frames: ["  8\n<:3)~", "  -\n<:3)-"]
Drum:
  kind: toy
  price: 260
  from_day: 21
  about: a toy; warn the neighbours
  remark: You may come to regret this.
  colour: orange
  frames: ["\\  /\n(==)\n|XX|", "_  _\n(==)\n|XX|"]
Bubble Wand:
  kind: toy
  about: a toy, from Admiral Duck
  colour: cyan
  frames: ["  o .\n O\n-Q", " . O\n   o\n-Q"]
Spinning Top:
  kind: toy
  about: a toy, from Unit Seven
  colour: violet
  frames: [" _|_\n<=-=>\n  V", " _|_\n<-=->\n  V"]

Bow: {kind: hat, price: 20, about: a hat, colour: pink, remark: It is tied on with some difficulty., frames: ['|>o<|']}
Beanie: {kind: hat, price: 70, from_day: 3, about: a hat with a bobble, colour: red, remark: Snug., frames: ["  o\n(###)"]}
Chef's Hat: {kind: hat, price: 150, from_day: 7, about: a hat, colour: plain, remark: The rice has been sent back twice., frames: ["(   )\n |_|"]}
Top Hat: {kind: hat, price: 300, from_day: 14, about: a hat, colour: violet, remark: It was checked for rabbits., frames: [" |~|\n_|_|_"]}
Propeller: {kind: hat, price: 450, from_day: 25, about: a hat that turns, colour: yellow, remark: Take-off is expected any day., frames: ["--+--\n /_\\", " -+-\n /_\\"]}
Viking Helm: {kind: hat, price: 900, from_day: 45, about: a hat, colour: sand, remark: The larder has been raided., frames: ["(  _  )\n `(_)'"]}
Flower: {kind: hat, stars: 2, about: a hat, colour: yellow, remark: It seems to have taken root., frames: ["(*)\n\\|"]}
Halo: {kind: hat, stars: 10, from_day: 10, about: a hat, colour: yellow, remark: Nobody is fooled., frames: ["<===>\n \n", "<=+=>\n \n"]}
Crown: {kind: hat, stars: 25, from_day: 18, about: a hat, colour: yellow, remark: This only makes it official., frames: ["o o o\n\\VVV/"]}
Party Hat: {kind: hat, birthday: 1, about: a birthday present, colour: lime, frames: [" *\n/%\\", " +\n/%\\"]}
Acorn Cap: {kind: hat, about: from Bramble, colour: brown, frames: ["  ,\n(xxx)"]}
Paper Boat: {kind: hat, about: from Postie, colour: plain, frames: ["  /\\\n\\____/"]}
Hard Hat: {kind: hat, about: from Mr Trowel, colour: yellow, frames: [" .o.\n/___\\"]}
Antennae: {kind: hat, about: from Zib, colour: lime, frames: ["o   o\n \\_/", " o o\n \\_/"]}
Mortarboard: {kind: hat, about: from Doctor Hoot, colour: blue, frames: ["_____,\n |_| '"]}
Nightcap: {kind: hat, about: from Dozy, colour: sky, frames: ["  /`o\n(__)"]}

Pot Plant:
  kind: {furniture: left}
  price: 50
  from_day: 2
  about: furniture, for the left corner
  remark: It has been tasted, and will be left alone.
  colour: green
  frames:
    - |2
        \\|//
       \\\|///
         _|_
        \___/
    - |2
        \\|/,
       \\\|//,
         _|_
        \___/
Armchair:
  kind: {furniture: right}
  price: 120
  from_day: 5
  about: furniture, for the right corner
  remark: You are not to sit in it.
  colour: red
  frames:
    - |2
        .----.
       _|:  :|_
      ( |____| )
       |______|
Bookcase:
  kind: {furniture: left}
  price: 240
  from_day: 12
  about: furniture, for the left corner
  remark: The books are sorted by flavour.
  colour: sand
  frames:
    - |
      .-------.
      |HII/ IH|
      |-------|
      |I\ =HII|
      |_______|
Fish Tank:
  kind: {furniture: right}
  price: 400
  from_day: 17
  about: furniture, for the right corner
  remark: The fish is called Lunch. It is only a name.
  colour: cyan
  frames:
    - |
      .~~~~~~~~.
      | ><> o  |
      |_(_)__(_|
       ||    ||
    - |
      .~~~~~~~~.
      | .  <>< |
      |_)_(__)_|
       ||    ||
Fireplace:
  kind: {furniture: left}
  price: 750
  from_day: 28
  about: furniture, for the left corner
  remark: The warmest spot is spoken for.
  colour: orange
  frames:
    - |
      _i______i_
      |#.----.#|
      |#| )( |#|
      |#|(/\)|#|
    - |
      _i______i_
      |#.----.#|
      |#| (  |#|
      |#|)/\(|#|
Piano:
  kind: {furniture: right}
  price: 2500
  from_day: 60
  about: furniture, for the right corner
  remark: It knows one piece, and plays it by walking.
  colour: violet
  frames:
    - |2
        d
      .--------.
      |  [==]  |
      |IIIIIIII|
      |   ..   |
    - |2
            d'
      .--------.
      |  [==]  |
      |IIII.III|
      |   ..   |
Fountain:
  kind: {furniture: left}
  price: 5000
  from_day: 120
  about: furniture, for the left corner
  remark: It still prefers to drink from your glass.
  colour: sky
  frames:
    - |2
        .':'.
       : \_/ :
       '  |  '
      (~~~~~~~)
    - |2
        '.:.'
       . \_/ .
       :  |  :
      (-~-~-~-)
Rocket:
  kind: {furniture: right}
  price: 9999
  from_day: 200
  about: furniture, for the right corner
  remark: Only to the moon, and back by tea.
  colour: red
  frames:
    - |2
          /\
         |()|
         |  |
        /|__|\
         '..'
    - |2
          /\
         |()|
         |  |
        /|__|\
         .''.
Castle:
  kind: {furniture: left}
  price: 20000
  from_day: 300
  about: furniture, for the left corner
  remark: It prefers the box that it came in.
  colour: sand
  frames:
    - |2
          |>
      nnn_|_nnn
      |o|   |o|
      | |.-.| |
      |_||_||_|
    - |2
          |~
      nnn_|_nnn
      |o|   |o|
      | |.-.| |
      |_||_||_|
Toadstool:
  kind: {furniture: right}
  about: from Puddle
  colour: red
  frames:
    - |2
        .-o-.
       (o___o)
         |_|
Snow Friend:
  kind: {furniture: left}
  about: from Tux Major
  colour: plain
  frames:
    - |2
         _H_
        (o>o)
      >-( : )-<
       (__:__)
Telescope:
  kind: {furniture: right}
  birthday: 3
  about: a birthday present
  colour: yellow
  frames:
    - |2
            _.O
        _.-'.-'
       '-'|'
         /|\
Treasure:
  kind: {furniture: left}
  about: from Cinder
  colour: yellow
  frames:
    - |2
        +
        .$$$$.
       |==[]==|
       |______|
    - |2
              +
        .$$$$.
       |==[]==|
       |______|

Seascape:
  kind: {furniture: left_wall}
  price: 100
  from_day: 6
  about: a picture, for the wall
  remark: It is a little crooked, or the sea is.
  colour: blue
  frames: [".-------.\n|~~_|>~~|\n'-------'"]
Wall Clock:
  kind: {furniture: right_wall}
  price: 180
  from_day: 9
  about: for the wall
  remark: It always says nearly dinner.
  colour: sand
  frames: ["  /^\\\n |(L)|\n  o'", "  /^\\\n |(L)|\n   'o"]
Fairy Lights:
  kind: {furniture: middle_wall}
  stars: 5
  from_day: 4
  about: for the wall
  remark: Only one evening went on untangling them.
  colour: pink
  frames: ["-.-.-.-.-\n * o * o", "-.-.-.-.-\n o * o *"]
Disco Ball:
  kind: {furniture: middle_wall}
  stars: 40
  from_day: 35
  about: for the wall
  remark: Bedtime has become a negotiation.
  colour: cyan
  frames: [" .  |  +\n  (###)\n +     .", " +  |  .\n  (%%%)\n .     +"]
Shooting Star:
  kind: {furniture: right_wall}
  stars: 100
  from_day: 90
  about: for the wall
  remark: So this is where all the wishes went.
  colour: yellow
  frames: ["-- .\n  --= *\n .", " -- \n . -== +\n     ."]
Bunting:
  kind: {furniture: middle_wall}
  birthday: 2
  about: a birthday present
  colour: lime
  frames: ["-._____.-\n V V V V"]
Portrait:
  kind: {furniture: left_wall}
  birthday: 4
  about: a birthday present
  colour: yellow
  frames: ["#=======#\n| (^v^) |\n#=======#"]
Gold Cup:
  kind: {furniture: right_wall}
  birthday: 52
  about: for a whole year together
  colour: yellow
  frames: [" (\\_1_/)\n   )_(\n========="]
Lace:
  kind: {furniture: right_wall}
  about: from Miss Eight
  colour: grey
  frames: ["-+--+--+.\n  `-+--+|\n      `-|"]
Map:
  kind: {furniture: left_wall}
  about: from Gerald
  colour: sand
  frames: [" _______\n) o.-.x (\n'-------'"]
Lantern:
  kind: {furniture: middle_wall}
  about: from Boo
  colour: orange
  frames: ["    |\n  ((*))\n    '", "    |\n  ((+))\n    '"]

Stew:
  kind: {treat: fill}
  price: 20
  from_day: 2
  about: fills it right up
  remark: There is no room left for anything at all.
  colour: brown
  frames: ["  ) ) )\nc(~o~~~)\n  \\___/"]
Ginger Tea:
  kind: {treat: cure}
  price: 25
  about: cures, and restores its health
  remark: Warm to the very toes, and as good as new.
  colour: orange
  frames: ["  ( (\n |~~~|)\n \\___/"]
Ice Cream:
  kind: {treat: cheer}
  price: 25
  from_day: 3
  about: makes it as happy as can be
  remark: Nothing has ever been wrong.
  colour: pink
  frames: ["  (@@)\n  \\##/\n   \\/"]
Salad:
  kind: {treat: slim}
  price: 15
  from_day: 3
  about: takes off 5 of its weight
  remark: It feels lighter, and rather virtuous.
  colour: lime
  frames: [" %&o%&\n\\_____/"]
Fizzy Pop:
  kind: {treat: energise}
  price: 15
  from_day: 8
  about: restores all its energy
  remark: It can hear colours.
  colour: red
  frames: ["  o /\n |.o|\n |__|"]
Clever Cookie:
  kind: {treat: inspire}
  price: 40
  from_day: 13
  about: readies it for another lesson
  remark: It would like a lesson now, please.
  colour: sand
  frames: ["  .--.\n ( ?. )\n  `--'"]
Blueberries:
  kind: {treat: {dye: Sir Wobble}}
  price: 30
  from_day: 16
  about: turns it blue
  remark: It has gone blue all over. Milk will undo that.
  colour: blue
  frames: ["  oOo\n OoOoO"]
Beetroot:
  kind: {treat: {dye: Blossom}}
  price: 30
  from_day: 19
  about: turns it pink
  remark: It has gone pink all over. Milk will undo that.
  colour: purple
  frames: ["  \\|/\n (   )\n  `.'"]
Milk:
  kind: {treat: undye}
  price: 5
  from_day: 5
  about: brings back its own colour
  remark: It is its own colour, but for the moustache.
  colour: plain
  frames: ["  |=|\n /   \\\n |___|"]
Cloud Floss:
  kind: {treat: float}
  price: 60
  from_day: 23
  about: makes it float for hours
  remark: Its feet have left the floor. It does not seem worried.
  colour: sky
  frames: [" (~~~)\n  (~)\n   |"]
