# What a person sells is written on the items, under `sold_by`.
James:
  place: White Horse Tavern
  text: James the innkeeper is polishing a glass that gave up long ago.
  says: >-
    Two customers this week! One was a moth, but still. There's bread and
    potions to buy, and you can rest by the fire for nothing.
  colour: orange
  art: |2
          .-----.
         ( o   o )    .~~.
          \ _U_ /     |  |]
         ~~~' '~~~    |__|
        /|  \_/  |\___/ /
       ( | |   | |_____/
    ======================
Ian:
  place: Alchemist's House
  text: Ian the alchemist peers at you from where his eyebrows used to be.
  says: >-
    Biscuit is quite himself again, thank you. He does still lay the odd egg,
    but we have decided to see that as a bonus.
  colour: lime
  art: |2
       \\ \|/ //   ^-\/--\/-~
       .-'''''-.  (oo_____)
      |(@)---(@)|   U   o
       \   >   /       O
        '.~~~.'      | |
       /|\ V /|\____/~~~\
      / | : : |____(_____)
Cenk:
  place: Nerd Shrine
  text: Cenk the shopkeeper is sorting his dice by how much he trusts them.
  says: >-
    Welcome to the shop! Buy, sell, do not breathe on the boxes. Each great
    weapon favours one class, and I would not face Viktor without one.
  opens_after: Easy Repairs
  buys: true
  colour: cyan
  art: |2
         ,;;;;;;,
         ;'     ;      /\
        -[o]-[o]-     /20\
         \  L   /    /____\
          '.==.'      \  /
        /| >o< |\______\/
    ====================='
Dominique:
  place: Cabin in the Woods
  text: Dominique the hermit is pretending, quite hard, to be a coat.
  says: >-
    Listen to that. Nothing. Isn't it lovely? You may visit again whenever you
    like, in about ten years.
  colour: purple
  art: |2
           .-^-.
          / ___ \     ,_,
         | /- -\ |   (o,o)
         | \ ~ / |   {`"'}
        /   '-'   \  -"-"-
       /  \_c[_]_/ \   |
      /_____________\  |
