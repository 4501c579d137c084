"""Follow one signer from frame to frame."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from avcore.landmarks.body import (
    ELBOWS,
    EYES,
    NOSE,
    SHOULDERS,
    WRISTS,
    Body,
    body_landmarks,
    find_body,
    hand_window,
)
from avcore.landmarks.face import FaceMesh, face_mesh, face_window
from avcore.landmarks.hand import WRIST, Hand, hand_landmarks
from avcore.landmarks.palm import detect_hands
from avcore.signer.face import FEATURES, HeldFace
from avcore.signer.flow import Small, carried, common_movement, flow
from avcore.signer.hands import FOLLOWED, TRUSTED, HeldHand, merit, overlaps, read_without, same_hand
from avcore.signer.pace import QUICK, Pace
from avcore.signer.track import Sighting, SignerTrack
from avcore.video.crop import Window
from avcore.video.frame import Frame

_JOINTS = [*SHOULDERS, *ELBOWS]
_HEAD = slice(0, 11)
# The flow works on a picture in which the shoulders are about this far apart.
_SHOULDERS_PX = 90
# In widths of the shoulders: how far a hand may be from the end of its arm.
_ASTRAY = 0.45
_VISIBLE = 0.3


def track_signer(frames: Iterable[Frame], pace: Pace = QUICK) -> SignerTrack:
    """The body, face and hands of the most prominent person in `frames`."""
    return SignerTrack.of(map(SignerTracker(pace), frames))


class SignerTracker:
    """Call it with each frame in turn. It keeps no picture but a shrunken grey copy of the last."""

    def __init__(self, pace: Pace = QUICK) -> None:
        self._pace = pace
        self._forget()

    def _forget(self) -> None:
        self._body: Body | None = None
        self._face = HeldFace()
        self._held = (HeldHand(0), HeldHand(1))
        self._small: Small | None = None
        self._shape: tuple[int, ...] = ()
        self._body_s = self._now_s = -math.inf

    def __call__(self, frame: Frame) -> Sighting:
        if frame.grey.shape != self._shape or frame.time_s <= self._now_s or frame.blank:
            self._forget()
        self._shape, self._now_s, self._rgb = frame.grey.shape, frame.time_s, cache(frame.rgb)
        if self._body and self._small:
            self._follow(self._small, Small.of(frame.grey, self._small.factor))
        lost = not self._body or not all(held.hand for held in self._held)
        if not frame.blank:
            self._look_at_body(self._pace.search_s if lost else self._pace.body_s)
        if self._body:
            factor = max(1, round(self._body.shoulders_px / _SHOULDERS_PX))
            small = self._small = self._small or Small.of(frame.grey, factor)
            self._look_at_hands(small)
            self._look_at_face()
        del self._rgb
        right, left = self._held
        looked = (
            bool(right.hand) and right.looked_s == self._now_s,
            bool(left.hand) and left.looked_s == self._now_s,
        )
        size_px = (self._shape[1], self._shape[0])
        return Sighting(frame.time_s, size_px, self._body, self._face.mesh, (right.hand, left.hand), looked)

    def _follow(self, before: Small, now: Small) -> None:
        assert self._body
        self._small = now
        held = [each for each in self._held if each.hand]
        points = self._body.points_px.copy()
        mesh = self._face.mesh
        on_head = mesh.points_px[FEATURES, :2] if mesh else points[_HEAD, :2]
        parts = [points[_JOINTS, :2], on_head, *(h.hand.points_px[FOLLOWED, :2] for h in held if h.hand)]
        joints, head, *hands = flow(
            before, now, parts, [np.zeros(2), np.zeros(2), *(h.step_px for h in held)]
        )
        for each, moved in zip(held, hands, strict=True):
            each.follow(moved, now.factor)
            assert each.hand
            points[WRISTS[each.side], :2] = each.hand.points_px[WRIST, :2]
        # The flow under a passing hand is the hand's own.
        clear = np.isfinite(joints[:, 0]) & ~self._covered(parts[0])
        points[_JOINTS, :2] = np.where(clear[:, None], joints, parts[0])
        head[self._covered(on_head)] = np.nan
        if (movement := common_movement(on_head, head, now.factor)) is not None:
            points[_HEAD] = carried(points[_HEAD], movement)
            self._face.mesh = mesh and FaceMesh(carried(mesh.points_px, movement))
        self._body = replace(self._body, points_px=points)

    def _hands_px(self) -> np.ndarray:
        return np.reshape([each.hand.points_px[:, :2] for each in self._held if each.hand], (-1, 2))

    def _covered(self, points_px: np.ndarray) -> np.ndarray:
        assert self._body
        apart = np.linalg.norm(points_px[:, None] - self._hands_px(), axis=-1)
        return (apart < 0.1 * self._body.shoulders_px).any(axis=1)

    def _look_at_body(self, every_s: float) -> bool:
        """Look, unless the last look is younger than `every_s`. Returns whether the body is freshly seen."""
        if self._now_s > self._body_s and self._now_s - self._body_s >= every_s:
            self._body_s = self._now_s
            body = self._body and body_landmarks(self._rgb(), self._body.window)
            if not body:
                self._face, self._small, self._held = HeldFace(), None, (HeldHand(0), HeldHand(1))
            self._body = body or find_body(self._rgb())
        return self._body is not None and self._body_s == self._now_s

    def _look_at_hands(self, small: Small) -> None:
        for held, opposite in (self._held, self._held[::-1]):
            fresh = self._body_s == self._now_s
            if held.hand and fresh and self._astray(held.hand, held.side):
                held.hand = None
            if held.due(small, self._now_s, self._pace) if held.hand else fresh:
                held.take(self._best_reading(held, opposite.hand), small, self._now_s)
                if held.hand and opposite.hand and same_hand(held.hand, opposite.hand):
                    opposite.take(self._best_reading(opposite, held.hand), small, self._now_s)

    def _best_reading(self, held: HeldHand, opposite: Hand | None) -> Hand | None:
        best, best_merit = None, 0.0
        for hand in self._readings(held, opposite):
            if (own := merit(hand, held.side, opposite)) > best_merit:
                best, best_merit = hand, own
            if best_merit >= (TRUSTED if self._pace.persistent else 0.01):
                break
        return best

    def _readings(self, held: HeldHand, opposite: Hand | None) -> Iterator[Hand | None]:
        """Ever more costly attempts to read a hand."""
        rgb, side, windows = self._rgb(), held.side, []
        if held.hand:
            windows.append(held.hand.window)
            yield hand_landmarks(rgb, windows[-1])
        fresh = self._look_at_body(self._pace.search_s) and self._body
        if fresh and fresh.visible[WRISTS[side]] < _VISIBLE:
            return
        if fresh:
            windows.append(hand_window(rgb, fresh, side))
            yield hand_landmarks(rgb, windows[-1])
        for window in windows[: None if self._pace.persistent else 1]:
            if opposite and overlaps(window, opposite):
                yield read_without(rgb, window, opposite)
        if fresh and self._pace.persistent:
            area = Window(windows[-1].centre_px, 1.5 * fresh.shoulders_px, 0.0, (1, 1))
            for window in detect_hands(rgb, area)[:2]:
                if (hand := hand_landmarks(rgb, window)) and not self._astray(hand, side):
                    yield hand

    def _astray(self, hand: Hand, side: int) -> bool:
        if not self._body:
            return True
        own, opposite = (
            np.linalg.norm(self._body.points_px[WRISTS, :2] - hand.points_px[WRIST, :2], axis=1)[
                [side, 1 - side]
            ]
            / self._body.shoulders_px
        )
        return bool(own > _ASTRAY or (own > opposite + _ASTRAY / 3 and merit(hand, side) < TRUSTED))

    def _look_at_face(self) -> None:
        face = self._face
        if not self._body or self._now_s - face.looked_s < self._pace.face_s:
            return
        reading = face.mesh and face_mesh(self._rgb(), face.mesh.window)
        if not reading:
            points = self._body.points_px[:, :2]
            eye_line = points[EYES[1]] - points[EYES[0]]
            rough = face_mesh(
                self._rgb(), face_window(points[NOSE], 2.8 * float(np.hypot(*eye_line)), eye_line)
            )
            reading = rough and face_mesh(self._rgb(), rough.window)
        face.take(reading, self._hands_px(), self._now_s)
