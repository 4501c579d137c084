"""What grading says of an attempt."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple

PARTS = ("handshape", "location", "movement", "orientation", "face")
# How many times the normal tolerance each allows.
STRICTNESS = {"lenient": 1.3, "normal": 1.0, "strict": 0.75}
HANDS = ("your signing hand", "your other hand")


class Finding(NamedTuple):
    """How far off something is, as a share of the normal tolerance, and the `hint` that would mend it.

    A `severity` of None is something that could not be seen, and the hint then says why.
    """

    severity: float | None
    hint: str


@dataclass(frozen=True)
class Verdict:
    """One part of a sign. The `hint` says how to mend it, or why it was not seen; it is "" if right."""

    verdict: Literal["right", "wrong", "unseen"]
    hint: str = ""


@dataclass(frozen=True)
class Grade:
    """An attempt at `gloss`, with a verdict for each of `PARTS`.

    Attributes
    ----------
    problem : why the attempt could not be judged, or ""
    looks_like : another sign that it was plainly more like, or ""
    left_handed : whether the left hand led, as it also seems to in a mirrored picture
    start_s, end_s : the sign itself, on the recording's clock
    """

    gloss: str
    parts: dict[str, Verdict]
    problem: str = ""
    looks_like: str = ""
    left_handed: bool = False
    start_s: float = 0.0
    end_s: float = 0.0

    @property
    def passed(self) -> bool | None:
        """Whether no part was wrong; None if there was a `problem`."""
        return None if self.problem else all(part.verdict != "wrong" for part in self.parts.values())

    def as_json(self) -> dict[str, Any]:
        causes = {"problem": self.problem or None, "looks_like": self.looks_like or None}
        return {"gloss": self.gloss, "passed": self.passed} | asdict(self) | causes

    def summary(self) -> str:
        if self.problem:
            return f"{self.gloss}: not judged. {self.problem}"
        heading = f"{self.gloss}: {'passed' if self.passed else 'not yet'}."
        lines = [f"  {name:12}{part.verdict:8}{part.hint}".rstrip() for name, part in self.parts.items()]
        return "\n".join(
            [heading + f" It looked more like {self.looks_like}." * bool(self.looks_like), *lines]
        )
