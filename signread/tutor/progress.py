"""What a learner knows and when to ask again, by Leitner's boxes, in one small file on their own machine."""

import math
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, Field, ValidationError

from avcore.errors import LipsignError
from avcore.files import atomic_path, data_folder, read_text

VERSION = 1
MOST_MB = 16
Skill = Literal["making", "reading"]

# The wait in each box. A right answer that was due moves a card up one, and a wrong one back to the first.
WAITS_DAYS = (0, 1, 3, 7, 16, 35, 90)
_DAY_S = 24 * 3600
_EARLY_S = 4 * 3600  # so that someone who practises each evening finds yesterday's signs due
_MOST_LOCKED_S = 3


class Memory(BaseModel, frozen=True):
    """One skill at one card. `due_s` counts from 1970."""

    box: int = Field(default=0, ge=0, lt=len(WAITS_DAYS))
    due_s: float = Field(default=0.0, allow_inf_nan=False)

    def after(self, right: bool, now_s: float) -> "Memory":
        """A right answer before its time proves nothing new, and so changes nothing."""
        if not right:
            return Memory(box=0, due_s=now_s)
        if self.box and now_s < self.due_s:
            return self
        box = min(self.box + 1, len(WAITS_DAYS) - 1)
        return Memory(box=box, due_s=now_s + WAITS_DAYS[box] * _DAY_S - _EARLY_S)


class Settings(BaseModel, frozen=True):
    strictness: Literal["lenient", "normal", "strict"] = "normal"
    left_handed: bool = False
    mirrored: bool = False


class _Version(BaseModel):
    version: int


class _Saved(_Version):
    settings: Settings = Settings()
    making: dict[str, Memory] = {}
    reading: dict[str, Memory] = {}


def tutor_folder() -> Path:
    """Where progress and kept videos go."""
    return data_folder() / "tutor"


class Progress:
    """Each change is saved at once, on top of whatever another window has saved.

    Nothing here raises for a bad file or a full disk: the learner goes on, and `problem` says what happened.
    """

    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.path, self.clock = path or tutor_folder() / "progress.json", clock
        self._saved = _Saved(version=VERSION)
        self._unsaved: list[Callable[[_Saved], None]] = []
        self._set_aside = self._failure = ""
        if self.path.exists():
            self._exchange()

    @property
    def problem(self) -> str:
        return self._failure or self._set_aside

    @property
    def settings(self) -> Settings:
        return self._saved.settings

    def memory(self, skill: Skill, key: str) -> Memory | None:
        """None for a card that was never answered."""
        return getattr(self._saved, skill).get(key)

    def due(self, skill: Skill) -> list[str]:
        """The keys of the cards that are due, the longest overdue first."""
        memories, now_s = getattr(self._saved, skill), self.clock()
        return sorted(
            (key for key in memories if memories[key].due_s <= now_s), key=lambda k: memories[k].due_s
        )

    def days_until_due(self, skill: Skill, key: str) -> int:
        """0 for a card that is due, or new."""
        memory = self.memory(skill, key)
        return max(0, math.ceil((memory.due_s - self.clock()) / _DAY_S)) if memory else 0

    def record(self, skill: Skill, answers: dict[str, bool]) -> None:
        """Note whether each card was answered rightly."""
        now_s = self.clock()

        def change(saved: _Saved) -> None:
            memories = getattr(saved, skill)
            memories |= {
                key: memories.get(key, Memory()).after(right, now_s) for key, right in answers.items()
            }

        self._change(change)

    def choose(self, **settings: object) -> None:
        """Change some of the `Settings`."""

        def change(saved: _Saved) -> None:
            saved.settings = Settings.model_validate(saved.settings.model_dump() | settings)

        self._change(change)

    def _change(self, change: Callable[[_Saved], None]) -> None:
        change(self._saved)
        self._unsaved.append(change)
        self._exchange()

    def _exchange(self) -> None:
        """Take what the file holds, and add to it all that is not yet saved."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_MOST_LOCKED_S):
                saved = self._read()
                if saved:
                    for change in self._unsaved:
                        change(saved)
                    self._saved = saved
                if self._unsaved:
                    with atomic_path(self.path) as temporary:
                        temporary.write_text(self._saved.model_dump_json(indent=1), encoding="utf-8")
            self._unsaved, self._failure = [], ""
        except (LipsignError, OSError) as error:
            self._failure = f"Your progress is not being saved: {error}"

    def _read(self) -> _Saved | None:
        """None if there is no file, or a damaged one, which is then kept under another name."""
        if not self.path.exists():
            return None
        try:
            text = read_text(self.path, MOST_MB)
            if _Version.model_validate_json(text).version <= VERSION:
                return _Saved.model_validate_json(text)
        except (LipsignError, ValidationError):
            kept = next(
                p for n in count(1) if not (p := self.path.with_suffix(f".damaged-{n}.json")).exists()
            )
            self.path.rename(kept)
            self._set_aside = (
                f"Your progress file could not be read, so a new one is begun. It is kept as {kept}"
            )
            return None
        raise LipsignError(f"{self.path} is from a newer lipsign, and is left as it is")
