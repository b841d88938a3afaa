# One for each form. In a frame, each E becomes an eye and U the mouth; at most 15 by 5.

Drip:
  colour: cyan
  about: A single drop, mostly eyes.
  face: {eye: "o", mouth: "."}
  frames:
    - |2
         ,
        / \
       (EUE)
        `-'
    - |2
        .^.
      ( EUE )
       `---'

Pudding:
  colour: yellow
  about: It has set a little, and wobbles with pride.
  face: {eye: "o", mouth: "u"}
  frames:
    - |2
        .-~~~-.
       /  E E  \
      (    U    )
       `-------'
    - |2
       .-~~~~~-.
      (   E E   )
      (____U____)

Gloop:
  colour: purple
  about: It drips on the furniture and says that you would not understand.
  face: {eye: "o", mouth: "~"}
  frames:
    - |2
         \\|//
       .-"""""-.
      (   E E   )
       )   U   (
      (_.-._.-._)
    - |2
         \|//,
       .-"""""-.
      (   E E   )
       )   U   (
      (__.-.__.,)

Sprout:
  colour: lime
  about: Something green has come up, and it is very pleased about it.
  face: {eye: "o", mouth: "v"}
  frames:
    - |2
         <\ />
        .--Y--.
       /  E E  \
      (|   U   |)
       `-u---u-'
    - |2
         <\_/>
        .--Y--.
      \/  E E  \/
       |   U   |
       `u-----u'

Sludge:
  colour: brown
  about: It expects very little, and is fond of you anyway.
  face: {eye: "=", mouth: "_"}
  frames:
    - |2
           o   .
          .-----.
        _/  E E  \
       (     U    `.
      (__.--.___.-._)
    - |2
          .    O
          .--o--.
         /  E E  \_
       .'    U     )
      (_.-.___.--.__)

