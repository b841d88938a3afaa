# One is made each day, from those that can be granted, and new ones first.
# `says` follows the pet's name.
A Hug: {wants: stroke, says: would like a hug}
An Early Night: {wants: bedtime, says: wants the light out early}
A Clean Floor: {wants: clean, says: wants the floor swept}
A Lesson: {wants: lesson, says: wants a lesson in a trick}
An Apple: {wants: {eat: Apple}, says: fancies an apple}
A Banana: {wants: {eat: Banana}, says: has heard about bananas}
A Strawberry: {wants: {eat: Strawberry}, says: dreamt of a strawberry}
Fish: {wants: {eat: Cooked Fish}, says: can smell cooked fish}
Eggs: {wants: {eat: Fried Eggs}, says: would love fried eggs}
Rice: {wants: {eat: Rice Bowl}, says: longs for a rice bowl}
Cake: {wants: {eat: Cake}, says: feels it is a day for cake}
Steak: {wants: {eat: Steak}, says: is thinking about steak}
Stew: {wants: {treat: Stew}, says: wants stew from the market}
Ice Cream: {wants: {treat: Ice Cream}, says: must have an ice cream}
Salad: {wants: {treat: Salad}, says: is curious about salad}
Fizzy Pop: {wants: {treat: Fizzy Pop}, says: wants to try fizzy pop}
Blueberries: {wants: {treat: Blueberries}, says: wonders about blueberries}
Cloud Floss: {wants: {treat: Cloud Floss}, says: wants cloud floss}
Pointing: {wants: {play: Left or Right}, says: wants to play Left or Right}
Numbers: {wants: {play: Higher or Lower}, says: wants to play Higher or Lower}
Berries: {wants: {play: Last Berry}, says: wants to play Last Berry}
The Bow: {wants: {wear: Bow}, says: wants to wear the bow}
The Acorn Cap: {wants: {wear: Acorn Cap}, says: misses the acorn cap}
The Paper Boat: {wants: {wear: Paper Boat}, says: wants to wear the paper boat}
The Party Hat: {wants: {wear: Party Hat}, says: wants to wear the party hat}
The Hard Hat: {wants: {wear: Hard Hat}, says: would feel safer in the hard hat}
Waving: {wants: {perform: Wave}, says: wants to show you its wave}
Jumping: {wants: {perform: Jump}, says: wants you to watch it jump}
Playing Dead: {wants: {perform: Play Dead}, says: is dying to play dead}
Singing: {wants: {perform: Sing}, says: hopes to be asked to sing}
Moonwalking: {wants: {perform: Moonwalk}, says: wants to moonwalk}
