"""Start Qt, or say in one line why it cannot start."""

import os
import signal
import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from avcore.errors import LipsignError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_QT_LIBRARIES = "on Debian or Ubuntu, scripts/setup installs the libraries that Qt needs"


def start_application() -> "QApplication":
    """The process's one QApplication, in lipsign's look. Ctrl+C in the terminal ends the program."""
    if not all(find_spec(package) for package in ("PySide6", "pyqtgraph")):
        raise LipsignError("windows need the gui extra: pip install '.[gui]' in lipsign's folder")
    try:
        from PySide6.QtCore import qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise LipsignError(f"cannot load Qt ({error}); {_QT_LIBRARIES}") from error
    from avcore.windows.look import apply_look

    if isinstance(running := QApplication.instance(), QApplication):
        return running
    if sys.platform.startswith("linux") and not any(map(os.environ.get, _SCREEN_VARIABLES)):
        raise LipsignError("there is no display to open a window on: run this on a desktop, or set DISPLAY")
    # Qt's own OpenGL would clash with the renderer's off-screen context.
    os.environ.setdefault("QT_XCB_GL_INTEGRATION", "none")
    qInstallMessageHandler(_exit_if_fatal)
    application = QApplication(["lipsign"])
    qInstallMessageHandler(None)
    apply_look(application)
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, signal.SIG_DFL)  # Python's handlers never run inside Qt's loop
    return application


def _exit_if_fatal(kind: Any, context: Any, message: str) -> None:
    # Qt aborts when it cannot reach the display, so no exception could carry the message.
    if kind.name == "QtFatalMsg":
        screen = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY", "")
        print(
            f"error: cannot open a window on display {screen!r}; {_QT_LIBRARIES}", file=sys.stderr, flush=True
        )
        os._exit(1)
