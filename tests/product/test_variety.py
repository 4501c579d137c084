"""One take, saved as cameras and editors save it, reads as it did."""

import json

import av
import cv2
import numpy as np
import pytest

from avcore.video.read import frame_rate, read_frames

# The codec, its pixels, the frame rate, the picture's longer side, and the turn of a phone.
WAYS = {
    "ten a second.avi": ("mpeg4", "yuv420p", 10, 640, 0),
    "slow motion é.mp4": ("libx264", "yuv420p", 120, 480, 0),
    "odd size.mkv": ("ffv1", "yuv444p", 30, 477, 0),
    "webcam.avi": ("mjpeg", "yuvj420p", 15, 640, 0),
    "phone.mov": ("libx264", "yuv420p", 60, 640, 90),
    "4K.mp4": ("libx264", "yuv420p", 15, 3840, 0),
}


def saved_again(source, path, codec, pixels, fps, longest_px, turn):
    frames, own_fps = [frame.rgb() for frame in read_frames(source)], frame_rate(source)
    frames = [np.rot90(frame, -turn // 90) for frame in frames]
    step = 1 if pixels == "yuv444p" else 2
    height, width = (
        round(side * longest_px / max(frames[0].shape) / step) * step for side in frames[0].shape[:2]
    )
    with av.open(path, "w") as container:
        stream = container.add_stream(
            codec, fps, width=width, height=height, pix_fmt=pixels, bit_rate=8_000_000
        )
        stream.codec_context.options = {"preset": "ultrafast"} if codec == "libx264" else {}
        stream.set_display_rotation(turn)
        for number in np.arange(0, len(frames) - 0.5, own_fps / fps).round().astype(int):
            picture = cv2.resize(np.ascontiguousarray(frames[number]), (width, height))
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, format="rgb24")))
        container.mux(stream.encode())
    return path


@pytest.mark.parametrize(
    ("line", "take", "text"),
    [("lipread read digits.model", "take.mp4", "five"), ("signread read --only alphabet", "sign.mp4", "A")],
)
def test_any_codec_rate_size_turn_or_name_reads_the_same(line, take, text, samples, command, tmp_path):
    copies = [saved_again(samples / take, tmp_path / name, *way) for name, way in WAYS.items()]
    rows = json.loads(command(*line.split(), *copies, "--jobs", 1, "--json", cwd=samples).stdout)
    assert [row["text"] for row in rows] == [text] * len(WAYS), rows
