"""Recognise single signs from the hands, the head, the face and the mouth.

Each `expert` scores a sample by HMMs and `outlines`; `fusion` decides.
"""

from signread.isolated.model import MODEL_FORMAT, SignModel
from signread.isolated.training import evaluate, train

__all__ = ["MODEL_FORMAT", "SignModel", "evaluate", "train"]
