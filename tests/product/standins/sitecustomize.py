"""Python runs this at start-up. It stands in for a user who looks at a window and closes it."""

import os

import avcore.windows

start_application = avcore.windows.start_application


def start_and_close_soon():
    application = start_application()
    from PySide6.QtCore import QTimer

    def close():
        if not any(window.isVisible() for window in application.topLevelWidgets()):
            os._exit(3)
        application.closeAllWindows()

    run = application.exec
    application.exec = lambda: QTimer.singleShot(1000, close) or run()
    return application


avcore.windows.start_application = start_and_close_soon
