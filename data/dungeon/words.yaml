# What players type, beyond the commands themselves and the English that all the games share.
verbs:
  go: [run, sneak, hurry, find, approach, hike, trek, dash, rush, sprint, crawl, creep, tiptoe, jog,
    advance, navigate, hop, pop, limp]
  enter: [go in, go inside, get in, get into, step inside, walk in, come in]
  leave: [exit, out, outside, depart, get out, go out, go outside, step outside, step out, walk out,
    head out, head outside, walk outside, go away, walk away]
  back: [go back, head back, turn back, turn around, turn round, walk back, move back, backtrack, return]
  look: [exa, identify, appraise, size up, analyse, analyze, scout, scrutinise, have a closer look]
  show: [view, check, see, display, list, count, review, consult, print, bring up, pull up, check on]
  talk: [t, have a word, have a chat, have a talk, report, report back, interact]
  attack: [f, atk, bash, bonk, clobber, thump, club, chop, cut, shoot, murder, challenge, lunge,
    slap, smack, slice, hack, wound, hurt, harm, duel, confront, fight back, finish off, keep hitting]
  defend: [block, guard, parry, brace, dodge, duck, shield, evade, protect, deflect, take cover,
    hold my ground, stand my ground]
  run: [disengage, leg it, scarper, run off]
  rest: [camp, recover, warm up, take a seat, have a seat, have a sleep, have a lie down, go to sleep]
  browse: [shop, trade, barter, haggle, peruse, go shopping]
  drink: [d, eat, quaff, swallow, sip, gulp, chug, swig, consume, munch, devour, nibble, taste, down,
    have, imbibe, bite, chew, scoff, knock back, take a sip, take a swig, take a bite, take a drink]
  equip: [wear, wield, don, hold, ready, draw, arm, switch, swap, change, dress, brandish, unsheathe,
    put on, try on, slip on, take out, pull out, get out]
  unequip: [remove, unwield, doff, sheathe, stow, take off]
  drop: [leave, leave behind, let go of, dispose of, lay down, toss away, toss out]
  cast: [do, throw, sing, play, perform, invoke, conjure, unleash, chant, strum, summon, hurl, launch,
    fire, shoot, call down]
  open: [unlock, unbolt, open up]

# What each page is called.
topics:
  shop: [wares, shop, stock, goods, prices, price list, menu, merchandise, store]
  quests: [quest, quests, journal, log, diary, task, tasks, objective, objectives, mission, missions,
    goal, goals, todo, next, progress, job, jobs, j]
  inventory: [inventory, inv, invent, bag, pack, backpack, items, belongings, pockets, stuff, things,
    gear, equipment, eq, equipped, possessions, weapons]
  map: [map, atlas, minimap]
  player: [player, stats, stat, status, statistics, score, hp, health, hit points, life, gold, money,
    coins, cash, purse, wallet, level, xp, exp, experience, character, char, sheet, profile, abilities,
    skills, spells, moves, powers, mana, fury, faith, rhythm, condition]
  look: [room, area, surroundings, place, location, ground, floor, scene, scenery]
  player_if_alone: [me, myself, self, yourself, hero]

# Each word on the left may also mean the one on the right.
nouns: {large: big, bigger: big, larger: big, greater: big, health: healing, heal: healing, pot: potion,
  hp: healing, loaf: bread, food: bread, blade: sword, armor: armour, plate: chestplate,
  breastplate: chestplate, spellbook: book, tome: book, eyeball: eye, hat: crown, spectacles: glasses,
  brolly: umbrella, judgment: judgement, clothing: clothes, cloak: robe, flask: potion, bottle: potion,
  cup: tea, victor: viktor, "1st": first, "2nd": second, "3rd": third, staircase: stairs,
  stairway: stairs, steps: stairs, shop: merchant, trader: merchant, dino: dinosaur, rumors: rumours}
# Words that may go with any item, where it is the only one that fits.
vague: [old, new, trusty, spare, extra, nice, good, piece, bit, slice, wedge, last]
junk: [junk, trophies, loot, trash, rubbish, valuables, treasure, spoils]
foes: [monster, monsters, enemy, foe, creature, beast, opponent, boss]
people: [man, woman, lady, guy, person, owner, merchant, trader, npc, someone, somebody]
doors: [door, doors, doorway, gate, lock]
stairs: [stairs, staircase, stairway, steps]
down: [down, d, downstairs, downward, downwards, deeper]
up: [up, u, upstairs, upward, upwards]

# Replies to what is understood, but foolish.
talk_to_monster: "{name} would rather fight."
attack_person: "{name} has done nothing to deserve that."
drink_thing: You would regret swallowing that.
