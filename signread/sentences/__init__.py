"""Read whole signed sentences, with a language model and a model of the movement between signs."""

from signread.sentences.model import MODEL_FORMAT, SentenceModel
from signread.sentences.training import SentenceEvaluation, evaluate, train

__all__ = ["MODEL_FORMAT", "SentenceEvaluation", "SentenceModel", "evaluate", "train"]
