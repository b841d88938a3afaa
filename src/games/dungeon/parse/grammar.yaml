# Every sentence that the dungeon understands, one pattern a line. A sentence is taken only if a
# pattern accounts for all its words, so what is not written here is refused.
#
#   (a|b) one of them   [a|b] one or none   {slot} a name   <name> a phrase below, or a list of
#   words.yaml. "the", "a", "my" and the like may stand before any word.

# Each word on the left is read as those on the right. Swearing is read as nothing.
contractions: {whats: what is, wheres: where is, whos: who is, hows: how is, im: i am, ive: i have,
  youve: you have, dont: do not, outta: out of,
  whoami: who am i, whereami: where am i, pickup: pick up, lookat: look at, wat: what, wut: what, teh: the,
  rumor: rumour, lvl: level, abt: about, thru: through, gimme: give me, cmon: come on, youre: you are,
  hell: "", heck: "", damn: "", damned: "", darn: "", bloody: "", fucking: "", freaking: "", stupid: "",
  ugly: "", nasty: "", pesky: "", filthy: "", wretched: "", really: "", just: ""}
# Any number of these may stand before a sentence, beside the openers of the engine's words.yaml.
openers: |
  oh|ooh|ah|aw|ugh|argh|wow|whoa|yikes|ouch|ow|phew|oh no|uh oh|yo|hey|hi|hello|right|all right|fine|cool|great|good|nice|er|erm|hm|umm|hmmm|pls|plz|thanks|sorry|excuse me
  and|also|first|next|finally|quick|hurry up|come on|screw (it|this)|enough|bravely|boldly|cautiously|politely|simply|immediately
  better|had better|have to|got to|have got to|must|wanna|want to|need to|would like to|decide to|am (gonna|going to|ready to)|(guess|think|reckon) (ill|i will)|id (love to|rather)|(its|it is) time to|can we
  {person}|(ignore|avoid|skip|forget|forget about|never mind|(sneak|walk|slip|go) (past|around)) (<foe>|<person>) [and]|leave <foe> (alone|be) [and]
closers: >-
  [again|once more|one more time|now|first|next|instead|too|as well|already|anyway|today|quickly|quick|fast|asap|immediately|real quick|right now|right away|straight away|carefully|cautiously|closely|slowly|quietly|politely|for [little] (bit|while|now|moment)|little|bit|more|for me|i guess]
  [then] [please|pls|plz|thanks|thx|thank you|cheers|lol] [buddy|mate|pal|friend|sir|dude]

