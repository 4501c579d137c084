"""Playing and scrubbing the current sign, and checking it, as it is edited."""

import time
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from auslan_anim.editing.preview import Preview, preview_sentence, preview_sign
from auslan_anim.editor.posing import Posing
from auslan_anim.motion.check import Finding, check_performance
from auslan_anim.translation.senses import told_apart_by
from vocab.sign import Sign

_TICK_MS = 30
_CHECK_AFTER_MS = 400


class Player(QObject):
    """The `preview` and a time in it. While `time_s` is None, the key pose at the cursor is on show.

    `findings` are those of `auslan dict check`, or None while they are being worked out.
    """

    loaded = Signal()
    moved = Signal()
    checked = Signal()

    def __init__(self, posing: Posing) -> None:
        super().__init__(posing)
        self._posing, self._session = posing, posing.session
        self.preview: Preview | None = None
        self.findings: list[Finding] | None = None
        self.time_s: float | None = None
        self.playing, self.looping, self.speed = False, False, 1.0
        self._own: Preview | None = None
        self._seen: tuple[Any, ...] = ()
        self._ticked_s = 0.0
        self._clock = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)
        self._checker = QTimer(self, interval=_CHECK_AFTER_MS, singleShot=True)
        self._checker.timeout.connect(self._check)
        posing.changed.connect(self._follow)
        self._follow()

    @property
    def shown_s(self) -> float:
        """The time on show, be it a key pose's."""
        if self.time_s is not None or not self.preview or not self.preview.key_frames:
            return self.time_s or 0.0
        return self.preview.key_frames[self._posing.cursor.pose] / self.preview.animation.fps

    def play(self) -> None:
        """Play on from a scrubbed time, or else from the start, as soon as there is something to play."""
        self.playing = True
        if self.preview:
            finished = self.time_s is None or self.time_s >= self.preview.duration_s
            self.time_s, self._ticked_s = 0.0 if finished else self.time_s, time.monotonic()
            self._clock.start()
        self.moved.emit()

    def toggle(self) -> None:
        if self.playing:
            self.seek(self.time_s)
        else:
            self.play()

    def seek(self, time_s: float | None) -> None:
        """Pause at a time."""
        self._clock.stop()
        self.playing = False
        self.time_s = (
            None if time_s is None or not self.preview else min(max(time_s, 0), self.preview.duration_s)
        )
        self.moved.emit()

    def step(self, frames: int) -> None:
        if self.preview:
            self.seek(self.shown_s + frames / self.preview.animation.fps)

    def settle(self) -> None:
        """Go to the key pose nearest the time on show, where the avatar can be posed."""
        pose, now_s = self._posing.cursor.pose, self.time_s
        if now_s is not None and not self.playing and self.preview and (frames := self.preview.key_frames):
            fps = self.preview.animation.fps
            pose = min(range(len(frames)), key=lambda n: abs(frames[n] / fps - now_s))
        self._posing.select(pose=pose)

    def say(self, text: str) -> None:
        """Play a sentence, with every sign as it now is."""
        sign, dictionary = self._session.sign, self._session.workspace.dictionary(self._session.document)

        def ready(preview: Preview) -> None:
            if sign == self._session.sign:
                self._load(preview)
                self.time_s = None
                self.play()
                glosses = " ".join(each.text for each in preview.glosses)
                senses = " or ".join(word for key in sign.english for word in told_apart_by(key))
                cure = f"its Sense should say {senses}" if senses else "check its English words"
                unused = f"  (this does not use {sign.gloss}: {cure})"
                self._session.said.emit(glosses + unused * (not preview.uses_sign))

        self._session.said.emit("Translating…")
        self._session.solver.submit("sentence", lambda: preview_sentence(text, sign, dictionary), ready)

    def _follow(self) -> None:
        sign = self._posing.sign
        self._clock.stop()
        self.playing, self.time_s = False, None
        if _seen(sign) != self._seen:
            self._seen, self._own, self.findings = _seen(sign), None, None
            self._checker.stop()
            self._session.solver.submit("preview", lambda: preview_sign(sign), lambda p: self._ready(sign, p))
            self.checked.emit()
        if self.preview is not self._own:
            self._load(self._own)
        self.moved.emit()

    def _ready(self, sign: Sign, preview: Preview) -> None:
        if _seen(sign) == self._seen:
            self._own = preview
            self._checker.start()
            if self.preview is None:
                self._load(preview)
                if self.playing:
                    self.play()

    def _load(self, preview: Preview | None) -> None:
        self.preview = preview
        self.loaded.emit()

    def _check(self) -> None:
        sign, own = self._posing.sign, self._own

        def found(findings: list[Finding]) -> None:
            if own is self._own:
                self.findings = findings
                self.checked.emit()

        if own and (performance := own.performance):
            solver = self._session.solver
            solver.submit(
                "check", lambda: check_performance(performance, [sign], None, solver.give_way), found
            )

    def _tick(self) -> None:
        if not self.preview or self.time_s is None:
            return
        self._posing.make_way()
        now_s = time.monotonic()
        self.time_s, self._ticked_s = self.time_s + self.speed * (now_s - self._ticked_s), now_s
        if self.time_s < self.preview.duration_s:
            self.moved.emit()
        elif self.looping:
            self.time_s = 0.0
            self.moved.emit()
        else:
            self._posing.select()


def _seen(sign: Sign) -> tuple[Any, ...]:
    """All of a sign that shows when it is performed."""
    return sign.form, sign.face, sign.mouth or sign.english[:1], "letter" in sign.pos
