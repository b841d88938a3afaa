# Shrines and traps. An option `gives` its result, or with a `chance` below 100 may give `otherwise`.
# `heal` is a percent of full HP; harm never kills. `perks` last for the rest of the delve.
# `relic: true` gives one that the hero lacks, which is named before the choice.
Altar of Elbow Grease:
  kind: shrine
  text: A small god with rolled-up sleeves offers to toughen you up.
  options:
    Bleed: {gives: {heal: -30, perks: {damage: 1}}}
    Sweat: {gives: {heal: -15, perks: {hp: 4}}}
    Leave: {}
Drinking Fountain:
  kind: shrine
  text: Holy water, in a low arc. You have to put your mouth very close.
  options:
    Sip: {gives: {heal: 40}}
    Bottle: {gives: {item: Healing Potion}}
Donation Box:
  kind: shrine
  text: Admission is free, says the saint on the box, looking right at you.
  options:
    Donate: {gives: {gold: -25, perks: {hp: 6}}}
    Steal: {gives: {gold: 35, perks: {hp: -3}}}
    Leave: {}
Bust of a Thinker:
  kind: shrine
  text: He has been about to have an idea for two thousand years. You could take it.
  options:
    Ponder: {gives: {perks: {pool: 1, hp: -4}}}
    Argue: {gives: {heal: -20, perks: {focus: 1}}}
    Doze: {gives: {heal: 15}}
Wishing Well:
  kind: shrine
  text: A notice says that wishes may go down as well as up.
  options:
    Wish: {chance: 50, gives: {perks: {protection: 1}}, otherwise: {perks: {hp: -5}}}
    Fish: {gives: {gold: 15}}
Patron Saint of Doors:
  kind: shrine
  text: She has been slammed more than anyone, and always swings back.
  options:
    Kneel: {gives: {heal: -15, perks: {riposte: 3}}}
    Lean: {gives: {heal: 20}}
Reliquary:
  kind: shrine
  text: The saint's finger points at something behind the glass. The glass is already cracked.
  options:
    Reach: {gives: {heal: -30, relic: true}}
    Pray: {gives: {heal: 20}}
Lost Property:
  kind: shrine
  text: The god of odd gloves will swap. He wants something that you would miss.
  options:
    Swap: {gives: {perks: {hp: -8}, relic: true}}
    Rummage: {gives: {item: Brick}}
Vending Machine:
  kind: shrine
  text: It hums a hymn. Something is hanging off the end of row C.
  options:
    Pay: {gives: {gold: -12, item: Smelling Salts}}
    Shake: {chance: 45, gives: {relic: true}, otherwise: {heal: -25}}
    Leave: {}
Eternal Flame:
  kind: shrine
  text: It has burned for a thousand years, apart from weekends.
  options:
    Temper: {gives: {perks: {damage: 2, protection: -1}}}
    Siphon: {gives: {item: Lamp Oil}}
    Bask: {gives: {heal: 25}}
First Aid Post:
  kind: shrine
  text: The angel on duty has done a one-day course.
  options:
    Surgery: {gives: {heal: 100, perks: {hp: -5}}}
    Plaster: {gives: {heal: 20}}
    Vitamins: {gives: {gold: -15, perks: {recovery: 2}}}
Suit of Saint Nobody:
  kind: shrine
  text: Pilgrims have rubbed the knees thin. Some of it comes off in your hand.
  options:
    Strap: {gives: {perks: {protection: 2, damage: -1}}}
    Polish: {gives: {item: Flashbulb}}
    Pawn: {gives: {gold: 18}}

Wet Floor:
  kind: trap
  text: The little yellow sign was lying down. You are already sliding, towards a dropped purse.
  options:
    Skate: {chance: 55, gives: {gold: 25}, otherwise: {heal: -25}}
    Fall: {gives: {heal: -8}}
Rolling Boulder:
  kind: trap
  text: Click. It is part of the Hands-On History exhibit, and it is gathering speed.
  options:
    Sprint: {chance: 65, otherwise: {heal: -30}}
    Dive: {gives: {gold: -12}}
    Flatten: {gives: {heal: -12}}
Dart Gallery:
  kind: trap
  text: The walls are full of little holes. On the far side, a potion sits on a plinth.
  options:
    Dash: {chance: 50, gives: {item: Healing Potion}, otherwise: {heal: -25}}
    Crawl: {gives: {heal: -6}}
Customer Survey:
  kind: trap
  text: The door locks. A clipboard descends. It will only take a few minutes.
  options:
    Answer: {gives: {heal: -12, gold: 8}}
    Bribe: {gives: {gold: -15}}
    Lie: {chance: 60, gives: {gold: 20}, otherwise: {perks: {hp: -3}}}
Idol on a Plinth:
  kind: trap
  text: The floor sinks an inch. The thing on the plinth is all that holds the ceiling up.
  options:
    Snatch: {chance: 45, gives: {relic: true}, otherwise: {heal: -35}}
    Tiptoe: {gives: {heal: -5}}
Gift Shop:
  kind: trap
  text: The only way out is through it.
  options:
    Splurge: {gives: {gold: -20, item: Itching Powder}}
    Shoplift: {chance: 55, gives: {item: Firecracker}, otherwise: {heal: -20}}
    Squeeze: {gives: {heal: -8}}
Sinking Sandpit:
  kind: trap
  text: DIG LIKE A REAL ARCHAEOLOGIST, says the sign, which is now at eye level.
  options:
    Dig: {gives: {heal: -15, item: Sandbag}}
    Wriggle: {chance: 60, otherwise: {perks: {hp: -4}}}
    Empty Pockets: {gives: {gold: -10}}
Cursed Audio Guide:
  kind: trap
  text: It has clamped itself to your ears. "Exhibit one," it says, "of nine thousand."
  options:
    Listen: {gives: {perks: {focus: 2, hp: -6}}}
    Rip: {gives: {heal: -10}}
