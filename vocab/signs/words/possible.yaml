version: 1
gloss: POSSIBLE
id_gloss: possible
english: possible, possibly, possibility
pos: adjective, adverb, noun
evidence:
  kind: cognate
  source: "Dicta-Sign, sigml/bsl.sigml: possible(a)#1"
  note: The hand leaves the nose twice, the index finger bending as it goes.
author: model-written
form:
  - dominant: gun, fingers up, palm in, index tip touches nose
  - dominant: gun bent, fingers up out, palm in up, move out down small
  - repeat
