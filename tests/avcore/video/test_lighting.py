import numpy as np
import pytest

from avcore.video.lighting import framing_advice, light_advice

FACE_PX = np.array([[120.0, 60.0], [199.0, 179.0]])


def scene(skin, wall, shadow=1.0):
    """A face whose features run from half its skin's brightness to a third above it."""
    grey = np.full((240, 320), float(wall))
    grey[60:180, 120:200] = skin * np.linspace(0.5, 1.3, 120)[:, None]
    grey[60:180, 120:160] *= shadow
    return grey.clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize(
    ("grey", "advice"),
    [
        (scene(150, 100), ""),
        (scene(55, 230), ""),  # dark skin in good light, before a white wall
        (scene(25, 30), "too little light"),
        (scene(25, 230), "behind you"),
        (scene(260, 200), "washed out"),
        (scene(150, 100, shadow=0.3), "in shadow"),
    ],
)
def test_light(grey, advice):
    given = light_advice(grey, FACE_PX)
    assert advice in given and bool(given) == bool(advice)


@pytest.mark.parametrize(
    ("points_px", "advice"),
    [
        (FACE_PX, ""),
        (np.vstack([FACE_PX, [np.nan, np.nan]]), ""),
        (FACE_PX + np.array([125, 0]), "Move to the middle of the picture."),
        (FACE_PX - np.array([400, 0]), "Move to the middle of the picture."),
        (FACE_PX - np.array([0, 70]), "Tilt the camera up."),
        (FACE_PX + np.array([0, 70]), "Tilt the camera down."),
        (FACE_PX * 2 - 120, "Move back from the camera."),
        (FACE_PX / 2, "Move closer to the camera."),
    ],
)
def test_framing(points_px, advice):
    assert framing_advice(scene(150, 100), points_px, least_width_px=60) == advice
    assert isinstance(light_advice(scene(150, 100), points_px), str)
