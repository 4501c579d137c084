"""A trained reader of pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from avcore.archive import ArchiveFormat
from avcore.corpora import Kinds
from avcore.corpora.tree import kind_of
from avcore.errors import LipsignError
from avcore.reading import Reading
from avcore.video.read import DEFAULT_FPS, read_frames
from signread.kernels import KernelClassifier, ranked_reading
from signread.stills.description import Description, Features, Subject, describe, read_picture

FORMAT = ArchiveFormat("picture model", 1)
ABSENT = {Subject.HANDS: "no hand was found", Subject.FACE: "no face was found"}

_SURE = 0.5
_DECAY, _FLOOR = 2.0, 0.5
_LOOK_EVERY_S = 0.2


@dataclass(frozen=True, eq=False)
class StillModel:
    """Tells its `labels` apart by the `features` of a picture's `subject`."""

    labels: tuple[str, ...]
    subject: Subject
    features: Features
    classifier: KernelClassifier

    @classmethod
    def fit(
        cls, described: Sequence[Description], texts: Sequence[str], subject: Subject, features: Features
    ) -> "StillModel":
        """Learn the text of each description."""
        labels, classes = np.unique(texts, return_inverse=True)
        if len(labels) < 2:
            raise LipsignError(f"needs pictures of two labels or more in which the {subject} can be found")
        views = np.array([each.views for each in described])
        classifier = KernelClassifier.fit(views, described[0].parts, classes, _DECAY, _FLOOR)
        return cls(tuple(labels.tolist()), subject, features, classifier)

    def read(self, path: Path | str, fps: float = DEFAULT_FPS) -> Reading:
        """Read a picture; or a video, as one handshape or expression that is held throughout."""
        path = Path(path)
        pictures = [read_picture(path)] if kind_of(path) == Kinds.STILL else _now_and_then(path, fps)
        described = [describe(rgb, self.subject, self.features) for rgb in pictures]
        if found := [each.views for each in described if each.found]:
            return self._reading(self.classifier.scores(np.array(found)).mean(axis=0))
        return Reading(doubt=ABSENT[self.subject])

    def recognise(self, described: Sequence[Description]) -> list[Reading]:
        """A reading of each description. A doubtful face still gets a best guess."""
        views = [each.views for each in described if len(each.views)]
        readings = map(self._reading, self.classifier.scores(np.array(views)) if views else ())
        ranked = [next(readings) if len(each.views) else Reading() for each in described]
        return [
            reading if each.found else Reading(reading.ranked, ABSENT[self.subject])
            for each, reading in zip(described, ranked, strict=True)
        ]

    def save(self, path: Path | str) -> None:
        """Write the model, which holds the features of its training pictures but not the pictures."""
        settings = {"labels": self.labels, "subject": self.subject, "features": self.features}
        FORMAT.save(Path(path), settings, vars(self.classifier))

    @classmethod
    def load(cls, path: Path | str) -> "StillModel":
        """Read what `save` wrote."""
        settings, arrays = FORMAT.load(Path(path))
        try:
            labels, classifier = tuple(map(str, settings["labels"])), KernelClassifier(**arrays)
            model = cls(labels, Subject(settings["subject"]), Features(settings["features"]), classifier)
            model._reading(classifier.scores(classifier.mean[None, None])[0])  # do its arrays fit together?
        except (KeyError, TypeError, ValueError, IndexError) as error:
            raise FORMAT.damaged(Path(path)) from error
        return model

    def _reading(self, scores: np.ndarray) -> Reading:
        reading = ranked_reading(self.labels, self.classifier.probabilities(scores), _SURE)
        strange = scores.max() < self.classifier.least_score
        return replace(reading, doubt="unlike the training pictures") if strange else reading


def _now_and_then(video: Path, fps: float) -> Iterator[np.ndarray]:
    due_s = 0.0
    for frame in read_frames(video, folder_fps=fps):
        if frame.time_s >= due_s:
            due_s = frame.time_s + _LOOK_EVERY_S
            yield frame.rgb()
