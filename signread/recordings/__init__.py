"""One value, `Recording`, for whatever a take holds: video, a ``.pose`` file, or a table."""

from signread.recordings.points import BODY_POINTS, GLOVE_CHANNELS, HAND_POINTS
from signread.recordings.poses import pose_recording
from signread.recordings.reading import KINDS, read_recording, read_recordings
from signread.recordings.recording import Recording
from signread.recordings.video import (
    FACE_PICTURE_CELL,
    FACE_PICTURE_CENTRE,
    FACE_PICTURE_SIZE,
    recording_of,
    track_recording,
)

__all__ = [
    "BODY_POINTS",
    "FACE_PICTURE_CELL",
    "FACE_PICTURE_CENTRE",
    "FACE_PICTURE_SIZE",
    "GLOVE_CHANNELS",
    "HAND_POINTS",
    "KINDS",
    "Recording",
    "pose_recording",
    "read_recording",
    "read_recordings",
    "recording_of",
    "track_recording",
]
