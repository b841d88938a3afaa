# How the story starts and ends. A pack replaces this file field by field.
title: |2
      )        __  __  _        _         (
     (_)      |  \/  |(_) _ _  (_)       (_)
     \_/      | |\/| || || ' \ | |       \_/
      |       |_|  |_||_||_||_||_|        |
    ___
   |   \  _  _  _ _   __ _  ___  ___  _ _
   | |) || || || ' \ / _` |/ -_)/ _ \| ' \
   |___/  \_,_||_||_|\__, |\___|\___/|_||_|
                     |___/
tagline: Please do not feed the exhibits.
credits: |-
  Mini Dungeon is part of Pocket Arcade, and free under the MIT licence.
  Its words, pictures and music were made for this game.
  Renovations by Viktor One Foot, who has not been paid.
  No goblins were harmed. The ears grow back.
intro: >-
  Compass House lived off its dungeon, the finest museum in the land, until
  Viktor One Foot and his two guards offered to renovate it. He filled it, and
  the woods, with goblins and trolls, then locked himself in the throne room to
  play games. The town needs a hero. You own a stick.
knocked_out: >-
  You wake at Home, healed, with all your things. Whoever carried you back has
  also done the washing-up.
ending: >-
  The museum reopens on Tuesday. The goblins stay on as guides, the trolls run
  the cloakroom, and Viktor must dust every exhibit before he is allowed any
  screen time. You are shown on a postcard.

  Then a cleaner moves the throne, and finds stairs. They go down a long way.
  The Depths are open.
ending_art: |2
     *     .   o   .     *
        o     /^\     o
   .    |\   /   \   /|   .
        | \_/ <*> \_/ |
     *  |  o   o   o  |  *
        |=============|
        '-------------'
help:
  setup: |-
    Type a name or its number. The game saves itself as you go.
  exploring: |-
    "Next" is your aim. Stuck? hint gives the words to type.
    Walk with n, s, e, w or the arrow keys; go PLACE takes you back anywhere.
    Here: look, examine X, talk (t), ask about X, fight (f), rest, buy X, sell X.
    Things: take, equip, drink, drop. Sentences work, and so do e then s and again.
    Pages: map (m), quests, player (p), inventory (i), exits.
    Small map: @ you, o been, ? not yet, # locked, > stairs.
  fighting: |-
    attack (a), an ability by name or number, defend, drink (d) or run (r).
    A blow deals its damage roll less the protection roll.
    Defend when a blow is announced: it is blunted, and you hit back.
    Running always works. Looking at your inventory (i) costs no turn.
lines:
  floor: "The Depths, floor {floor}"
  no_bed: There is no bed here.
  no_way_up: There is no way up from here.
  no_such_place: There is no such place on the map.
  nowhere_to_go: You have not been anywhere else yet.

home: Home
gold: 20
weapon: The Mighty Wooden Stick
armour: The Mighty Useless Clothes
items: [Healing Potion]
finale: Defeat Viktor

# The experience needed for level 2, level 3 and so on.
levels: [6, 18, 40, 70, 115, 190, 280, 400, 550, 750, 1000, 1300, 1700, 2200, 2800, 3600, 4600,
  5800, 7200, 9000, 11000, 13500, 16500, 20000, 24000, 29000, 35000, 42000, 50000]
