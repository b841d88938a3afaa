# A feat is earned when the figure that it counts reaches its goal: docs/record.md lists the figures.
# Its `charm` can start an ordinary gauntlet. Of the titles earned, the last here is worn.

Off the Porch: {about: Win 3 fights in a run., counts: fights, goal: 3, charm: Picnic Basket, title: the Rambler}
Gatecrasher: {about: Beat a boss., counts: bosses, goal: 1, charm: Spare Die}
Regular: {about: Play 3 dailies running., counts: streak, goal: 3, charm: Early Bird}
Small Mercies: {about: Knock out 10 foes with a 1., counts: low_knock_outs, goal: 10, charm: Pebble Sling}
Stonewall: {about: Guard against 50 hits., counts: guards, goal: 50, charm: Thorn Mail, title: the Patient}
Haymaker: {about: Deal 500 with one hit., counts: hit, goal: 500, charm: Glass Cannon, title: the Loud}
Full House: {about: Win a fight with a team of 6., counts: team, goal: 6, charm: Revolving Door}
Jangling: {about: Win a fight with 6 charms., counts: charms, goal: 6, charm: Echo Bell}
Uphill: {about: Win 6 hard routes in a run., counts: hard_routes, goal: 6, charm: Bully Band, title: the Stubborn}
Thin Air: {about: Clear the gauntlet., counts: rank, goal: 1, charm: Crown Pip, title: the Climber}
Seven Sunrises: {about: Play 7 dailies running., counts: streak, goal: 7, charm: Heavy Pip, title: the Early Riser}
Glint: {about: Keep a shiny Pokémon., counts: shinies, goal: 1, charm: Lucky Penny, title: the Lucky}
Own Counsel: {about: Beat a daily's par., counts: over_par, goal: 1, charm: Twin Stars, title: the Shrewd}
Magpie: {about: Find 25 charms., counts: charms_found, goal: 25, charm: Snowball, title: the Magpie}
Giant Killer: {about: Beat 25 bosses., counts: bosses, goal: 25, charm: Underdog Tag, title: the Uninvited}
Bunting: {about: Give 40 Pokémon a ribbon., counts: ribbons, goal: 40, charm: Grand Entrance, title: the Mentor}
Full Moon: {about: Play 30 dailies running., counts: streak, goal: 30, charm: Black Cat, title: the Faithful}
Second Opinion: {about: Beat par on 25 days., counts: over_par, goal: 25, title: the Oracle}
Top of the World: {about: Clear the fifth rank., counts: rank, goal: 5, title: the Summiteer}
Round the Sun: {about: Play on 365 days., counts: days, goal: 365, title: of the Mountain}
