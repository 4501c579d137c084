"""The state of the tutor, and all that a learner can do to it. No Qt is needed."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from auslan_anim.avatar import Animation
from auslan_anim.saying import Signer
from avcore.errors import LipsignError, in_words
from avcore.filming import Film
from signread.tutor.background import in_background
from signread.tutor.cards import Card, cards_of, lesson_of, typed_lesson
from signread.tutor.filming import COUNTDOWN_S, Filming, Take
from signread.tutor.lesson import Lesson, standing_lessons
from signread.tutor.progress import Progress, Skill, tutor_folder
from signread.tutor.quiz import Quiz, sign_quiz, spelling_quiz
from signread.tutor.showing import Playhead, Showing, shown

if TYPE_CHECKING:
    from signread.synthesis import Recogniser
    from signread.tutor.judging import Feedback

# A learner may take this long over a card, and this much more for each of its signs.
_TAKE_S, _SIGN_S = 2.5, 2.0


class Mode(Enum):
    LEARN = auto()
    READ_SIGNS = auto()
    READ_SPELLING = auto()


class Tutor:
    """Call every method from one thread, and `update` many times a second.

    Attributes
    ----------
    showing, attempt
        The card and the learner's take on the avatar, once they are solved.
    recalling
        Whether the card is hidden, so that it is made from memory.
    filming, take, feedback
        An attempt's three stages. A `take` with no `feedback` is being judged.
    problem, notice
        Why the last thing that was tried did not work, and what it did if that does not show.
    """

    def __init__(
        self,
        signer: Signer,
        progress: Progress,
        lesson: Lesson | None = None,
        camera: str = "0",
        countdown_s: float = COUNTDOWN_S,
    ) -> None:
        self.signer, self.progress, self.playhead = signer, progress, Playhead()
        self.lessons, faults = standing_lessons(tutor_folder() / "lessons", signer.dictionary, signer.dialect)
        self.mode, self.view, self.recalling, self.notice = Mode.LEARN, "front", False, ""
        self.quiz: Quiz | None = None
        self.showing: Showing | None = None
        self.attempt: Showing | None = None
        self.filming: Filming | None = None
        self.take: Take | None = None
        self.feedback: Feedback | None = None
        self._camera, self._countdown_s, self._random = camera, countdown_s, Random()
        self._solver = ThreadPoolExecutor(1, "solver")
        self._recognisers: dict[str, Future[Recogniser]] = {}
        self._awaited: dict[str, tuple[Future[Any], Callable[[Any], None]]] = {}
        self._watchers: list[Callable[[], None]] = []
        self._cards: dict[Lesson, list[Card]] = {}
        self.open_lesson(lesson or self._next_lesson())
        self.problem = next(iter(faults), "")

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call `watcher` now, and after each change but the passing of time."""
        self._watchers.append(watcher)
        watcher()

    @property
    def cards(self) -> list[Card]:
        return self.cards_in(self.lesson)

    @property
    def card(self) -> Card | None:
        """What the avatar is making. None when a quiz is over."""
        if self.quiz:
            return self.quiz.question.card if self.quiz.question else None
        return self.cards[self.place]

    @property
    def ready(self) -> bool:
        """Whether the signs that the card could be taken for are learned, so that feedback is prompt."""
        learning = self._recognisers.get(self._rivalry)
        return bool(learning and learning.done())

    @property
    def _rivalry(self) -> str:
        """Cards that share this share a recogniser."""
        card = self.cards[self.place]
        return card.key if card.sentence else card.kind

    def cards_in(self, lesson: Lesson) -> list[Card]:
        if lesson not in self._cards:
            self._cards[lesson] = cards_of(lesson, self.signer)
        return self._cards[lesson]

    def is_learned(self, key: str) -> bool:
        """Whether the learner's last attempt at this card passed."""
        return bool((memory := self.progress.memory("making", key)) and memory.box)

    def next_unlearned(self) -> int | None:
        """The place of the next card that has not passed, or is due."""
        places = [*range(self.place + 1, len(self.cards)), *range(self.place)]
        due = set(self.progress.due("making"))
        return next(
            (n for n in places if self.cards[n].key in due or not self.is_learned(self.cards[n].key)), None
        )

    def due(self, skill: Skill) -> Lesson:
        """All that is due to be made, or read."""
        return lesson_of(self.progress.due(skill), "Review", self.signer)

    def open_lesson(self, lesson: Lesson) -> None:
        """Go to its first card that is not learned, or begin its quiz."""
        cards = self.cards_in(lesson)
        self.lessons += [lesson] * (lesson not in self.lessons)
        self.lesson = lesson
        self.place = next((n for n, card in enumerate(cards) if not self.is_learned(card.key)), 0)
        self.set_mode(self.mode if self.mode == Mode.READ_SIGNS else Mode.LEARN)

    def open_typed(self, text: str) -> None:
        """Open the signs or the sentence that the learner typed."""
        try:
            self.open_lesson(typed_lesson(text, self.signer))
        except (LipsignError, OSError) as error:
            self._complain(error)

    def review(self) -> None:
        """Make from memory what is due to be made; or if nothing is, read what is due to be read."""
        for due, mode in (self.due("making"), Mode.LEARN), (self.due("reading"), Mode.READ_SIGNS):
            if due.keys:
                self.lesson, self.place = due, 0
                self.set_mode(mode)
                return

    def set_mode(self, mode: Mode) -> None:
        """Learn, or begin a new round of a quiz."""
        self.mode, self.quiz = mode, None
        if mode == Mode.READ_SIGNS:
            self.quiz = sign_quiz(self.cards, self.signer, self.progress, self._random)
        elif mode == Mode.READ_SPELLING:
            self.quiz = spelling_quiz(self.signer, self.progress, self._random)
        self._present()

    def go_to(self, place: int) -> None:
        """Learn the lesson's card of this number; past either end, it wraps round."""
        self.place = place % len(self.cards)
        self.set_mode(Mode.LEARN)

    def answer(self, text: str) -> None:
        if self.quiz:
            self.quiz.answer(text)
            self._changed()

    def next_question(self) -> None:
        if self.quiz and self.quiz.given is not None:
            self.quiz.go_on()
            self._present()

    def set_view(self, view: str) -> None:
        self.view = view
        self._changed()

    def set_speed(self, speed: float) -> None:
        self.playhead.speed = speed
        self._solve()

    def choose(self, **settings: object) -> None:
        """Change the lasting settings. An attempt that is on show is judged again at a new strictness."""
        before = self.progress.settings
        self.progress.choose(**settings)
        if self.progress.settings.left_handed != before.left_handed:
            self._solve()
        if self.take and self.progress.settings.strictness != before.strictness:
            self._judge(self.take)
        self._changed()

    def watch_again(self) -> None:
        """Drop the attempt, or give up one that is being filmed, and show the card."""
        self._drop_attempt()
        self.recalling = False
        self._changed()

    def try_it(self, video: Path | None = None) -> None:
        """Film an attempt, or take a `video` for one. While filming, skip the countdown or end the take."""
        if self.filming:
            self.filming.finish()
        elif self.mode == Mode.LEARN and self.card:
            self._drop_attempt()
            source, countdown_s = (str(video.resolve()), 0) if video else (self._camera, self._countdown_s)
            self.filming = Filming(source, _TAKE_S + _SIGN_S * len(self.card.signs), countdown_s)
            self._await("take", self.filming.take, self._judge)
            self._changed()

    def keep_video(self) -> None:
        """Write the take to a file, which nothing else ever does."""
        if self.take and self.card:
            name = "-".join("".join(c if c.isalnum() else " " for c in self.card.title.lower()).split())[:40]
            path = tutor_folder() / "videos" / f"{name}-{datetime.now():%Y%m%d-%H%M%S}.mp4"
            film = self.take.film
            self._await(
                "video", self._solver.submit(film.write, path), lambda _: self._tell(f"Saved as {path}")
            )

    def update(self) -> None:
        """Collect what other threads have finished, and move the playhead on to the present."""
        for name, (future, collect) in list(self._awaited.items()):
            if future.done() and self._awaited.get(name, (None,))[0] is future:
                del self._awaited[name]
                if error := future.exception():
                    if name in ("take", "feedback"):
                        self._drop_attempt()
                    self._complain(error)
                else:
                    collect(future.result())
                    self._changed()
        self.playhead.advance(time.monotonic(), self.duration_s)

    @property
    def duration_s(self) -> float:
        """Of all that is played side by side."""
        animations = (each.animation for each in (self.showing, self.attempt) if each)
        return max((each.duration_s for each in (*animations, self.film) if each), default=0.0)

    @property
    def film(self) -> Film | None:
        """The learner's own video, cut to the signing once that is known."""
        if self.take and self.feedback and self.feedback.pieces:
            return self.take.film.between(*self.feedback.span_s)
        return self.take.film if self.take else None

    def close(self) -> None:
        """Let go of the camera, and finish writing any video that was asked for."""
        self._drop_attempt()
        self._solver.shutdown()

    def _next_lesson(self) -> Lesson:
        unfinished = (each for each in self.lessons if not all(map(self.is_learned, each.keys)))
        return next(unfinished, self.lessons[0])

    def _present(self) -> None:
        self._drop_attempt()
        self.recalling = self.mode == Mode.LEARN and self.lesson not in self.lessons
        self.showing = None
        self._solve()

    def _solve(self) -> None:
        if card := self.card:
            solving = self._solver.submit(
                shown, card, self.progress.settings.left_handed, self.playhead.speed
            )
            self._await("showing", solving, self._show)
        self._changed()

    def _show(self, showing: Showing) -> None:
        self.showing, self.playhead.time_s, self.playhead.paused = showing, 0.0, False
        self._learn_rivals()  # only now, so that the first sign appears sooner

    def _learn_rivals(self) -> "Future[Recogniser]":
        card = self.cards[self.place]

        def learn() -> "Recogniser":
            from signread.tutor.judging import recogniser_for

            return recogniser_for(card, self.signer.dictionary)

        if self._rivalry not in self._recognisers:
            self._recognisers[self._rivalry] = in_background(learn)
        return self._recognisers[self._rivalry]

    def _judge(self, take: Take) -> None:
        self.filming, self.take, self.feedback = None, take, None
        card, learning = self.cards[self.place], self._learn_rivals()
        strictness = self.progress.settings.strictness

        def judged() -> "Feedback":
            recogniser = learning.result()
            from signread.tutor.judging import judge

            return judge(take, card, recogniser, self.signer.dictionary, strictness)

        self._await("feedback", in_background(judged), self._give)

    def _give(self, feedback: "Feedback") -> None:
        self.feedback, self.recalling = feedback, self.recalling and feedback.passed is None
        if feedback.passed is not None:
            self.progress.record("making", {self.cards[self.place].key: feedback.passed})
        if feedback.pieces and not self.attempt:
            self._await("attempt", self._solver.submit(feedback.replayed), self._replay)

    def _replay(self, animation: Animation) -> None:
        self.attempt, self.playhead.time_s, self.playhead.paused = Showing(animation), 0.0, False

    def _drop_attempt(self) -> None:
        if self.filming:
            self.filming.close()
        self.filming = self.take = self.feedback = self.attempt = None
        self.problem = self.notice = ""
        for name in ("take", "feedback", "attempt"):
            self._awaited.pop(name, None)

    def _await(self, name: str, future: Future[Any], collect: Callable[[Any], None]) -> None:
        """`collect` the result in `update`, unless another job of this `name` is begun first."""
        if name == "showing" and name in self._awaited:
            self._awaited[name][0].cancel()
        self._awaited[name] = future, collect

    def _tell(self, notice: str) -> None:
        self.notice = notice

    def _complain(self, error: BaseException) -> None:
        self.problem = in_words(error)
        self._changed()

    def _changed(self) -> None:
        for watcher in self._watchers:
            watcher()
