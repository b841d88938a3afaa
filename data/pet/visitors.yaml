# A visitor first calls on its day, and waits until the day is out.
# It brings its gift the first time, and has the next of its lines at each call. Art: 10 by 4.

Bramble:
  about: a hedgehog
  from_day: 2
  gift: Acorn Cap
  colour: brown
  art: |2
      ,\\\\\,
    <o_\\\\\\
      "    "
  lines:
    - I live under your shed. I thought it was time that one of us said something.
    - I would shake hands, but people never come back afterwards.
    - I am going to sleep until March. Do not tell me how anything ends.
Admiral Duck:
  about: a duck
  from_day: 4
  gift: Bubble Wand
  colour: yellow
  art: |2
      _A_
    =(o )__,
     (  =_/
    ~~~~~~~~
  lines:
    - I command the whole of the bath, from the taps to the sponge.
    - We lost the soap last night, with all hands.
    - There is talk of a pond. I put it down to sailors' tales.
Postie:
  about: a pigeon
  from_day: 6
  gift: Paper Boat
  colour: sky
  art: |2
      __
    <(o )_
    [v](__\>
        LL
  lines:
    - A letter for you. It rained, so I have made it into a boat.
    - Nothing today. I flew eleven miles to tell you.
    - A card from the seaside. It says that the deckchairs are all that was promised.
Puddle:
  about: a frog
  from_day: 9
  gift: Toadstool
  colour: green
  art: |2
      (o)(o)
     ( \__/ )
    _/|_||_|\_
  lines:
    - I have brought my own chair. Keep it; I am a restless sitter.
    - I was a prince once. The hours were dreadful.
    - Lovely weather. It has not stopped for days.
Mr Trowel:
  about: a mole
  from_day: 11
  gift: Hard Hat
  colour: grey
  art: |2
       .--.
     *(-- )
     m(    )m
    .:%%%%%:.
  lines:
    - This is not Peru.
    - I turned left this time. Is it Peru now?
    - I have been thinking. Perhaps Peru is the friends one surfaces under.
Mrs Bumble:
  about: a bee
  from_day: 12
  gift: Ice Cream
  colour: yellow
  art: |2
       ()()
     (o|||)-
       ''

  lines:
    - I cannot stay, I cannot stay. Four thousand at home, and all of them mine.
    - I would tell you the way to the clover, but it is rather a long dance.
    - They say that I should not be able to fly. They say it from the ground.
Miss Eight:
  about: a spider
  from_day: 13
  gift: Lace
  colour: purple
  art: |2
        |
        |
    //(oo)\\
    // '' \\
  lines:
    - I have run you up a little something for the corner. Please do not dust it.
    - Four pairs of slippers I have lost, and all of them left feet.
    - You put my cousin outside in a glass. She says the view was marvellous.
Gerald:
  about: a snail
  from_day: 16
  gift: Map
  colour: sand
  art: |2
    \/  .--.
    oo ( @  )
    (_'-'--'_
  lines:
    - I came as soon as I heard about the egg.
    - I was on my way home, and found that I had brought it with me.
    - Cannot stop. I am due at the gate by autumn.
Doctor Hoot:
  about: an owl
  from_day: 18
  gift: Mortarboard
  colour: orange
  art: |2
     ^-----^
     (O) (O)
     (  v  )
      -m-m-
  lines:
    - I have examined your pet, and award it a degree in Being About.
    - It is not "who". It is "whom". I have been saying so all night.
    - My book on mice has had a very cold reception from mice.
Sideways Sid:
  about: a crab
  from_day: 19
  gift: Fizzy Pop
  colour: red
  art: |2
    (\/)  (\/)
      \(oo)/
      //""\\
  lines:
    - I was not coming here. I was facing somewhere else entirely.
    - I am told that I should be more straightforward.
    - This is a new shell. Be honest. No, do not.
Boo:
  about: a small ghost
  from_day: 20
  gift: Lantern
  colour: plain
  art: |2
      .---.
     ( o o )
     |  o  |
     '^'^'^'
  lines:
    - Boo. Sorry. Was that too much?
    - I am meant to haunt next door, but they keep it so dark.
    - I walked through your fridge. The milk has about two days.
Unit Seven:
  about: a robot
  from_day: 23
  gift: Spinning Top
  colour: cyan
  art: |2
       _i_
      [o_o]
     /|=+=|\
      d   b
  lines:
    - I WAS SENT TO STUDY FUN. PLEASE HOLD THIS AND DEMONSTRATE.
    - I HAVE HAD ONE FUN. I WOULD LIKE TO REQUEST ANOTHER.
    - MY REPORT IS FINISHED. I HAVE NOT SENT IT, OR THEY WILL CALL ME HOME.
Woolly:
  about: a sheep
  from_day: 24
  gift: Cloud Floss
  colour: plain
  art: |2
       .@@@@.
    <(oo)@@@@@
       '@@@@'
        || ||
  lines:
    - I am number forty-one. You usually drop off before you get to me.
    - I have left the flock to find myself. The others are just outside.
    - That jumper. I feel that we have met.
Tux Major:
  about: a penguin
  from_day: 25
  gift: Snow Friend
  colour: blue
  art: |2
       .-.
     <(o  )
     /(   )\
      ^^ ^^
  lines:
    - This is my friend. He does not say much, and must be kept from the fire.
    - I could fly if I chose. I find it showy.
    - Might I stand in your freezer for a moment? It has been a long week.
Pipistrelle:
  about: a bat
  from_day: 26
  gift: Beetroot
  colour: violet
  art: |2
     /\ ^^ /\
    /  (oo)  \
    \/\ vv /\/

  lines:
    - What a lovely ceiling you have, and so much furniture on it.
    - I hear that you are well. I hear everything. Please chew more quietly.
    - It is only beetroot. I do wish that people would not scream.
Zib:
  about: a tourist from space
  from_day: 27
  gift: Antennae
  colour: lime
  art: |2
       (oo)
     .-'--'-.
    (_o_oo_o_)
       /  \
  lines:
    - Take me to your leader. Oh, I see. It is the small one.
    - I have given your planet four stars. It only had the one.
    - At home nobody believes in you.
Dozy:
  about: a dormouse
  from_day: 30
  gift: Nightcap
  colour: sand
  art: |2
          z
     ()_() z
     (-.-)
     (")(")~
  lines:
    - I came to say something important. It was. It was. Mm.
    - Do not mind me. I am only resting my whole self.
    - I have remembered what it was. It was good night.
Cinder:
  about: a young dragon
  from_day: 50
  gift: Treasure
  colour: red
  art: |2
      ^^  /\
    ~(oo)/__\
     (  ^^ )>
      LL LL
  lines:
    - Will you mind my hoard? It is lumpy, and I cannot sleep.
    - I sneezed on the way here. You used to have a gate.
    - Mother says I shall be terrible when I grow up. She is just being kind.
