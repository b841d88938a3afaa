help: |-
  Keep its food and fun up, and its floor clean. Games earn money, and wishes stars (*).
  Click, use the arrows or the buttons a, s and d, or type: feed apple, hug, sleep, wish, wait 8h.

# Offered to a new pet, for those who would rather click than type.
names: [Mochi, Pickle, Biscuit, Pip, Noodle, Waffle, Olive, Crumpet, Fig, Turnip, Toffee, Moss]

# Said in turn, after the pet's name.
strokes:
  blob:
    - wobbles all over, and takes a while to stop.
    - goes slightly see-through with pleasure.
    - keeps the shape of your hand for later.
    - makes a noise like a happy drain.
    - leans on you. It is like being loved by a trifle.
  cat:
    - purrs like a small, distant tractor.
    - allows it.
    - pushes its whole head into your hand.
    - shows you its belly. It is a trap, and worth it.
    - blinks slowly, which is the highest honour.

birthdays:
  - There is a cake, and it is sat in.
  - Everybody sings. The candle is eaten.
  - The wrapping paper is the best present.
  - It makes a short speech, mostly about lunch.

# The album's hints, for the forms not yet raised.
hints:
  Drip: Some eggs slosh.
  Pudding: A Drip sets in six hours.
  Gloop: A Pudding left to its own devices.
  Sprout: A Pudding kept full and happy.
  Sludge: What comes of being forgotten.
  Jelly: A blob kept well enough, and no more.
  Blossom: A Sprout that is never short of love.
  Sir Wobble: A blob that was taught its manners.
  Dumpling: A blob that never refused cake.
  Comet: Perfect care, perfect manners, and neither thin nor plump.
  Bean: Some eggs purr.
  Kitten: A Bean unfolds in six hours.
  Scruff: A Kitten left to its own devices.
  Mittens: A Kitten kept full and happy.
  Alley Cat: A cat that had to fend for itself.
  Tabby: A cat kept well enough, and no more.
  Duchess: A Mittens that is never short of love.
  Butler: A cat that was taught its manners.
  Loaf: A cat that never refused cake.
  Wizard: Perfect care, perfect manners, and neither thin nor plump.
