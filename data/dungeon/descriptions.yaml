# What `examine` says, by the name of a place, chamber, person or monster. `called` lists its other
# names, or an item's. Each of its `things` answers to any word of its key.

Home:
  called: [house]
  things:
    bed pillow blanket: The dent in it is exactly your shape. You have put years into that.
    chair: It holds the clothes that are too worn for the drawer and too clean for the wash.
    hook sword hero: You put it up the day you decided to be a hero. So far it has held a colander.
Compass House:
  called: [town square, village]
  things:
    compass needle middle: Somebody has scratched out S and written PINT. The needle looks happier.
    square town: Four sides, as advertised. The pigeons have started feeding each other.
    tourists: The last one left a glove. It is dusted on Fridays.
    tavern: It lies to the south, leaning a little, like its customers.
Nerd Shrine:
  called: [shop, store, temple]
  things:
    swords: Each has a name, a family tree and a notice forbidding you to take it out of the packet.
    dice die: The trusted ones sit on velvet. One is in a very small jail.
    boxes things: Never opened. Cenk cannot prove there is anything in them, which adds to the value.
    temple shrine: Worship is on Thursdays, if everybody can make it. They have met twice.
White Horse Tavern:
  called: [inn, pub, bar]
  things:
    horse: Brown as gravy. It was a white horse until the chimney started smoking.
    sign: THE WHITE HORSE, it says, and underneath, smaller, YES WE KNOW.
    fire fireplace hearth: It has been one log from going out since spring. You can rest beside it.
    bar counter: Generations of elbows have worn two neat bowls in it. One has peanuts in.
Alchemist's House:
  called: [lab, laboratory]
  things:
    wallpaper walls bubbles: It used to be stripes. It is working its way up to paisley.
    dog biscuit: Biscuit regards you upside down, with the calm of a dog who has seen the top of the fridge.
    ceiling: Paw prints, scorch marks, and a water bowl that nobody can explain.
Red Forest:
  called: [woods, wood]
  things:
    trees forest leaves woods: They blush deeper as you look. One has GOBLINS RULE carved on it, misspelt.
    door cabin card bolt lock: A card on the cabin's door says NO CALLERS. NO GREETINGS. FAREWELLS ALWAYS WELCOME.
Red Lake:
  things:
    lake water: Red to the very bottom. Everything that swims in it comes out faintly pink.
    sock: It is down there still, running.
    ducks: Pink, and not reading the comments.
    shallows: Where the troll does all its thinking.
Cabin in the Woods:
  called: [hut, cottage]
  things:
    doormat mat: It says NO. You turn it over. It says STILL NO.
    cabin furniture: One cup, one spoon, one chair. The chair faces the wall, and looks content.
Dungeon Entrance:
  things:
    arch archway stone entrance: Built to make visitors feel small, and then charge them as adults.
    banner sign: CLOSED FOR IMPROVEMENTS. It has been neither. Nothing in crayon here is true.
    crayon: Purple, and pressed very hard. He went over the lines.
    door lock: Oak, a foot thick, and marked PUSH, in crayon. It has a big brass handle.
    handle ring hinges step: The handle is worn bright, and the door has scraped an arc on your side of the step.
First Room:
  called: [dungeon, museum, hall]
  things:
    pottery pots hall: It survived four empires and an earthquake, and then a goblin with a ball.
    jigsaws pieces shards: Nine thousand pieces, all brown. There is no picture on the box.
    vase: Priceless. The goblins peeled the price off.
Second Room:
  things:
    dinosaur skeleton fossil: Its legs point at the ceiling and it has a tail at each end. It has a label.
    label notice plaque: PLEASE DO NOT TOUCH THE FUNNY BONE. This exhibit is extremely ticklish.
    bones funny elbow: The funny bone is in the neck, and all the others seem to hang from it.
    tail legs: Neither tail will admit to being the front. The legs are staying out of it.
    history exhibits: A poster says that nature is all around us. Another apologises for this.
Third Room:
  things:
    shop gifts shelves souvenirs: Pencils, rubbers, and a snow globe of this very gift shop.
    wall beeps: It shakes a little with each defeat. There are a lot of them.
    controller: You cannot see it from here, but you gather that it is broken and a cheat.
    door note chain lock: A note says GO AWAY, unless you have my dinner. SAY WHAT IT IS. Flat boxes are piled beside it.
    boxes pile dinner: Square, flat and greasy, with a round stain in each. One still has an olive.
Throne Room:
  things:
    curtains window: Behind them is a lovely day, which has been waiting since March.
    packets crisps: Prawn cocktail on top, then older flavours. An archaeologist would weep.
    history: You can just see a corner of it, under the salt and vinegar.
    throne: Solid gold, with a cup holder screwed on. There is a draught from underneath.

Healing Potion: {called: [small potion, little potion, regular potion, normal potion]}
Sourdough Bread: {called: [sourdough]}
Cabin Key: {called: [tag]}

Flooded Archive:
  things:
    records archive papers files shelves: Day one, light drizzle. Day two, the ink runs from here on.
    flood water: Knee deep, and filed under F.
Hall of Plinths:
  things:
    plinths display nothing: Each holds a different nothing. The third is on loan.
    labels: '"Nothing, artist unknown. Note the confident use of absence."'
Mushroom Grotto:
  things:
    mushrooms fungus glow: They keep very still. One at the back is trying not to laugh.
Staff Canteen:
  things:
    special soup menu board pot: It is soup. It has a pension.
