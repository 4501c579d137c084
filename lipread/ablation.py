"""What each stage of the method adds: one evaluation with them all, and one without each."""

import csv
import json
import logging
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from scipy.special import bdtr

from avcore.errors import LipsignError
from avcore.evaluation.scores import Evaluation
from avcore.files import atomic_path
from lipread.evaluation import LipEvaluation, evaluate
from lipread.features import GROUPS
from lipread.settings import FeatureSet, Modality, Stages

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Row:
    """One evaluation. `low` and `high` bound its accuracy at 95%; `wer_change` is from the whole method's.

    `p_value` is McNemar's exact test, on the takes that just one of the two read rightly.
    """

    setting: str
    n: int
    correct: int
    accuracy: float
    low: float
    high: float
    wer: float
    wer_change: float
    p_value: float

    @classmethod
    def of(cls, setting: str, result: Evaluation, whole: Evaluation) -> "Row":
        gained = [a.right for a, b in zip(result.outcomes, whole.outcomes, strict=True) if a.right != b.right]
        p_value = min(2 * float(bdtr(min(sum(gained), gained.count(False)), len(gained), 0.5)), 1.0)
        score = result.score
        return cls(
            setting,
            score.n,
            score.correct,
            score.accuracy,
            *score.interval,
            result.wer,
            result.wer - whole.wer,
            p_value,
        )


@dataclass(frozen=True)
class Ablation:
    """The evaluation of the `whole` method, and a row for it and for each change."""

    whole: LipEvaluation
    rows: tuple[Row, ...]

    def __str__(self) -> str:
        """The table in Markdown."""
        lines = [("Setting", "Accuracy", "95% interval", "Word error", "Change", "p"), ("---",) * 6]
        for r in self.rows:
            numbers = f"{r.accuracy:.1%}", f"{r.low:.1%} to {r.high:.1%}", f"{r.wer:.1%}"
            lines.append((r.setting, *numbers, f"{100 * r.wer_change:+.1f}", f"{r.p_value:.2g}"))
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)

    def as_json(self) -> dict[str, Any]:
        """What ``eval --ablate --json`` prints."""
        return self.whole.as_json() | {"ablation": [asdict(row) for row in self.rows]}

    def write(self, path: Path | str) -> None:
        """Write the table as its suffix says: CSV, JSON or Markdown."""
        suffix = check_table_path(path)
        with atomic_path(path) as temporary, temporary.open("w", encoding="utf-8", newline="") as stream:
            if suffix == ".csv":
                writer = csv.DictWriter(stream, [field.name for field in fields(Row)])
                writer.writeheader()
                writer.writerows(map(asdict, self.rows))
            else:
                stream.write(f"{json.dumps(self.as_json(), indent=2) if suffix == '.json' else self}\n")


def check_table_path(path: Path | str) -> str:
    """The suffix of a name that `Ablation.write` takes. Any other is refused."""
    if (suffix := Path(path).suffix.lower()) not in (".csv", ".json", ".md"):
        raise LipsignError(f"{path}: a table is written as .csv, .json or .md")
    return suffix


def ablate(corpus: Path | str, *, feature_set: FeatureSet = FeatureSet.DEFAULT, **options: Any) -> Ablation:
    """`evaluate` with these `options`, and again on the same folds without each stage in turn."""
    whole = evaluate(corpus, feature_set=feature_set, **options)
    options |= {"modality": whole.settings["modality"], "snrs_db": (), "noise": None}
    changes = {}
    if options["modality"] != Modality.AUDIO:
        changes["no snake (landmarks in every frame)"] = Stages(snake=False)
        changes["no pose correction"] = Stages(posed=False)
        changes |= {f"no {group} features": Stages(without=group) for group in GROUPS[feature_set]}
        if feature_set == FeatureSet.DEFAULT:
            changes["no speaker normalisation"] = Stages(normalised=False)
    if feature_set == FeatureSet.DEFAULT or options["modality"] != Modality.VIDEO:
        changes["no network"] = Stages(network=False)
    rows = [Row.of("whole method", whole, whole)]
    for setting, stages in changes.items():
        log.info("With %s:", setting)
        rows.append(
            Row.of(setting, evaluate(corpus, feature_set=feature_set, stages=stages, **options), whole)
        )
    return Ablation(whole, tuple(rows))
