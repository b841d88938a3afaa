# The English that every game understands, around its own commands.

# Dropped from the start of a sentence.
openers: [please, kindly, now, then, ok, okay, so, well, just, quickly, carefully, quietly, slowly,
  i want to, i wanna, i wish to, i need to, id like to, i would like to, i will, ill, im going to,
  i am going to, i, we, lets, let us, let me, can i, could i, may i, can you, could you, try to,
  try and, attempt to, go and, time to, um, uh, hmm, alright, actually, anyway, i think ill,
  i guess ill, im gonna, gonna, gotta, id better, i have to, lemme, would you, will you,
  go ahead and]
# Dropped from around a noun.
ignored: [the, a, an, some, any, my, your, his, its, their, our, this, that, these, those, of, me,
  myself, it, them, him, her, please, thanks, now, again, more, another, here, there, over, away,
  quickly, carefully, closely]
# Each ends one noun and begins the next.
prepositions: [to, at, "on", onto, in, into, with, from, for, about, by, towards, toward, through,
  behind, under, inside, using, against, near, beside, upon, "off"]
counts: {one: 1, single: 1, two: 2, couple: 2, pair: 2, three: 3, four: 4, five: 5, six: 6,
  seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12, fifteen: 15, twenty: 20}
all: [all, every, everything, both]

# A second word may also follow the noun: `pick up the key`, `pick the key up`.
verbs:
  go: [walk, head, move, travel, visit, proceed, continue, journey, wander, stroll, step, march,
    goto, return, follow, venture, make for, make my way]
  look: [l, x, examine, exam, ex, inspect, study, read, describe, consider, observe, search, watch,
    survey, investigate, peer, peek, glance, gaze, stare, admire, scan, explore, take a look,
    take a closer look, take a good look, have a look, take a peek, check out]
  talk: [speak, chat, greet, ask, say, tell, hello, hi, hey, hail, converse, question, address]
  attack: [fight, hit, kill, k, strike, slay, stab, slash, punch, kick, swing, smash, whack, beat,
    battle, engage, assault, charge, destroy, defeat, finish, start a fight, pick a fight,
    keep attacking, keep fighting]
  run: [flee, escape, retreat, withdraw, bolt, run away, run for it, get away, back off, back away,
    fall back, make a run for it]
  rest: [sleep, nap, doze, relax, snooze, lie, lie down, lay down, sit, sit down, go to sleep,
    go to bed, take a nap, take a rest, have a nap, have a rest, take a break, get some sleep,
    get some rest, get in bed, get into bed]
  buy: [purchase, order, acquire, pay for]
  sell: [pawn, flog, offload, trade in, cash in]
  take: [get, grab, collect, gather, loot, fetch, retrieve, pocket, lift, snatch, pick, pick up]
  drop: [discard, dump, ditch, toss, abandon, throw away, throw out, put down, set down, get rid of]
  give: [hand, offer, deliver, present, bring, pass, return, hand over, hand in, turn in]
  use: [apply, activate, try]
  inventory: [inv, bag, items, backpack]