Portrait Gallery:
  things:
    eyes: Fixed on something just over your shoulder, in the hope of someone more important.
    portraits paintings pictures: Eleven generations of one chin.
Echoing Vault:
  things:
    echo vault: '"Your hello is important to us," it says. "You are fourth in the queue."'
Spare Crypt:
  things:
    sign: BACK IN FIVE MINUTES, in a language that died out before minutes.
    lid coffin tomb crypt: Slightly ajar. Inside are a hot-water bottle and half a crossword.
Boiler Room:
  things:
    pipes: Knock knock, they go. They have had the punchline ready for ninety years.
    boiler: Its dial runs from COLD to REGRET.
Dusty Library:
  things:
    books shelves library: You reach for one, and the whole shelf edges away, whistling.
    dust: Somebody has written SHH in it.
Broom Cupboard:
  things:
    brooms mop bucket cupboard: You count them twice and get one more the second time. Best to stop.
Fossil Nursery:
  things:
    stones fossils rows cots: They went down ninety million years ago, and it was not easy.
Abandoned Shop:
  things:
    shop gifts till shelves: The sale ends soon. It has been ending soon since the ice went.
Crystal Cavern:
  things:
    reflections crystals: Nine hundred and ninety-nine copy you. One is a little ahead.
    teeth something: Spinach. You have not eaten spinach since the story began.
Endless Corridor:
  things:
    corridor paces: You pace it out. Nine. With a wardrobe, you can see his point.
    wardrobe: Only the scrapes are left, and a dent at the corner where the friendship ended.

James:
  called: [innkeeper, barman, bartender, barkeep, landlord]
  text: A broad, hopeful man who lays every table each morning, just in case.
  things:
    glass: It is worn so thin that he could polish both sides at once.
Ian:
  called: [alchemist]
  text: Gently smoking. He has the steady hands of a man with few nerves left in them.
  things:
    eyebrows: They went in the spring, in different directions. One writes.
Cenk:
  called: [shopkeeper, shopkeep, nerd, vendor]
  text: He knows the weight, price and errata of everything he sells, and hates to see it go.
Dominique:
  called: [hermit, queen]
  text: She has the bearing of a queen and the expression of someone whose doorbell has rung.
  things:
    coat: It is a very good coat. It blinks.

Goblin:
  text: Three feet of ambition between two enormous ears. It is breathing in, to fit the tree.
Troll:
  text: Large, damp and never wrong. Its glass eye is the warmer of the two.
  things:
    comments: '"Call that a quack?" is the kindest.'
Oliver the Chosen One:
  called: [guard]
  text: He has the prophecy with him, laminated. His name is on a sticker.
  things:
    hair ponytail: It streams heroically, a moment after the wind does.
    wind: He brought it with him.
King Goblin:
  text: His crown is a cake tin. He rules by being the only one who can climb the vase.
King Troll:
  text: His lips move as he reads, and they are disagreeing.
  things:
    book: Cenk's Spell Book of Repair. Upside down, it is mostly about breaking things.
Luke the Gentle Giant:
  text: Eleven feet of apology. He took the job because he thought it said gardener.
  things:
    daisy flower: It is called Margaret, and she is doing very well.
    ceiling: It has a Luke-shaped dent, with a cushion taped in it.
Viktor One Foot:
  text: Pale as a screen. When he lifts that foot, defend, or stun him.
  things:
    foot: One real, one wooden, and he only counts the one that he stamps with.
Dust Bunny:
  called: [rabbit]
  text: Mostly fluff, with a hairpin for a spine and a lost button for a grudge.
Lost Tourist:
  text: His map is of somewhere else, and he is holding it firmly.
  things:
    toilets map: They are just past the gift shop. They are always just past the gift shop.
Mimic:
  text: Ordinary chests have fewer gums.
  things:
    label: ORDINARY CHEST, in the handwriting of something holding the pen in its lid.
Gift-Wrapped Mummy:
  text: Three thousand years old, and not to be opened until its birthday.
  things:
    bandages paper wrapping bow: Reindeer, mostly. The tag says TO THE AFTERLIFE, LOVE MUM.
The Curator:
  called: [ghost]
  text: She died in the post, and saw no reason to give it up.
  things:
    label name: It has both your dates on it. The second is in pencil.
Empty Armour:
  called: [knight, suit]
  text: Nobody is in it. It has never done better at work.
Bookworm:
  called: [worm]
  text: It has digested all the classics, and they repeat on it.
  things:
    trilogy mustard sofa: The middle volume was mostly filler, it says, through a mouthful.
Gargoyle on Break:
  text: It has taken its feet off the gutter and its face off the job. The face is no better.
Tyrannosaurus Wrecks:
  called: [dinosaur, rex, trex, skeleton]
  text: Forty feet of bone and wire, held together by spite and a donation box.
  things:
    shin leg: A mop is standing in for it.
Wax Double:
  text: It has your eyes. It has somebody else's ears.
  things:
    nose: You feel your own, to check. Oh.
School Trip:
  called: [imps, children, kids]
  text: Thirty imps in pairs, holding hands, with worksheets. Question four is your weak spot.
  things:
    teacher corner: Last seen climbing into a sarcophagus and pulling the lid shut.
The Night Manager:
  called: [dragon]
  text: She sleeps on a hoard of complaint forms, and has never upheld one.
  things:
    lanyard badge: HAPPY TO HELP, it says, slightly melted.
