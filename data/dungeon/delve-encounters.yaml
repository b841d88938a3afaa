# Shrines and traps. An option `gives` its result, or with a `chance` below 100 may give `otherwise`.
# `heal` is a percent of full HP; harm never kills. `perks` last for the rest of the delve.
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
