"""A recording from pictures, through the tracker of a signer."""

from collections.abc import Iterable

import numpy as np

from avcore.errors import LipsignError
from avcore.landmarks.face import OUTER_LIP, FaceMesh
from avcore.signer import Sighting, SignerTrack, SignerTracker
from avcore.video.frame import Frame
from head3d import LIP_DEPTHS, HeadPose, frontal_image, frontal_points
from lipread.tracking.mouth import IMAGE_CELL, IMAGE_SIZE
from signread.recordings.head import face_pose
from signread.recordings.points import MESH_68
from signread.recordings.recording import Recording

# The face's picture: width and height in cells, a cell's side in eye distances, and its middle on the head.
FACE_PICTURE_SIZE, FACE_PICTURE_CELL = (64, 80), 1 / 40
FACE_PICTURE_CENTRE = np.array([0.0, 0.1375, -0.1])

# Twenty minutes at 30 frames a second. Tracking them takes about 1 GB.
MOST_FRAMES = 36_000


def track_recording(frames: Iterable[Frame]) -> Recording:
    """Track the most prominent person in `frames`."""
    tracker, pose = SignerTracker(), None
    sightings: list[Sighting] = []
    heads, faces, mouths = [], [], []
    no_face, no_mouth = (np.zeros(size[::-1], np.uint8) for size in (FACE_PICTURE_SIZE, IMAGE_SIZE))
    for frame in frames:
        refuse_too_long(len(sightings) + 1)
        sighting = tracker(frame)
        sightings.append(sighting)
        mesh = sighting.face
        pose = face_pose(mesh.points_px[MESH_68, :2], pose) if mesh else None
        heads.append(pose or [np.nan] * len(HeadPose._fields))
        faces.append(_face_picture(frame, pose) if pose else no_face)
        mouths.append(_mouth_picture(frame, pose, mesh) if pose and mesh else no_mouth)
    if not sightings:
        raise LipsignError("there are no frames")
    pictures = {"face_pictures": np.array(faces), "mouth_pictures": np.array(mouths)}
    return recording_of(SignerTrack.of(sightings), head=np.array(heads), **pictures)


def recording_of(track: SignerTrack, **more: np.ndarray) -> Recording:
    """The points of a signer who is already tracked, and any `more` parts."""
    return Recording.of(
        track.times_s,
        body_px=track.body_px[..., :2],
        hands_px=track.hands_px,
        hands_m=track.hands_m,
        face_px=track.face_px[:, MESH_68, :2],
        face_covered=track.face_covered,
        **more,
    )


def refuse_too_long(frames: float) -> None:
    """Stop at a video with more frames than can be held."""
    if frames > MOST_FRAMES:
        raise LipsignError(f"is past the limit of {MOST_FRAMES:,} frames; cut it into shorter parts")


def _face_picture(frame: Frame, pose: HeadPose) -> np.ndarray:
    return frontal_image(frame.grey, pose, FACE_PICTURE_CENTRE, FACE_PICTURE_CELL, FACE_PICTURE_SIZE)


def _mouth_picture(frame: Frame, pose: HeadPose, mesh: FaceMesh) -> np.ndarray:
    lips = frontal_points(pose, mesh.points_px[OUTER_LIP, :2], LIP_DEPTHS)
    return frontal_image(frame.grey, pose, lips.mean(axis=0), IMAGE_CELL, IMAGE_SIZE)
