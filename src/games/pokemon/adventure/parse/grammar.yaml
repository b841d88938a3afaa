# The orders that are more than a verb and its nouns, one pattern a line. A pattern must account
# for every word. Where several fit, the first that is allowed is done.
#
#   (a|b) one of them   [a|b] one or none   {slot} a name   <name> a phrase below, or a verb of
#   the engine's words.yaml. "the", "a", "my", "your" and the like may stand anywhere. <name*> is a
#   phrase any number of times.

phrases:
  # These add nothing to an order. Any number may stand before it, or after it.
  opener: |
    <polite>|<pal>|<cheer>|{active}|(tell|have|make|get|order|command|let) {active} [to]|go|go ahead [and]|come on|cmon
    um|umm|uh|er|erm|hm|hmm|hmmm|oh|ooh|ah|aw|ugh|argh|wow|whoa|yikes|oops|ouch|phew|damn|yo|hey|right|alright|all right|righto
    fine|cool|awesome|perfect|sure|yes|yeah|yep|actually|anyway|and|also|first|firstly|next up|finally|quick|hurry [up]|pls|plz|thanks|sorry
    really|simply|better|id better|had better|gotta|have to|got to|ive got to|must|wanna|gonna|im gonna|want to|need to|were going to|well go
    (i think|i guess|i reckon|guess|think) (ill|i will|well|we will|im gonna|im going to)|go over [and]|id (love|prefer) to|id rather|its time (to|for)|time for|lemme|im ready to|ready to
    (would|will) you|(can|could) we|you can|(i want|id like|i need) you to|in case|oh no|uh oh|screw it|enough
  closer: |
    <pal>|pls|plz|thanks|thx|ty|thank you|cheers|lol|ok|okay|then|again|once more|1 more time|one more time|first|next|instead|too|as well|already|anyway
    quick|quickly|fast|real quick|asap|immediately|at once|right away|straight away|for me|for us|here|today|[for] [little] (bit|while)|little|more|if you (can|would)|i guess
    (instead of|rather than|not|and not) {other}|(to|and) <purpose>|so (i|we) can (catch|capture) <foe>|before (it|he|she|{member}) (faints|dies|gets away|runs|escapes)
  purpose: (weaken|finish|finish off|soften|catch|capture) <foe> [off|up]|(knock|wear) <foe> (out|down)|(lower|drop|reduce) [<its>] (hp|health|<stat>)|be safe|win
  pal: buddy|pal|mate|dude|man|bro|friend|boy|girl|guys|partner|little guy
  cheer: (good|nice|great) (job|work|one|going)|well done|hang in there|you can do it|you got it

  show: "[<look>|check|check on|show|see|view|list|open|open up|display|tell|bring up|pull up|give|review|count|print] [me|us] [at|in|inside|about|through|over]"
  mon: pokemon|pokemons|mon|mons|poke|pokes|monster|monsters|creature|creatures|critter|critters
  one: one|1|guy|<mon>|member|teammate|fighter|partner
  all: "[all] [of] [whole|entire] (<mon>|party|team|squad|crew|gang|roster|lineup|guys)|everyone|everybody|all|them|them all|us|us all|both|both of them"
  figures: stats|stat|hp|health|hit points|life|level|levels|lvl|status|summary|info|details|pp|xp|exp|experience|type|types|condition
  stat: attack|defence|defense|defences|defenses|speed|accuracy
  moves: moves|moveset|movelist|move (set|list)|attacks|abilities|skills
  money: money|coins|coin|cash|gold|funds|balance|wallet|purse|pokedollars|dollars|savings
  bag: bag|backpack|pack|inventory|items|stuff|pockets|supplies|belongings|things
  badges: "[gym] (badge|badges) [case|count]|progress|trainer card|level cap"
  centre: "[nearest] ([pokemon|poke|healing] (center|centre)|pokecenter|pokecentre|nurse [joy]|healer|hospital|(healing|heal) (spot|place|pad|station|point|tile)|plus [sign]|[red] cross)"
  mart: "[nearest] ([poke|pokemon] mart|pokemart|market|shop|store|shops|shopkeeper|merchant)"
  exit: exit|way out|door|next (room|area|route|town|zone|level|map|place|gym)
  to: (<go>|<run>|take (me|us)|get|enter|find|use|see|talk|hit|hit up|pop|stop|swing|nip|hurry) [back|over|on|straight|down|off] [to|into|in|for|towards|toward|by|at|through]
  seek: look for|search for|hunt for|hunt|find|find me|seek|seek out|encounter|meet|track down|look around for|wait for|looking for|hunting [for]
  lying: "[nearest|closest|next|one|1|shiny] (item|thing|star|sparkle|asterisk)|(nearest|closest) one"
  front: first|[in|at|to|up|on|out|into] (front|lead|top|start|head) [spot|slot|position] [of (party|team|line|lineup)]|(in|to|into) (first [place|slot|position|spot]|(slot|position) (1|one))
  swap: swap|switch|exchange|change|reorder|sub|substitute|rotate|replace
  heal: heal|restore|patch|fix|mend|rest|recover|recharge|refresh|treat|nurse
  fight: challenge|<attack>|duel|face|take on|take down|rematch|confront|verse|vs|(start|have|begin|do) (battle|fight|match|rematch) (with|against)
  them: "{trainer}|[gym] leader {trainer}|him|her"
  order: <buy>|(get|buy|sell) (me|us|myself)|stock up on|restock [on]|(ill|i will|can i|could i|may i) (have|get|take)
  some: "[{count}] [of] [more|extra|new] {ware}|{ware} [x|times] {count}"
  foe: "[wild|enemy|enemys|opposing|opponents|foes|her|his|their|{trainer}] [little|stupid|darn|damn|pesky] ({foe}|opponent|thing|one|guy|<mon>|sucker|beast|bird|rat)|him|her|them|em"
  its: its|his|her|their|foes|enemys|opponents|<foe>
  at: "[[on|at|against|into|to|towards] <foe>]"
  use: use|using|do|try|go (for|with)|cast|perform|unleash|launch|fire [off]|shoot|throw [out]|pick|choose|select|hit|spam|keep using|open with|start with|lead with|follow up with|counter with|respond with|bust out|let loose|time for|want
  hit: <attack>|blast|smack|nail|get|zap|soak|spray|douse|weaken|soften|wear|knock|take|ko|hurt|damage|chip|counter|pummel|clobber|bash|wallop|crush|end|shoot|whittle|tap|poke|hammer|wreck
  strike: <hit> [at|away at] [<foe>] [back|off|down|out|up] [<foe>] [hard|again|bit|little]
  # What goes before the name of a move, or a description of one.
  with: "[<use>|<strike> (with|using)|(give|show) <foe> [taste of]|let <foe> have]"
  move: move|attack|hit|one|technique|skill|ability
  lower: lower|drop|reduce|weaken|cut|decrease|debuff|break|soften|bring down|nerf
  raise: raise|boost|increase|buff|up|improve|sharpen|strengthen
  toss: throw|toss|chuck|lob|hurl|fling|pitch|yeet|launch|sling|bung|fire|use|try|send|throw out|try throwing
  catch: catch|capture|nab|snag|bag|trap|grab|tame|catching|capturing
  apply: use|<give>|feed|apply|spray|try|administer|pop|spend
  send: send|bring|put|call|tag|sub|swap|switch|throw|let
  want: choose|pick|take|want|select|have|get|give me|gimme|go with|go for|start with|id like|like|love|prefer|grab|going with|im (going with|taking|picking|choosing)|make it|its gotta be

  # The company that each loose order may keep. None of it could turn an order into another.
  glue: i|im|ill|id|we|us|me|you|lets|let|go|going|gonna|get|give|do|have|make|take|try|use|want|need|needs|id like|to|for|be|time|ready|just|really|on|up|over|one more|quick|little|bit|good old|of|there|here|right|straight|ahead|<pal>
  choosing: <glue>|<want>|with|as|starter|partner|<one>|first|choice|it|definitely|totally|favourite|favorite|cute|cool|sounds|looks|best|team|is|its|lizard|turtle|dinosaur|mine|come|gotta
  healing: <glue>|<all>|<to>|<heal>|back|at|fully|health|hp|good|nice|tired|hurt|again|them|visit|trip|free|shape|could
  training: <glue>|<all>|<seek>|<go>|in|into|through|around|about|tall|long|grass|wild|random|new|fight|fights|battle|battles|catch|against|with|something|couple|few|more|level|levels|gain|xp|exp|stronger|looking|start|keep|{named}
  leaving: <glue>|<go>|<to>|towards|toward|onto|through|way|keep|journey|adventure|along|off|down|south|find|reach
  daring: <glue>|with|against|down|on|at|in|gym|badge|off|again|already|finally|first|throw|square|show|whos boss
  chatting: <glue>|with|by|walk|head|and|say|quick|friendly|first
  leading: <glue>|put|move|send|set|place|out|in|at|into|as|should|can|goes|<mon>|party|team|battle|battles|line|spot|slot|position|from on|new
  dosing: <glue>|<apply>|<heal>|with|could|one of|1 of|it|him|her|poor|hurt|drink|back
  buying: <glue>|<order>|grab|pick|from|at|<mart>|extra|new|worth|spend <money>
  fighting: <glue>|<use>|<hit>|<foe>|<move>|with|using|at|off|out|down|back|away|into|in|it|keep|again|hard|big|light|gentle|strong|powerful|mighty|full power|squirt|ram|charge|rush|splash|slap|whip|shock|fry|lay|teach <foe> lesson|wide|same|turn|first|open|start|well|finishing|final
  after: "[on|at|against|into|in] <foe>|hard|again|attack|move|time|away|out|off|down|up|go|(right|straight) (in|at) [<its>] face|in [<its>] face|with (all|everything) (youve got|you got|might)|(at|with) full (power|force|blast)|for (win|ko|kill|finish)|turn|all way|<pal>"
  throwing: <glue>|<toss>|<catch>|<foe>|at|with|in|it|out|way|huck|whip|wing|shot|best|again|ol|mine|luck|hope
  fleeing: <glue>|<foe>|out|outta|away|from|off|back|fight|battle|fast|like (hell|wind)|life|hills|while we can|safety|it|far|hasty
  guarding: <glue>|<foe>|<its>|against|from|yourself|myself|next|incoming|big|attack|hit|blow|impact|turn|round|put|keep|raise|stay|it|stance|mode
  switching: i|im|we|lets|let|go|you|its|all|up|to|on|time|want|need|there|over|be|<pal>|<swap>|<send>|in|out|it|turn|come|show (it|them|em) what (youve got|you got|you can do)|youre|finish <foe> [off]|avenge (him|her|them)|<mon>|next|field|battle|fight|chance|counting|help|save (us|day)|step|jump|with

