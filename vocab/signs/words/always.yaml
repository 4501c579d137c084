version: 1
gloss: ALWAYS
id_gloss: regular
english: always
pos: adverb, adjective
evidence:
  kind: cognate
  source: "Dicta-Sign, sigml/bsl.sigml: always(r)#1"
  note: The knuckles, thumb up, slide along the other palm.
author: model-written
form:
  - dominant: good, fingers left out 0.5, palm in, fingers back touch other heel
    other: flat, fingers right out 0.3, palm in, at stomach / chest
  - dominant: move right 14 cm
