"""The choices a user makes. This module is light, so that the command line can list them at once."""

from dataclasses import dataclass
from enum import StrEnum


class Region(StrEnum):
    """What the pictures show: a whole face, or a ready-cut mouth."""

    AUTO = "auto"
    FACE = "face"
    MOUTH = "mouth"


class FeatureSet(StrEnum):
    """`DEFAULT` reads best; `PAPER` is the cepstral images and HLAC of Holden and Owens (2000)."""

    DEFAULT = "default"
    PAPER = "paper"


class Modality(StrEnum):
    """What speech is read from."""

    VIDEO = "video"
    AUDIO = "audio"
    BOTH = "both"


@dataclass(frozen=True)
class Stages:
    """The stages of the method, each of which an ablation leaves out in turn.

    Attributes
    ----------
    snake : if not, the landmark network runs on every frame
    posed : whether the mouth is corrected for the head's turn and nod
    normalised : whether the speaker's mean look is taken out
    network : whether a network may score the states beside the Gaussians
    without : a group of features to leave out
    """

    snake: bool = True
    posed: bool = True
    normalised: bool = True
    network: bool = True
    without: str = ""


ALL_STAGES = Stages()
