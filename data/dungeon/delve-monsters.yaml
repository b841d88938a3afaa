# The delve's figures and moves for monsters of monsters.yaml, which gives their words and pictures.
# Moves are drawn two turns ahead, never the same one twice running. `{}` is a plain blow, and a
# `shared` move does its good to both monsters. `poise` is the harm in one turn that breaks a spell.
# A floor's boss is any one that lives there, with any one of its `escorts`.
# Saves hold a monster's HP and the place of its move in the list: lower no `hp`, and add moves last.
Dust Bunny:
  floors: [1, 3]
  stats: {hp: 13, damage: [4, 7], protection: [0, 1], poise: 5, xp: 6, gold: 8}
  epitaph: Bit the dust. It bit back.
  moves:
    - {}
    - {kind: heavy, name: Pounce, text: The Dust Bunny wiggles its hindquarters.}
    - {kind: open, name: Sneeze, text: It has breathed some of itself in.}
    - {kind: attack, name: Dust Cloud, text: It shakes itself., does: [{strike: {power: 70}}, {weaken: 1}]}
Lost Tourist:
  floors: [1, 3]
  stats: {hp: 15, damage: [4, 7], protection: [0, 2], poise: 7, xp: 6, gold: 14}
  epitaph: Appears in the background of a holiday snap.
  moves:
    - {}
    - {kind: spell, name: Flash, text: The Tourist's camera begins to whine.}
    - {kind: open, name: Map, text: He has unfolded the map over his own head.}
    - {kind: heavy, name: Suitcase, text: He swings round to ask the way.}
Goblin:
  floors: [1, 3]
  stats: {hp: 11, damage: [4, 7], protection: [0, 1], poise: 6, xp: 6, gold: 10}
  text: A Goblin is hiding behind a plinth much thinner than itself.
  beaten: It stomps off to complain.
  epitaph: Mugged, with an actual mug.
  moves:
    - {}
    - {kind: spell, name: Jeer, text: The Goblin has thought of a rhyme for your name., shared: true, does: [{rally: 2}]}
    - {kind: counter, name: Tripwire, text: It is holding one end of a string.}
    - {kind: heavy, name: Headbutt, text: It paces out a run-up.}
King Goblin:
  floors: [2, 5]
  stats: {hp: 19, damage: [5, 8], protection: [0, 2], poise: 8, xp: 8, gold: 16}
  epitaph: Knelt, in the end.
  moves:
    - {}
    - {kind: counter, name: Royal Ambush, text: "\"Go on, hit me,\" says the King, hiding a brick."}
    - {kind: heavy, name: Vase, text: He lifts something priceless over his head.}
    - {kind: spell, name: Decree, text: He unrolls a scroll., shared: true, does: [{rally: 3}]}
Troll:
  floors: [3, 6]
  stats: {hp: 26, damage: [6, 9], protection: [0, 2], poise: 11, xp: 10, gold: 16}
  text: A Troll is leaving rude comments in the visitors' book.
  beaten: It logs off, still arguing.
  epitaph: Read the comments.
  moves:
    - {}
    - {kind: heavy, name: Hot Take, text: The Troll cracks its knuckles.}
    - {kind: spell, name: Derail, text: It is about to change the subject., does: [{sap: 2}, {strike: {pierce: true}}]}
    - {kind: open, name: Typo, text: It has to go back and edit something.}
Mimic:
  floors: [3, 6]
  stats: {hp: 22, damage: [6, 9], protection: [1, 4], poise: 9, xp: 10, gold: 28}
  epitaph: Believed the label.
  moves:
    - {}
    - {kind: counter, name: Snap, text: The Mimic waits to snap at the first touch.}
    - {kind: mirror, name: Polish, text: It buffs its lid until you can see your face.}
    - {kind: open, name: Yawn, text: Its hinge has stuck.}
The Curator:
  floors: [4, 4]
  boss: true
  escorts: [Dust Bunny, Lost Tourist]
  stats: {hp: 66, damage: [9, 13], protection: [1, 3], poise: 15, xp: 30, gold: 70}
  epitaph: Now on display. Please do not touch.
  moves:
    - {}
    - {kind: spell, name: Shush, text: The Curator raises one finger to her lips.}
    - {kind: mirror, name: Glass Case, text: She steps behind the glass.}
    - {kind: heavy, name: Catalogue, text: She lifts all nine volumes.}
    - {kind: open, name: Footnote, text: She has spotted a misprint.}
Oliver the Chosen One:
  floors: [4, 4]
  boss: true
  escorts: [Goblin]
  stats: {hp: 64, damage: [9, 13], protection: [1, 3], poise: 15, xp: 30, gold: 70}
  text: Oliver the Chosen One guards the stairs, facing the draught for his hair's sake.
  beaten: '"I meant that," says Oliver, from inside an urn.'
  epitaph: Was not chosen.
  moves:
    - {}
    - {kind: spell, name: Montage, text: Oliver can hear his theme tune starting., shared: true, does: [{rally: 3}, {heal: 15}]}
    - {kind: heavy, name: Destiny, text: He points his sword at the ceiling.}
    - {kind: counter, name: Plot Armour, text: '"You cannot hurt me. I am the main character."'}
    - {kind: open, name: Hair, text: It has got in his eyes.}
Gift-Wrapped Mummy:
  floors: [4, 7]
  stats: {hp: 29, damage: [8, 11], protection: [1, 3], poise: 13, xp: 13, gold: 20}
  epitaph: Wrapped up early.
  moves:
    - {}
    - {kind: spell, name: Tangle, text: The Mummy is picking at the end of its sticky tape.,
       does: [{weaken: 2}, {strike: {pierce: true}}]}
    - {kind: heavy, name: Surprise, text: It winds itself up.}
    - {kind: open, name: Loose End, text: It has trodden on its own ribbon.}
King Troll:
  floors: [5, 8]
  stats: {hp: 38, damage: [10, 14], protection: [1, 3], poise: 17, xp: 16, gold: 24}
  epitaph: Fed the troll.
  moves:
    - {}
    - {kind: counter, name: Actually, text: The King Troll is just waiting for you to say something.}
    - {kind: spell, name: Second Wind, text: He has found the chapter on repairs., shared: true,
       does: [{heal: 30}, {strike: {}}]}
    - {kind: open, name: Long Word, text: He is stuck on a long word.}
Empty Armour:
  floors: [6, 9]
  stats: {hp: 34, damage: [12, 15], protection: [4, 7], poise: 14, xp: 19, gold: 28}
  epitaph: Beaten by nobody.
  moves:
    - {}
    - {kind: heavy, name: Halberd, text: "The halberd goes up, and up."}
    - {kind: mirror, name: Shine, text: It turns its breastplate to the light.}
    - {kind: open, name: Rust, text: Its head has come off again.}
Bookworm:
  floors: [7, 10]
  stats: {hp: 52, damage: [12, 16], protection: [1, 3], poise: 23, xp: 22, gold: 30}
  epitaph: Found out how it ends.
  moves:
    - {}
    - {kind: spell, name: Spoiler, text: The Bookworm clears its throat.}
    - {kind: counter, name: Plot Twist, text: It coils up and waits for your next line.}
    - {kind: spell, name: Appendix, text: It has found something long to read out., does: [{sap: 3}, {strike: {pierce: true}}]}
Tyrannosaurus Wrecks:
  floors: [8, 8]
  boss: true
  escorts: [Gift-Wrapped Mummy, King Goblin]
  stats: {hp: 169, damage: [16, 23], protection: [2, 5], poise: 39, xp: 70, gold: 140}
  epitaph: Went extinct.
  moves:
    - {}
    - {kind: heavy, name: Chomp, text: "The great jaw swings open, on wires."}
    - {kind: heavy, name: Tail, text: "It turns its back, and keeps turning."}
    - {kind: counter, name: Ribcage, text: Its ribs spread like a trap.}
    - {kind: open, name: Wobble, text: It has put its weight on the missing shin.}
Viktor One Foot:
  floors: [8, 8]
  boss: true
  escorts: [Troll, Mimic]
  stats: {hp: 81, damage: [15, 22], protection: [2, 5], poise: 29, xp: 70, gold: 140}
  text: Viktor One Foot has run an extension lead all the way down here.
  beaten: He is out of continues.
  epitaph: Game over.
  moves:
    - {}
    - {kind: heavy, name: Stomp, text: Viktor raises the foot.}
    - {kind: spell, name: Cheat Code, text: "Up, up, down, down...", does: [{strike: {pierce: true}}, {rally: 3}]}
    - {kind: mirror, name: Screen Glare, text: He swivels the television towards you.}
    - {kind: open, name: Lag, text: He is walking into a wall.}
Luke the Gentle Giant:
  floors: [8, 11]
  stats: {hp: 70, damage: [14, 19], protection: [1, 4], poise: 29, xp: 26, gold: 34}
  epitaph: Luke is so, so sorry.
  moves:
    - {}
    - {kind: heavy, name: Hug, text: Luke opens his arms. He means well.}
    - {kind: counter, name: Flinch, text: "\"Please don't, I lash out when I'm startled.\""}
    - {kind: open, name: Daisy, text: He stops to water Margaret.}
Gargoyle on Break:
  floors: [9, 12]
  stats: {hp: 60, damage: [16, 22], protection: [4, 8], poise: 26, xp: 30, gold: 40}
  epitaph: Interrupted a tea break.
  moves:
    - {}
    - {kind: counter, name: Stone Face, text: The Gargoyle turns to stone with its fist out.}
    - {kind: heavy, name: Plummet, text: It flaps up to the ceiling and stops flapping.}
    - {kind: open, name: Dunk, text: Its biscuit has fallen in.}
    - {kind: spell, name: Work to Rule, text: It calls a meeting., shared: true, does: [{guard: 4}, {rally: 3}]}
Wax Double:
  floors: [9, 12]
  stats: {hp: 70, damage: [16, 22], protection: [2, 5], poise: 31, xp: 33, gold: 44}
  epitaph: Replaced. Nobody has noticed.
  moves:
    - {}
    - {kind: mirror, name: Copy, text: The Wax Double strikes your exact pose.}
    - {kind: spell, name: Hot Wax, text: It lights its wick., does: [{strike: {pierce: true}}, {burn: 3}]}
    - {kind: open, name: Droop, text: It has stood too near the torch.}
School Trip:
  floors: [10, 12]
  stats: {hp: 81, damage: [18, 23], protection: [1, 4], poise: 36, xp: 37, gold: 48}
  epitaph: But why? But WHY?
  moves:
    - {}
    - {kind: heavy, name: Stampede, text: Somebody has said "gift shop".}
    - {kind: spell, name: Questions, text: Thirty small hands go up.}
    - {kind: open, name: Head Count, text: They are being counted.}
The Night Manager:
  floors: [12, 12]
  boss: true
  escorts: [Bookworm, Empty Armour]
  stats: {hp: 143, damage: [24, 30], protection: [3, 6], poise: 42, xp: 200, gold: 300}
  epitaph: Your feedback is important to us.
  moves:
    - {}
    - {kind: heavy, name: Closing Time, text: "The Night Manager looks at her watch, and breathes in."}
    - {kind: spell, name: Small Print, text: She begins to read you the terms and conditions.}
    - {kind: counter, name: Complaint, text: "\"Do go on,\" she says, pen ready."}
    - {kind: mirror, name: Policy, text: She holds up a laminated notice.}
    - {kind: open, name: On Hold, text: Her other phone is ringing.}
