"""Rules, kept in a table, by which the face changes what a sign means."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from avcore.corpora.corpus import tidy_name
from avcore.errors import LipsignError, unknown_name
from avcore.reading import Reading
from avcore.subtitles import Timed
from avcore.tables import read_table
from avcore.video.read import DEFAULT_FPS
from signread.stills.description import Subject
from signread.stills.model import StillModel

# Table V of Fathy, Emary and El Mahdy. It is of Arabic Sign Language, and says nothing of Auslan.
EXAMPLE_RULES = Path(__file__).with_name("example-rules.csv")

_COLUMNS = ("sign", "expression", "reading", "evidence")


@dataclass(frozen=True)
class Rule:
    """`sign`, made with `expression`, is read as `reading`, on the word of `evidence`."""

    sign: str
    expression: str
    reading: str
    evidence: str


def read_rules(path: Path | str) -> tuple[Rule, ...]:
    """The rules of a table with the columns sign, expression, reading and evidence."""
    rules: dict[tuple[str, str], Rule] = {}
    for line, row in read_table(Path(path), _COLUMNS):
        if empty := [column for column in _COLUMNS if not row[column]]:
            raise LipsignError(f"{path}, line {line}: the {empty[0]} is empty")
        rule = Rule(tidy_name(row["sign"]), tidy_name(row["expression"]), row["reading"], row["evidence"])
        if rules.setdefault((rule.sign, rule.expression), rule).reading != rule.reading:
            raise LipsignError(
                f"{path}, line {line}: {rule.sign} with {rule.expression} already has a reading"
            )
    if not rules:
        raise LipsignError(f"{path}: holds no rules")
    return tuple(rules.values())


def with_expression(sign: Reading, face: Reading, rules: Sequence[Rule]) -> Reading:
    """A `sign` as the `rules` read it. If its meaning hangs on a doubtful `face`, it is not sure."""
    sign = replace(sign, reasons=(*sign.reasons, f"expression: {face}"))
    own = {rule.expression: rule for rule in rules if rule.sign == tidy_name(sign.text or "")}
    if not own:
        return sign
    if face.text is None:
        return replace(sign, doubt=f"what {sign.text} means depends on the expression, which is not clear")
    # Expressions that lead to the same reading pool their probability.
    meanings: dict[str, float] = defaultdict(float)
    for expression, probability in face.ranked:
        meanings[own[expression].reading if expression in own else str(sign.text)] += (
            probability * sign.confidence
        )
    ranked = tuple(sorted(meanings.items(), key=lambda pair: -pair[1]))
    (text, confidence), rule = ranked[0], own.get(face.text)
    words = tuple(Timed(text, word.start_s, word.end_s, confidence) for word in sign.words)
    why = [f"{rule.sign} with {rule.expression} is {rule.reading} ({rule.evidence})"] if rule else []
    return Reading(ranked, "", confidence, words, (*sign.reasons, *why))


@dataclass(frozen=True)
class ExpressiveReader:
    """Reads a file's sign with `read_sign`, and its expression with `faces`, and applies the `rules`."""

    read_sign: Callable[[Path, float], Reading]
    faces: StillModel
    rules: Sequence[Rule] = ()

    def __post_init__(self) -> None:
        if self.faces.subject != Subject.FACE:
            raise LipsignError("the model for expressions was trained on hands; train one on faces")
        for rule in self.rules:
            if rule.expression not in self.faces.labels:
                complaint = unknown_name("expression", rule.expression, self.faces.labels)
                raise LipsignError(f"the rule for {rule.sign} cannot apply: the model has {complaint}")

    def read(self, path: Path, fps: float = DEFAULT_FPS) -> Reading:
        """Read a picture or a video that shows both the hands and the face."""
        return with_expression(self.read_sign(path, fps), self.faces.read(path, fps), self.rules)
