version: 1
gloss: BREATHE
id_gloss: breathe.1a
english: breathe, breathing, breath
pos: verb, noun
evidence:
  kind: hint
  source: auslan/reference.csv, row breathe.1a
  note: The hand rides out and back with the chest.
author: model-written
form:
  - dominant: spread, fingers left, palm in, palm touches chest
  - dominant: move out small, slow
  - dominant: palm touches chest, slow