phrases:
  foe: "[little] ({monster}|<foes>|thing)|little guy|him|her|bastard|brute|sucker"
  at_foe: (at|on|against|upon|toward|towards|into) <foe>
  person: "{person}|[old|young] <people>|him|her|them"
  aye: |
    yes|y|yeah|yea|yep|yup|aye|sure [thing]|ok|okay|alright|all right|of course|certainly|absolutely|definitely|gladly|agreed|fine|very well|why not|go on|you bet|you got it|no problem|with pleasure
    [it is|its|you have|you have got|you got] deal|(sounds|that sounds) (good|great|fun|fine|easy|like (plan|fun|deal))|count me in|sign me up|on it|i (guess|suppose) [so]|[i] am (in|on it|game|up for it|your (man|woman|hero))|leave it to me|consider it done|will do|bring it on
    (i will|ill|i can|let me|lets|[id|i would|i am|ill] [be] (happy|glad|love) to) (help [out]|(get|bring|fetch|find) (you|your) {item}|(handle|take care of|deal with) (it|them))
    [i will|ill|i can|let me|lets|[id|i would|i am|ill] [be] (happy|glad|love) to] (help (<person>|you) [out]|do (it|this|that|<work>)|(take|accept) [on] [your] (it|<work>|offer))|i accept [your] (<work>|offer)
    [you can] count on me|i will|i do|i can|[i] (accept|agree)|nod|say yes|(id|i would) (love|be (happy|glad)) to
  nay: |
    (no|n|nope|nah|nay) [way|chance|deal]|sorry|no (thanks|thank you)|[maybe|perhaps] (later|(another|some other|next) time)|[i am] not (now|right now|yet|today|interested|ready [yet]|this time|at moment|for me|chance|doing (it|that))
    [i] am (busy|too busy)|[i|ill|i will] (pass|refuse|decline)|(id|i would) rather not|i (cant|cannot|wont|do not want to) [help [you]|do (it|that)]|i do not think so|find (someone|somebody) else|ill (think about it|come back)
    say no|(decline|refuse|reject|turn down) [it|<work>|offer]|turn (it|<person>) down
  magic: magic|spell|ability|skill|special [attack|move|ability]|power|magic (attack|spell)
  mend: to (heal [<self>|up]|recover|(restore|regain|recover|refill) <player_page>|get <player_page> back)
  depart: (<leave>|<move> out) [of|from] [{other}|here|room|building] and
  self: me|myself|self|yourself
  here: "[in|from|around|round|over|right] here"
  ground: (from|off|off of|on|onto|to) (ground|floor)|lying (here|on ground|on floor)
  room: <look_page>|building|inside|everything
  bag: bag|pack|backpack|inventory|pocket|pockets
  all: (all|everything|it all|them all|lot) [of] [it|them|items|things|stuff|loot|<junk>]
  but: (but|except|except for|apart from|other than) {item}
  to: to|towards|toward|into|in|in to|inside|for|onto|on to
  along: back|on|off|out|over|up|down|further|straight|right|due|across|along|deeper
  move: <go>|<run>|set off|set out|take me|lead me|get to|get back to|come|fast travel|teleport|warp|keep going|keep walking|carry on
  path: path|road|trail|way|exit|passage|corridor|route|room|<doors>
  door: "[locked] [{way}|{place}] <doors> [to ({way}|{place})]"
  chest: "[treasure|closed] chest|treasure"
  bed: bed|fire|fireplace|hearth
  blow: attack|attacks|blow|hit|strike|stomp|stamp|swing|impact|spell
  hello: hello|hi|hey|hiya|howdy|greetings|good (morning|day|afternoon|evening)
  say: say|shout|yell|call|call out|cry|whisper|answer|reply|announce|speak|scream|type
  work: quest|quests|job|jobs|work|task|tasks|mission|reward|help
  ask: ask|question|quiz|inquire|enquire|consult
  page: "[<show>|<look>|open|open up|tell] [me|us] [at|in|inside|into|through|on|up|about]"
  what: (what|which) (is|are) [in|on|inside]
  fiddle: push|pull|press|move|turn|twist|shake|lift|raise|touch|feel|rub|poke|prod|tap|tickle|pet|pat|stroke|hug|kiss|lick|smell|sniff|listen to|knock on|knock at|kick|break|smash|cut|chop|burn|light|climb|climb (up|on|onto|into)|sit (on|in|at)|lie (on|in)|stand on|jump (on|in|into|over)|swim in|dive (in|into)|hide (in|behind|under)|open|close|shut|lock|fix|repair|mend|clean|wash|fill|feed|ring|roll|play|play with|use|search for|wake|tip

