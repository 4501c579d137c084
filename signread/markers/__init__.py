"""The grammar of the face and head: when a signer negates, asks, or marks a topic or a condition.

`find_movements` needs no training. A `MarkerModel` learns whatever markers a corpus times.
"""

from signread.markers.corpus import is_marked
from signread.markers.model import MarkerModel
from signread.markers.movements import find_movements
from signread.markers.scores import MarkerEvaluation
from signread.markers.search import SURE
from signread.markers.signals import FaceSignals, face_signals
from signread.markers.training import evaluate, train

__all__ = [
    "SURE",
    "FaceSignals",
    "MarkerEvaluation",
    "MarkerModel",
    "evaluate",
    "face_signals",
    "find_movements",
    "is_marked",
    "train",
]
