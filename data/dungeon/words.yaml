# What players type, beyond the commands themselves and the English that all the games share.
verbs:
  go: [climb, run, sneak, swim, hurry, find]
  enter: [go in, go inside, get in, step inside]
  leave: [exit, out, outside, depart, get out, go out, go outside, step outside, walk out, head out]
  back: [go back, head back, turn back, turn around, walk back, backtrack, return]
  look: [exa, smell, sniff, listen, touch, feel, pet, pat, stroke, identify, appraise, size up]
  show: [view, check, see, display, list, count, review, consult, bring up, pull up, take inventory,
    take stock, tell me about, what, whats, where, wheres, how, hows, who, whos, which, am, do, does,
    is, are]
  talk: [t, have a word, have a chat, report, accept, thank, shout, call, wave]
  attack: [f, bash, bonk, clobber, thump, club, chop, cut, shoot, murder, challenge, lunge]
  defend: [block, guard, parry, brace, dodge, duck, shield, evade, protect, deflect, cover, raise,
    take cover, hold my ground, stand my ground]
  run: [disengage, leg it]
  rest: [camp, recover, warm, warm up]
  browse: [shop, trade, barter, haggle, peruse, go shopping]
  drink: [d, eat, quaff, swallow, sip, gulp, chug, swig, consume, munch, devour, nibble, taste, down,
    have, heal, heal up, imbibe, take a sip, take a swig, take a bite, take a drink]
  equip: [wear, wield, don, hold, ready, draw, arm, switch, swap, change, dress, brandish, put on,
    try on, slip on, take out]
  unequip: [remove, unwield, doff, sheathe, take off]
  give: [show, complete, claim]
  drop: [leave, throw, leave behind]
  cast: [do, throw, sing, play, perform, invoke, conjure, unleash, chant, strum, summon, hurl, launch, fire]
  open: [unlock, unbolt, push, insert, turn, knock, open up]

# A word from one of these lists, anywhere in a question, calls up the page. The first fit wins.
topics:
  shop: [wares, sale, shop, stock, goods, prices, menu, merchandise, sell, selling, buy, store]
  quests: [quest, journal, log, task, objective, mission, goal, todo, hint, next, should, progress, job]
  inventory: [inventory, inv, invent, bag, pack, backpack, items, carrying, holding, belongings,
    pockets, stuff, things, gear, equipment, eq, possessions, wearing]
  map: [map, atlas]
  player: [player, stats, status, score, hp, health, hurt, gold, money, coins, purse, level, xp,
    experience, character, char, sheet, abilities, skills, spells, mana, fury, faith, rhythm, self, hero]
  look: [around, round, room, area, surroundings, place, exits, location, ground, floor]
  player_if_alone: [me, myself, who, whoami]

# Each word on the left may also mean the one on the right.
nouns: {large: big, bigger: big, larger: big, greater: big, health: healing, heal: healing, pot: potion,
  loaf: bread, loaves: bread, food: bread, blade: sword, armor: armour, plate: chestplate,
  breastplate: chestplate, spellbook: book, tome: book, eyeball: eye, hat: crown, spectacles: glasses,
  brolly: umbrella, judgment: judgement, clothing: clothes, cloak: robe, flask: potion, bottle: potion,
  cup: tea, victor: viktor, "1st": first, "2nd": second, "3rd": third}
# Words that pick out no item.
vague: [old, new, trusty, spare, extra, other, little, small, regular, normal, best, better, nice,
  good, piece, bit, slice, wedge, up, down, back, out, instead, worth, is, are, much, many, cost, price]
junk: [junk, trophies, loot, trash, rubbish, valuables, stuff, treasure, spoils]
foes: [monster, enemy, foe, creature, beast, opponent, boss, thing, back, hard, harder, out, down, up]
people: [man, woman, lady, guy, person, owner, merchant, trader, hello, hi, quest, job, work, reward]
doors: [door, doorway, gate, lock, key]
# Of these two lists, the first word is what the thing is called.
chests: [chest, treasure]
stairs: [stairs, staircase, stairway, steps]
down: [down, d, downstairs, downward, deeper, depths]
up: [up, u, upstairs, upward]
keys: [key]
# Scenery, by its name in descriptions.yaml, that is used by resting.
beds: [bed, fire]
bearings: [north, south, east, west, up, down]
outside: [back, out, outside]
underground: [depths, dungeon]

# What a question that names no topic is about, if it has a word from each list. The first fit wins.
questions:
  shop: [[have, got, own], [you]]
  inventory: [[have, got, own]]
  player: [[doing]]
  quests: [[do, now, go]]
  look: [[i, we, here]]

# Replies to what is understood, but foolish.
talk_to_monster: "{name} would rather fight."
attack_person: "{name} has done nothing to deserve that."
drink_thing: You would regret swallowing that.
