Left or Right:
  rules: pointing
  about: guess where it will point

Higher or Lower:
  rules: numbers
  about: guess the next number
  toy:
    name: Dice
    price: 150
    art: |
      .-----.
      |o o o|
      '-----'

Last Berry:
  rules: berries
  about: outwit it, berry by berry
  toy:
    name: Basket
    price: 100
    art: |2
       .---.
      /ooooo\
      \#####/
