# The delve's figures and moves for monsters of monsters.yaml, which gives their words and pictures.
# Each turn one move is drawn, never the same one twice running. `{}` is a plain blow.
Dust Bunny:
  floors: [1, 2]
  stats: {hp: 13, damage: [4, 8], protection: [0, 1], xp: 4, gold: 8}
  epitaph: Bit the dust. It bit back.
  moves:
    - {}
    - {kind: heavy, name: Pounce, text: The Dust Bunny wiggles its hindquarters.}
    - {kind: open, name: Sneeze, text: It has breathed some of itself in.}
Lost Tourist:
  floors: [1, 3]
  stats: {hp: 15, damage: [4, 8], protection: [0, 2], xp: 5, gold: 14}
  epitaph: Appears in the background of a holiday snap.
  moves:
    - {}
    - {kind: spell, name: Flash, text: The Tourist's camera begins to whine.}
    - {kind: open, name: Map, text: He has unfolded the map over his own head.}
King Goblin:
  floors: [2, 4]
  stats: {hp: 17, damage: [5, 9], protection: [0, 2], xp: 6, gold: 16}
  epitaph: Knelt, in the end.
  moves:
    - {}
    - {kind: counter, name: Royal Ambush, text: "\"Go on, hit me,\" says the King, hiding a brick."}
    - {kind: heavy, name: Vase, text: He lifts something priceless over his head.}
Mimic:
  floors: [3, 5]
  stats: {hp: 18, damage: [7, 11], protection: [1, 4], xp: 8, gold: 28}
  epitaph: Believed the label.
  moves:
    - {}
    - {kind: counter, name: Snap, text: The Mimic lies wide open and very still.}
    - {kind: mirror, name: Polish, text: It buffs its lid until you can see your face.}
    - {kind: open, name: Yawn, text: Its hinge has stuck.}
The Curator:
  floors: [4, 4]
  boss: true
  stats: {hp: 55, damage: [8, 13], protection: [1, 3], xp: 30, gold: 70}
  epitaph: Now on display. Please do not touch.
  moves:
    - {}
    - {kind: spell, name: Shush, text: The Curator raises one finger to her lips.}
    - {kind: mirror, name: Glass Case, text: She steps behind the glass.}
    - {kind: heavy, name: Catalogue, text: She lifts all nine volumes.}
    - {kind: open, name: Footnote, text: She has spotted a misprint.}
Gift-Wrapped Mummy:
  floors: [4, 6]
  stats: {hp: 24, damage: [8, 12], protection: [1, 3], xp: 11, gold: 20}
  epitaph: Wrapped up early.
  moves:
    - {}
    - {kind: spell, name: Tangle, text: The Mummy is picking at the end of its sticky tape.,
       does: [{weaken: 2}, {strike: {pierce: true}}]}
    - {kind: heavy, name: Surprise, text: It winds itself up.}
King Troll:
  floors: [5, 7]
  stats: {hp: 28, damage: [9, 13], protection: [1, 3], xp: 13, gold: 24}
  epitaph: Fed the troll.
  moves:
    - {}
    - {kind: counter, name: Actually, text: The King Troll is just waiting for you to say something.}
    - {kind: spell, name: Second Wind, text: He has found the chapter on repairs.,
       does: [{heal: 30}, {strike: {}}]}
    - {kind: open, name: Long Word, text: He is stuck on a long word.}
Empty Armour:
  floors: [6, 8]
  stats: {hp: 22, damage: [11, 15], protection: [4, 7], xp: 16, gold: 28}
  epitaph: Beaten by nobody.
  moves:
    - {}
    - {kind: heavy, name: Halberd, text: "The halberd goes up, and up."}
    - {kind: mirror, name: Shine, text: It turns its breastplate to the light.}
    - {kind: open, name: Rust, text: Its head has come off again.}
Bookworm:
  floors: [7, 9]
  stats: {hp: 34, damage: [12, 16], protection: [1, 3], xp: 19, gold: 30}
  epitaph: Found out how it ends.
  moves:
    - {}
    - {kind: spell, name: Spoiler, text: The Bookworm clears its throat.}
    - {kind: counter, name: Plot Twist, text: It coils up and waits for your next line.}
Tyrannosaurus Wrecks:
  floors: [8, 8]
  boss: true
  stats: {hp: 95, damage: [13, 19], protection: [2, 5], xp: 70, gold: 140}
  epitaph: Went extinct.
  moves:
    - {}
    - {kind: heavy, name: Chomp, text: "The great jaw swings open, on wires."}
    - {kind: heavy, name: Tail, text: "It turns its back, and keeps turning."}
    - {kind: counter, name: Ribcage, text: Its ribs spread like a trap.}
    - {kind: open, name: Wobble, text: It has put its weight on the missing shin.}
Luke the Gentle Giant:
  floors: [8, 10]
  stats: {hp: 42, damage: [13, 17], protection: [1, 4], xp: 23, gold: 34}
  epitaph: Luke is so, so sorry.
  moves:
    - {}
    - {kind: heavy, name: Hug, text: Luke opens his arms. He means well.}
    - {kind: counter, name: Flinch, text: "\"Please don't, I lash out when I'm startled.\""}
    - {kind: open, name: Daisy, text: He stops to water Margaret.}
Gargoyle on Break:
  floors: [9, 11]
  stats: {hp: 34, damage: [15, 20], protection: [4, 8], xp: 27, gold: 40}
  epitaph: Interrupted a tea break.
  moves:
    - {}
    - {kind: counter, name: Stone Face, text: The Gargoyle turns to stone with its fist out.}
    - {kind: heavy, name: Plummet, text: It flaps up to the ceiling and stops flapping.}
    - {kind: open, name: Dunk, text: Its biscuit has fallen in.}
Wax Double:
  floors: [10, 12]
  stats: {hp: 42, damage: [16, 21], protection: [2, 5], xp: 31, gold: 44}
  epitaph: Replaced. Nobody has noticed.
  moves:
    - {}
    - {kind: mirror, name: Copy, text: The Wax Double strikes your exact pose.}
    - {kind: spell, name: Hot Wax, text: It lights its wick., does: [{strike: {pierce: true}}, {burn: 3}]}
    - {kind: open, name: Droop, text: It has stood too near the torch.}
School Trip:
  floors: [11, 12]
  stats: {hp: 48, damage: [17, 22], protection: [1, 4], xp: 35, gold: 48}
  epitaph: But why? But WHY?
  moves:
    - {}
    - {kind: heavy, name: Stampede, text: Somebody has said "gift shop".}
    - {kind: spell, name: Questions, text: Thirty small hands go up.}
    - {kind: open, name: Head Count, text: They are being counted.}
The Night Manager:
  floors: [12, 12]
  boss: true
  stats: {hp: 75, damage: [18, 24], protection: [3, 6], xp: 200, gold: 300}
  epitaph: Your feedback is important to us.
  moves:
    - {}
    - {kind: heavy, name: Closing Time, text: "The Night Manager looks at her watch, and breathes in."}
    - {kind: spell, name: Small Print, text: She begins to read you the terms and conditions.}
    - {kind: counter, name: Complaint, text: "\"Do go on,\" she says, pen ready."}
    - {kind: mirror, name: Policy, text: She holds up a laminated notice.}
    - {kind: open, name: On Hold, text: Her other phone is ringing.}
