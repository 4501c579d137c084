"""Judge an attempt at a sign part by part, with a hint for each, and replay it on the avatar."""

from signread.grading.judging import grade, rivals_of
from signread.grading.light import read_attempt
from signread.grading.replaying import replay
from signread.grading.verdicts import PARTS, STRICTNESS, Grade, Verdict

__all__ = ["PARTS", "STRICTNESS", "Grade", "Verdict", "grade", "read_attempt", "replay", "rivals_of"]
