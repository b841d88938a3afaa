# What players say that is not a verb and its nouns, one pattern a line. A pattern must account
# for every word. Where several fit, the first that is allowed is done.
#
#   (a|b) one of them   [a|b] one or none   {slot} a name   <name> a phrase below, or a verb of
#   the engine's words.yaml. "the", "a", "my" and the like may stand anywhere.

phrases:
  show: "[<look>|check|check on|show|see|view|list|open|display|tell] [me] [at|in|about]"
  what: whats|hows|(what|which|how) (is|are)
  mon: pokemon|pokemons|mon|mons
  all: "[all] [of] (<mon>|party|team)|everyone|everybody|all"
  figures: stats|stat|hp|health|hit points|level|levels|status|summary|info|details|pp|xp|exp|experience|type
  moves: moves|moveset|attacks
  money: money|coins|cash|gold|funds|balance|wallet|pokedollars
  have: do i (have|own) [left]|have i [got|left]|i have|are left|is left
  centre: "[nearest] ([pokemon|poke|healing] (center|centre)|pokecenter|pokecentre|nurse [joy]|healer|hospital|healing (spot|place|pad|station))"
  mart: "[nearest] ([poke|pokemon] mart|pokemart|market)"
  to: (<go>|<run>|take me|enter|find|use|see|talk) [back|over] [to|into|for|towards]
  seek: look for|search for|hunt for|hunt|find|seek|encounter|meet
  lying: "[nearest|closest|next|one|1] (item|thing|star)|(nearest|closest) one"
  front: first|[in|at|to|up] (front|lead|top) [of (party|team)]|(in|to) (first (place|slot|position)|(slot|position) 1)
  swap: swap|switch|exchange|change|reorder
  at: "[(on|at|against) {foe}]"

porch:
  starter: |
    (choose|pick|take|want|select|have|give me|go with|go for|start with) [you] {species} [as starter]
    {species} i choose you

map:
  fetch: (<take>|<go> to|go get|go grab|go pick up) <lying> [on (ground|floor)]|pick <lying> up
  reorder: <swap> {member} (and|with|for) {member}|<swap> {member} {member}
  lead: |
    (put|move|place|set|send|bring|<swap>) {member} <front>
    (make|set) {member} [as] (lead|leader|first|go first|starter) [<mon>]
    (<swap>|send out|send in|start with|choose) [lead] [to|in] {member}
    {member} [goes|go|should go] first|{member} (leads|lead|i choose you)|choose you {member}
    (reorder|rearrange|<swap>) (<all>|[party|team] order|lead|leader)|reorder
  heal: |
    [<to>] <centre> [to heal]
    [go] (heal|restore|rest) [up] [<all>] [up] (at|in) <centre>
    (go heal|heal|restore) [up] <all> [up]
  train: |
    [go] (<seek>|fight|battle) [more] [wild] <mon> [to (catch|fight|battle)]
    [go] <seek> [wild] (battle|fight|encounter)|[go] catch [more] wild <mon>
    (<go>|search|look) [in|into|to|through|around in] [tall|long] grass
    (grind|level up) [<all>]|(gain|get|farm|grind) (xp|exp|experience|levels)
  shop: |
    [<to>] <mart>|go shopping|what can i buy|<what> for sale|what (does shop|do you) sell
    how much (is|are|does|do) {ware} [cost]
  onward: "[<go>] [on] [to] next (room|area|route|town)|go (ahead|further)|press on|advance|leave room"
  box: "[<show>|use|go to] (pc|storage)"
  teach: teach {member} {move}|teach {move} to {member}|(make|have|let) {member} learn {move}
  moves: (change|edit|set|pick|choose) ({owner} <moves>|<moves> (of|for) {member})|teach {member} [new] move

battle:
  attack: |
    [go|have|make|tell] {active} [to] [use|do|try|attack with] {move} [attack] <at>
    {active} (attack|hit) [{foe}] [with {move}]
    [use] {move} <at> {active}
    (use|do|try|go for|go with) {move} (attack|move|again) <at>|{move} attack|(do|go for) {move} <at>
  guard: "{active} (guard|defend|block)"
  throw: t|(try|go) (catching|catch) {foe}|(go ball|go pokeball|pokeball go|poke ball go)
  switch: |
    [{member} i] choose you [{member}]|choose {member}|{member} (go|youre up|your turn|come out)
    (send|bring|put) {member} (out|in)|(bring out|put in|call out|tag in) {member}
    <swap> [out] {active} [out] (for|with|to|and) {member}|<swap> {member} (for|with|and) {active}
    {active} (return|come back)|(return|recall|come back|call back) {active}
    <swap> (<mon>|out)|<swap> out {active}|<swap> {active} out
  use: (use|give) {item} (on|to) {member}|give {member} {item}|{item} on {member}
  mend: heal [up|me|myself]
  foe: what is {foe} [weak (to|against)]|whats {foe} weak (to|against)|<show> {foe} (weakness|weaknesses|type)
  out: (<show>|<what>) (<figures>|<moves>)|what <moves> (<have>|can i use)

anywhere:
  mend: (heal|restore|patch up) [up] {member} [up]|(heal|restore) {owner} (hp|health)
  use: (heal|cure|revive|restore|evolve) {member} (with|using) {item}
  member: |
    (<show>|<what>) {owner} <figures>|(check|show|see|view|list|<what>) [me] {owner} <moves>|{owner} <moves>
    (<show>|<what>) <figures> (of|for|on) {member}|(summary|info|hp|level) {member}
    (how much|how many|what) (<figures>|<moves>) (does|has) {owner} (have|know|got) [left]
    (what level is|hows|how is|check on) {owner} [doing]
  party: |
    (<show>|<what>) [party|team|<mon>] (hp|health|levels|stats|status)|(list|see|<what>|whos in|who is in) <all> [doing]
    (what|which|how many) <mon> <have>
  bag: |
    (<show>|<what>) <money>|how much <money> [<have>]|how many (coins|{ware}) [<have>]
    what [items] <have>|<what> in (bag|backpack|inventory)|(do i have|have i got) [any] ({ware}|<money>)
  species: |
    (what is|whats) {species} weak (to|against)|what type is {species}|tell me about {species}
    where (can i|do i|to) (find|catch) {species}|(when|how|what level) does {species} evolve
  hint: |
    (need|want|get|show|show me) (hint|tip|advice)|[im|am] (stuck|lost)|what do i do [next]
    where (do|should) i go [next]|whats next|(what|which) move should i use|whos next

# Understood, but the game has no way to do it.
retorts:
  In a battle, the board shows the foe's HP and moves. On the map, say whose, as in party 1.: |
    (<show>|<what>) (its|foes|enemys|{foe}) (<figures>|<moves>)
    how much (hp|health) does (it|{foe}) have [left]
  A Pokémon evolves by itself at its level, or when a stone is used on it. Its dex page says which.: |
    evolve [{member}]
  Only the one who is out can use a move, and only in a battle.: "{member} use {move}"
