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

# Other English. A question may hold any of these, and none is taken for a slip of the keyboard.
common: >-
  able about accept accepted activity actually affect affects afford after again against age ago
  ahead alive all almost alone along already also always am amount and another answer any anybody
  anyhow anymore anyone anything anywhere are arent armed around as ask asked asleep at attacking
  available average away bad badly based be bead beat beaten beats because become becomes bed been
  before begin beginner beginners behind being believe below bench best beta better between beyond
  big bigger biggest black bleat blocked blot bonus boring boss both bother bought brash bred bring
  brings burned burnt but by called can cannot cant care carry cause causes champ change cheaper
  cheapest cheat check choice choices clamp close closer closest collect collected come comes coming
  compare compared complete completed confused consider convince cost costs could counter cramp cure
  cures current currently danger dangerous dangers dead deal deals decent defeat defeated defecate
  defect delivery describe did didnt die dies difference different difficult direction do does
  doesnt doing done dont down drawl droop drops drown duress dying each earn earned easier easiest
  easy effect effectiveness effects either else empty end enemies enough equipped even ever every
  evolved evolving exactly exist expect extra faint far fare fast favourite feel feeling few fiend
  fighting fights find fine finish finished fit fleet flight for found free friend friendly fright
  from frozen full further gain gained game garb gathered get gets getting give given gives go goes
  going gone gonna good got gotten guess had half halve hand happen happened happening happens happy
  hard harder harm has have havent having he healed heals hear heard heave held help helps her here
  hes hidden high higher highest him his hit hits hold holding holds hostile hurting hurts i id idea
  if ill im immune important in info information inside instead interesting into is isnt it items
  its ive job just keep kill killed killing kind kinds know known knows land last lately later lead
  leads learned learning learnt least left less let leveling levelling lie lies like list little
  live lives located locked long longer look looking looks lose losing lost lot lounge low lower
  lowest luck lying made main make many matchup matter max maximum may maybe me mean means meant
  mention mentioned met might mine minimum miss missing moment more most movie much must my myself
  name near nearby nearest nearly need needed needs next nice no nobody not nothing now number
  obtain of off offer often ok okay old on once ones only open opens option options or other others
  our out over overall own owned paralysed paralyzed path pay people per percent person picked
  places play please plenty point points portion possible possibly power powerful prawn prefer
  prepared presence pretty prevent prick probability project properly prospect protest purpose put
  question quite range rate rather reach ready really reason receive recommend recreate remain
  remaining remains remember reprieve require required requires resist resistant resists rest
  restore restores revolver right risky roughly rules running safe safely said same sash say says
  scamper see seem seems seep shall shape she sheath shell shes shot should show since site
  situation slow slowest small so some somebody someone someplace something somewhere soon soot sort
  spare special specialise specialize spent splash splice stand start starter starters state stay
  steep still stray strength strengths strong stronger strongest stuff succeed success suffer
  suggest super supposed sure surge survive swamp swell take taken takes taking talk tall tell than
  thank that thats their them then there theres these they theyre thing think this those though
  threat threatening three through throwing till time times to today together told too total tough
  tougher toughest trouble try trying turns two unblock under understand unlock unlocks until up
  upgrade us use used useful uses using usually value versus very vulnerable waist want wanted wants
  was way we weak weaker weakest weakness weaknesses wear wearing weld well were weve what whatever
  when where whether which while who whole whom whose why wielding wild will win wins wise with
  without won wont work works worried worry worse worst worth would wrest wrong yet you your yours
