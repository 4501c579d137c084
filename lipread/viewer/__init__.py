"""Step through what tracking makes of a video, and restart it from points placed by hand.

`Inspection` holds the video, its track and the start points, with no Qt; `lipread.viewer.window` shows it.
"""

from lipread.viewer.inspection import Inspection

__all__ = ["Inspection"]
