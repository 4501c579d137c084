"""The sequence engine: `(frames, features)` arrays in; words, their times and their confidences out.

`fitting.fit` trains a `recogniser`. Its parts can be used alone: a `grammar` and the `words`' chains make a
graph, `emissions` score frames against states, and `search` reads any such scores through the graph.
"""
