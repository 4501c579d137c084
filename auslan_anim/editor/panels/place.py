"""Which way the hand faces, and what it touches."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtWidgets import QPushButton, QWidget

from auslan_anim.editing import picking, poses
from auslan_anim.editing.dragging import Grip
from auslan_anim.editor.controls import Choice, button, chip, column, form, heading, names, row
from auslan_anim.editor.posing import Posing
from auslan_anim.motion.body.frames import ALONG, PALMWARD, world
from avcore.windows.look import label
from vocab.form import CONTACTS
from vocab.phrases import DIRECTIONS, ELBOWS_DEG
from vocab.places import Part, Place
from vocab.wording import spot_words, target_words

_OWN_PARTS = {
    "whatever is nearest": Part(),
    "fingertips": Part("tip"),
    "finger pads": Part("pad"),
    "knuckles": Part("knuckle"),
}
_OWN_PARTS |= {spot_words(part): part for part in picking.PARTS}
_AXES = {"fingers": ALONG, "palm": PALMWARD}
_LIT_COSINE = 0.5


class PlacePanel(QWidget):
    def __init__(self, posing: Posing) -> None:
        super().__init__()
        self._posing = posing
        self.ways: dict[str, dict[str, QPushButton]] = {
            axis: {word: chip(word, partial(self._point, axis, word)) for word in DIRECTIONS}
            for axis in _AXES
        }
        for axis, chips in self.ways.items():
            for word, each in chips.items():
                each.setAccessibleName(f"{axis} {word}")
                each.setMinimumWidth(30)
        spots = dict.fromkeys((*picking.places(0), *picking.places(1)))
        ordered = sorted(spots, key=lambda place: [each.name for each in spots].index(place.name))
        touchable: list[Place | Part] = [*ordered, *picking.PARTS]
        targets = {"nothing": None, **{target_words(each): each for each in touchable}}
        self.target = Choice("What it touches", targets, self._touch)
        self.part = Choice("Part that touches", _OWN_PARTS, lambda part: self._adjust(part=part))
        self.kind = Choice("Kind of contact", names(CONTACTS), lambda kind: self._adjust(kind=kind))
        elbows: dict[str, Any] = {"natural": 0.0, **ELBOWS_DEG}
        self.elbow = Choice("Elbow", elbows, lambda degrees: posing.set("Move the elbow", elbow_deg=degrees))
        self.rest = button("Take this hand out of the sign", self._rest)
        self.setLayout(
            column(
                heading("Fingers point"),
                row(*self.ways["fingers"].values(), spacing=2),
                heading("Palm faces"),
                row(*self.ways["palm"].values(), spacing=2),
                label("Left and right are the signer's own. Out is away from the signer.", "hint", wrap=True),
                heading("Contact"),
                form({"Touches": self.target, "With": self.part, "How": self.kind}),
                heading("Arm"),
                form({"Elbow": self.elbow}),
                self.rest,
                None,
                margin=8,
            )
        )

    def refresh(self) -> None:
        sign, cursor = self._posing.sign, self._posing.cursor
        aim = self._posing.still.key.aims[cursor.side]
        for axis, chips in self.ways.items():
            for word, each in chips.items():
                along = world(DIRECTIONS[word]) @ aim.asked[:, _AXES[axis]]
                each.setChecked(bool(along > _LIT_COSINE and not aim.resting))
        contact = poses.hand_at(sign, cursor).contact
        self.target.show_value(contact and contact.target, target_words(contact.target) if contact else "")
        self.part.show_value(contact and contact.part, spot_words(contact.part) if contact else " ")
        self.kind.show_value(contact and contact.kind, " ")
        for choice in self.part, self.kind:
            choice.setEnabled(contact is not None)
        self.elbow.show_value(aim.elbow_deg, f"{aim.elbow_deg:g}°")
        self.rest.setEnabled(sign.hands != "one")

    def _point(self, axis: str, word: str, _: bool) -> None:
        self._posing.edit(
            "Turn the hand", lambda sign, cursor: Grip(sign, cursor).pointed(**{axis: DIRECTIONS[word]})
        )

    def _touch(self, target: Place | Part | None) -> None:
        if target:
            self._posing.edit("Touch", lambda sign, cursor: poses.with_target(sign, cursor, target))
        elif poses.hand_at(self._posing.sign, self._posing.cursor).contact:
            clear_m = 0.04 * np.array(self._posing.still.key.away[self._posing.cursor.side])
            self._posing.edit("Let go", lambda sign, cursor: Grip(sign, cursor).moved(clear_m))

    def _adjust(self, **changes: Any) -> None:
        if contact := poses.hand_at(self._posing.sign, self._posing.cursor).contact:
            self._posing.set("Change the contact", contact=replace(contact, **changes))

    def _rest(self) -> None:
        side = self._posing.cursor.side
        self._posing.edit(
            "Rest a hand", lambda sign, _: poses.rest_hand(sign, side), side=1 - side, mirrored=False
        )