# One of the party by what it is. If two fit, the game says so and does nothing.
roles:
  other: (other|next|second choice|remaining|spare|backup|reserve|benched|different|fresh) <one>|other|backup|reserve|(someone|somebody|anyone|whoever) (else|is left)|whoevers left
  lead: (first|1st|front|top|lead|leading) <one>
  second: (second|2nd) <one>
  third: (third|3rd) <one>
  last: last <one>
  out: (current|active) <one>
  starter: starter [<one>]
  caught: (new|newest|latest|newly caught) (<one>|catch)|<one> i [just] caught
  healthiest: (healthiest|fittest|freshest) [<one>]|(<one>|whoever) (with|has) (most|highest) (hp|health)
  strongest: (strongest|best|toughest|highest level) <one>|strongest
  weakest: (weakest|lowest level) <one>|weakest
  fastest: (fastest|quickest) [<one>]
  hurt: (hurt|injured|wounded|damaged) <one>|whoever is hurt|whoevers hurt
  fainted: (fainted|dead|knocked out) <one>
  of_type: "{type} (<one>|type [<one>])"

# A move by what it does. If two fit, the game says so and does nothing.
effects:
  strongest: |
    <with> (strongest|best|hardest|biggest|heaviest|most (powerful|damaging)|hardest hitting|highest damage|big|strong|powerful) [<move>] [(you|ive|youve|i) (have|got)] <at>
    <with> (everything|all) (youve got|you got|you have|weve got)|<with> full (power|force)|go all out|(do|deal|go for) (most|max|maximum) damage
    <hit> [<foe>] (hard|as hard as (you can|possible))|<with> (whatever|<move>) (does|deals|hits) (most [damage]|hardest)|(max|maximum) damage
  gentlest: |
    <with> (weakest|gentlest|softest|lightest|weak|weaker|gentle|light|soft|least (powerful|damaging)) <move> <at>
    <hit> [<foe>] (gently|lightly|softly)|go easy [on <foe>]|<with> something (weak|gentle|light)
  effective: <with> (super effective|supereffective|most effective|effective) <move> <at>|<with> something (super effective|effective)|(exploit|hit|target) [<its>] weakness
  attack_of_type: <with> {type} [type] (attack|hit) <at>|<strike> (with|using) {type}
  of_type: <with> {type} [type] (move|one|technique) <at>|<use> {type} [type] <at>|<with> something {type}
  tool: <with> (status|support|stat|setup|non damaging|nondamaging) <move> <at>|set up|debuff <foe>
  last: <with> (same|previous) (<move>|thing) <at>|(repeat|redo) [last] (move|attack)|keep it up|keep at it|hit <foe> again
  sleep: (put|send|lull|sing) [<foe>] to sleep|make <foe> (sleep|fall asleep|sleepy|drowsy)|(sleep|hypnotise|hypnotize) <foe>|<with> (sleep|sleeping) <move> <at>
  poison: poison <foe>
  paralysis: (paralyse|paralyze|stun) [<foe>]|<with> (paralysis|paralysing|paralyzing) <move> <at>
  burn: (burn|scorch|torch|roast) <foe>|set <foe> (on fire|alight|ablaze)
  freeze: freeze <foe>
  confusion: confuse <foe>|make <foe> confused
  lower_attack: <lower> [<its>] (attack|strength|power|offence|offense) [stat]|make <foe> (weaker|hit softer)
  lower_defence: <lower> [<its>] (defence|defense|defences|defenses|def|armour|armor) [stat]|make <its> (defence|defense) (drop|fall|lower)
  lower_speed: <lower> [<its>] speed [stat]|slow <foe> [down]|slow down <foe>|make <foe> slower
  lower_accuracy: <lower> [<its>] (accuracy|aim|die|dice|roll)|blind <foe>
  raise_attack: <raise> (attack|strength|power) [stat]|(power|pump) up
  raise_defence: <raise> (defence|defense|defences|defenses|def) [stat]|toughen up
  raise_speed: <raise> speed [stat]|speed up
  recovery: <with> (healing|recovery|draining) <move> <at>|drain <foe>|drain <its> (hp|health|life)

