# Routes with no fight. A deal's name follows "You", and one whose terms cannot be met is left out.
# docs/packs.md lists the terms.

# Traders.
Pedlar's Cart:
  about: A trader. Charms, for points or for yours.
  line: Every one fell off the back of a Rapidash.
  deals:
    - {name: pay the asking price, terms: [{points: -150}, charm]}
    - {name: part-exchange, terms: [forfeit, charm, {points: 50}]}
    - {name: sell up, terms: [forfeit, {points: 250}]}
Swap Meet:
  about: A trader. A stronger Pokémon for one of yours.
  line: One careful owner. Several careless ones.
  deals:
    - {name: trade fair, terms: [{trade: 125}]}
    - {name: trade up, terms: [{points: -100}, {trade: 160}]}
    - {name: trade down, terms: [{trade: 75}, {points: 200}]}
Hot Spring:
  about: A trader. A full rest, at a price.
  line: The water is free. The towel is how we get you.
  deals:
    - {name: hire a towel, terms: [{points: -100}, rest]}
    - {name: leave a deposit, terms: [forfeit, rest, {points: 100}]}

# Bargains.
Crossroads:
  about: A bargain. Charms now, and a curse for good.
  line: No need to read it. It's mostly about you.
  deals:
    - {name: sign in red, terms: [{pact: Glass Jaw}, charm, charm]}
    - {name: sign in pencil, terms: [{pact: Lead Boots}, charm]}
    - {name: sign with a flourish, terms: [{pact: Too Proud}, {points: 400}]}
Hermit's Dojo:
  about: A bargain. Your team grows, and it hurts.
  line: First lesson. That was the first lesson.
  deals:
    - {name: stand under the waterfall, terms: [move, {wound: 20}]}
    - {name: carry the hermit, terms: [evolution, {wound: 30}]}
Dice Carver:
  about: A bargain. A new die, if you can pay.
  line: All perfectly legal, at this altitude.
  deals:
    - {name: take the shaved one, terms: [forfeit, {pact: Shaved Die}]}
    - {name: take the heavy one, terms: [{wound: 35}, {pact: Long Shot}]}
    - {name: take the dull one, terms: [{points: -200}, {pact: Sure Thing}]}

# Gambles.
Three-Cup Stall:
  about: A gamble. Points, on the roll of a die.
  line: Watch the cups. No, not my hands. The cups.
  deals:
    - {name: bet small, terms: [{points: -100}], needs: 2, prize: [{points: 250}]}
    - {name: bet big, terms: [{points: -200}], needs: 3, prize: [{points: 900}]}
    - {name: bet your shirt, terms: [{wound: 25}], needs: 2, prize: [charm, {points: 100}]}
Wishing Well:
  about: A gamble. Throw something in, and hope.
  line: Wishes are processed in the order received.
  deals:
    - {name: toss in a charm, terms: [forfeit], needs: 2, prize: [charm, charm]}
    - {name: toss in a coin, terms: [{points: -50}], needs: 3, prize: [rest, {points: 200}]}
Lost Property:
  about: A gamble. Somebody's Pokémon could be yours.
  line: Describe it. No, without looking over my shoulder.
  deals:
    - {name: claim the small one, terms: [{points: -50}], needs: 2, prize: [{recruit: 70}]}
    - {name: claim the big one, terms: [{points: -100}], needs: 3, prize: [{recruit: 150}]}
