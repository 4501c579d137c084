"""Translate English and perform it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from auslan_anim.avatar import Animation
from auslan_anim.export.glosses import shown_spans_s
from auslan_anim.motion import Performance, SignSpan, perform
from auslan_anim.render import Caption
from auslan_anim.translation import Script, Sentence, script, translate
from avcore.errors import LipsignError
from vocab.dictionary import Dictionary
from vocab.sign import EVERYWHERE

# Signs and letters: about twenty minutes of signing, whose animation is held in memory.
MOST_CUES = 2500


@dataclass(frozen=True)
class SignedSentence:
    """A translated `sentence`, and when it is on screen."""

    sentence: Sentence
    start_s: float
    end_s: float


@dataclass(frozen=True, eq=False)
class Signing:
    """Pass `animation` and `captions` to `auslan_anim.export.export`.

    `translated` has every sentence with its notes, even one in which nothing could be signed. `notices`
    say where something was left unsigned, and are shown even without the other captions.
    """

    animation: Animation
    translated: tuple[Sentence, ...]
    sentences: tuple[SignedSentence, ...]
    glosses: tuple[Caption, ...]
    notices: tuple[Caption, ...] = ()

    @property
    def captions(self) -> list[Caption]:
        """The English at the foot, and each sign's gloss aside, where it hides no hand."""
        return [
            *(Caption(each.sentence.text, each.start_s, each.end_s) for each in self.sentences),
            *self.glosses,
            *self.notices,
        ]


@dataclass(frozen=True, eq=False)
class Signer:
    """How English is to be signed. Keep one for many sentences: solved signs are remembered."""

    dictionary: Dictionary = field(default_factory=Dictionary.open)
    dialect: str = EVERYWHERE
    signed_english: bool = False
    left_handed: bool = False
    speed: float = 1.0
    fps: float = 25.0

    def say(self, text: str) -> Signing:
        """Sign `text` at its natural pace, from rest to rest."""
        sentences = self.translate(text)
        lines = self.script(sentences)
        performance = self.perform(lines)
        return Signing(
            performance.animation, tuple(sentences), *captions_of(sentences, lines, performance.spans)
        )

    def translate(self, text: str) -> list[Sentence]:
        """The sentences of `text`."""
        return translate(text, self.dictionary, dialect=self.dialect, signed_english=self.signed_english)

    def script(self, sentences: Sequence[Sentence]) -> Script:
        """What the avatar is to do, if that is neither nothing nor too much."""
        lines = script(sentences, self.dictionary, dialect=self.dialect)
        if not lines.cues:
            raise LipsignError("there is nothing to sign: the text has no English words or numbers")
        if len(lines.cues) > MOST_CUES:
            raise LipsignError(
                f"the text needs {len(lines.cues):,} signs and letters; give at most {MOST_CUES:,} at a time"
            )
        return lines

    def perform(self, lines: Script) -> Performance:
        """Solve the movement."""
        return perform(
            lines.cues, lines.markings, speed=self.speed, left_handed=self.left_handed, fps=self.fps
        )


def captions_of(
    sentences: Sequence[Sentence], lines: Script, spans: Sequence[SignSpan], after_s: float = 0.0
) -> tuple[tuple[SignedSentence, ...], tuple[Caption, ...]]:
    """When each sentence and each gloss shows, in a performance that begins `after_s` into the video."""
    shown = [(start_s + after_s, end_s + after_s) for start_s, end_s in shown_spans_s(spans)]
    signed: list[SignedSentence] = []
    for number, group in groupby(lines.labels, lambda label: label.sentence):
        labels = list(group)
        start_s = shown[labels[0].first][0] if signed else after_s
        signed.append(SignedSentence(sentences[number], start_s, shown[labels[-1].last][1]))
    return tuple(signed), tuple(
        Caption(each.text, shown[each.first][0], shown[each.last][1], aside=True) for each in lines.labels
    )
