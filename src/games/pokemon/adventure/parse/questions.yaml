# A question never changes the game. It is answered by the page that holds the fact, which is
# found by what the question mentions: these patterns may stand anywhere in it, and {any} is a
# gap. The patterns and phrases are otherwise those of grammar.yaml.

# How one starts, if it has no question mark.
asking: |
  what|whats|which|who|whos|whose|where|wheres|when|why|how|hows|is|isnt|are|am|was|does|doesnt|did|has|should|shall|any|got any|anything (good|here|new|else|useful)
  (do|have|will|would) (i|we)|(will|would|can|could) (it|he|she|they|{move}|{trainer})|(will|would) ({named}|{ware})|can {named}|do you|wonder|remind me|tell me|explain|teach me
  (can|could) (i|we) [even|still] (catch|capture|run|flee|escape|beat|win|afford|survive|take (<foe>|<them>)|ko|kill|knock|one shot|outspeed)
# These are orders, question mark or not.
requests: (can|could|would|will) you|(can|could|may) (i|we) (have|get|buy|take|pick|choose) ({count}|{species})
# These are answered like questions, where they are no order.
looking: <look>|check|show|see|view|list|display|info|describe|compare|count|know|find|(im|i am) (low|out)

# The rules, in a line or two.
notes:
  Weaken a wild Pokémon on a low die, and type t to throw on a high one. An ailment and a better ball help too.: |
    how [do|can|to|does] [i|you|we] (<catch>|throw)|(explain|how does) catching
  Guarding halves the hit that you take, and adds 1 to your next die. It cannot be done twice running.: |
    (what|whats|how|explain) {any} (guard|guarding|defend|defending|block|blocking)
  Each side's die is shown before you choose. It multiplies that side's damage, and yours also aims a throw.: |
    (what|how) (do|does|are|is) (dice|die) (do|mean|work|for)|explain (dice|die)|what are dice
  From a wild Pokémon, run always works and costs nothing. Against a trainer it is a defeat.: |
    (can|could|how|if|possible to|does) [do|can|to] [i|we] [even|still] (run|flee|escape|running|fleeing|give up|get away)
  A defeat costs some of your coins, and the party is healed. Nobody is lost.: (happens|happen|if) {any} (lose|faint|faints|die|dies|black out)
  On the map, heal restores everyone for nothing. In a wild battle, use a potion.: (how (do|can|to)|where (do|can|to)) [i|we] <heal>|(is|does) healing
  Trainers pay when you beat them. The shop sells, but does not buy.: (how|where) (do|can|to) [i|we] (get|earn|make) [more] <money>|(can|how do) i sell
  In a battle, type switch and a name, which takes your turn. On the map, lead picks who goes first.: how (do|can|to) [i|we] <swap> [<mon>]|does switching
  Type moves and a name to pick any four of the moves that it has learnt.: how (do|can|to) [i|we] (teach|learn|forget|change <moves>)
  Type nickname, whose, and one word, as in nickname 1 Biscuit.: nickname|rename|nicknames
  Wins and catches give levels, to the whole party. Type train to meet a wild Pokémon.: (how|where) (do|can|to) [i|we] (level|train|grind|get stronger|gain|find [wild] <mon>)
  A Pokémon holds one charm, which works while it is out. The shop sells them, and give hands them out.: (what (is|are)|whats) (charm|charms)|(how|what) do charms
  PP is how many more times a move can be used. Healing restores it, and so does an Ether.: what (is|does) pp|whats pp
  The game saves itself as you go, and save does so at once.: save|saved|saves|autosave|saving
  On the map, @ is you, v the exit, + heals, * is an item, and L, R and T are a leader, your rival and a trainer.: symbol|symbols|legend|letters|(star|stars|asterisk|plus|l|t|v) (mean|on map)
# The answers to any other question at the porch, and to whether something is allowed.
starters: Any of the three can win. dex and a name shows one, and its name alone chooses it.
allowed: You can. Nothing was done, so say it without asking when you are ready.