shop:
  back: leave|exit|(leave|exit|close|get [me] out of|walk out of|out of) (<mart>|here)|(just|only) (looking|browsing)|bye|goodbye|(done|finished|stop) (shopping|buying)
  buy: "[want|need|id like|give me|gimme|take|grab|get|add] <some>"

# While a verb waits for its object.
question:
  done: "[im|i am|all|were] (done|finished)|thats (all|it|enough|everything)|im (good|fine|all set)|thatll (do|be all)|will (do|be all)|nothing (else|more)|finish|confirm"
  back: never mind|nevermind|nvm|cancel|forget it|nothing|none|nobody|no one|(no|nah|nope) [thanks|thank you]|go back|back out|[go] back to (map|room|game|battle|fight)|close [menu|it]|[ive|i] changed mind|(leave|keep) (it|them) [as (it is|they are)]
  reply: "{ordinal} [one|option|choice|item|move]|(pick|choose|select|keep|add|go with|on|for|to|make it|(give|use) it (to|on)) {rest}"

porch:
  reply: "[<want>] {ordinal} [one|<mon>|option|starter]|[<want>] (number|option) {count}"
  starter: |
    [<want>] [you] [little|cute] {species} [as (starter|partner|first <mon>|first)|it is|for sure|obviously|of course]
    {species} (i choose you|is (choice|pick|starter|one)|sounds good|looks (good|cool|cute)|all way)
    [<want>] {type} [type] [<one>|starter]

