"""What every window shares: starting Qt, one look, and a widget that shows a frame drawn off screen.

Only `start_application` is exported, because it must be called before anything imports Qt: it turns a missing
``gui`` extra or display into one message. Import `look` and `frame` afterwards.
"""

from avcore.windows.application import start_application

__all__ = ["start_application"]
