"""``.pose`` files of other makers, and video through to ``.pose`` and back."""

import json
from io import BytesIO

import numpy as np
import pytest
from pose_format import Pose
from pose_format.numpy import NumPyPoseBody
from pose_format.pose_header import VERSION, PoseHeader, PoseHeaderDimensions
from pose_format.utils.openpose import OpenPose_Components
from pose_format.utils.openpose_135 import OpenPose_Components as OpenPose_135

from auslan_anim.export.pose import pose_bytes
from auslan_anim.export.staging import Staging
from auslan_anim.motion import perform
from avcore.batch import Batch
from avcore.corpora import Take
from avcore.errors import LipsignError
from avcore.posefile import HANDS, pose_file
from avcore.video.read import read_frames
from avcore.video.write import write_video
from signread.recordings import HAND_POINTS, pose_recording, read_recording, read_recordings, reading
from vocab.signfile import parse_sign

OVER_THE_FACE = """
version: 1
gloss: MADE-UP
form:
  - dominant: spread, fingers up, palm in, at forehead, move down 20 cm, slow
"""


def numbered_file(components):
    """Two people, of whom the second is seen better; each point's x is its number. Also gives the names."""
    names = [f"{component.name} {point}" for component in components for point in component.points]
    data = np.zeros((2, 2, len(names), 2))
    data[:, 1, :, 0] = range(len(names))
    confidence = np.ones(data.shape[:-1]) * [[0.1], [0.9]]
    confidence[1, :, 0] = 0
    stream = BytesIO()
    header = PoseHeader(VERSION, PoseHeaderDimensions(640, 480), components)
    Pose(header, NumPyPoseBody(30, data, confidence)).write(stream)
    return stream.getvalue(), names


@pytest.mark.parametrize(
    ("components", "expected"),
    [
        (
            OpenPose_Components,
            ["LWrist", "hand_right_keypoints_2d BASE", "left_keypoints_2d P_DIP", "FLO_48"],
        ),
        (OpenPose_135, ["LWrist", "RWrist", "LPinky4FingerTip", "OMouth0"]),
    ],
)
def test_openpose_points_find_their_places(components, expected):
    data, names = numbered_file(components)
    recording = pose_recording(data)
    hands_px = recording.hands_px[0]
    points = [recording.point("left_wrist")[0], hands_px[0, 0], hands_px[1, 20], recording.face_px[0, 48]]
    assert all(names[int(point[0])].endswith(end) for point, end in zip(points, expected, strict=True))
    assert np.isnan(recording.point("nose")[:, 0]).tolist() == [False, True]
    assert recording.rate_hz == pytest.approx(30)


def test_holistics_depth_comes_to_the_trackers_scale():
    hand_px = np.random.default_rng(0).uniform(0, 80, (21, 1, 3))
    hand_px[0, :, 2] = 0
    for depth_scale in (4, 1 / 0.4 / 640):  # life size in pixels, and Holistic's
        points = dict(zip(map(str.upper, HAND_POINTS), hand_px * (1, 1, depth_scale), strict=True))
        recording = pose_recording(pose_file({HANDS[1]: points}, (640, 480), 25))
        np.testing.assert_allclose(recording.hands_px[0, 1], hand_px[:, 0], atol=1e-3)


@pytest.mark.parametrize("kept", [0, 3, 100, -5])
def test_a_file_that_is_cut_off_gets_a_message(kept):
    with pytest.raises(LipsignError, match=r"not a \.pose file, or is cut off"):
        pose_recording(numbered_file(OpenPose_Components)[0][:kept])


@pytest.fixture(scope="module")
def filmed(tmp_path_factory):
    """A video of the avatar passing a hand over its face, and its own true points."""
    staging, animation = Staging((480, 480)), perform([parse_sign(OVER_THE_FACE)]).animation
    renderer, video = staging.renderer(), tmp_path_factory.mktemp("video") / "take.mp4"
    write_video(video, map(renderer.draw, animation.rotations[:36], animation.morphs[:36]), animation.fps)
    return video, pose_recording(pose_bytes(animation, staging))[:36], read_recording(video)


def test_video_gives_the_avatars_points_and_the_face_holds_under_the_hand(filmed):
    _, truth, seen = filmed
    assert np.nanmedian(np.linalg.norm((seen.hands_px - truth.hands_px)[:, 0, :, :2], axis=-1)) < 12
    assert 8 < seen.face_covered.sum() < 28
    assert np.isfinite(seen.face_px).all()
    drift_px = seen.face_px - truth.face_px - (seen.face_px - truth.face_px)[0]
    assert np.nanmean(np.linalg.norm(drift_px, axis=-1), axis=1).max() < 4  # the eyes span 45 px
    assert np.degrees(np.ptp(seen.head[:, :3] - truth.head[:, :3], axis=0)).max() < 8
    assert (seen.face_pictures.shape, seen.mouth_pictures.shape) == ((36, 80, 64), (36, 32, 40))


def test_the_command_writes_what_reading_the_video_gives(filmed, command, tmp_path):
    video, _, seen = filmed
    output, overlay = tmp_path / "out.pose", tmp_path / "drawn.mp4"
    done = command("signread", "pose", video, "-o", output, "--overlay", overlay, "--json")
    assert json.loads(done.stdout)["found"]["face"] == 36
    again = read_recording(output)
    for part in ("times_s", "body_px", "face_px", "head"):
        np.testing.assert_allclose(getattr(again, part), getattr(seen, part), atol=0.01)
    np.testing.assert_allclose(again.hands_px, seen.hands_px - seen.hands_px[:, :, :1] * (0, 0, 1), atol=0.01)
    drawn = list(read_frames(overlay))[25].rgb().astype(int)
    x, y = seen.hands_px[25, 0, 0, :2].round().astype(int)
    assert (drawn[y, x, 0] - drawn[y, x, 2]) > 120  # yellow
    assert "is also an input" in command("signread", "pose", video, "-o", video, status=1).stderr


def test_a_span_of_video_is_tracked_once(filmed, monkeypatch, tmp_path):
    monkeypatch.setattr("avcore.cache.home", lambda: tmp_path)
    takes = [Take(filmed[0], start_s=0.4, end_s=0.6)]
    (first,) = read_recordings(takes, Batch(jobs=1))
    monkeypatch.setattr(reading, "track_recording", None)
    (second,) = read_recordings(takes, Batch(jobs=1))
    assert second.value.times_s == pytest.approx([0.4, 0.44, 0.48, 0.52, 0.56])
    np.testing.assert_equal(vars(second.value), vars(first.value))
    with pytest.raises(LipsignError, match="past the limit of 1 s"):
        read_recording(filmed[0], longest_s=1)
