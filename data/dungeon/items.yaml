# `damage` makes a weapon, `protection` armour and `heals` a potion. What has a `price` sells for
# half of it, a trophy sells for its `value`, and what has neither cannot be sold or dropped.
# A shop lists its wares in this order.

Sourdough Bread:
  heals: 2
  price: 2
  sold_by: [James]
  text: The starter is older than the town, and has more opinions.
Healing Potion:
  aliases: [potion]
  heals: 5
  price: 5
  sold_by: [James, Cenk]
  text: Tastes of red.
Big Healing Potion:
  aliases: [big potion]
  heals: 10
  price: 10
  sold_by: [James, Cenk]
  text: Years of research went into the idea of a larger bottle.

The Mighty Wooden Stick:
  damage: [1, 2]
  price: 2
  text: Dogs have offered you a great deal for it.
Rusty Sword:
  aliases: [sword]
  damage: [1, 3]
  price: 2
  text: The rust is holding it together.
Club:
  damage: [1, 5]
  price: 2
  text: Very exclusive. Trolls only, until now.
Mighty Sword of the Void:
  aliases: [void sword]
  damage: [2, 10]
  favours: {class: Warrior, bonus: 1}
  price: 300
  sold_by: [Cenk]
  text: Stare into it, and it politely looks away.
Hammer of Sunshine:
  aliases: [hammer]
  damage: [2, 10]
  favours: {class: Paladin, bonus: 1}
  price: 300
  sold_by: [Cenk]
  text: Brightens anyone's day, briefly.
Wand of Fire:
  aliases: [wand]
  damage: [2, 10]
  favours: {class: Mage, bonus: 1}
  price: 300
  sold_by: [Cenk]
  text: Hold it by the end that is not on fire.
Guitar Slayer:
  aliases: [guitar]
  damage: [2, 10]
  favours: {class: Bard, bonus: 1}
  price: 300
  sold_by: [Cenk]
  text: Every song is a hit.

The Mighty Useless Clothes:
  protection: [0, 2]
  price: 2
  text: They protect you from being arrested.
Robe of the Hopeless:
  aliases: [robe]
  protection: [1, 4]
  price: 80
  sold_by: [Cenk]
  text: The label says "Wash at 40, not that it matters."
Chestplate of the Void:
  aliases: [void plate]
  protection: [2, 5]
  price: 250
  sold_by: [Cenk]
  text: Black goes with everything. This goes with nothing, literally.
Chestplate of Sunshine:
  aliases: [sunshine plate]
  protection: [2, 5]
  price: 250
  sold_by: [Cenk]
  text: Factor fifty.
Light Chestplate of Catarina:
  protection: [2, 5]
  price: 250
  sold_by: [Cenk]
  text: Nobody knows who Catarina is, but she will want it back.

Goblin Ear: {value: 1, text: They grow back by teatime. The goblins barely listen anyway.}
Troll Eye: {value: 2, text: "Glass. Trolls collect them, and wear a different one on Sundays."}
Luke's Beard: {value: 40, text: It hooks over the ears. He was never able to grow one.,
  worn: You hook on the beard. You feel gentler already.}
Oliver's Ponytail: {value: 45, text: Clip-on. The prophecy did not mention that.,
  worn: You clip on the ponytail. A light wind gets up.}
Viktor's Glasses: {value: 60, text: They filter out blue light and other people's feelings.,
  worn: You put on the glasses. Everything is suddenly somebody else's fault.}
Luke's Mask: {value: 80, text: "A terrifying scowl, lined with fleece.",
  worn: You put on the mask. You are terrifying and snug.}
Oliver's Brain: {value: 85, text: "As new, never used. He says he will not miss it."}
Viktor's Double Mask: {value: 100, text: For being two-faced in comfort.,
  worn: You put on the mask. Both of you look pleased.}
Viktor's Game Pass: {value: 150, text: It renews automatically. That is the real curse.}
Viktor's Broken Toe: {value: 200, text: "From the wooden foot, you are glad to find."}

Cabin Key: {text: "The tag says \"GO AWAY (spare)\"."}
Dungeon Key: {text: It hangs from a gift-shop key ring shaped like a smaller key.}
Throne Room Key: {text: Slightly orange with crisp dust.}
Spell Book of Repair: {text: "Chapter One: Have You Tried Hitting It?"}
New World Crown:
  text: One size fits all heroes. It may go to your head.
  worn: You put on the crown. It does nothing for your figures, and wonders for your posture.

# The Depths. Each lies in a chest on its floor, or on a deeper one if it was missed.
Cave Cheese:
  depth: 1
  heals: 15
  price: 40
  sold_by: [James]
  text: Aged in the dark until it learnt to fight back.
Lost Property Umbrella:
  depth: 1
  damage: [4, 11]
  price: 400
  text: Opening it indoors is bad luck for whoever is in front.
Cardboard Armour:
  depth: 2
  protection: [3, 6]
  price: 300
  text: It says THIS WAY UP, which is good advice in a fight.
Very First Ticket: {depth: 2, value: 120, text: "Admit one. Child, or short knight."}
Dinosaur Shin:
  depth: 3
  damage: [5, 13]
  price: 600
  text: Somewhere, a skeleton is leaning to the left.
Haunted Audio Guide: {depth: 4, value: 160, text: Press 4 to hear who is behind you.}
Velvet Rope Mail:
  depth: 4
  protection: [4, 8]
  price: 700
  text: Blows see it and form an orderly queue.
Dragon Tea:
  depth: 5
  heals: 30
  price: 120
  sold_by: [James]
  text: Never needs reheating.
Curator's Red Pen:
  depth: 6
  damage: [7, 16]
  price: 1000
  text: Mightier than the sword. It has been measured.
Bubble Wrap Suit:
  depth: 7
  protection: [6, 10]
  price: 1200
  text: Enemies keep hitting you, but only because it is so satisfying.
Fossilised Sandwich: {depth: 8, value: 300, text: Egg and trilobite.}
Meteorite on a String:
  depth: 9
  damage: [9, 20]
  price: 1800
  text: Four billion years old, and unbeaten at conkers.
Display Case:
  depth: 11
  protection: [8, 13]
  price: 2200
  text: With arm holes. You have never looked so valuable.
Missing Jigsaw Piece: {depth: 12, value: 500, text: So this is where they go.}
Excalibur's Spare:
  depth: 13
  damage: [12, 25]
  price: 3000
  text: Still has a bit of the stone on it.
Elixir of Second Breakfast:
  aliases: [elixir]
  depth: 10
  heals: 60
  price: 400
  sold_by: [Cenk]
  text: The most important potion of the day.
Dragon-Knit Jumper:
  depth: 15
  protection: [11, 17]
  price: 4000
  text: Fireproof, swordproof and unbelievably itchy.
Golden Exit Sign: {depth: 15, value: 1000, text: It points down.}