# The first that has an answer here and now gives it.
topics:
  - hint: should|shall|ought|worth|(good|bad) idea|recommend|suggest|advice|tips|hint|hints|ideas|(catch|fight|run|kill|attack|heal|train) [it] or|ready|strong enough|(move|attack) is best|(best|right|smart) (move|play|option|thing|choice|way)|would you|to do|do i do|where do (i|we) go|(can|will|do|could) (i|we) {any} (beat|win)|(how|what) about
  - shop: cost|costs|price|prices|afford|sale|sell|sells|selling|buy|<mart>|how much (is|are|for) {ware}|expensive|cheap|cheapest|in stock|(does|do) {ware} do
  - bag: in <bag>|how many {ware}
  - foe: <foe> {any} (weak (to|against)|weakness|weaknesses|evolve|evolves|rare|new)|<its> (type|weakness|weaknesses)|(type|kind) {any} <foe>|(caught|have|got|own) {any} <foe> [already|yet|before]|(have|caught|got) (one|one of these)
  - species: "{species} {any} (weak (to|against)|weakness|weaknesses|evolve|evolves|evolution|learn|learns|live|lives|found|rare)|(where|beats|against|counters|weakness|weaknesses|caught|seen|evolve) {any} {species}"
  - matchup: damage
  - about: (does|do|is|whats|about|explain) {move} (do|does|mean|work)|(accurate|accuracy|type|about|explain) {any} {move}
  - matchup: faster|fastest|slower|quicker|outspeed|speed|(goes|go|moves|move|attacks|attack|going) first|odds|chance|chances|likely|<catch>|catchable|damage|kill|ko|knock|survive|effective|stronger|strongest|hardest|better|dice|die|roll|rolled|winning|losing|turn|one shot|weak enough|low enough
  - about: "{move}"
  - bag: <money>|<bag>|{ware}|charms|carrying|rich|broke
  - badges: <badges>|gyms|leaders|league|champion|how far (am i|along|have i)|goal|objective|next (gym|leader|opponent|trainer)|(whos|who is) next|(max|maximum) level|(who|whom) do i {any} (fight|beat|challenge|battle)
  - dex: caught|seen|pokedex|dex|collection|collected|species
  - exits: exit|exits|way (out|on|forward|back)|door|doors|next (room|area|route|town)|(get out|leave)|entrance|which (way|direction)
  - party: lead|strongest|weakest|healthiest
  - map: who can i (fight|battle|challenge)
  - trainer: "{trainer}|trainers|prize|reward|(who|whos|anyone|anybody) {any} (here|around|fight|battle|challenge)|(her|his) (team|<mon>)|(she|he) (have|use|got)"
  - matchup: (its|{enemy}|foes|enemys|opponents|their|her|his) [next|other] (<figures>|<moves>|<mon>)|(is|does|has|can|will|hows) (thing|it|he|she|they|foe|enemy|opponent|wild)|{trainer}|enemy|opponent|foe
  - member: "{owner}"
  - foe: (what is|whats|who is|whos|about|against) <foe>|am i (fighting|facing|up against)|weakness|weaknesses|(what|which) <mon> is
  - matchup: "{enemy}"
  - species: "{species}"
  - box: box|pc|storage|boxed
  - map: <centre>|(where|which room|what room|what area|what place) {any} (i|we|is|are)|map|room|place|area|around|nearby|here|location|grass|wild
  - member: <moves>|pp|<figures>|(whos|who is) out|can i use
  - party: <all>|<figures>|<moves>|hurt|healing|injured|fainted|healthy|alive|poisoned|fastest|faster|evolve|(who|whos) {any} (have|left|got|first)|(how am i|how are we|am i ok|am i okay)
  - bag: (do i|have i) (have|got|own)
  - hint: next|help|plan|strategy|stuck|where to|what then|supposed
  - foe: what is|whats|who is|whos