map:
  fetch: (<take>|<go> to|<go> over to|go get) <lying> [on (ground|floor)|over there]|pick <lying> up
  gather: (<take>|<seek>|scoop up|hoover up) [all] [of] (items|loot|stars|stuff|things|goodies|treasure|everything) [on (ground|floor|map)|in room|lying around]|loot [room|area]
  reorder: <swap> [order of|places of] {member} (and|with|for) {member} [around|round|over]|<swap> {member} {member}
  lead: |
    (put|move|place|set|send|bring|stick|bump|shift|want|have|<swap>) {member} [up] <front>
    (make|set|use|want|have|let|put) {member} [as|to|be|to be] (lead|leader|first|go first|starter|take lead|main) [<mon>|party|team]
    (<swap>|send out|send in|start with|open with|lead with|lead off with|choose) [lead|leader|lead <mon>] [to|in] {member}
    {member} [goes|go|should go|up] <front>|{member} (leads|lead|should lead|takes lead|take lead|i choose you)|choose you {member}
    (reorder|rearrange|<swap>) (<all>|[party|team] order|lead|leader)|reorder
  heal: |
    [<to>] <centre> [(to|and) <heal> [up] [<all>]]|take <all> to <centre>
    <heal> [up] [<all>|me|myself] [up] [(at|in) <centre>]|(full|fully) heal <all>|<heal> (<all>|everyones|teams|partys) (hp|health|pp|to full [health|hp]|fully)
    (get|need) [<all>] (healed|healing|patched|fixed|rested|rest|heal) [up]|<rest>|take breather|let <all> rest|give <all> (rest|break)|<all> (need|needs) (healing|rest|to (rest|heal))
  train: |
    (<seek>|fight|battle|catch|beat up) [more|few|new] [wild] <mon> [to (catch|fight|battle)]
    <seek> [wild|random] (battle|fight|encounter|battles|fights|encounters|trouble|something to (catch|fight|battle))|(catch|fight) something [new|wild]
    (<go>|<run>|search|look|hunt|explore|poke|rustle|check|wait|train) [around|about] [in|into|to|through] [tall|long] grass [for [wild] <mon>]
    (wander|walk|roam) (around|about)|[start|do|have|trigger] (wild|random) (battle|battles|fight|encounter)|go (hunting|catching)
    [do|start|keep|go|need] (grind|grinding|farm|farming|train|training|level up|level|leveling|levelling|practice|practise) [up] [<all>|{named}] [up]
    (gain|get|farm|grind|earn|grind for|grind out|train for|need) [more|few] (xp|exp|experience|levels)|(get|make) [<all>|{named}] stronger
  challenge: <fight> <them> [to (battle|fight|duel|match)|for badge]|take <them> (on|down)|{trainer} (i challenge you|lets (battle|fight|go)|fight me|battle me)|bring (on <them>|it on [{trainer}])|(go for|win|earn|get) [first|next|gym] badge|(ready|im ready) for {trainer}|(start|begin|do) gym (battle|fight|challenge)
  talk: |
    (<talk>|have (chat|word|talk|conversation|natter)|say (hi|hello|hey)|(start|strike up) conversation|introduce myself|catch up|interact) [to|with] <them>
    (approach|meet|see|scout|scout out|size up|visit|find|walk up to|go up to|check out|wave (at|to)) {trainer}|(hello|hi|hey|good morning) [there] {trainer}
    ask <them> about [his|her|their] (team|<mon>|badge|plan|prize|strategy|charm)|see what <them> (says|has|wants|has to say)
  buy: <order> <some> [(from|at|in) <mart>]|(get|grab|pick up|take|give me|id like|want|need) {count} [more] {ware} [(from|at|in) <mart>]|(get|grab|pick up) {ware} (from|at|in) <mart>
  shop: |
    [<to>|<show>|browse] <mart>|[go|do] shopping|browse|[<show>] (wares|prices|stock|price list|goods)|(stock up|restock|resupply) [on (supplies|items|{ware})]
    (<buy>|shop for) (something|stuff|things|items|supplies|charm|charms|few {ware})|(need|want|id like|get) [more] {ware}|spend <money>|shop for {ware}
  step: "[<go>|<run>|take] [{count} [step|steps|paces|tiles|squares|spaces]|step] [to] {way}|[<go>|<run>] {way} [for|by] {count} [step|steps|paces|tiles|squares|spaces|times]"
  onward: |
    [<to>|on to|onto|off to|take|reach|leave (by|through)] <exit>|(<go>|press|push|forge|carry|keep) (on|ahead|further|forward|forwards|onward|onwards|along)
    advance|proceed|(leave|exit) (room|area|place)|keep (walking|moving|exploring|heading on)|lets (go|roll|move)|get (going|moving)|hit road|(move|head|set) (out|off)|continue (journey|adventure|on way)|off we go
  retrace: (<go>|turn) back [to] (entrance|start|(previous|last) (room|area)|way (i|we) came|room)|<to> (entrance|previous (room|area))|turn (back|around|round)|backtrack|retrace steps
  box: "[<show>|use|go to|access] (pc|storage|computer|box|boxes)|(deposit|store) {member}|(put|send|move) {member} (in|into|to) (box|pc|storage)"
  give: (let|make|have) {member} (hold|wear|carry) {ware}|(put|attach|equip|hang) {ware} (on|to) {member}
  teach: |
    (teach {member} [to use] {move}|teach {move} to {member}|(make|have|let) {member} learn {move}|(learn|teach) {move}) [(instead of|in place of|over|replacing) {other}]
    (replace|swap|switch|change) [{owner}] {other} (with|for|to) {move} [(on|for) {member}]|[(make|have) {member}] forget {other} (for|and learn|to learn) {move}
  moves: |
    (change|edit|set|pick|choose|manage|swap|rearrange|redo|relearn) [{owner}] <moves> [(of|for) {member}]|(teach {member}|learn|teach) [new] (move|moves)
    [(make|have) {member}] (forget|unlearn) ({other}|move)
  nickname: |
    (name|nickname|rename|call|dub|christen) {member} [as|to] {name}|give {member} (name|nickname) [of] {name}|(change|set) {owner} (name|nickname) to {name}
    {member} (shall|will|should) be (called|named|known as) {name}|{owner} [new] (name|nickname) is {name}|want {member} [to be] (called|named) {name}

