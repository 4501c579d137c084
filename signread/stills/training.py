"""Train a reader of pictures on a corpus, or measure one."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from avcore.batch import Batch
from avcore.corpora import Kinds, Problem, Take, read_corpus
from avcore.errors import LipsignError
from avcore.evaluation.scores import Evaluation
from avcore.evaluation.trial import Protocol, Training, Trial
from avcore.extraction import Extracted, problems_of, values_of
from avcore.reading import Reading
from signread.stills.description import Description, Features, Subject, describe_takes, subject_of
from signread.stills.model import ABSENT, StillModel

log = logging.getLogger(__name__)

# Training compares every picture with every other: at this many it takes about 3 GB.
MOST_PICTURES = 12_000


def train(
    corpus: Path | str,
    batch: Batch | None = None,
    features: Features = Features.DEFAULT,
    subject: Subject | None = None,
) -> Training[StillModel]:
    """Learn from all the pictures of a corpus. With no `subject`, a sample of them decides it."""
    found = read_corpus(corpus, Kinds.STILL)
    pictures = _Pictures.of(found.takes, features, subject, batch or Batch())
    described = values_of(pictures.extracted)
    absent = [
        Problem(found.takes[n].path, ABSENT[pictures.subject]) for n in described if not described[n].found
    ]
    for problem in absent:
        log.warning("failed %s", problem)
    model = pictures.fit(list(described))
    failed = (*problems_of(pictures.extracted).values(), *absent)
    return Training(model, model.labels, len(described) - len(absent), failed, found.strays)


def evaluate(
    corpus: Path | str,
    protocol: Protocol | None = None,
    batch: Batch | None = None,
    features: Features = Features.DEFAULT,
    subject: Subject | None = None,
) -> Evaluation:
    """Train and test as `protocol` says."""
    protocol, batch = protocol or Protocol(), batch or Batch()
    trial = Trial.plan(corpus, protocol, Kinds.STILL)
    pictures = _Pictures.of(trial.takes, features, subject, batch)
    contents = [item.content for item in pictures.extracted]
    settings = {"features": features, "subject": pictures.subject}
    return trial.run(pictures.test, contents, problems_of(pictures.extracted), batch, settings)


@dataclass(frozen=True)
class _Pictures:
    extracted: list[Extracted[Description]]
    subject: Subject
    features: Features

    @classmethod
    def of(
        cls, takes: Sequence[Take], features: Features, subject: Subject | None, batch: Batch
    ) -> "_Pictures":
        if len(takes) > MOST_PICTURES:
            raise LipsignError(
                f"{len(takes):,} pictures are past the limit of {MOST_PICTURES:,}; use a sample"
            )
        subject = subject or subject_of(takes)
        return cls(describe_takes(takes, subject, features, batch), subject, features)

    def fit(self, numbers: list[int]) -> StillModel:
        described = values_of(self.extracted)
        found = [number for number in numbers if described[number].found]
        texts = [self.extracted[number].take.text for number in found]
        return StillModel.fit([described[number] for number in found], texts, self.subject, self.features)

    def test(self, training: list[int], tested: list[int]) -> list[Reading]:
        described = values_of(self.extracted)
        return self.fit(training).recognise([described[number] for number in tested])
