version: 1
gloss: ITCH
id_gloss: itch.1a
english: itch, itchy, scratch
pos: noun, verb, adjective
evidence:
  kind: hint
  source: auslan/reference.csv, row itch.1a
  note: The fingertips scratch the other palm.
author: model-written
form:
  - dominant: ball, fingers out left, palm down, fingertips touch other fingers front
    other: flat, fingers out right, palm up, at stomach
  - dominant: fingertips touch other palm
  - repeat
