# What a person sells is written on the items, under `sold_by`.
# `ask X about Y` finds the topic with Y among its words. The first word of each of the first four
# is offered after a talk. The `shrug` answers anything else that the world has a name for.
James:
  place: White Horse Tavern
  text: James the innkeeper is polishing a glass that gave up long ago.
  says: >-
    Two customers this week! One was a moth, but still. There's bread and
    potions to buy, and you can rest by the fire for nothing.
  topics:
    goblins ears forest woods: They're no trouble one at a time, and they queue. About three in four leave an ear.
    Viktor foot villain boss: Came in once. Ordered a water, and asked what the password was for the wireless.
    rumours news gossip anything: They say the hermit used to be somebody. She says it too, through the door.
    potions bread food drink drinks ale beer: Bread for a scratch, a potion for a wound. In a fight it costs you your turn, so drink early.
    james business customers tavern inn pub glass: Thirty years I've had this place. Some of them had customers in.
    horse sign: I did ask you not to bring it up.
    ian alchemist dog biscuit: East of the square. If the door's on the roof, come back later.
    cenk shop shrine weapons sword armour: North of the square. Best weapons in the land, when he has walls.
    dominique hermit cabin queen key door bolt: I took her a pie once. Not a sound, until I said I'd be off. Then she was all smiles.
    dungeon museum entrance oliver luke guards: North of the forest. Lovely pots. Go when you've something better than a stick.
    trolls lake eyes: West of the forest. Don't argue with them, it's what they eat.
    town square compass tourists village: The compass points here. I've never touched it. I've only oiled it.
    rest bed room fire sleep: The fire's free. Type rest, as we say in these parts.
    me myself hero stick: You've the look of a hero. It's mostly the not having a job.
    weather: Dry, in here. Very dry. You could help with that.
    advice tips: Never fight on an empty bar. That's the green one, by your name.
    depths stairs: My cellar's started echoing. I don't go down there now.
  shrug: Couldn't tell you. I only hear what people say in here, so, nothing.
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
  topics:
    Biscuit dog ceiling chandelier: He is a very good boy, and at times a very good light fitting.
    trolls eyes lake antidote cure: They keep to the Red Lake, west of the forest. Thick hides. Take a sword, or a club of theirs.
    Dominique hermit cabin queen key: I have called on her forty times, and only ever seen her over my shoulder. It's that door.
    potions madness alchemy experiments: I only make the interesting ones. For the kind that help, see James.
    door bolt: The hermit's? Never greet her. Stand outside and say what you would say on leaving.
    ian eyebrows: We wanted different things. I wanted to see what the green one did.
    wallpaper bubbles house lab laboratory: It is perfectly safe, so long as nobody leans on it or mentions it.
    viktor foot: I offered to grow him a new foot. He didn't care for where.
    goblins ears forest: Their ears grow back by teatime. I have asked how, but they weren't listening.
    james tavern inn cenk shop town: Good neighbours. They hardly ever ask me to put it out.
    dungeon museum dinosaur oliver luke: I helped to wire up the dinosaur. It giggled, which I had not expected.
    rumours news gossip weather: It will rain frogs on Thursday. I am sorry, I thought it was a closed system.
    me myself hero advice: Hold still. Yes, you're almost all water. Do try to keep it in.
  shrug: I have no idea. Shall we set fire to it and see?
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
  topics:
    dungeon museum entrance door key crayon: Viktor redid all the signs, and got every one backwards. Whatever the door says, do the other thing.
    dinosaur skeleton: It's wired up wrong. One good laugh and it's a kit again, and jokes don't work. Ask me about its bones.
    weapons sword hammer wand guitar gear: Sword for a Warrior, hammer for a Paladin, wand for a Mage, guitar for a Bard. It's called synergy.
    Viktor foot boss throne: Two phases, and a stomp that he announces. Defend on the wind-up. It's in all the guides.
    book spell repair troll king: First edition. The King Troll has it, in the second room. I can hear him cracking the spine.
    oliver chosen guard guards: He was in my Thursday group. He played a Chosen One there, too.
    bones funny elbow: Spoilers! It all hangs off the funny bone. One tickle should do it.
    luke giant: Third room. Hits like a cart, then asks if you're all right. He has the last key.
    armour robe chestplate: The three chestplates have the same figures. People have still come to blows.
    trophies junk loot ears eyes: I'll buy any that nobody is waiting for. Say sell trophies, and look away while I sniff them.
    cenk dice boxes shop shrine temple walls: It's not a hoard if there's a spreadsheet.
    james ian dominique hermit cabin town: Non-player characters. Lovely people, but they do repeat themselves.
    goblins forest lake: Starter mobs. No offence to them, they work very hard.
    me myself hero advice rumours news: Honestly? I'd have put more in Wisdom. Use your abilities, they come back.
  shrug: That's not in any edition that I recognise.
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
  topics:
    Viktor foot toe boss noise beeping: He gets up again when you think he's done. Keep a potion back for that.
    door chain throne key dinner password: It comes nightly, in a flat box, with olives. He'd open up to anyone who called out its name.
    Luke giant guard guards: A dear boy. He will apologise the whole time, and it will hurt just the same.
    crown queen dominique hat: I reigned for nine years. People kept coming in.
    cabin silence quiet coat doormat mat owl bolt: I had everything I wanted here. Then you solved the door.
    dungeon museum dinosaur entrance: It was my palace. They put ropes round the chairs, which I wish I'd thought of.
    oliver chosen: I chose him. I was pointing at the door.
    james ian cenk town tavern dog biscuit: I am very fond of them all, at this distance.
    goblins trolls forest woods lake: They don't call, they don't write. Model neighbours.
    depths stairs: There was always a draught under that throne. I never looked. It might have been people.
    me myself hero advice rumours news weather: You have a gift for conversation. Do take it somewhere.
    pizza: Not so loud. He'll come out.
  shrug: I moved here so as not to know about that.
  colour: purple
  art: |2
           .-^-.
          / ___ \     ,_,
         | /- -\ |   (o,o)
         | \ ~ / |   {`"'}
        /   '-'   \  -"-"-
       /  \_c[_]_/ \   |
      /_____________\  |
