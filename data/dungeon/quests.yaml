# The "Next" line follows these in order.
Clear the Forest:
  giver: James
  bring: Goblin Ear
  count: 3
  xp: 20
  gold: 15
  items: [Healing Potion]
  offer: >-
    A customer! No? A hero, then, that'll do. Nobody can get here for goblins in
    the Red Forest. Bring me three of their ears. They grow back, it's just
    that nothing else gets their attention.
  accepted: West, past your house. And buy a potion. That's advice, and also business.
  declined: Fair enough. I'll be here if you change your mind. I am always here.
  waiting: Three ears, from the Red Forest. I'd lend you one, but I'm using mine.
  reward: >-
    Lovely. Not on the bar, please. Have this on the house, and look in on Ian
    the alchemist. His dog has been barking in Latin.
The Eye of Madness:
  giver: Ian
  bring: Troll Eye
  count: 3
  xp: 20
  gold: 20
  items: [Cabin Key]
  offer: >-
    Biscuit drank my Potion of Madness, and now he thinks he is a chandelier.
    The antidote needs three troll eyes, from the Red Lake. Glass ones,
    naturally. I am not a monster.
  accepted: The lake is west of the forest. Hurry, he has started to tinkle.
  declined: I see. Then do come back if you reconsider, and don't stand under him.
  waiting: Three troll eyes, from the Red Lake. He does light the room beautifully, though.
  reward: >-
    Down, Biscuit! Oh, good boy. Take this: it's the key to the hermit's cabin.
    She bolts it too, mind. She only comes to the door to see people off.
Easy Repairs:
  giver: Cenk
  bring: Spell Book of Repair
  xp: 50
  gold: 500
  offer: >-
    The shop's shut. A troll came in to browse, and left through three walls.
    I could mend it in a moment with my Spell Book of Repair, but the King
    Troll has it, in the dungeon. It was in mint condition.
  accepted: Oliver has the dungeon key. Let him finish his speech, and don't believe anything in crayon.
  declined: That's a valid build, I suppose. The quest will still be here.
  waiting: The King Troll, second room of the dungeon. If he has folded a corner, don't tell me.
  reward: >-
    He has used a kipper as a bookmark. Never mind. Fixus Shoppus! We're open!
    Here is your reward, and here is a thought: you could spend it. I buy trophies, too.
Defeat Viktor:
  giver: Dominique
  bring: Viktor's Broken Toe
  xp: 50
  gold: 500
  items: [New World Crown]
  offer: >-
    Forty years of perfect silence, and now that man plays games all night with
    the sound on. Defeat Viktor, and bring me a toe to prove it. Off the wooden
    foot. He's forever breaking them on the furniture.
  accepted: >-
    Wear the best you can buy, and take three big potions. He cheats, and when
    he lifts that foot, be healthy or be elsewhere.
  declined: Then we have nothing to say to each other. It's the nicest chat I've had in years.
  waiting: I can still hear beeping. The throne room, past Luke. He only opens up for his dinner.
  reward: >-
    Quiet. At last. I was queen here once, you know, but it was all people. You
    had better have the hat.
