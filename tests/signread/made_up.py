"""A stick figure that makes made-up signs, as a table of named points."""

import numpy as np

from head3d import IBUG_68, HeadPose, average_shape
from signread.recordings import BODY_POINTS, Recording

# The wrist's path while it is up, in shoulder widths with y up, over a phase from 0 to 1.
PATHS = {
    "wave": lambda p: (-0.7 + 0.25 * np.sin(4 * np.pi * p), 0.4 + 0 * p),
    "circle": lambda p: (-0.1 + 0.25 * np.cos(2 * np.pi * p), -0.3 + 0.25 * np.sin(2 * np.pi * p)),
    "lift": lambda p: (-0.4 + 0 * p, -0.6 + 0.9 * p),
    "cross": lambda p: (0.9 - 0.2 * p, 0.9 - 1.2 * p * (1 - p)),
    "rest": lambda p: (-0.55 + 0 * p, -1.4 + 0 * p),
}


def face_shape():
    """(68, 3): the average face's points where it has them, and others scattered over it."""
    shape = np.random.default_rng(0).uniform((-0.5, -0.3, -0.3), (0.5, 1.0, 0.0), (68, 3))
    shape[list(IBUG_68.values())] = average_shape(IBUG_68)
    return shape


def signing(path, face="", seed=0, noise_px=0.5):
    """One take by a signer of random size, place and speed. The `face` may shake, raise brows or gape."""
    rng = np.random.default_rng(seed)
    frames, width_px, origin_px = rng.integers(40, 60), rng.uniform(150, 250), rng.uniform(250, 350, 2)
    phase = np.linspace(-0.6, 1.6, frames)
    up = np.clip(np.minimum(phase + 0.3, 1.3 - phase) / 0.3, 0, 1)
    rest = np.array([-0.55, -1.4])
    wrist = rest + up[:, None] * (
        np.column_stack(PATHS[path](phase.clip(0, 1))) + rng.normal(0, 0.03, 2) - rest
    )
    points = {"nose": (0, 0.6), "right_wrist": wrist, "left_wrist": (0.55, -1.4)}
    points |= {"right_shoulder": (-0.5, 0), "left_shoulder": (0.5, 0)}
    points |= {"right_elbow": (-0.6, -0.8), "left_elbow": (0.6, -0.8)}
    body_px = np.full((frames, len(BODY_POINTS), 2), np.nan)
    for name, place in points.items():
        body_px[:, BODY_POINTS.index(name)] = origin_px + np.multiply(place, (width_px, -width_px))
    face_px = []
    for share, turn in zip(up, np.sin(4 * np.pi * phase), strict=True):
        shape = face_shape()
        shape[17:27, 1] -= 0.1 * share * (face == "brows")
        shape[55:60, 1] += 0.2 * share * (face == "gape")
        yaw_rad = 0.25 * share * turn * (face == "shake")
        eyes_px = origin_px - (0, 0.7 * width_px)
        face_px.append(HeadPose(yaw_rad, 0, 0, *eyes_px, width_px / 4).project(shape))
    parts = {"body_px": body_px, "face_px": np.array(face_px)}
    noisy = {name: values + rng.normal(0, noise_px, values.shape) for name, values in parts.items()}
    return Recording.of(np.arange(frames) / 25, **noisy)


def write_table(path, recording):
    """Save a recording's body and face as a CSV file."""
    columns = {"time_s": recording.times_s}
    for n, axis in enumerate("xy"):
        columns |= {f"{name}_{axis}": recording.point(name)[:, n] for name in BODY_POINTS}
        columns |= {f"{axis}_{point}": recording.face_px[:, point, n] for point in range(68)}
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savetxt(
        path, np.column_stack(list(columns.values())), "%.3f", ",", header=",".join(columns), comments=""
    )
    return path
