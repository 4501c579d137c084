"""A signed answer: filmed, read, shown back to the visitor, and only then given to staff."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import TYPE_CHECKING

from auslan_anim.desk import Desk, State
from auslan_anim.desk.conversation import NO, YES
from auslan_anim.motion import perform
from auslan_anim.translation import Sentence, Signed
from auslan_anim.translation.sentence import FINGERSPELLED, SIGN, STATEMENT
from avcore.errors import LipsignError, in_words
from signread.english import Gloss, to_english
from signread.tutor.background import in_background
from signread.tutor.cards import Card, sign_card
from signread.tutor.filming import COUNTDOWN_S, Filming, Take
from signread.tutor.showing import Showing, shown

if TYPE_CHECKING:
    from signread.synthesis import Recogniser

LONGEST_S = 10.0
NOT_SEEN = "No signing was seen. Keep your face and both hands in the picture."

Sentences = list[tuple[Gloss, ...]]


class Reply:
    """Call every method from the desk's thread, and `update` many times a second.

    All of it is dropped when the visitor leaves, answers by button, or is signed to again.

    Parameters
    ----------
    only
        The glosses to look for, if not the whole dictionary.

    Attributes
    ----------
    sentences, echo
        What was read, and the avatar signing it back, for a visitor who reads Auslan better than English.
    problem
        Why there is nothing to confirm, or "".
    """

    def __init__(
        self,
        desk: Desk,
        camera: str = "0",
        only: Sequence[str] | None = None,
        countdown_s: float = COUNTDOWN_S,
    ) -> None:
        self._desk, self._camera, self._countdown_s = desk, camera, countdown_s
        self._dictionary = desk.signer.dictionary
        self._recogniser = in_background(lambda: self._learned(only))
        self._watchers: list[Callable[[], None]] = []
        self._turn: object = None
        self.filming: Filming | None = None
        self.sentences: Sentences = []
        self.echo: Showing | None = None
        self.problem = ""
        self._reading: Future[Sentences] | None = None
        self._echoing: Future[Showing] | None = None
        desk.watch(self._follow)

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call `watcher` now, and after each change."""
        self._watchers.append(watcher)
        watcher()

    @property
    def ready(self) -> bool:
        """Whether the dictionary has been learned, so that a take is read at once."""
        return self._recogniser.done()

    @property
    def active(self) -> bool:
        return bool(self._reading or self.sentences or self.problem)

    @property
    def text(self) -> str:
        return " ".join(to_english(sentence, self._dictionary).text for sentence in self.sentences)

    @property
    def guesses(self) -> list[str]:
        """What the first unsure sign may be, in English, for the visitor to `choose` among."""
        unsure = next((gloss for sentence in self.sentences for gloss in sentence if gloss.guesses), None)
        return [self._title(guess) for guess in unsure.guesses] if unsure else []

    @property
    def can_send(self) -> bool:
        return not self.guesses and any(gloss.text for sentence in self.sentences for gloss in sentence)

    def start(self) -> None:
        """Film an answer. While filming, skip the countdown or end the take."""
        if self.filming:
            self.filming.finish()
            return
        self.cancel()
        self.filming = filming = Filming(self._camera, LONGEST_S, self._countdown_s)
        self._reading = in_background(lambda: self._read(filming.take.result()))
        self._changed()

    def choose(self, number: int | None) -> None:
        """Settle the first unsure sign as one of the `guesses`. With None, it stays unsure."""
        for n, sentence in enumerate(self.sentences):
            for m, gloss in enumerate(sentence):
                if gloss.guesses:
                    label = "" if number is None else gloss.guesses[number]
                    chosen = replace(
                        gloss, text=label.removeprefix("fs:"), spelled=label.startswith("fs:"), guesses=()
                    )
                    self.sentences[n] = (*sentence[:m], chosen, *sentence[m + 1 :])
                    self._offer(self.sentences)
                    return

    def send(self) -> None:
        """The visitor says that `text` is what they meant."""
        if self.can_send:
            text = self.text
            self._desk.answer({f"{YES}.": YES, f"{NO}.": NO}.get(text, text))

    def cancel(self) -> None:
        if self.filming:
            self.filming.close()
        self.filming = self.echo = self._reading = self._echoing = None
        self.sentences, self.problem = [], ""
        self._changed()

    def update(self) -> None:
        """Collect what other threads have finished."""
        if self.filming and self.filming.take.done():
            self.filming = None
            self._changed()
        if (reading := self._reading) and reading.done():
            self._reading = None
            if error := reading.exception():
                self.problem = in_words(error)
                self._desk.complain(f"the visitor's signed answer was not read. {self.problem}")
                self._changed()
            else:
                self._offer(reading.result())
        if (echoing := self._echoing) and echoing.done():
            self._echoing, self.echo = None, None if echoing.exception() else echoing.result()
            self._changed()

    def _learned(self, only: Sequence[str] | None) -> "Recogniser":
        from signread.english.seeing import see_glosses
        from signread.synthesis import Recogniser
        from signread.tutor.judging import avatar_track

        recogniser = Recogniser.of(self._dictionary, only)
        # The first reading is slow, so the avatar gives it in the visitor's place.
        sign = self._dictionary.find(recogniser.glosses[0])
        see_glosses(avatar_track(perform([sign]).animation), recogniser, self._dictionary)
        return recogniser

    def _read(self, take: Take) -> Sentences:
        recogniser = self._recogniser.result()
        from signread.english.seeing import see_glosses

        if not (sentences := see_glosses(take.track, recogniser, self._dictionary)):
            raise LipsignError(take.light or NOT_SEEN)
        return sentences

    def _offer(self, sentences: Sentences) -> None:
        self.sentences, self.echo, signer = sentences, None, self._desk.signer
        said = [Sentence("", STATEMENT, False, tuple(self._signed(each))) for each in sentences]
        if self.can_send:
            self._echoing = in_background(
                lambda: shown(Card("", "", signer.script(said)), signer.left_handed, 1)
            )
        self._changed()

    def _signed(self, glosses: Sequence[Gloss]) -> list[Signed]:
        kind = to_english(glosses, self._dictionary).type
        return [
            Signed(
                gloss.text,
                FINGERSPELLED if gloss.spelled else SIGN,
                (),
                None if gloss.spelled else self._dictionary.find(gloss.text, self._desk.signer.dialect),
                (*gloss.marks, kind),
            )
            for gloss in glosses
            if gloss.text
        ]

    def _title(self, label: str) -> str:
        if label.startswith("fs:"):
            return label.removeprefix("fs:").title()
        return sign_card(self._dictionary.find(label)).title

    def _follow(self, state: State) -> None:
        turn = state.visit, state.message, state.showings, state.answer, state.wants_interpreter
        if turn != self._turn:
            self._turn = turn
            self.cancel()

    def _changed(self) -> None:
        for watcher in self._watchers:
            watcher()
