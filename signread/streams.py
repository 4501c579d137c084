"""What a recogniser of signs can attend to. This module is light, so that help is instant."""

from enum import StrEnum


class Stream(StrEnum):
    """`HANDS` takes in gloves and a table's other columns; `FACE` is expression, and `MOUTH` is mouthing."""

    HANDS = "hands"
    HEAD = "head"
    FACE = "face"
    MOUTH = "mouth"
