# The English of test plans. A pattern is a regular expression that ignores case.

# ---- Input. These are read only once the game has rejected an answer as it stands. ----

# Dropped from the start of a step.
lead_in: '(?:(?:and|then|next|now|first|finally|when|please|try to|try|i|we|the|user|player|tester),? )*'
# Steps that are no answer. What one starts must be the game, or a word of the row's command.
starting: '(?:start|launch|run|open|load)s? (?:up )?(?:the |a )?(?:pocket )?(?:game|app|application|program|pocket|arcade|(.+?))(?: game)?'
watching: '(?:observe|watch|verify|notice|wait for)s? .+|(?:check|read|look at)s? (?:that .+|the (?:output|result|screen|message|reply)s?)|no input'
# A step that is played more than once.
repeating: '(.+) (?:twice|([2-9]) times)'
# Steps that say what to type, which is typed even if the game rejects it.
typing:
  - ['(?:press|hit)(?:es|s)? (?:the )?(?:enter|return)(?: key| only| without .+| with no.+)?', '<enter>']
  - ['leaves? .*(?:blank|empty)|(?:type|enter|input)s? (?:nothing|(?:an? )?(?:empty|blank)\b.*)', '<enter>']
  - ['(?:quit|exit|close)s? (?:the )?(?:game|app|application|program)', quit]
  - ['(?:(?:type|key)s? in|type|enter|input|press(?:es)?|click(?: on)?|choose|select|pick|answer|reply|confirm)s?(?: with)?:? (.+)', $1]
# Steps that may be meant as they stand, so these readings count only if the game takes them.
trying:
  - ['(?:attack with|use|cast|ask for|open|view|show|check|say|go to|play as|(?:name|call)s? (?:it|him|her|the [a-z]+))s? (.+)', $1]
  - ['([a-z]+?)s? (?:the|your) (?:pet|cat|foe|enemy|opponent|monster)', $1]
  - ['([a-z]+) (?:it )?up', $1]
  - ['[a-zé ]{2,20}[:=] ?(.+)', $1]
# Dropped from both ends of what is to be typed.
padding: [the, your, as, for, from, at, in, option, number, key, command, menu, list, prompt, name, pokemon,
  move, race, class, starter, again]
# A step with one of these describes its answer, and does not give it.
vague: '^[a-z]+ [a-z]+ (?:an?|the) |^(?:an?|any|some|another|each|all|user|player|the user|the player)\b|\b(?:valid|invalid|wrong|correct|unknown|misspel[a-z]+|than|characters|letters|until|repeat|keep|same|something|anything|several|first|second|last)\b'

# Words round a game's name in a Command: `Team battle`, `cargo run -- pet`.
command_padding: [the, game, mode, quick, mini, virtual, pokemon, start, launch, play, run, cargo, --release, --,
  ./pocket, pocket, pocket.exe]

# ---- Expected Result. These are read only where the game did not say a line as it stands. ----

# Round the game's own words: `Should show an error: …`, `"…" is displayed`. A frame has a word of
# the first list, and otherwise only those of the second.
showing: [show, shows, shown, showing, display, displays, displayed, say, says, saying, said, print,
  prints, printed, see, sees, appear, appears, output, outputs, ask, asks, asked, asking, suggest,
  suggests, suggested, tell, tells, told, reads, contains, includes, prompts, prompted, responds,
  replies, message, error, warning]
framing: [the, a, an, game, program, system, app, screen, terminal, console, it, i, user, player, should,
  must, will, does, is, are, be, get, gets, with, that, following, text, line, prompt, hint, "on", again]
denying: ["no", not, never, "doesn't", "don't", "isn't", "aren't", "shouldn't", "won't"]

# Dropped before a meaning is looked for.
filler: [the, a, an, should, must, will, does, do, is, are, be, gets, has, been, successfully, normally,
  cleanly, gracefully, immediately, now]
