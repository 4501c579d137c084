"""The tutor's window, which only shows a `Tutor` and calls its methods.

Import this after `avcore.windows.start_application`.
"""

from signread.tutor.widgets.window import TutorWindow

__all__ = ["TutorWindow"]
