"""Show an evaluation as text, or as one self-contained HTML page."""

import base64
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

import cv2
import numpy as np

from avcore.corpora import Take
from avcore.evaluation.scores import Evaluation
from avcore.files import atomic_path

MOST_MISTAKES_SHOWN = 200


def summary(evaluation: Evaluation) -> str:
    """The scores by word and by speaker, with the headline last, where a terminal leaves it in view."""
    lines = []
    for heading, scores in (("word", evaluation.by_word), ("speaker", evaluation.by("speaker"))):
        if any(scores):
            width = max(map(len, [heading, *scores]))
            lines.append(f"{heading:<{width}}  right     of  accuracy")
            lines += [
                f"{name:<{width}}  {s.correct:5}  {s.n:5}  {s.accuracy:8.1%}" for name, s in scores.items()
            ]
            lines.append("")
    unsure = evaluation.not_sure
    headline = [
        f"accuracy  {evaluation.score}",
        f"baseline  {evaluation.commonest:.1%} (always the commonest word)",
    ]
    if evaluation.of_sentences:
        headline = [
            f"word error  {evaluation.wer:.1%}",
            f"baseline  {evaluation.commonest_wer:.1%} (always the commonest sentence)",
            f"sentences wholly right  {evaluation.score}",
        ]
    return "\n".join(
        [
            *lines,
            *headline,
            f"not sure  {unsure.n} (best guess right in {unsure.correct})",
            f"failed    {len(evaluation.failed)} (counted as wrong)",
        ]
    )


def write_report(
    path: Path | str, evaluation: Evaluation, picture: Callable[[Take], np.ndarray] | None = None
) -> None:
    """Write the page. `picture` draws a take that was read wrongly, as a grey image."""
    from jinja2 import Environment, StrictUndefined

    def as_png(take: Take) -> str:
        return base64.b64encode(cv2.imencode(".png", picture(take))[1]).decode() if picture else ""

    mistakes = sorted(
        (o for o in evaluation.outcomes if o.guess and not o.right), key=lambda o: -o.confidence
    )
    source = files(__package__).joinpath("report.html").read_text("utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True).from_string(source)
    page = template.render(
        evaluation=evaluation,
        guesses=list(
            dict.fromkeys([*evaluation.by_word, *(guess for _, guess in evaluation.confusions if guess)])
        ),
        mistake_count=len(mistakes),
        mistakes=[(mistake, as_png(mistake.take)) for mistake in mistakes[:MOST_MISTAKES_SHOWN]],
        percent="{:.1%}".format,
    )
    with atomic_path(path) as temporary:
        temporary.write_text(page, "utf-8", errors="replace")
