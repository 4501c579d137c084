"""Read speech from the lips in video: `train`, `adapt`, `read`, `evaluate` and `track_video`.

The names load on first use, so that the command's ``--help`` does not wait for the numerical libraries.
"""

from importlib import import_module
from typing import Any

_HOMES = {
    "Batch": "avcore.batch",
    "FeatureSet": "lipread.settings",
    "LipModel": "lipread.model",
    "LipReader": "lipread.estimator",
    "Modality": "lipread.settings",
    "MouthTrack": "lipread.tracking.track",
    "Reading": "avcore.reading",
    "Region": "lipread.settings",
    "ablate": "lipread.ablation",
    "adapt": "lipread.training",
    "evaluate": "lipread.evaluation",
    "read": "lipread.reading",
    "read_all": "lipread.reading",
    "track_video": "lipread.tracking.stream",
    "train": "lipread.training",
    "write_track": "lipread.export",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
