# A monster has a `place` in the story, or a `depth`: its first floor in the Depths.
# Loot is in percent. Each is rolled alone, and the first drops when nothing else did.
Goblin:
  place: Red Forest
  returns: true
  hp: 3
  damage: [1, 2]
  protection: [0, 2]
  xp: 3
  gold: 10
  loot: {Goblin Ear: 75, Rusty Sword: 75}
  text: A Goblin is hiding behind a tree much thinner than itself.
  taunt: '"Your money or your... other money!"'
  beaten: It stomps off to complain. The next one in the queue steps up.
  colour: lime
  art: |2
    __      ,,,      __
    \ '-. .'   '. .-' /
     '.  V \   / V  .'  /|
       '-| (o)(O) |-'  / /
          \  (_  /    / /
           \VvvV/   -+-'
          /|_##_|\__/
Troll:
  place: Red Lake
  returns: true
  hp: 4
  damage: [1, 3]
  protection: [1, 3]
  xp: 4
  gold: 15
  loot: {Troll Eye: 75, Club: 75}
  text: A Troll sits in the shallows, leaving rude comments for the ducks.
  taunt: '"Actually," says the Troll, and picks up its club.'
  beaten: It sinks, still arguing. Another bobs up to agree with it.
  colour: green
  art: |2
         _.-\|/-._     .--.
       .' ==   == '.  (o . )
      (|  (.)  (o) |)  \ o/
       |    (___)  |    ||
       | /\______/\|    ||
      .'\__________/'.-(__)
    ~~~^~~~~^~~~~~^~~~~^~~~
Oliver the Chosen One:
  place: Dungeon Entrance
  hp: 5
  damage: [2, 4]
  protection: [2, 4]
  xp: 5
  gold: 20
  loot: {Dungeon Key: 100, Oliver's Ponytail: 75, Oliver's Brain: 25, Robe of the Hopeless: 75}
  text: Oliver the Chosen One guards the door, facing the wind for his hair's sake.
  taunt: '"I was CHOSEN. There was only one applicant, but I was chosen."'
  beaten: '"I meant that," says Oliver, from inside a bush.'
  colour: yellow
  art: |2
      *    .-"""-.__
          / /'''\ \_)~~-.
      .   | ^   - |  '~. )
          |   >   | *   ((
           \ \__/'/      )
         .-'\____/'-.   '
        / /\ No.1 /\ \
King Goblin:
  place: First Room
  hp: 5
  damage: [2, 3]
  protection: [1, 3]
  xp: 4
  gold: 15
  loot: {Goblin Ear: 75, Mighty Sword of the Void: 75, Chestplate of the Void: 75}
  text: The King Goblin holds court from the top of a priceless vase.
  taunt: '"Kneel! Lower. Lower. There, now I am taller."'
  beaten: He abdicates, through a window.
  colour: lime
  art: |2
           o  o  o
    __     |\/\/\|     __
    \ '-. _|_____|_ .-' /
     '.  V  \   /  V  .' O
       '-|  (O)(o) |-'   |
         \  \VvvV/ /     |
        (%%%%'--'%%%%)--(|
King Troll:
  place: Second Room
  hp: 6
  damage: [2, 4]
  protection: [2, 4]
  xp: 5
  gold: 20
  loot:
    {Spell Book of Repair: 100, Troll Eye: 75, Hammer of Sunshine: 75, Chestplate of Sunshine: 75}
  text: The King Troll is reading a spell book, upside down, with great authority.
  taunt: '"I have done my own research," he rumbles.'
  beaten: '"I was only joking anyway," he says, and leaves the conversation.'
  colour: green
  art: |2
           \^^^/
       _.--'---'--._
     .'  ===   ===  '.
    (|   (-)   (o)   |)
     | /\  (___)  /\ |
     '.\ \_______/ /.'___
     /  '---------' /_/_/|
Luke the Gentle Giant:
  place: Third Room
  hp: 7
  damage: [3, 5]
  protection: [3, 6]
  xp: 6
  gold: 25
  loot:
    Throne Room Key: 100
    Luke's Beard: 100
    Luke's Mask: 25
    Wand of Fire: 75
    Light Chestplate of Catarina: 75
  text: Luke the Gentle Giant is folded under the ceiling, minding a daisy.
  taunt: '"I am so sorry about this. Do say if it is too hard."'
  beaten: '"Oh, well done," says Luke, and lies down with real relief.'
  colour: sky
  art: |2
    ======================
       /   '     '   \
      (|   o     o   |) _._
       |%,   (_)   ,%| (_o_)
       |%%%%.___.%%%%|   |
     .-'%%%%%%%%%%%%%'-. |/
    /    '%%%%%%%%%'   (__)
Viktor One Foot:
  place: Throne Room
  boss: true
  hp: 15
  damage: [4, 10]
  protection: [4, 8]
  xp: 10
  gold: 300
  loot:
    Viktor's Broken Toe: 100
    Viktor's Glasses: 75
    Viktor's Double Mask: 75
    Viktor's Game Pass: 25
  trick:
    name: Stomp
    every: 3
    warning: Viktor lifts his one foot. It is going to be a big one.
    text: With nothing left to stand on, all of him arrives at once.
    does: [{strike: {power: 190}}]
  extra_life: Viktor falls, gropes for the controller, and presses CONTINUE.
  text: Viktor One Foot is sprawled across the throne. He does not look up.
  taunt: '"I can''t PAUSE it, it''s ONLINE. Oh, now look what you''ve done."'
  beaten: '"Lag," whispers Viktor, and kicks the throne. Something snaps.'
  colour: red
  art: |2
       .-=======-.
      [| \\   // |]
      [|[##]-[##]|]     _
       |    L    |o    ( )ooo
        \ /VVV\ /      /   /
      .-.'-----'.-.___/   /
     (  (+ ___ ::) )_____/

Dust Bunny:
  depth: 1
  hp: 10
  damage: [4, 9]
  protection: [1, 4]
  xp: 8
  gold: 12
  text: A Dust Bunny has been gathering itself for centuries.
  taunt: It twitches its nose. You sneeze first.
  beaten: It is swept under the nearest rug.
  colour: sand
  art: |2
         (\     /)
      .   \\   //   .
        .;%\\%//%;.
       ;%% \   / %%;  .
     . %%% o   o %%%
       ';%%= Y =%%;' .
         '%%|_|%%'
Lost Tourist:
  depth: 1
  hp: 12
  damage: [5, 9]
  protection: [2, 5]
  xp: 10
  gold: 25
  loot: {Sourdough Bread: 50}
  text: A Lost Tourist has been looking for the toilets since the Bronze Age.
  taunt: '"EXCUSE ME. DO. YOU. WORK. HERE?"'
  beaten: He leaves you two stars.
  colour: cyan
  art: |2
          _.---._
       __/_______\__
          | O O |   ?
          |  A  |
          '|"""|'  ____
        /*-[(o)]-*/ /\ /|
       /_|*_*_*_|_\/__\/
Mimic:
  depth: 2
  hp: 12
  damage: [5, 11]
  protection: [4, 7]
  xp: 13
  gold: 45
  text: A Mimic wears a label that says ORDINARY CHEST. It is breathing.
  taunt: '"Open me," it says, and then, "I mean, creak."'
  beaten: It shuts up.
  colour: brown
  art: |2
        .-----------.
       /  (o)   (o)  \
      /_______________\
      \/\/\/\/\/\/\/\/
        (___  \
      /\/\/\\__)/\/\/\
      |______[_]______|
Gift-Wrapped Mummy:
  depth: 3
  hp: 18
  damage: [6, 11]
  protection: [3, 6]
  xp: 16
  gold: 30
  trick:
    name: Tangle
    every: 3
    warning: The Mummy is picking at the end of its sticky tape.
    text: You are wrapped, with a neat little bow.
    does: [{weaken: 1}, {strike: {}}]
  text: A Gift-Wrapped Mummy lurches closer. They ran out of bandages.
  beaten: It comes undone, and asks you to save the paper.
  colour: pink
  art: |2
          (\ /)
         .-=X=-.
        /=/=|=/=\
        |=(O)=-=|
        \=/===/=/ ______,,
        /==\=|=\=/=/==/=''
       |=/==-|-=/=|~-.
The Curator:
  depth: 5
  boss: true
  hp: 45
  damage: [7, 13]
  protection: [4, 8]
  xp: 70
  gold: 250
  loot: {Dragon Tea: 100}
  trick:
    name: Shush
    every: 4
    warning: The Curator raises one finger to her lips.
    text: It is the loudest quiet you have ever heard.
    does: [{strike: {}}, {stun: 100}]
  text: The Curator floats before the stairs, writing a small label with your name on it.
  taunt: '"Hero, early modern, some damage. You will look lovely in a case."'
  beaten: '"Do not touch anything," she sighs, and fades.'
  colour: violet
  art: |2
           -(@)-
          .-'''-.
         / _   _ \
        ~|(o)-(o)|~   .---.
         \   |)  /    |YOU|
        .-'--||-'-.___'---'
        \/\/\/\/\/\/
Empty Armour:
  depth: 6
  hp: 18
  damage: [8, 15]
  protection: [7, 11]
  xp: 26
  gold: 45
  text: An Empty Armour stands guard. It is what is on the outside that counts.
  taunt: It says something brave and hollow.
  beaten: It goes to pieces, with a noise like a kitchen falling downstairs.
  colour: sky
  art: |2
           ,~~~      |\
          .-^-.      | )
         | === |     |/
         |_:::_|     |
       (__)   (__)   |
        || \|/ |\___[|
        [] /_\ |     |
Bookworm:
  depth: 6
  hp: 26
  damage: [9, 15]
  protection: [3, 7]
  xp: 26
  gold: 40
  trick:
    name: Spoiler
    every: 3
    warning: The Bookworm clears its throat.
    text: It tells you how this ends. No armour can stop that.
    does: [{strike: {power: 70, pierce: true}}]
  text: A Bookworm the size of a sofa is finishing a trilogy, with mustard.
  beaten: It curls up with a good book.
  colour: orange
  art: |2
          .---.
        -(o)-(o)-
          \ u /    .--.
          (___)   (_()_)
          (___)__(__)(__)
       ___(______/___(__)_
      /______\|/_________/
Gargoyle on Break:
  depth: 8
  hp: 26
  damage: [10, 18]
  protection: [7, 12]
  xp: 36
  gold: 60
  loot: {Cave Cheese: 40}
  text: A Gargoyle on Break has ten minutes left, and you are in them.
  taunt: '"Eight hundred years on that gutter. I had just sat down."'
  beaten: It keeps a stony silence.
  colour: grey
  art: |2
     /\    (\___/)    /\
    /  \   (-   -)   /  \
    /\/\\  ( VuV )  //\/\
        \\_/'---'\_//  ))
          ( |   | )--c[_]
          (_/   \_)
        ==mm=====mm==
Tyrannosaurus Wrecks:
  depth: 10
  boss: true
  hp: 80
  damage: [12, 20]
  protection: [6, 12]
  xp: 200
  gold: 600
  loot: {Elixir of Second Breakfast: 100}
  trick:
    name: Chomp
    every: 3
    warning: The great jaw swings open, on wires.
    text: You go in at the mouth and drop out through the ribs.
    does: [{strike: {power: 160}}]
  text: Tyrannosaurus Wrecks is one shin short, and has noticed.
  taunt: It tries to shake its fist at you. You have to lean in to see.
  beaten: It goes extinct again.
  colour: sand
  art: |2
       _.-------.
      / ..  (O)  \
      VvVvVvVv\   \_
       ^A^A^A^/  /|||\_
       '-----'\_/||||||\__
            ,,_/ \||||/--->
                 _/  \_
Wax Double:
  depth: 11
  hp: 36
  damage: [13, 22]
  protection: [7, 12]
  xp: 52
  gold: 80
  trick:
    name: Hot Wax
    every: 3
    warning: The Wax Double lights its wick.
    text: It drips on you, on purpose.
    does: [{strike: {}}, {burn: 3}]
  text: A Wax Double of you stands here. Your nose is not like that. Is it?
  beaten: It has a meltdown.
  colour: yellow
  art: |2
             (
            (_)
          .--|--.
         | o     |
         |  _> O |
         |U \__ U|
       _.'U|___|.'U._
School Trip:
  depth: 13
  hp: 44
  damage: [14, 24]
  protection: [6, 11]
  xp: 66
  gold: 90
  loot: {Cave Cheese: 50}
  trick:
    name: Questions
    every: 3
    warning: Thirty small hands go up.
    text: Why? But why? But WHY?
    does: [{strike: {power: 80}}, {strike: {power: 80}}]
  text: A School Trip of imps comes round the corner. The teacher is long gone.
  taunt: They have had their packed lunches. They had them at nine.
  beaten: They go and wait on the coach.
  colour: red
  art: |2
        \\   (\_/)   //
      (\_/)  (o o)  (\_/)
      (>.<)\ ( O ) /(o.O)
    (\_/) (\_/) (\_/) (\_/)
    (^v^) (o_o) (-w-) (O.O)
    /[_]\ /[_]\ /[_]\ /[_]\
     / \   / \   / \   / \
The Night Manager:
  depth: 15
  boss: true
  hp: 90
  damage: [16, 27]
  protection: [9, 15]
  xp: 500
  gold: 1500
  loot: {Elixir of Second Breakfast: 100}
  trick:
    name: Closing Time
    every: 4
    warning: The Night Manager looks at her watch, and breathes in.
    text: The museum is now closed, and also on fire.
    does: [{strike: {power: 130}}, {burn: 4}]
  extra_life: She clocks out. She clocks back in. It is a double shift.
  text: The Night Manager is a dragon with a lanyard. You did ask to speak to her.
  taunt: '"Is there a problem?"'
  beaten: '"Your feedback is important to us," she says, and lets you by.'
  colour: orange
  art: |2
            /\__/\    /\/\
       ____/ \  / \  / /\ \
      (oo    o  o  \/ /  \/
    ~~ \VvVvV      | /\/\/
    ~~~ '^^^^--.   |/
              / \ / \
             /  [ID] \
