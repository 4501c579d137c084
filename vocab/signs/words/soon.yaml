version: 1
gloss: SOON
id_gloss: soon
english: soon
pos: adverb
evidence:
  kind: recording
  source: auslan/glove/day[1-4]/soon
  note: With index finger and thumb pinched and the palm in, the hand makes small shakes forward.
author: model-written
form:
  - dominant: write, fingers up 2 left out, palm in 2 up, at stomach / shoulder, shift up 13 out 6
  - dominant: move out 2 down 4 cm
  - repeat 3 times