battle:
  guard: |
    (guard|defend|block|brace|shield|protect|parry|dodge|duck|evade|deflect|endure|tank|cover|blocking|guarding) [yourself|myself|up] [against|for|from] [<its>] [next|incoming|big] [attack|hit|move|blow|impact|one|turn]
    (raise|put up|put|keep up|keep|use|get) (guard|shield|block) [up]|take cover|hunker down|(hold|stand) (ground|firm)|(play|go|be|get|stay) [it] (defensive|defensively|safe)|(go on|play) (defence|defense|defensive)|on guard|[take] defensive (stance|position)
  run: |
    (run|flee|escape|retreat|bolt|back (off|away)|fall back|leave|bail|scram|scarper|skedaddle|split|dip|bounce|disengage|walk away|running) [away|off|out] [(from|of|on) ([<foe>]|here|battle|fight)] [for (it|life|lives)]
    leg it|book it|peace out|get [me|us] (out|away) [[of|from] (here|battle|fight)|(of|from) there]|get [me|us] outta here|[im|were] (out of|outta) here|make (break for it|escape|getaway)|beat retreat
    (leave|exit|end|quit|abandon|flee|escape|skip|forfeit) (battle|fight|encounter|match)|leave <foe> (alone|be)|surrender|concede|yield|forfeit|throw in towel
  throw: |
    t|<toss> [<foe>] ({ball}|[best] ball) <at>|(go {ball}|{ball} go|{ball} time|{ball} <foe>|{ball} <at>)
    [try|attempt] <catch> [<foe>] [(with|using|in) ({ball}|[best] ball)]|(go for|attempt|try for|try) (catch|capture)|(want|gotta catch) (<foe>|em all)|add <foe> to (team|party)
  switch: |
    [{named} i] choose you [{named}]|(choose|pick|select|use|try|want|need|go with|go|lets go|come on out|come out|youre up|turn|its turn|deploy|summon|in you go|get in there|over to you|up to you) {named}
    {named} [go|youre up|youre in|youre next|turn|its turn|come [on] out|get in there|get out there|take over|go get (em|it|them|him)|in|you go|its up to you|lets go|is up|is next]
    <send> {member} (out|in)|<send> (out|in|on|forth) {named}|(send|bring) {named}|(want|need|get) {named} (out|in) [there]|(let|have) {named} (fight|take over|handle it|have (go|turn)|battle|try|finish it)|give {named} (go|turn|try|shot|chance)
    <swap> [out|over] [{active}|<mon>|it|him|her] [out|over] (for|with|to|and) {member}|<swap> {member} [in] (for|with|and) {active}
    {active} (return|come back|get back|fall back|back|thats enough|switch [out]|swap [out])|(return|recall|come back|call back|withdraw|bench|pull out|take out|pull back) {active}
    ({active} (return|come back|get back)|(come back|get back|return|recall) {active}|(pull|take) {active} out) [and] [go|send out|send in] {named} [go|youre up|i choose you]
    <swap> (<mon>|out|<mon> out|it up)|<swap> out {active}|<swap> {active} out|(call|bring|pull|take|get) {active} (back|out of there)|<send> (out|in) <mon>|tag out
  attack: |
    <with> {move} [attack|move] <at> [{active}]|<with> {move} <at> (hard|into ground)
    <hit> [at] <foe> [back|off|down|out|up] [with {move}]|(fight|hit|strike) back|(finish|take|knock) (off|down|out) <foe>|go on (attack|offensive)|(use|pick|choose) (move|attack)
  slot: "[<use>] ((move|attack) [number] {count}|{ordinal} (move|attack)) <at>"
  mend: <heal> [up|me|myself|yourself]|(use|need) (healing item|medicine)|need (healing|heal)
  auto: auto (battle|fight|play|it)|autobattle|autoplay|autopilot|(play|fight) it out|(fight|play|battle|finish it|finish battle) (for me|automatically)|you (decide|take over|handle it)
  matchup: <show> ([<its>] (odds|chances|chance|catch (rate|chance|odds))|board|battle|dice|die|<its> (<figures>|<moves>|speed)|damage)
  foe: (scan|scout|identify|analyse|analyze|size up|dex|pokedex) <foe>|<show> [<its>] (weakness|weaknesses)|use (pokedex|dex) <at>
  member: <show> (<figures>|<moves>|options)

