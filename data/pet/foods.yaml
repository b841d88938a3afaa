# bites: the food whole, then after each mouthful; at most 8 by 3.

Rice Bowl:
  course: meal
  supply: home
  remark: Not a grain is left.
  colour: plain
  bites:
    - |2
       .:::.
      (:::::)
       \___/
    - |2
       .:::.
       \___/
    - |2
       \___/

Fried Eggs:
  course: meal
  supply: home
  remark: Yolk everywhere.
  colour: yellow
  bites:
    - |2
       ~   ~
      (o)-(o)
      \=====/
    - |2
           ~
          (o)
      \=====/
    - |
      \=====/

Cake:
  course: snack
  supply: home
  remark: There is icing on the ceiling.
  colour: pink
  bites:
    - |2
        i i
      |~~~~~|
      |_____|
    - |2
          i
         (~~|
        .(__|
    - |2
       . ..:.

Steak:
  course: snack
  supply: {once: {price: 50}}
  remark: The bone is put away for later.
  colour: red
  bites:
    - |2
       .---.
      (#####)
      8=`-'=8
    - |2
         .-.
         )##)
      8==`'=8
    - |
      8=====8

Apple:
  course: meal
  supply: {pantry: {price: 5, start: 3}}
  health: {blob: 6, cat: 3}
  energy: 4
  remark: Crunch.
  colour: red
  bites:
    - |2
        _|/
       (   )
        `-'
    - |2
        _|/
        )  )
        `-'
    - |2
        _|/
        ) (
        `-'

Banana:
  course: meal
  supply: {pantry: {price: 5, start: 3}}
  health: {blob: 4, cat: 2}
  energy: 15
  remark: Mind the peel.
  colour: yellow
  bites:
    - |
      ,     ,
      \`---'/
       `---'
    - |2
          _,
        /(_/
       /-'\
    - |2
         ,
       _/|\_

Strawberry:
  course: snack
  supply: {pantry: {price: 8, start: 3}}
  health: {blob: 5, cat: 4}
  energy: 2
  remark: Everything is a little pinker now.
  colour: red
  bites:
    - |2
       \VVV/
       (:.:)
        \:/
    - |2
       \VVV/
       (:^^'

    - |2
       \VVV/

Cooked Fish:
  course: meal
  supply: {pantry: {price: 15, start: 3}}
  health: {blob: 8, cat: 12}
  energy: 10
  remark: Only the bones remain.
  colour: orange
  bites:
    - |2
        ) )
      <o)))><
      \=====/
    - |2
          )
      <o++)><
      \=====/
    - |
      <x+++><
      \=====/

Raw Fish:
  course: meal
  supply: {pantry: {price: 3, start: 3}}
  health: {blob: -10, cat: -6}
  energy: -5
  remark: That did not go down well.
  colour: cyan
  bites:
    - |2
        o
       . _,
      <o))))<
    - |2
          ,
      <x++))<
    - |
      <x++++<

Chocolate:
  course: snack
  supply: {pantry: {price: 10, start: 3}}
  health: {blob: -5, cat: -30}
  energy: 20
  warning: {cat: "DANGER: poisonous to cats"}
  remark: Sweet now, sorry later.
  colour: brown
  bites:
    - |
      [#][#]
      [#][#]
      |~~~~|
    - |2
         [#]
      [#][#]
      |~~~~|
    - |
      /~\/~\
