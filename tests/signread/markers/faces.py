"""A made-up face that turns and moves its brows at known times."""

import numpy as np

from avcore.subtitles import Timed
from head3d import HeadPose
from signread.markers.signals import DEPTHS
from signread.recordings import Recording
from tests.signread.made_up import face_shape

BROWS = slice(17, 27)
MARKERS = {"negation": "head-shake", "yes-no-question": "brows-up", "wh-question": "brows-down"}


def face():
    shape = face_shape()
    shape[:, 2] = DEPTHS
    shape[BROWS, :2] = np.column_stack([np.linspace(-0.6, 0.6, 10), np.full(10, -0.25)])
    return shape


def acting(spans, length_s=4.0, rate_hz=25.0, seed=0, yaw=None, pitch=None, noise_px=0.2):
    """`spans` name movements or `MARKERS`. `yaw` and `pitch` are further turns, as functions of time."""
    rng, times_s = np.random.default_rng(seed), np.arange(0, length_s, 1 / rate_hz)
    moves = {name: np.zeros(len(times_s)) for name in ("head-nod", *MARKERS.values())}
    for span in spans:
        name = MARKERS.get(span.text, span.text)
        held = np.clip(np.minimum(times_s - span.start_s, span.end_s - times_s) / 0.08, 0, 1)
        swing = np.sin(2 * np.pi * 2.5 * (times_s - span.start_s))
        moves[name] += held * (0.15 * swing if name.startswith("head") else 0.07)
    head = np.tile([0, 0, 0, *rng.uniform(200, 400, 2), rng.uniform(80, 140)], (len(times_s), 1))
    head[:, 0] = moves["head-shake"] + (yaw(times_s) if yaw else 0)
    head[:, 1] = moves["head-nod"] + (pitch(times_s) if pitch else 0)
    shapes = np.tile(face(), (len(times_s), 1, 1))
    shapes[:, BROWS, 1] += (moves["brows-down"] - moves["brows-up"])[:, None]
    face_px = np.array([HeadPose(*pose).project(shape) for pose, shape in zip(head, shapes, strict=True)])
    return Recording.of(times_s, face_px=face_px + rng.normal(0, noise_px, face_px.shape), head=head)


def sentence(text, seed):
    """A recording with one marker at a random time, and that marker."""
    rng = np.random.default_rng(seed)
    start_s = round(rng.uniform(0.6, 2.0), 2)
    marker = Timed(text, start_s, round(start_s + rng.uniform(0.8, 1.5), 2))
    return acting([marker], seed=seed), marker


def write_openface(path, recording):
    names = ["timestamp", "pose_Ry", "pose_Rx", "pose_Rz", *(f"{a}_{n}" for n in range(68) for a in "xy")]
    rows = np.column_stack([recording.times_s, recording.head[:, :3], recording.face_px.reshape(-1, 136)])
    np.savetxt(path, rows, "%.3f", ",", header=",".join(names), comments="")
    return path
