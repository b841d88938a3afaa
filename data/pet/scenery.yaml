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
help: |-
  Feed it, play with it and clean up after it. It calls (!) when it needs you, and sometimes for nothing: discipline is for those times. Put the light out before you go.
  Keys: A confirms, S moves on, D goes back, and : opens a line for answers such as wait 8h.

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
