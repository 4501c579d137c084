"""The visitor's signed answers at the check-in desk. Staff see one only after the visitor has confirmed it.

`Reply` has no Qt in it; `signread.desk.widgets` adds it to the desk's window.
"""

from signread.desk.reply import Reply

__all__ = ["Reply"]