# What a description means: any of these checks that the game can have.
meanings:
  - ['(?:game |program |app |application |it )?(?:exit|quit|close|terminate)(?:s|d|ed)?', ['event: end reason=quit', 'event: end reason=game_over']]
  - ['(?:game |program |app |application |it )?crash(?:es)?', ['event: end reason=error']]
  - ['(?:game |program |it )?(?:shows? |displays? |prints? |gives? )?errors?(?: message)?(?: appears?| shown| displayed| printed| occurs?)?', ['event: rejected', 'exit: 2']]
  - ['(?:invalid )?(?:input |answer |name |choice |command |it )?rejected|(?:game )?rejects? (?:it|input|answer)', ['event: rejected', 'exit: 2']]
  - ['(?:user |player |game |it )?(?:(?:ask|prompt)(?:s|ed)(?: user| player)?(?: to try)? again|re-?prompt(?:s|ed))', ['event: rejected']]
  - ['(?:shows? |displays? )?help(?: text| message)?(?: appears?| shown| displayed)?', ['event: help']]
  - ['(?:game|progress) saved', ['event: end saved!=null']]
  - ['(?:battle|fight|combat) (?:start|begin)s?', ['event: battle_start', 'event: fight_start']]
  - ['(?:battle|fight|combat) (?:ends?|over)', ['event: battle_end', 'event: fight_end']]
  - ['(?:player|user|hero) (win|lose)s?(?: battle| fight)?', ['event: battle_end result=$1', 'event: fight_end result=$1']]
  - ['(?:player|user|hero) (?:runs? away|flees?|escapes?)', ['event: battle_end result=fled', 'event: fight_end result=fled']]
  - ['(?:foe|enemy|opponent) faints?', ['event: faint side=foe']]
  - ['(?:player|hero|pokemon) levels? up', ['event: level_up']]
  - ['quest accepted', ['event: quest_accepted']]
  - ['(?:egg|pet) hatch(?:es)?', ['event: hatched']]
  - ['(?:pet|cat) (?:dies?|dead)', ['event: died']]
  - ['(?:pet|cat) evolves?', ['event: evolved']]
  - ['(?:pet|cat) (?:falls? |becomes? )?sick', ['event: fell_sick']]
  - ['(?:pet|cat) (?:still )?alive', ['state: alive=true']]
  - ['(credits|stats|quests|shop) (?:appears?|shown|displayed)', ['event: $1']]
  - ['(?:player|hero|pet) ([0-9]+) ([a-z]+)(?: left)?', ['state: $2=$1']]
  - ['(?:(max) )?([a-z]+) (?:=|becomes?|equals?|stays?(?: at)?|remains?(?: at)?|(?:go|goes) (?:up |down )?to|(?:drop|rise|fall|increase|decrease)s? to)? ?([0-9]+)', ['state: $1$2=$3']]
# The name of the question that the game is left asking: `Choose a move`.
questions: '(?:(?:user |player |game |it )?(?:ask|prompt)(?:s|ed) (?:user |player )?(?:to |for )?)?(?:(?:choose|pick|select|enter) )?([a-z]+)'

# A line with one of these describes what happens, and does not quote it.
describing: '^(?:the|an?|game|no|nothing|ok|success|pass)\b|\b(?:should|must|will|can|cannot|is|are|does|[a-z]+n.t|user|player|enemy|opponent|system|program|screen|menu|list|prompt[a-z]*|message|error|works?|(?:show|display|appear|accept|reject|select|return|increas|decreas|reduc|updat|chang|remov|add|creat|load|start|purchas|calculat|restor|ignor|correct|proper|success|expect)(?:s|n|e|es|ed|ly|ful|fully))\b'
# Unless it speaks as the game does.
speaking: '^(?:you|your|there is no|that)\b|[!?]$'

# ---- Known Bug and Skip ----

# A cell that starts with one of these is no mark.
unticked: ["no", "n", "false", "0", none, nope, na]
# Nor is a known bug that is over, unless it is open again or still.
closed: '\b(?:fixed|closed|resolved|done|verified|solved|not a bug)\b'
open: '(?:\bnot|n.t|\bbe|\bpartly|\bnever) (?:yet )?(?:fixed|closed|resolved|done|verified|solved)|\breopened\b'

# ---- Control runs ----

# A game is toured by its bare command, and by those of these that are its own.
tours:
  - battle --rules full --name Robin
  - battle --difficulty easy
  - battle dex charizard
  - dungeon --name Robin
  - pet --name Robin --kind cat
# How many answers a game's tours get in all: fewer where the foe takes time to think.
tour_answers: 2500
slow_games: {battle team: 80, battle gauntlet: 80, battle daily: 80, battle adventure: 600}
# Besides what a menu offers, a control run now and then types one of these. No game takes
# the first.
odd_answers: [xyzzy, '999', '<enter>', help, 'n', s, e, w, auto, buy potion, buy potion 99, use potion,
  feed, wait 1h, wait 5h, wait 30d]