# Where a sentence fits several, the first that is allowed is done.
acts:
  "yes": <aye> [<aye>] [<aye>] [{person}]
  "no": |
    <nay> [<nay>] [<nay>] [{person}]
    never mind|nevermind|nothing|none|cancel|forget it|(stop|done) (shopping|buying|selling)|[i am] done|that is all|thats all
  terms: <what> (reward|pay|in it for me)|what do i get [for it|in return]|how much (does it|will you|do you) pay|tell me more|how many [{item}] do you (need|want)
  hint: |
    [<page>|need|want|have|get|give|give me|ask for] [another] (hint|hints|clue|clues|tip|tips|advice|walkthrough)
    [i] am (stuck|lost)|stuck|help me out
    (should|shall) i (<run>|<rest>|<defend>|heal|<attack> [<foe>]|(go|head) [to] ({way}|{place})|<talk> to <person>|(<buy>|<sell>|<drink>|<equip>|use) {item})
    [i] (do not know|have no idea|am not sure) (what to do|where to go)|what (do|should) i type|how do i (get in|get through|open <door>)
  wait: |
    (wait|z|linger|idle) [<here>|around] [for] [while|bit|moment|minute|turn|one turn]
    do nothing|(pass|skip) [turn|time]|end turn|stand still|stay [<here>|put]
  rest: |
    <rest> [down|up] [<here>] [(in|on|by|at|near|beside|next to|in front of) (<bed>|{place})] [for] [while|bit|night|moment|until morning|till morning|<mend>|(and|to) heal [up]|until [i am] [fully] (healed|rested|better)]
    (use|get in|get into|climb into|hop into|go back to) bed|use (fire|fireplace)
    [go] (have|take|get|catch|grab) [quick|little|short] (nap|kip|snooze|rest|breather|breath|break|sleep|shuteye)|hit (hay|sack)|<rest> [up] little|go (rest|sleep)
    make camp|set up camp|(rent|get|have|take|book|buy|pay for|want|need|id like|ask [<person>] for) (room|bed) [for night] [<here>|(at|in) {place}]|(stay|spend) [<here>] [for] (night|overnight) [<here>|(at|in) {place}]
    warm [myself|hands] [up] (by|at) <bed>
    call it (day|night)|turn in [for night]|time for (bed|nap|rest)|(crawl|jump|go) (in|into) bed|(get|have) good nights (sleep|rest)
  attack: |
    (<attack>|a) [at|with|against|back|into] [<foe>] [back|down|off|up|hard|harder|(in|on) (head|face|chest|leg|knee|shin|nose)]
    <attack> [at] [<foe>] (with|using) ({item}|fist|fists|all might)
    (swing|thrust|slash|stab|jab) {item} [<at_foe>] [hard|as hard as i can]
    (use|try) {item} <at_foe>
    (take|have) (swing|stab) [at <foe>]|take on <foe>|take <foe> (on|down|out)
    go (after|for|at) <foe>|go (attack|fight|kill) <foe>|let <foe> have it|give <foe> [good] (whack|smack|thump|beating|kick)|keep (swinging|at it)
    <attack> [<foe>] (as hard as i can|with everything [i have [got]])|(<attack>|go for|aim for) [its|his|her] (head|face|throat|legs) [in|off]
    (start|begin|enter|join) (fight|battle|combat) [(with|against) <foe>]
    [use|do] (basic|normal|regular|plain|melee) attack [<at_foe>]|use attack
    (keep|continue) (attacking|hitting|fighting|whacking|stabbing) [<foe>]|(deal|land|deliver|throw) (final|finishing|killing|another) (blow|punch)|throw punch [at <foe>]
    (slash|swing|stab|lunge|strike|hack) {item} (at|into) <foe>|knock <foe> out|beat up <foe>|get (him|her)|go for kill|take out <foe>|deal with <foe>
    <attack> [at] <foe> (in|on|over) [its|his|her] (head|face|gut|eye|chest) [with {item}]
    take down <foe>|(smack|knock|slap) <foe> around|fight on|another (hit|attack|blow|swing)|<attack> [<foe>] again (with|using) {item}
  fight: |
    (<attack>|take on|find|hunt|look for|go for|on to) (another|next|one more|more|nearest|new) <foe>|(next|another) <foe>|(hunt|farm|face|provoke|ambush|rematch) [<foe>] [for {item}]
    (try|retry|have another go at|go back (at|for)) <foe>|challenge <foe> to (duel|fight|battle)|(fight|kill) (another|more) [one]|time for (fight|battle)|bring it on
    (pick on|sneak up on) <foe>|start fighting
  ability: |
    [<cast>|<use>|c] [spell|ability|skill] {ability} [spell|ability|skill|attack|song] [<foe>|<at_foe>|(to|for) <foe>|[on] <self>]
    (<attack>|blast|zap|burn|stun) [<foe>] (with|using) {ability} [spell]
    heal [<self>] (with|using) {ability}
    (<cast>|<use>) <magic> [<at_foe>]|(<attack>|blast|zap) [<foe>] (with|using) <magic>
    (give|<cast>) <foe> [good|big] {ability}|(<cast>|<use>) another {ability} [<at_foe>]|another {ability}|time for {ability}|(<cast>|<use>) {ability} <mend>
  defend: |
    <defend> [<self>|up] [against|from|for] [<foe>] [his|her|its] [next] [<blow>] [with shield]
    (raise|lift|use|put up|hold up) (shield|guard|defence|defense|defences|defenses)
    (dodge|duck|jump|get|roll) (out of way|aside)|play [it] (safe|defensively)|hunker down|(put|keep|get) (guard|shield) up
    (take|adopt) defensive (stance|position)|go on (defence|defense|defensive)
    (brace|prepare|get ready) for [<blow>]|(shield|guard|guards|shields) up|(stay|be|stand) on (guard|defensive)|defensive stance|cover <self>|(raise|put up) {item} to <defend>|<defend> (this|for) (turn|round)
  run: |
    <run> [away|off] [from] [<foe>|fight|battle|combat|here|for life]
    bail [out]|scram|book it|make break for it|beat [hasty] retreat|(get (me|us)|[i] am) out of here
    (leave|exit|stop|end|quit|abandon|get out of) (fight|battle|combat|fighting)
    (get|<run>) [me|us] out [of (here|there)|of (fight|battle)]|(<run>|get away) (as fast as i can|like wind|while i can|to safety)|abort|[i] am (out|leaving|off)
  go: |
    [<depart>] [<move>|<enter>|<leave>] [<along>] [over] [to|towards|toward] {way} [(<to>|back to) {place}|past <foe>]
    (<move>|take|use|<enter>|<leave>) [through|down|along|by] ({way} <path>|<path> [to|on|leading] {way})
    [<depart>] [<move>|<back>] [<along>] [<along>] [<to>] {place} [(to|in|on) {way}]
    [<move>|<back>] [back|over] [<to>] {landmark}
    <enter> [<to>] ({landmark}|{place})
    (take|follow) <path> to {place}
    <leave> [{other}] (to|by|via|through|heading|going) {way} [<path>]|(explore|try) [to] {way} [<path>]|<move> (past|around) <foe> [to] {way}
    go (check out|explore) {place}|(get|bring) me [back] [to] {place}
  run_off: (flee|run|escape|retreat) [to] {way}
  visit: <move> [<along>] [to] [to] [see|find|visit|meet] {person} [with {other}]|meet {person}
  go_where: go|walk|travel|move|go somewhere|fast travel
  leave: |
    <leave> [of|from] [{place}|<look_page>|here|building|shop]
    <back> [out|outside] [way i came|to (previous|last) (room|place)]|(go|walk|head) back (out|outside)|retrace steps
    <back> [to] where i (came from|was)|(<leave>|<move> out) [through|by|of] door|[i] am (out of here|leaving)|get [me] out of here
  onward: |
    [<move>] [straight] (forward|forwards|ahead|onward|onwards)|<move> (on|straight|straight on)
    keep going|keep walking|carry on|press on|continue|proceed|(<move> <to>|<enter>) next room
  enter: <enter>|in|inside|<move> (in|inside)
  up: |
    [<move>|climb] [back] <up> [<stairs>|level|floor]|ascend [<stairs>]
    (take|use|climb) <stairs> [back] up
  surface: |
    <leave> [of|from] (depths|dungeon)|(<move>|<back>) [back] [up] to surface
  down: |
    [<move>|climb] [back|further] <down> [<stairs>|level|floor|into depths]|descend [<stairs>|deeper|further|into depths|to next (floor|level)]
    (take|use) <stairs> [down]|<enter> depths|<move> [down] <to> (depths|next floor|next level)|climb <stairs> down
  open: |
    (<open>|<enter>|<move> through|try|use) <door> [(with|using) {item}]
    (open|unlock|unbolt) [up] [{place}|it] [(with|using) {item}]
    (<use>|put|insert|turn) {item} (on|in|into|with|at|to open|to unlock) (<door>|{place}|keyhole)
    (insert|turn) {item}
  open_chest: (<open>|<take>|<look> (in|inside)) <chest>
  talk: |
    [go] <talk> [to|with] [<person>|{monster}]
    (see|find out|hear) what <person> (wants|needs|says|has to say)|ask <person> if (he|she) (has|needs) <work>
    [say] <hello> [there] [to] [<person>]|{person} <hello>|(start|begin|strike up|have) conversation [with <person>]|introduce myself [to <person>]
    (<ask>|talk to|speak to|talk with|speak with) [<person>] (about|for) [his|her|next|new] <work>
    (accept|take|start|get|complete|finish|claim|collect|turn in|hand in) [his|her] (quest|job|reward) [(from|to|with) <person>]
    (do you have|have you got|got) <work> [for me]|(can|how can) i help [you]|what do you (need|want)|offer [to] help
    ask <person> (what (he|she) (needs|wants)|if (he|she) needs help|how i can help)
    [<hello>] [{person}] (how are you|how is (it going|business)|what is (up|wrong|matter|problem|going on)|(do you need|need) (help|hand|anything [done])|[is there] anything i can (do|help with) [for you]|who are you)
    (any|do you have|have you got|got|have you) <work> [for me|available|going]|[i am] looking for <work>|give me <work>|i (need|want) (quest|job|work)
    (ask|see|check) [<person>] (if|whether) (he|she|<person>) (has|needs) (<work>|anything) [for me]|ask <person> (what is (wrong|up|going on)|how (he|she) is [doing])|(go|walk) up to <person>
    (tell <person> [that]|[{person}]) i (have|am) (done|finished|back) [<work>]|(turn|hand) <work> in|(turn in|hand in|complete|finish) <work> [(to|with) <person>]
    what is your name
  give: |
    (<give>|show) [back|over] {item} [back|over|in] [(to|for) <person>]
    (<give>|show) <person> [back] {item} [back]
    (i have|i have got|i brought|here is|here are) {item} [for you]
    turn {item} in [to <person>]|use {item} (on|with) <person>
    (here is|here are|i have|i got|i found) your {item}|(<give>|show) {item} to <person> (for|to (get|claim|collect)) reward
  ask: |
    <ask> [<person>] (about|regarding|on|after|of) {words}
    (talk|speak|chat) [(to|with) <person>] about {words}
    tell <person> about {words}
    <ask> <person> (where|who|what) (is|are) {words}
    <ask> <person> (where|who|what) {words} (is|are|lives)
    <ask> <person> (where to find|where i can find|how to (beat|defeat|find|get to|get into|open)) {words}
    <ask> <person> for {words}
    {person} (tell me about|what about|what do you know about) {words}
    <ask> <person> (if|whether) (he|she) (knows|has heard) [anything] (about|of) {words}|<ask> <person> what (he|she) (knows|thinks) (about|of) {words}
    <ask> <person> (if|whether) (he|she) has heard {words}|<ask> <person> (to tell me|more) about {words}
  ask_monster: (<ask>|talk to|speak to) {monster} (about|for) {words}
  buy: |
    [go] <buy> [me|myself] {item} [(from|off) <person>|(from|at|in) ({place}|shop)]
    <buy> [something|supplies|things|stuff] [from <person>]
    (can i|could i|may i|ill|i will|let me) (have|get) {item}
    (i want|i need|id like|i would like|sell me) ({item}|supplies)
    stock up on {item}
    (give|get|pour|bring|fetch) me {item}|(ill|i will) take {item}|(pick up|get|grab) {item} from <person>
    <buy> {item} for (road|later|trip|journey)|{item} please
  sell_junk: |
    <sell> [off] ([all] [of] <junk>|all|everything|everything i can|it all) [(to|at) (<person>|shop)]
    <sell> <person> [all] [of] <junk>
  sell: |
    <sell> [off|back] {item} [back|off] [(to|at) (<person>|shop)]
    <sell> <person> {item}
    <sell> [something|things] [to <person>]
  take_all: |
    <take> [up] <all> [up] [<here>|<ground>] [<but>]
    <take> (items|things|<junk>) [<here>|<ground>]
    loot [room|body|corpse|remains|[dead] {monster}]|search (body|corpse|remains)
  obtain: (get|grab) {item}
  take: |
    <take> [back] {item} [up|back] [<here>|<ground>|with me]
    <take> [something]
    put {item} (in|into) <bag>
  drop_all: <drop> <all> [i (have|can|own|am carrying)] [<here>|<ground>] [<but>]|empty <bag>
  drop: |
    <drop> {item} [<here>|<ground>|behind]
    (put|set|lay|place) {item} (down [<here>]|<ground>|<here>)|(throw|toss|chuck) {item} (away|out)
    drop something|drop|discard
  drink: |
    <drink> [up|down|from|of|on] {item} [up|down] [<mend>]
    use {item} (on <self>|<mend>)|heal [<self>] (with|using) {item}
    (drink|eat|quaff) [something|something to eat] [<mend>]|(take|have) (swig|sip|bite|drink|gulp) (of|from) {item}|pop {item}
  heal: heal [<self>|wounds] [up]|patch <self> up|(restore|recover|regain) (hp|health)|(tend|tend to|bandage) wounds|use healing item
  equip: |
    <equip> [<self>] [to|into|with|in|back to] [best|better|strongest] {item} [as (weapon|armour|armor)]
    (put|try|slip|pull) {item} on [head]|(take|pull|get) {item} out
    (swap|switch|change|replace|exchange|trade) {other} (for|with|to) {item}
    (equip|wear|wield) [something]|(change|switch|swap) (weapon|weapons|armour|armor|gear)
    (get|have) {item} (ready|equipped)|(<equip>|use) {item} (instead of|in place of|rather than) {other}|<equip> {item} (i (got|found|bought|picked up))
  equip_best: (<equip>|use) (best|better|strongest) [gear|equipment]
  use: <use> {item}
  price: |
    how much (is|are|for|does|do|would) {item} [cost|worth|sell for|be]
    [<what>|<show>] (price|cost|value) (of|for) {item}|what (does|do) {item} cost|<what> {item} worth
    (ask|check) [<person>] (how much {item} (is|are|costs|cost)|[about|for] price of {item})|how much (do you want|do you charge|will you give me|can i get) for {item}
  compare: compare {item} [(to|with|and|against) {other}]
  examine: |
    <look> [closely|carefully|closer|more closely] [up|down|out] [at|into|in|inside|behind|under|underneath|beneath|through|over|on|out of|upon] {thing} [(on|in|at|by|above|over|near|beside|behind|under|of|from) ({other}|<bag>|ground|floor|wall)]
    (<show>|info|info on|info about|stats of|stats for|stats on|tell me about) [me] {thing} [stats|hp|health]
    (what|who) (is|are) [written] [in|on|inside|under|behind] {thing}
    what (does|do) {thing} (say|do|look like)|what is {thing} like|look {thing} over|check (under|behind|inside) {thing}
    how (strong|tough|good|hurt) is {thing}|how (much|many) (hp|health) does {thing} have [left]
    what does {thing} (have|drop)|(see|check|read) what {thing} says|(<look>|<show>) [at] {thing} (i (got|found|bought|picked up)|in detail)|size {thing} up|check {thing} out
    is (there anything|anything) (in|on|inside|under|behind) {thing}
  examine_foe: |
    (<look>|<show>|who is|what is) [at] (<foes>|him|her|guy) [stats|hp|health]
    who is winning
  examine_person: (<look>|<show>|who is) [at] (<people>|him|her)
  ask_anyone: |
    (tell me [more] about|what about|what (do you know|can you tell me|have you heard) about|what do you think (of|about)|who is) {words}
    [do you] know [anything|much] about {words}|[have you] heard [anything] [about|of] [good|latest|interesting|juicy] {words} [lately]
  shop: |
    <browse> [around] [with <person>|[his|her|your] <shop_page>]
    (<page>|<browse>) [his|her|your|{person}] <shop_page> [list]
    (show|list) [me] (your|his|her) (items|things|inventory|stuff)
    [<page>] (what is|is there anything|anything) (for sale|on sale|in stock|on offer|on menu) [<here>]
    [<page>] what (do you|does <person>|have you|you) (sell|have|got|stock|offer) [for sale|in stock|to sell]
    do shopping|what can i afford|<page> what you have [got]|what (are you|is <person>) selling|[<page>] what (can i|i can) buy [<here>]|list
    <ask> [<person>] (about|for|to see) [his|her] <shop_page>|ask <person> what (he|she) (sells|has|is selling) [for sale]
    (<page>|<look> at) what (<person>|you) (has|sells|sell|is selling|are selling|have) [for sale|in stock|to sell]
    do you (sell|have|stock) (anything|{item}) [for sale|in stock|to (sell|eat|drink)]|what (do you have|have you got|is there) to (eat|drink|buy)
  exits: |
    [<page>|<what>|<look> for|find] [all|obvious|available] (exits|directions|ways out|way out|ways|paths|doors|dirs) [<here>]
    (where|which way|which ways|what way|which direction|which directions|what directions) (can|could|may) (i|we) (go|walk|move|head) [<here>|next]
    (what|which) (exits|ways|paths|directions) are [there|available|open] [<here>]|where (is|are) (exit|exits|way out)|(is|are) there (exit|exits|way out)|how do i (leave|get out [of here])
    (<look>|what is|what lies) [to|towards] {way}
  quests: |
    [<page>|<what>] [current|active|next|open] <quests_page> [log|list|book|status|progress|<quests_page>]
    what (should|do|must|shall) (i|we) [need to|have to] do [next|<here>]|what [is] (next|now)|[remind me|tell me] what to do [next]|what is plan
    what (am i|was i) [supposed|meant] (to do|to be doing|doing) [next|<here>]
    where (should|do|must|shall) (i|we) [need to|have to] go [next]|where [to] next|where to|which way
    (what|which) (quest|quests) (do i have|am i on|have i got)
  inventory: |
    [<page>|<what>] [all] <inventory_page>|take (inventory|stock)|(rummage|dig) (in|through) <bag>
    [<page>] what [items|things|weapon|weapons|armour|armor|gear] (am i|i am) (carrying|holding|wearing|wielding|using)
    [<page>] what [items|things|weapon|weapons|gear] (do i have|have i got|i have|do i own|do i carry) [on me|with me|equipped|in <bag>]
    (do i have|have i got|am i carrying) {item} [left]|how (many|much) {item} (do i have|have i got|am i carrying|are left) [left]
  map: |
    [<page>|use] [world|area|town|dungeon] <map_page>
    where (can|do) i (buy|sell|shop) [things|stuff|{item}]
  locate: |
    ((where|which way|what way|which direction) (is|are)|where (can|do) i find) ({place}|{person}|{monster})
    (how do i get|which way|which way is it) to ({place}|{person}|{monster})
    who is {person}
  player: |
    [<page>|<what>] [current] <player_page> [<player_page>|points|list]
    (<look>|<show>) [at] <player_if_alone_page>|<self>|who am i|what am i|<what> (name|class|race)|diagnose
    how (much|many) <player_page> [points] [do i have|have i got|have i|is left|am i carrying] [left]
    how am i [doing|feeling]|how (hurt|healthy|rich|strong) am i|am i (hurt|ok|okay|injured|wounded|healthy)
    (what|which) (level|class|race) am i|(what|which) <player_page> (do i (have|know)|can i (use|cast))|what can i cast
    what (does|is) {ability} [do|cost]|how does {ability} work|(explain|describe) {ability}
    how (badly|bad) (am i hurt|hurt am i)|(<look>|<show>) [at] (wounds|injuries)
    tell me about (myself|me|{ability})
  look: |
    <look> [around|about|round|up|down] [<here>|me]
    (<look>|<show>) [me] [at|around|about|round|over|on|in|through] (<room>|{place}|<stairs>|<chest>) [<here>]
    (look|search) [around] [<room>|{place}] for (items|loot|treasure|things|anything|monsters|enemies)
    where (am i|are we)|<what> (this|<look_page>|around|around me|nearby)|(what|who) [else] is (<here>|<ground>|in room)
    what (do|can) i see [<here>]|is (anyone|anybody|anything|someone|there anyone|there anything) <here>|<look_page>
    (get|take) (bearings|in <room>)|(have|take) [quick|good] look (around|round|about) [<room>|{place}]|what is going on [<here>]|(look|search) [around] for (something|anything) (useful|interesting)
  attack_person: <attack> [at|with] <person> [(with|using) {item}]