anywhere:
  reply: (pick|select|press|option|number|choice|(pick|choose|select) (option|number)) {count}
  use: |
    <apply> [{count}] {item} (on|to|for) {member}|(give|feed|hand|get) {member} {item}|{item} (on|for|to) {member}|{named} [needs|take|have|drink|use|gets] {item}
    (<heal>|cure|revive|evolve|wake|top) [up] {member} [up] (with|using) {item}|(use|drink|pop|chug|take) {item} to (<heal>|cure|revive|evolve) {member}
    (drink|pop|chug|quaff|spray) {item}|<heal> [up] (with|using) {item}
  mend: (<heal>|top) [up] {member} [up]|<heal> {owner} (hp|health)|{named} needs (healing|heal|hp|health)
  revive: (revive|resurrect) {member}|bring {member} back to life
  cure: (cure|wake|wake up|unfreeze) {member} [up]|(cure|heal|fix) [{owner}] (poison|paralysis|burn|sleep|status)
  member: |
    <show> {owner} (<figures>|<moves>)|<show> (<figures>|<moves>) (of|for|on) {member}|(summary|info|hp|level) {member}|(check on|info (on|about)) {member}
  party: <show> [party|team|<mon>] (hp|health|levels|stats|status|summary)|(<look>|check|check on|show|see|view|list|display|bring up|pull up) [me] [at] <all> [list]|squad|roster|lineup
  bag: <show> <money>|(check|show|see|view|list|count|<look>) [me] [in|at|inside|through] <bag>|(check|count) {ware}|(rummage|dig) (in|through) <bag>
  dex: <show> (pokedex|dex|collection)
  badges: <show> <badges>
  about: (info|explain|describe|look up|lookup|dex|define|<look>|check) [on|about|at] {move}|{move} (info|details|stats)
  species: (pokedex|dex|info) [entry|page] (on|for|about) {species}|(look up|find) {species} (in|on) (pokedex|dex)|{species} (info|weakness|weaknesses|[dex|pokedex] entry)
  hint: |
    [need|want|get|show|give|gimme|could use|id like] [me|us] (hint|hints|tip|tips|advice|clue|suggestion|suggestions|idea|ideas|guidance)|[im|i am] (stuck|lost|confused)
    [i|im] (dont know|do not know|have no idea|no idea|not sure|dunno|idk) [what to (do|use|pick)|where to go]|(suggest|recommend) (something|move)|advise me|what [next]|help me (out|win|decide|choose)

