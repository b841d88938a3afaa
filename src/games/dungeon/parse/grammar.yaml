# Every sentence that the dungeon understands, one pattern a line. A sentence is taken only if a
# pattern accounts for all its words, so what is not written here is refused.
#
#   (a|b) one of them   [a|b] one or none   {slot} a name   <name> a phrase below, or a list of
#   words.yaml. "the", "a", "my" and the like may stand before any word.

contractions: {whats: what is, wheres: where is, whos: who is, hows: how is, im: i am, ive: i have,
  youve: you have, dont: do not, outta: out of,
  whoami: who am i, whereami: where am i, pickup: pick up, lookat: look at}
closers: >-
  [again|now|first|next|instead|too|as well|already|quickly|quick|real quick|right now|right away|carefully|closely|slowly|quietly|for (bit|while|now)]
  [then] [please|pls|plz|thanks|thank you] [buddy|mate|pal|friend]

phrases:
  foe: "{monster}|<foes>|him|her"
  at_foe: (at|on|against|upon|toward|towards|into) <foe>
  person: "{person}|<people>|him|her|them"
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
  "yes": |
    (yes|yeah|yep|sure|ok|okay|alright|all right|of course|certainly|deal|agreed) [i will|ill|i can] [help|help you|do it]
    say yes|i will|i do|nod|(i will|ill) (help|help you|do it)|help <person>
    [yes] (accept|take) (<work>|offer)|accept it|[yes] [i] accept|agree
  "no": |
    (no|nope|nah) [way|sorry]|say no|not (now|yet|today)|maybe later|later
    (decline|refuse|reject) [it|<work>|offer]
    never mind|nevermind|nothing|none|cancel|forget it|(stop|done) (shopping|buying|selling)|done
  hint: |
    [<page>|need|want|have|get|give|give me|ask for] [another] (hint|hints|clue|clues|tip|tips|advice|walkthrough)
    [i] am (stuck|lost)|stuck|help me out
    (should|shall) i (<run>|<rest>|<defend>|heal|<attack> [<foe>]|(go|head) [to] ({way}|{place})|<talk> to <person>|(<buy>|<sell>|<drink>|<equip>|use) {item})
    [i] (do not know|have no idea|am not sure) (what to do|where to go)|what (do|should) i type|how do i (get in|get through|open <door>)
  wait: |
    (wait|z|linger|idle) [<here>|around] [for] [while|bit|moment|minute|turn|one turn]
    do nothing|(pass|skip) [turn|time]|end turn|stand still|stay [<here>|put]
  rest: |
    <rest> [down|up] [<here>] [(in|on|by|at|near|beside|next to|in front of) (<bed>|{place})] [for] [while|bit|night|moment|until morning|till morning|to heal|to recover]
    (use|get in|get into|climb into|hop into|go back to) bed|use (fire|fireplace)
    [go] (have|take|get|catch|grab) [quick|little|short] (nap|kip|snooze|rest|breather|breath|break|sleep|shuteye)|hit (hay|sack)|<rest> [up] little|go (rest|sleep)
    make camp|set up camp|(rent|get|take|book) (room|bed)|(stay|spend) [for] night
    warm [myself|hands] [up] (by|at) <bed>
  attack: |
    (<attack>|a) [at|with|against|back|into] [<foe>] [back|down|off|up|hard|harder|(in|on) (head|face|chest|leg|knee|shin|nose)]
    <attack> [at] [<foe>] (with|using) ({item}|fist|fists|all might)
    (swing|thrust|slash|stab|jab) {item} [<at_foe>]
    (use|try) {item} <at_foe>
    (take|have) (swing|stab) [at <foe>]|take on <foe>|take <foe> (on|down|out)
    go (after|for|at) <foe>|go (attack|fight|kill) <foe>|let <foe> have it|give <foe> [good] (whack|smack|thump|beating|kick)|keep (swinging|at it)
    <attack> [<foe>] (as hard as i can|with everything [i have [got]])|(<attack>|go for|aim for) [its|his|her] (head|face|throat|legs) [in|off]
    (start|begin|enter|join) (fight|battle|combat) [(with|against) <foe>]
    [use|do] (basic|normal|regular|plain|melee) attack [<at_foe>]|use attack
  ability: |
    [<cast>|<use>|c] [spell|ability|skill] {ability} [spell|ability|skill|attack|song] [<foe>|<at_foe>|(to|for) <foe>|[on] <self>]
    (<attack>|blast|zap|burn|stun) [<foe>] (with|using) {ability} [spell]
    heal [<self>] (with|using) {ability}
  defend: |
    <defend> [<self>|up] [against|from|for] [<foe>] [his|her|its] [next] [<blow>] [with shield]
    (raise|lift|use|put up|hold up) (shield|guard|defence|defense|defences|defenses)
    (dodge|duck|jump|get|roll) (out of way|aside)|play [it] (safe|defensively)|hunker down|(put|keep|get) (guard|shield) up
    (take|adopt) defensive (stance|position)|go on (defence|defense|defensive)
  run: |
    <run> [away|off] [from] [<foe>|fight|battle|combat|here|for life]
    bail [out]|scram|book it|make break for it|beat [hasty] retreat|(get (me|us)|[i] am) out of here
    (leave|exit|stop|end|quit|abandon|get out of) (fight|battle|combat|fighting)
  go: |
    [<move>|<enter>|<leave>] [<along>] [over] [to|towards|toward] {way} [<to> {place}]
    (<move>|take|use|<enter>|<leave>) [through|down|along|by] ({way} <path>|<path> [to|on|leading] {way})
    [<move>|<back>] [<along>] [<along>] [<to>] {place}
    [<move>|<back>] [back|over] [<to>] {landmark}
    <enter> [<to>] ({landmark}|{place})
    (take|follow) <path> to {place}
  run_off: (flee|run|escape|retreat) [to] {way}
  visit: <move> [<along>] [to] [see|find|visit|meet] {person}|meet {person}
  go_where: go|walk|travel|move|go somewhere|fast travel
  leave: |
    <leave> [of|from] [{place}|<look_page>|here|building|shop]
    <back> [out|outside] [way i came|to (previous|last) (room|place)]|(go|walk|head) back (out|outside)|retrace steps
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
  give: |
    (<give>|show) [back|over] {item} [back|over|in] [(to|for) <person>]
    (<give>|show) <person> [back] {item} [back]
    (i have|i have got|i brought|here is|here are) {item} [for you]
    turn {item} in [to <person>]|use {item} (on|with) <person>
  ask: |
    <ask> [<person>] (about|regarding|on|after|of) {words}
    (talk|speak|chat) [(to|with) <person>] about {words}
    tell <person> about {words}
    <ask> <person> (where|who|what) (is|are) {words}
    <ask> <person> (where|who|what) {words} (is|are|lives)
    <ask> <person> (where to find|where i can find|how to (beat|defeat|find|get to|get into|open)) {words}
    <ask> <person> for {words}
    {person} (tell me about|what about|what do you know about) {words}
  ask_monster: (<ask>|talk to|speak to) {monster} (about|for) {words}
  buy: |
    [go] <buy> [me|myself] {item} [(from|off) <person>|(from|at|in) ({place}|shop)]
    <buy> [something|supplies|things|stuff] [from <person>]
    (can i|could i|may i|ill|i will|let me) (have|get) {item}
    (i want|i need|id like|i would like|sell me) {item}
    stock up on {item}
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
    loot [room|body|corpse|remains]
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
    <drink> [up|down|from|of|on] {item} [up|down] [to heal [<self>]]
    use {item} (on <self>|to heal [<self>])|heal [<self>] (with|using) {item}
    (drink|eat|quaff) [something]|heal [<self>|up]
  equip: |
    <equip> [<self>] [to|into|with|in|back to] [best|better|strongest] {item} [as (weapon|armour|armor)]
    (put|try|slip|pull) {item} on [head]|(take|pull|get) {item} out
    (swap|switch|change|replace|exchange|trade) {other} (for|with|to) {item}
    (equip|wear|wield) [something]|(change|switch|swap) (weapon|weapons|armour|armor|gear)
  equip_best: (<equip>|use) (best|better|strongest) [gear|equipment]
  use: <use> {item}
  price: |
    how much (is|are|for|does|do|would) {item} [cost|worth|sell for|be]
    [<what>|<show>] (price|cost|value) (of|for) {item}|what (does|do) {item} cost|<what> {item} worth
  examine: |
    <look> [closely|carefully|closer|more closely] [up|down|out] [at|into|in|inside|behind|under|underneath|beneath|through|over|on|out of|upon] {thing} [(on|in|at|by|above|over|near|beside|behind|under|of|from) ({other}|<bag>|ground|floor|wall)]
    (<show>|info|info on|info about|stats of|stats for|stats on|tell me about) [me] {thing} [stats|hp|health]
    (what|who) (is|are) [written] [in|on|inside|under|behind] {thing}
    what (does|do) {thing} (say|do|look like)|what is {thing} like|look {thing} over|check (under|behind|inside) {thing}
    how (strong|tough|good|hurt) is {thing}|how (much|many) (hp|health) does {thing} have [left]
  examine_foe: (<look>|<show>|who is|what is) [at] (<foes>|him|her) [stats|hp|health]
  examine_person: (<look>|<show>|who is) [at] (<people>|him|her)
  ask_anyone: (tell me about|what about|what do you know about|who is) {words}
  shop: |
    <browse> [around] [with <person>|[his|her|your] <shop_page>]
    (<page>|<browse>) [his|her|your|{person}] <shop_page> [list]
    (show|list) [me] (your|his|her) (items|things|inventory|stuff)
    [<page>] (what is|is there anything|anything) (for sale|on sale|in stock|on offer|on menu) [<here>]
    [<page>] what (do you|does <person>|have you|you) (sell|have|got|stock|offer) [for sale|in stock|to sell]
    do shopping|what can i afford|<page> what you have [got]|what (are you|is <person>) selling|[<page>] what (can i|i can) buy [<here>]|list
    <ask> [<person>] (about|for|to see) [his|her] <shop_page>|ask <person> what (he|she) (sells|has|is selling) [for sale]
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
  map: "[<page>|use] [world|area|town|dungeon] <map_page>"
  locate: |
    ((where|which way|what way|which direction) (is|are)|where (can|do) i find) ({place}|{person}|{monster})
    (how do i get|which way|which way is it) to ({place}|{person}|{monster})
  player: |
    [<page>|<what>] [current] <player_page> [<player_page>|points|list]
    (<look>|<show>) [at] <player_if_alone_page>|<self>|who am i|what am i|<what> (name|class|race)|diagnose
    how (much|many) <player_page> [points] [do i have|have i got|have i|is left|am i carrying] [left]
    how am i [doing|feeling]|how (hurt|healthy|rich|strong) am i|am i (hurt|ok|okay|injured|wounded|healthy)
    (what|which) (level|class|race) am i|(what|which) <player_page> (do i (have|know)|can i (use|cast))|what can i cast
    what (does|is) {ability} [do|cost]|how does {ability} work|(explain|describe) {ability}
  look: |
    <look> [around|about|round|up|down] [<here>|me]
    (<look>|<show>) [me] [at|around|about|round|over|on|in|through] (<room>|{place}|<stairs>|<chest>) [<here>]
    (look|search) [around] [<room>|{place}] for (items|loot|treasure|things|anything|monsters|enemies)
    where (am i|are we)|<what> (this|<look_page>|around|around me|nearby)|(what|who) [else] is (<here>|<ground>|in room)
    what (do|can) i see [<here>]|is (anyone|anybody|anything|someone|there anyone|there anything) <here>|<look_page>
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
  "To start afresh, quit, and choose New Game.": restart [game]|new game|start (over|again)
  "You cannot take that, but you can examine it.": (<take>|steal) {thing} [up]
  "You would regret swallowing that.": <drink> [from] {thing}
  "That has done nothing to deserve it.": <attack> [at] {thing} [(with|using) {item}]
  "It has nothing to say.": (talk|speak|chat|say <hello>) [to|with] {thing}
  "Nothing comes of that, but you can examine it.": <fiddle> {thing} [(with|using|on) {other}]
  "You can think of no use for that here.": (<use>|put|pour|place|combine) {item} (on|in|into|with|onto) ({other}|<foe>)
  "You are many things, but no thief.": (steal|rob|pickpocket|bribe|threaten) {words}|pick lock
  "You know no such ability. Type player to see yours.": (cast|invoke|conjure|summon) [{words}]|use (magic|spell|ability|skill|special)
  "Use what? Type inventory to see what you have.": use [item|something]
  "Nobody takes any notice. To hear what somebody knows, ask about it.": <say> [{words}]|thank [<person>]|thanks|thank you|bye|goodbye|farewell|wave [(at|to) <person>]|sorry
  "A hollow voice says that you have the wrong cave.": xyzzy|plugh|abracadabra|open sesame
  "You do, for a bit. Nothing comes of it.": |
    (jump|dance|sing|pray|whistle|laugh|smile|cry|sigh|think|meditate|hide|dig|fish|swim|knock|listen|smell|sniff|stand|stand up|get up|wake up|stretch|yawn|bow|kneel|play) [around|song|<here>]