# What is understood, but cannot be done: each reply, and what it answers.
retorts:
  "Throwing that would do nothing. To let go of it, type drop.": (throw|toss|hurl|lob|chuck|fling) {item} [(at|to|into|in|on) (<foe>|<person>|{other})]
  "Equip something else instead.": <unequip> {item}|take {item} off|put {item} away|put away {item}
  "The ways here go north, south, east and west. Type exits.": |
    [<move>|turn] [to] (left|right|ne|nw|se|sw|northeast|northwest|southeast|southwest|(north|south) (east|west))
  "Up or down?": "[<move> [to]|climb] <stairs>"
  "To get away from a fight, type run.": give up|surrender|yield
  "There is no going back. The game saves itself as you go.": undo|restore|reload|load [game|save]|oops
  "To start afresh, quit, and choose New Game.": (restart|reset) [game]|new game|start (over|again)
  "You cannot take that, but you can examine it.": (<take>|steal) {thing} [up]
  "You would regret swallowing that.": <drink> [from] {thing}
  "That has done nothing to deserve it.": <attack> [at] {thing} [(with|using) {item}]
  "It has nothing to say.": (talk|speak|chat|say <hello>) [to|with] {thing}
  "Nothing comes of that, but you can examine it.": <fiddle> {thing} [(with|using|on) {other}]
  "You can think of no use for that here.": (<use>|put|pour|place|combine) {item} (on|in|into|with|onto) ({other}|<foe>)
  "You are many things, but no thief.": (steal|rob|pickpocket|bribe|threaten) {words}|pick lock
  "You know no such ability. Type player to see yours.": (cast|invoke|conjure|summon) [{words}]
  "Use what? Type inventory to see what you have.": use [item|something]
  "Nobody takes any notice. To hear what somebody knows, ask about it.": <say> [{words}]|(thank|thanks|thank you) [<person>]|bye|goodbye|farewell|wave [(at|to) <person>]|sorry
  "A hollow voice says that you have the wrong cave.": xyzzy|plugh|abracadabra|open sesame
  "You do, for a bit. Nothing comes of it.": |
    (jump|dance|sing|pray|whistle|laugh|smile|cry|sigh|think|meditate|hide|dig|fish|swim|knock|listen|smell|sniff|stand|stand up|get up|wake up|stretch|yawn|bow|kneel|play) [around|song|<here>]

