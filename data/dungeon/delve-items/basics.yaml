# The delve's own items. What has a `depth` turns up from that floor for a few floors: at the
# merchant's if it is `sold_by` him, and otherwise in chests.
Healing Potion: {aliases: [potion], heals: 15, price: 25, depth: 1, sold_by: [Cenk], text: Tastes of red.}
Dragon Tea: {heals: 35, price: 70, depth: 5, sold_by: [Cenk], text: Never needs reheating.}

Borrowed Sword: {damage: [3, 6], price: 10, text: You must remember to give it back.}
Collection Plate: {damage: [3, 6], price: 10, text: It is better to give than to receive.}
Pointing Stick: {damage: [3, 6], price: 10, text: Rude at any range.}
School Recorder: {damage: [3, 6], price: 10, text: Already a weapon.}
Thick Cardigan: {protection: [0, 2], price: 10, text: You were told you would be glad of it.}

Fire Axe: {depth: 1, damage: [5, 10], perks: {protection: -1}, favours: {class: Warrior, bonus: 1}, price: 40, text: In case of emergency. This is one.}
Lost Umbrella: {depth: 1, damage: [4, 7], perks: {riposte: 4}, favours: {class: Paladin, bonus: 1}, price: 40, text: "Up for the blow, down for the answer."}
Laser Pointer: {depth: 1, damage: [3, 7], perks: {focus: 2}, favours: {class: Mage, bonus: 1}, price: 40, text: Do not shine it at the sphinx.}
Dinner Gong: {depth: 1, damage: [4, 7], perks: {pool: 1}, favours: {class: Bard, bonus: 1}, price: 40, text: Everybody comes running.}
Cardboard Armour: {depth: 1, protection: [2, 4], perks: {hp: -6}, price: 40, text: THIS WAY UP.}
Tour Guide's Blazer: {depth: 1, protection: [1, 2], perks: {greed: 40}, price: 40, text: People keep tipping you.}
Picnic Blanket: {depth: 2, protection: [1, 2], perks: {recovery: 3}, price: 40, text: There is always a sandwich in the folds.}

Dinosaur Shin: {depth: 4, damage: [8, 14], perks: {pool: -1}, favours: {class: Warrior, bonus: 1}, price: 80, text: Too heavy to be clever with.}
Leech on a Stick: {depth: 4, damage: [6, 10], perks: {drain: 1}, favours: {class: Paladin, bonus: 1}, price: 80, text: It shares.}
Cursed Quill: {depth: 4, damage: [6, 10], perks: {focus: 3, hp: -6}, favours: {class: Mage, bonus: 1}, price: 80, text: It writes in red. Guess whose.}
Haunted Bagpipes: {depth: 4, damage: [6, 11], perks: {pool: 2, protection: -1}, favours: {class: Bard, bonus: 1}, price: 80, text: Nobody can tell.}
Diving Suit: {depth: 4, protection: [4, 6], perks: {damage: -2}, price: 80, text: "Safe, slow and smelling of herring."}
Velvet Rope Mail: {depth: 5, protection: [2, 5], perks: {riposte: 4}, price: 80, text: Blows form an orderly queue.}
Star Chart Cloak: {depth: 5, protection: [2, 3], perks: {pool: 2, focus: 1}, price: 80, text: You are here.}

Meteorite on a String: {depth: 8, damage: [11, 20], perks: {protection: -2}, favours: {class: Warrior, bonus: 2}, price: 140, text: Unbeaten at conkers.}
Bishop's Crook: {depth: 8, damage: [9, 14], perks: {riposte: 6, hp: 6}, favours: {class: Paladin, bonus: 2}, price: 140, text: Moves diagonally.}
Bottled Lightning: {depth: 8, damage: [8, 14], perks: {focus: 4, hp: -8}, favours: {class: Mage, bonus: 2}, price: 140, text: Shake well.}
Vampire's Fiddle: {depth: 8, damage: [8, 14], perks: {drain: 2}, favours: {class: Bard, bonus: 2}, price: 140, text: All neck.}
Display Case: {depth: 8, protection: [6, 9], perks: {pool: -2}, price: 140, text: With arm holes.}
Bubble Wrap Suit: {depth: 8, protection: [3, 6], perks: {hp: 14}, price: 140, text: So satisfying.}
Berserker's Vest: {depth: 9, protection: [3, 5], perks: {damage: 3}, price: 140, text: String.}

Curator's Red Pen: {depth: 3, damage: [6, 11], perks: {focus: 1}, price: 130, sold_by: [Cenk], text: Mightier than the sword. It has been measured.}
Mint Chainmail: {depth: 3, protection: [3, 5], price: 120, sold_by: [Cenk], text: Still in the box.}
Sword of the Void: {depth: 7, damage: [10, 16], perks: {drain: 1}, price: 340, sold_by: [Cenk], text: It politely looks away.}
Chestplate of Sunshine: {depth: 7, protection: [5, 8], perks: {recovery: 2}, price: 320, sold_by: [Cenk], text: Factor fifty.}
Excalibur's Spare: {depth: 11, damage: [12, 20], perks: {protection: -1}, favours: {class: Warrior, bonus: 3}, price: 700, sold_by: [Cenk], text: Still has a bit of the stone on it.}
Hammer of High Noon: {depth: 11, damage: [10, 18], perks: {riposte: 4}, favours: {class: Paladin, bonus: 3}, price: 700, sold_by: [Cenk], text: Casts no shadow. Casts goblins a fair way.}
Staff of Footnotes: {depth: 11, damage: [10, 18], perks: {focus: 3}, favours: {class: Mage, bonus: 3}, price: 700, sold_by: [Cenk], text: See below.}
Last Trumpet: {depth: 11, damage: [10, 18], perks: {drain: 1}, favours: {class: Bard, bonus: 3}, price: 700, sold_by: [Cenk], text: Not for practising on.}
Dragon-Knit Jumper: {depth: 11, protection: [7, 11], perks: {hp: 8}, price: 560, sold_by: [Cenk], text: Unbelievably itchy.}
