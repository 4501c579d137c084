import os
import subprocess
import sys

import numpy as np
import pytest

from avcore.windows.frame import FrameView

START = """
from avcore.windows import start_application
from avcore.errors import LipsignError
try:
    start_application()
except LipsignError as error:
    raise SystemExit(f"error: {error}")
"""


def test_a_frame_is_centred_and_keeps_its_shape_and_colours(qtbot):
    view = FrameView(background="#0000ff")
    qtbot.addWidget(view)
    view.resize(300, 100)
    picture = np.zeros((51, 51, 3), np.uint8)  # rows that are no multiple of four bytes
    picture[:25, :, 0] = picture[25:, :, 1] = 255
    view.show_frame(picture[::-1])
    shown = view.grab().toImage()
    colours = [shown.pixelColor(*point).name() for point in [(95, 20), (105, 20), (195, 80), (205, 80)]]
    assert colours == ["#0000ff", "#00ff00", "#ff0000", "#0000ff"]


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="other systems always have a display")
@pytest.mark.parametrize(
    ("before", "screen", "cause"),
    [
        ("import sys; sys.modules['PySide6'] = None", {}, ".[gui]"),
        ("", {}, "no display"),
        ("", {"QT_QPA_PLATFORM": "absent"}, "cannot open a window"),
    ],
)
def test_what_is_missing_is_said_in_one_line(before, screen, cause):
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    done = subprocess.run(
        [sys.executable, "-c", before + START], env=bare | screen, capture_output=True, text=True
    )
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert cause in line
