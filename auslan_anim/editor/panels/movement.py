"""How the hand travels to a key pose, and how often."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from auslan_anim.editing import poses
from auslan_anim.editing.poses import Cursor
from auslan_anim.editor.controls import Choice, chip, column, form, heading, row, tick
from auslan_anim.editor.player import Player
from auslan_anim.editor.posing import Posing
from avcore.windows.look import label
from vocab.form import MANNERS, Hand, Waggle
from vocab.phrases import DIRECTIONS, MOST_TIMES, read_hand
from vocab.sign import Sign
from vocab.wording import hand_phrase

_CIRCLES = {
    "circle, facing you": "circle up then left",
    "circle, facing you, reversed": "circle up then right",
    "circle, like a wheel": "circle out then down",
    "circle, like a wheel, reversed": "circle in then down",
    "circle, flat": "circle out then left",
    "circle, flat, reversed": "circle out then right",
}
_PHRASES = (
    {"straight": ""} | {p: p for p in (*(f"arc {way}" for way in DIRECTIONS), "zigzag", "wavy")} | _CIRCLES
)
_PATHS = {name: read_hand(phrase)[0] for name, phrase in _PHRASES.items()}
_PATH_FIELDS = ("arc", "wave", "circle")
_WAGGLES = {
    "still": "",
    "twist the forearm": "twist",
    "nod the wrist": "nod",
    "swing the wrist": "swing",
    "stir": "stir",
    "stir the other way": "counterstir",
    "wiggle the fingers": "wiggle",
    "rub thumb and fingers": "rub",
}
_SIZES = {"small": "small", "medium": "", "large": "large"}
_SECONDS: dict[str, Any] = {"natural": None} | {
    f"{s:g} s": s for s in (0.15, 0.2, 0.3, 0.4, 0.5, 0.7, 1.0, 1.5)
}
_TIMES = {"once": 1, "twice": 2} | {f"{n} times": n for n in range(3, MOST_TIMES + 1)}
_WAYS = {"from the start": "", "there and back": "reverse", "carrying on": "onward"}


class MovementPanel(QWidget):
    """A change here cannot be seen in one pose, so each plays the sign."""

    def __init__(self, posing: Posing, player: Player) -> None:
        super().__init__()
        self._posing, self._player = posing, player
        self._title = label(role="heading")
        self.path = Choice(
            "Path", _PATHS, lambda path: self._set(**{f: getattr(path, f) for f in _PATH_FIELDS})
        )
        self.path_size = Choice("Size of the path", _SIZES, self._resize)
        self.waggle = Choice(
            "Wrist and fingers", _WAGGLES, lambda k: self._set(waggles=(Waggle(k),) if k else ())
        )
        self.seconds = Choice("Time taken", _SECONDS, lambda seconds: self._set(duration_s=seconds))
        self.manners = {manner: chip(manner, partial(self._manner, manner)) for manner in MANNERS}
        for each in self.manners.values():
            each.setMinimumWidth(30)
        self.times = Choice("Times", _TIMES, lambda times: self._repeat(times=times))
        self.way = Choice("Way of repeating", _WAYS, lambda way: self._repeat(way=way))
        self.alternating = tick("The hands take turns", self._alternate)
        self.setLayout(
            column(
                self._title,
                form({"Path": self.path, "Size": self.path_size, "Hand": self.waggle, "Time": self.seconds}),
                row(*self.manners.values(), spacing=2),
                heading("Repeat"),
                form({"Make it": self.times, "Again": self.way}),
                self.alternating,
                label(
                    "To move the hand somewhere else, add a pose and drag it there. "
                    "To tap, repeat a single pose that touches.",
                    "hint",
                    wrap=True,
                ),
                None,
                margin=8,
            )
        )

    def refresh(self) -> None:
        sign, pose = self._posing.sign, self._posing.cursor.pose
        arrival, hand = self._arrival()
        self._title.setText(f"From pose {arrival} to pose {arrival + 1}")
        curves = {name: curve for name in _PATH_FIELDS if (curve := getattr(hand, name))}
        plain: dict[str, Any] = {name: replace(curve, size="") for name, curve in curves.items()}
        self.path.show_value(Hand(**plain), hand_phrase(Hand(**plain)))
        size = next((curve.size for curve in curves.values()), None)
        self.path_size.show_value(size, f"{size} cm" if curves else " ")
        self.path_size.setEnabled(bool(curves))
        self.waggle.show_value(hand.waggles[0].kind if hand.waggles else "")
        self.seconds.show_value(hand.duration_s, f"{hand.duration_s} s")
        for manner, each in self.manners.items():
            each.setChecked(manner in hand.manner)
        repeat = poses.repeat_at(sign, pose)
        self.times.show_value(repeat.times)
        self.way.show_value(repeat.way)
        self.way.setEnabled(repeat.times > 1)
        self.alternating.setChecked(poses.located(sign, pose)[0].alternating)
        self.alternating.setEnabled(sign.hands != "one")

    def _arrival(self) -> tuple[int, Hand]:
        sign, cursor = self._posing.sign, self._posing.cursor
        longer, pose = poses.arrival(sign, cursor.pose)
        return pose, poses.hand_at(longer, replace(cursor, pose=pose))

    def _edit(self, change: Callable[[Sign, Cursor], Sign]) -> None:
        self._posing.edit("Change the movement", change)
        self._player.play()

    def _set(self, **fields: Any) -> None:
        def change(sign: Sign, cursor: Cursor) -> Sign:
            longer, pose = poses.arrival(sign, cursor.pose)
            return poses.with_hand(longer, replace(cursor, pose=pose), **fields)

        hand = self._arrival()[1]
        if replace(hand, **fields) != hand:
            self._edit(change)

    def _resize(self, size: str) -> None:
        hand = self._arrival()[1]
        self._set(
            **{name: replace(curve, size=size) for name in _PATH_FIELDS if (curve := getattr(hand, name))}
        )

    def _manner(self, manner: str, wanted: bool) -> None:
        opposite = {"fast": "slow", "slow": "fast", "tense": "loose", "loose": "tense"}.get(manner)
        kept = (each for each in self._arrival()[1].manner if each not in (manner, opposite))
        self._set(manner=(*kept, *[manner] * wanted))

    def _repeat(self, **changes: Any) -> None:
        self._edit(lambda sign, cursor: poses.with_repeat(sign, cursor.pose, **changes))

    def _alternate(self, wanted: bool) -> None:
        self._edit(lambda sign, cursor: poses.with_alternating(sign, cursor.pose, wanted))
