"""The names and order of a recording's points. Left and right are the signer's own."""

SIDES = ("right", "left")


def _pairs(*names: str) -> list[str]:
    return [f"{side}_{name}" for name in names for side in ("left", "right")]


# BlazePose's 33.
BODY_POINTS = (
    "nose",
    *(f"{side}_{name}" for side in ("left", "right") for name in ("eye_inner", "eye", "eye_outer")),
    *_pairs("ear"),
    *("mouth_left", "mouth_right"),
    *_pairs("shoulder", "elbow", "wrist", "pinky", "index", "thumb"),
    *_pairs("hip", "knee", "ankle", "heel", "foot_index"),
)
HAND_POINTS = (
    "wrist",
    *(f"thumb_{joint}" for joint in ("cmc", "mcp", "ip", "tip")),
    *(
        f"{finger}_{joint}"
        for finger in ("index_finger", "middle_finger", "ring_finger", "pinky")
        for joint in ("mcp", "pip", "dip", "tip")
    ),
)
GLOVE_CHANNELS = ("x", "y", "z", "roll", "pitch", "yaw", "thumb", "index", "middle", "ring", "little")

# The face mesh's number for each of iBUG's 68 points.
MESH_68 = (
    *(127, 234, 132, 58, 172, 136, 149, 148, 152, 377, 378, 365, 397, 288, 361, 454, 356),  # jaw
    *(70, 63, 105, 66, 107, 336, 296, 334, 293, 300),  # brows
    *(168, 197, 5, 4, 98, 97, 2, 326, 327),  # nose
    *(33, 160, 158, 133, 153, 144, 362, 385, 387, 263, 373, 380),  # eyes
    *(61, 39, 37, 0, 267, 269, 291, 405, 314, 17, 84, 181),  # outer lip
    *(78, 82, 13, 312, 308, 317, 14, 87),  # inner lip
)


def _down(first: int, last: int) -> range:
    return range(first, last - 1, -1)


# The point that each becomes in a mirror.
BODY_MIRROR = tuple(
    BODY_POINTS.index(name.replace("left", "right") if "left" in name else name.replace("right", "left"))
    for name in BODY_POINTS
)
FACE_MIRROR = (
    *(*_down(16, 0), *_down(26, 17), *range(27, 31), *_down(35, 31)),
    *(*_down(45, 42), 47, 46, *_down(39, 36), 41, 40),
    *(*_down(54, 48), *_down(59, 55), *_down(64, 60), *_down(67, 65)),
)
