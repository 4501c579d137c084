"""The desk's windows, which only show a `Desk` and call its methods.

Import this after `avcore.windows.start_application`.
"""

from auslan_anim.desk.widgets.window import DeskWindow

__all__ = ["DeskWindow"]
