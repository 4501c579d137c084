"""Lip reading at a camera: `Feed` gives frames and sound, `watch` tracks them, and `read_live` reads."""

from lipread.live.feed import Feed
from lipread.live.reader import LiveReader, read_live
from lipread.live.watching import watch

__all__ = ["Feed", "LiveReader", "read_live", "watch"]
