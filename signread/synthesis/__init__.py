"""Recognition by synthesis: the avatar performs each dictionary sign, and a signer is compared with it."""

from signread.synthesis.guesses import Seen
from signread.synthesis.recogniser import Recogniser
from signread.synthesis.tracks import read_track, track_of

__all__ = ["Recogniser", "Seen", "read_track", "track_of"]