# A question that no act takes is answered by the page that holds the fact, which is found by what
# it mentions. The patterns of notes and topics may stand anywhere in it, and [{words}] is a gap.
questions:
  # How one starts, if it has no question mark.
  asking: |
    what|which|who|whose|where|when|why|how|is|isnt|are|am i|was|does|did|has|should|shall|any|got any|anything|anyone|anybody
    (do|have|will|would|can|could) (i|we|it|he|she)|do you|have you|wonder|remind me|tell me|explain|compare|check|show me|see (if|what|how)|know
  # These are orders, question mark or not.
  requests: |
    (can|could|would|will) you|please|(can|could|may) (i|we) [please] (have|get|buy|order|rent|rest|sleep|stay) [{words}]
  allowed: You can. Nothing was done, so say it without asking when you are ready.
  notes:
    Running from a fight always works, but the monster recovers.: (can|could|how|if|does|possible) [do|can|to] [i|we] [still] (run|running|flee|fleeing|escape|get away)
    Defending gives up your blow, and softens the monster's. Against a blow that was announced, you also hit back.: (what|how|explain) [{words}] (defend|defending|block|blocking)
    Knocked out in the story, you wake at home, healed. A delve has only the one life.: (if|when) (i|we) (die|lose|faint|get knocked out)
    Food and potions heal, and so does a new level. Where there is a bed, rest is free.: |
      (how|where) (do|can|to) [i|we] (heal|rest|sleep|recover|(get|restore|regain) [more] (hp|health))|(somewhere|anywhere|place) to (rest|sleep|heal)|(is|does) (rest|resting)|(much|cost) [{words}] (room|rest|bed)
    Gold comes from fights and quests, and from selling what you find.: (how|where) (do|can|to) [i|we] (get|earn|make) [more] (gold|money)
    Type fight to start a fight. Then attack, defend, drink, run, or name an ability.: how (do|can|to|does) [i|we] (fight|attack|combat|fighting|cast|use <magic>)
    Type equip and the name of a weapon or an armour, or equip best.: how (do|can|to) [i|we] (equip|wield|wear|change)
    The game saves itself as you go, and save does so at once.: save|saved|saves|saving|autosave
  # The first that has an answer here and now gives it.
  topics:
    - ask: (you|your) [{words}] {thing}|{thing} [{words}] you
    - ask: (any|some|latest|what is) {words}
    - hint: should|shall|ought|recommend|suggest|advice|ready|strong enough|stuck
    - compare: "{item} [{words}] (better|worse|stronger|upgrade|good)|(better|worse|stronger|compare|difference) [{words}] {item}"
    - price: (cost|costs|price|worth|afford|much (is|are|for)) [{words}] {item}|{item} [{words}] (cost|costs|price|worth)
    - shop: cost|costs|price|prices|afford|sale|sell|sells|selling|buy|cheap|cheapest|expensive|in stock
    - hint: (where|get|find) [{words}] key
    - exits: (what|which|need|needs) key|locked|unlock|open [{words}] <doors>|get (in|into|inside|through|past)
    - locate: (where|way|get|go|find|reach|far) [{words}] ({place}|{person}|{monster})
    - player: (level|levels|leveling|levelling) up|next level|xp|exp|experience
    - talk: "{person} (want|wants|need|needs)"
    - quests: (many|much|enough) [{words}] (need|needs|needed|want|wants|collect|kill|killed|more)|(enough|need more) {item}|i am doing|{person} (want|wants|need|needs|ask|asked|say)|quest|quests|task|job|mission|reward|goal|objective|supposed|(i|we) [{words}] to do
    - hint: (how|where) [{words}] (get|find|open|solve|beat|defeat|win)
    - inventory: (many|have|got|carrying|own) {item}|{item} (left|do i have|equipped)|equipped|wearing|wielding|holding|carrying|<bag>|(which|what|best) (weapon|armour|armor)
    - player: "{ability}|(i|me) [{words}] <player_page>|<player_page> [{words}] i|my <player_page>|am i [{words}] (hurt|dying|dead|alive|ok|healthy|poisoned)"
    - locate: is there {place}
    - look: (is|are) there|anyone|anybody|anything|who [{words}] here|is it safe
    - examine_person: who (runs|owns|lives|works)
    - examine: "{thing}"
    - examine_foe: <foes>|fighting|up against|(its|his|her) <player_page>|he|she|winning|beat
    - player: <player_page>|<magic>|class|race|damage|protection|defence|defense|strong
    - exits: exit|exits|way|ways|direction|directions|<doors>|path|{way}|go|leave
    - locate: "{place}|{person}|{monster}"
    - ask: "{thing}"
    - inventory: <inventory_page>|{item}|(do|did|have) i (have|got|get|own|find|pick up)
    - map: map
    - look: here|where|around|nearby|place|room|area
    - hint: next|help|plan|point
