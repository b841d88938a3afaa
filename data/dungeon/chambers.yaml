# The rooms of the Depths. The last word of a name is its label on the map.
Flooded Archive: {text: "Every record of the great flood is kept here, and is wet."}
Hall of Plinths: {text: "Nothing is on display. The labels are very proud of it."}
Mushroom Grotto: {text: "The mushrooms glow, and stop talking as you come in."}
Staff Canteen: {text: "Today's special has been today's special for six hundred years."}
Portrait Gallery: {text: "The eyes do not follow you. They have seen better."}
Echoing Vault: {text: "You say hello. The echo says it is busy."}
Spare Crypt: {text: "A sign on the nearest lid says BACK IN FIVE MINUTES."}
Boiler Room: {text: "The pipes knock. It would be a mistake to ask who is there."}
Dusty Library: {text: "All the books are overdue, and are hiding here until it blows over."}
Broom Cupboard: {text: "It is bigger on the inside, though only by about a broom."}
Fossil Nursery: {text: "Hundreds of small stones, tucked up in rows. Do not wake them."}
Abandoned Shop: {text: "Even down here, you have to leave through the gift shop."}
Crystal Cavern: {text: "A thousand reflections of you, all with something in their teeth."}
Endless Corridor: {text: "It is nine paces long. Whoever named it was carrying a wardrobe."}
