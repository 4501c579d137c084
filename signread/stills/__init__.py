"""Handshapes and expressions from single pictures, and rules by which an expression changes a reading."""

from signread.stills.description import Features, Subject
from signread.stills.model import StillModel
from signread.stills.rules import ExpressiveReader, Rule, read_rules
from signread.stills.training import evaluate, train

__all__ = ["ExpressiveReader", "Features", "Rule", "StillModel", "Subject", "evaluate", "read_rules", "train"]