# Tried last: what an order must have, amid any of its company in any order.
loose_porch:
  starter: <choosing*> ({species}|{type} [type]) <choosing*>
loose_map:
  heal: <healing*> (heal|healing|rest|restore|recover|patch|nurse|top <all> up|to full (health|hp|strength)|<centre>) <healing*>
  train: <training*> (train|training|grind|grinding|grass|wild|level up|(get|gain) [few|more] (xp|exp|levels)|levelling|leveling) <training*>
  onward: <leaving*> (<exit>|onward|onwards|forward|next one|on way|on going|moving) <leaving*>
  challenge: <daring*> (<fight>|throw down|battling|fighting|showdown) <daring*> <them> <daring*>
  talk: <chatting*> (<talk>|word|conversation|hello) <chatting*> <them> <chatting*>
  lead: <leading*> ({named} <leading*> (first|front|lead|top)|(first|front|lead) <leading*> {named}) <leading*>
  use: <dosing*> ({item} <dosing*> {named}|{named} <dosing*> {item}) <dosing*>
  buy: <buying*> (<buy> <buying*> <some>|(grab|get) me {count} {ware}) <buying*>
loose_battle:
  attack: <fighting*> {move} <after*> [{active}]
  throw: <throwing*> ((<toss>|huck|whip|hit|go) <throwing*> {ball}|catch|capture) <throwing*>
  run: <fleeing*> (run|flee|escape|retreat|bail|scram|getaway|outta|back out) <fleeing*>
  guard: <guarding*> (guard|defend|block|brace|shield|shields|defensive|protect|dodge) <guarding*> [{active}]
  switch: "[<switching*> {active}] <switching*> (<swap>|<send>|go|turn|youre|up|in|counting) <switching*> {named} <switching*>|{named} <switching*>"
  use: <dosing*> ({item} <dosing*> {named}|{named} <dosing*> {item}) <dosing*>

# Understood, but the game has no way to do it.
retorts:
  A Pokémon evolves by itself at its level, or when a stone is used on it. Its dex page says which.: |
    evolve [{member}]|(make|let) {member} evolve|(stop|cancel) (evolution|evolving)
  Only the one who is out can use a move, and only in a battle.: "[{member}] use {move} <at>|{member} {move} <at>"
  The party goes where you go. Nobody is let go or traded, and the box has room for all.: (release|trade|abandon|free|get rid of) {member}
  That is kind, but it changes nothing here.: (pet|hug|cuddle|praise|stroke|pat|feed|play with|thank|talk to) ({named}|<all>)|<cheer> [{named}]
  There is no going back. The game saves itself as you go.: undo|reload|load [game|save]|rewind
  Say whose, and then one word, as in nickname 1 Biscuit.: give {member} [new] (name|nickname)

# With one of these, a sentence that no pattern takes is no order, and neither is the rest of its line.
doubts: dont|not|no|never|cant|wont|nah|maybe|perhaps|might|probably|possibly|if|unless|or|later|eventually|without|avoid|nevermind|kidding|jk