Jelly:
  colour: sky
  about: It drifts through life, an inch above the carpet.
  face: {eye: "o", mouth: "u"}
  frames:
    - |2
        .-"""-.
       /  E E  \
      (____U____)
        ( ( ( (
        ) ) ) )
    - |2
        .-"""-.
       /  E E  \
      (____U____)
        ) ) ) )
        ( ( ( (

Blossom:
  colour: pink
  about: All that love has come out as flowers.
  face: {eye: "^", mouth: "v"}
  frames:
    - |2
         (\(_)/)
        .-(/|\)-.
       /  E   E  \
      (| "  U  " |)
       `--u---u--'
    - |2
        *(\(_)/)
        .-(/|\)-. *
      \/  E   E  \/
       | "  U  " |
       `-u-----u-'

Sir Wobble:
  colour: blue
  about: Brave, punctual and only slightly runny.
  face: {eye: "o", mouth: "-"}
  frames:
    - |2
           _,~>
         ./_|_\.    |
       _/  E E  \   |
      [+]   U    )=-+
       V`-------'
    - |2
           _,~~>   |
         ./_|_\.   |
       _/  E E  \  +
      [+]   U    )=o
       V`-------'

Dumpling:
  colour: sand
  about: Round, warm and always in time for lunch.
  face: {eye: "^", mouth: "o"}
  frames:
    - |2
           ( ( (
         _.-\\|//._
       .'   E E    `.
      (   "  U  "   )
       `-.._____..-'
    - |2
           ) ) )
        _.-\\|//-._
      .'    E E    `.
      (   "  U  "   )
       `-.._____..-'

Comet:
  colour: yellow
  about: It was a piece of the night sky all along.
  face: {eye: "*", mouth: "v"}
  frames:
    - |2
       .     /\     *
         ___/  \___
      -= \  E  E  /
       =- >  U   <  .
      *  /__.''.__\
    - |2
       *     /\     .
         ___/  \___
      =- \  E  E  /
       -= >  U   <  +
      .  /__.''.__\

Bean:
  colour: sand
  about: It fits in a teacup, and has already tried.
  face: {eye: "o", mouth: "w"}
  frames:
    - |2
       ^___^
      ( EUE )
       "---"~
    - |2
       ^___^
      ( EUE ),
       "---"

Kitten:
  colour: orange
  about: Four paws, and no plan for any of them.
  face: {eye: "o", mouth: "w"}
  frames:
    - |2
        /\_/\
      =( EUE )=
        /   \  )
       (_m_m_)'
    - |2
        /\_/\
      =( EUE )= ,
        /   \  (
       (_m_m_)-'

Scruff:
  colour: brown
  about: It has been somewhere, and will not say where.
  face: {eye: "o", mouth: "x"}
  frames:
    - |2
        /\,,/|
      <( E  E )>
       >\_ U_/<  z
       /' '' '\ z
      (_m_;;_m_)
    - |2
        |\,,/\
      <( E  E )>
       >\_ U_/<
       /' '' '\
      (_m_;;_m_)zz

Mittens:
  colour: sky
  about: Clean paws, a small bell, and opinions about breakfast.
  face: {eye: "o", mouth: "w"}
  frames:
    - |2
        /\___/\
      =(  E E  )=
        \__U__/   )
        /  o  \  (
       (()___())-'
    - |2
        /\___/\
      =(  E E  )=
      ()\__U__/  (
       \   o  \   )
       (_____())-'

Alley Cat:
  colour: grey
  about: It lives in a bin by choice, and lets you visit.
  face: {eye: "-", mouth: "w"}
  frames:
    - |2
         /\___/7
       =( E # E )=
       __m__U__m__
       | | | | | |
       |_|_|_|_|_|
    - |2
         /\___/7
       =( E # E )= ,
       __m__U__m__(
       | | | | | |
       |_|_|_|_|_|
    - |2
         /\___/7
       =( E # E )=,
       __m__U__m__ )
       | | | | | |
       |_|_|_|_|_|
    - |2
         _.-=-._
        /_______\
       _(_E_U_E_)_
       | | | | | |~
       |_|_|_|_|_|

Tabby:
  colour: orange
  about: A proper cat. It will sit on whatever you are reading.
  face: {eye: "o", mouth: "w"}
  frames:
    - |2
       /\_m_/\      _
      (  E E  )    //
      =\__U__/=___//
        ( ) ) ) ) )
        |_||_|-|_||
    - |2
       /\_m_/\    _
      (  E E  )   \\
      =\__U__/=___//
        ( ) ) ) ) )
        /_/\_\-/_/\

Duchess:
  colour: pink
  about: Mostly fur. The rest is dignity.
  face: {eye: "^", mouth: "w"}
  frames:
    - |2
         /\vVv/\
       ={  E E  }= @@
        {{~~U~~}}  @@
       {{ ooooo }} @'
       {{_m___m_}}'
    - |2
         /\vVv/\ *
       ={  E E  }=@@
        {{~~U~~}} @@@
       {{ ooooo }} @'
       {{_m___m_}}'

Butler:
  colour: plain
  about: It brings the tea, then pushes it off the table.
  face: {eye: "-", mouth: "w"}
  frames:
    - |2
        /\___/\    (
      =(  E E  )= c_/
        \__U__/  ----
       /|\>o</|\__/
        |_|:|__|
    - |2
        /\___/\    )
      =(  E E  )= c_/
        \__U__/  ----
       /|\>o</|\__/
      ~ |__|:|_|

Loaf:
  colour: sand
  about: Its legs are believed to be in there somewhere.
  face: {eye: "=", mouth: "w"}
  frames:
    - |2
        /\___/\____
       (  E E  ) / \
      =(   U   )/ / )
       (            )
        `--------~~'
    - |2
        /\___/\.---.
       (  E E  ) / /\
      =(   U   )/ / |
       (            )
        `-------~~-'

Wizard:
  colour: violet
  about: It knows where the red dot goes.
  face: {eye: "*", mouth: "w"}
  frames:
    - |2
           /*\     .
        __/_._\__  *
       =(  E E  )= |
        /\__U__/\__|
       /_*__.__+_\
    - |2
           /+\    *
        __/_*_\__ .+.
       =(  E E  )= /
        /\__U__/\_/
       /_+__*__._\
