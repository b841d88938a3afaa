# A growing pet takes the last form of its kind and next stage whose needs it meets.
# Needs are minimums, but for weight_up_to. The care level runs from -20 to 20.
Drip: {kind: blob, stage: baby}
Pudding: {kind: blob, stage: child}
Gloop: {kind: blob, stage: teen}
Sprout: {kind: blob, stage: teen, needs: {care: 5}}
Sludge: {kind: blob, stage: adult}
Jelly: {kind: blob, stage: adult, needs: {care: 0}}
Blossom: {kind: blob, stage: adult, needs: {from: Sprout, care: 10}}
Sir Wobble: {kind: blob, stage: adult, needs: {care: 0, discipline: 4}}
Dumpling: {kind: blob, stage: adult, needs: {weight: 50}}
Comet: {kind: blob, stage: adult, secret: true, needs: {care: 18, discipline: 5, weight: 20, weight_up_to: 25}}

Bean: {kind: cat, stage: baby}
Kitten: {kind: cat, stage: child}
Scruff: {kind: cat, stage: teen}
Mittens: {kind: cat, stage: teen, needs: {care: 5}}
Alley Cat: {kind: cat, stage: adult}
Tabby: {kind: cat, stage: adult, needs: {care: 0}}
Duchess: {kind: cat, stage: adult, needs: {from: Mittens, care: 10}}
Butler: {kind: cat, stage: adult, needs: {care: 0, discipline: 4}}
Loaf: {kind: cat, stage: adult, needs: {weight: 50}}
Wizard: {kind: cat, stage: adult, secret: true, needs: {care: 18, discipline: 5, weight: 20, weight_up_to: 25}}
