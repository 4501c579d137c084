"""Read a picture, and turn it into the numbers that the classifier compares."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from avcore.batch import Batch
from avcore.cache import Cache, digest_code
from avcore.corpora import Take
from avcore.errors import LipsignError
from avcore.extraction import Arrays, Extracted, attempt, extract
from avcore.landmarks.network import MEDIAPIPE
from avcore.video.read import MOST_PIXELS
from signread.stills.centroids import block_centroids
from signread.stills.faces import face_parts
from signread.stills.hands import find_hands, hand_views

log = logging.getLogger(__name__)

_CODE = (
    *("avcore.landmarks", "avcore.signer", "avcore.video.crop"),
    *(f"signread.stills.{name}" for name in ("centroids", "description", "faces", "hands")),
)
_PICTURES_SAMPLED = 15
_PICTURES_WORTH_A_WORKER = 150


class Subject(StrEnum):
    """What the pictures are of."""

    HANDS = "hands"
    FACE = "face"


class Features(StrEnum):
    """The landmark networks' `DEFAULT`, or the paper's block `CENTROIDS`, which ignore the subject."""

    DEFAULT = "default"
    CENTROIDS = "centroids"


@dataclass(frozen=True, eq=False)
class Description:
    """A picture's (views, features) `views`, of which there are none if there is nothing to describe.

    Attributes
    ----------
    parts : (features,) numbers the kind of each feature; every kind has an equal say
    found : whether the subject seems to be there
    """

    views: np.ndarray
    parts: np.ndarray
    found: bool


def read_picture(path: Path) -> np.ndarray:
    """A picture as upright RGB."""
    try:
        with Image.open(path) as opened:  # which reads only the header
            too_large = opened.width * opened.height > MOST_PIXELS
    except Image.DecompressionBombError:
        too_large = True
    except Image.UnidentifiedImageError as error:
        raise LipsignError(f"{path}: is not a picture") from error
    if too_large:
        raise LipsignError(f"{path}: is past the limit of {MOST_PIXELS >> 20} megapixels")
    rgb = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR_RGB)
    if rgb is None:
        raise LipsignError(f"{path}: is damaged or cut off")
    return rgb


def describe(rgb: np.ndarray, subject: Subject, features: Features) -> Description:
    """The description of a (height, width, 3) picture."""
    if features == Features.CENTROIDS:
        parts, found = [block_centroids(rgb).ravel()], True
    elif subject == Subject.FACE:
        parts, found = face_parts(rgb)
    elif hands := find_hands(rgb):
        parts, found = hand_views([hand.points_px for hand in hands]), True
    else:
        return Description(np.zeros((0, 0)), np.zeros(0), False)
    kinds = np.repeat(np.arange(len(parts), dtype=np.uint8), [part.shape[-1] for part in parts])
    return Description(np.hstack([np.atleast_2d(part) for part in parts]).astype(np.float16), kinds, found)


def describe_takes(
    takes: Sequence[Take], subject: Subject, features: Features, batch: Batch
) -> list[Extracted[Description]]:
    """Describe the pictures of `takes`, in order, through the cache."""
    MEDIAPIPE.unpacked()  # without the networks, the run should stop here and not fail picture by picture
    return extract(
        takes,
        partial(_arrays, subject, features),
        lambda arrays: Description(arrays["views"], arrays["parts"], bool(arrays["found"])),
        Cache.named("stills", digest_code(*_CODE), str(subject), str(features)),
        batch,
        _PICTURES_WORTH_A_WORKER,
    )


def subject_of(takes: Sequence[Take]) -> Subject:
    """Hands, if most of a sample of the pictures show any; or else the face."""
    MEDIAPIPE.unpacked()
    sample = takes[:: max(1, len(takes) // _PICTURES_SAMPLED)]
    pictures = (attempt(read_picture, take.path) for take in sample)
    with_hands = [bool(find_hands(rgb)) for rgb in pictures if isinstance(rgb, np.ndarray)]
    subject = Subject.HANDS if 2 * sum(with_hands) > len(with_hands) else Subject.FACE
    log.info(
        "Reading the %s: %d of %d sampled pictures show a hand", subject, sum(with_hands), len(with_hands)
    )
    return subject


def _arrays(subject: Subject, features: Features, take: Take) -> Arrays:
    described = describe(read_picture(take.path), subject, features)
    return {name: np.asarray(value) for name, value in vars(described).items()}
