title: |2
   ___         _       _     ___     _
  | _ \___  __| |_____| |_  | _ \___| |_
  |  _/ _ \/ _| / / -_)  _| |  _/ -_)  _|
  |_| \___/\__|_\_\___|\__| |_| \___|\__|

      .-~~~-.       .-.       /\_/\
     /  ^ ^  \     / . \    =( ^w^ )=
    (    u    )   ( .  .)     /   \  )
     `-------'     `---'     (_m_m_)'
credits: |
  Pocket Pet is part of Pocket Arcade, under the MIT licence. Its pictures and music were made for it.
  With thanks to every keyring pet that beeped in class.

sick: {eye: "x", mouth: "~"}
hungry: {eye: "O", mouth: "o"}
bored: {eye: ".", mouth: "_"}
sleepy: {eye: "u", mouth: "o"}
asleep: {eye: "-", mouth: "."}
delighted: {eye: "^", mouth: "v"}
gaping: {eye: "^", mouth: "O"}
cross: {eye: ";", mouth: "n"}

egg: |2
     .-.
    / . \
   / o  .\
  (  .  o )
   `-----'
cracked_egg: |2
     .-.
    / . \
   /\/\/\\
  (  .  o )
   `-----'
open_egg: |2
     .-.
    /\/\\
     o o
  (\/\/\/\)
   `-----'
stone: |2
     .---.
    /     \
    |  <3 |
    |     |
  ,,|_____|,,
sitter:
  - |2
       @
     (o-o)
     /| |\x
     /___\#
      d b
  - |2
       @
     (o-o)
     /| |\+
     /___\#
      d b
flower:
  - |2
     *
    \|/
  - |2
      *
    \/,
lamp: |2
   _|_
  /___\
window: |
  .---.---.
  |       |
  '---'---'
birthday_cake: |2
   i i i
  (~~~~~)
  |_____|
suitcase: |2
   _n_
  [___]
