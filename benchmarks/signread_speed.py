"""How much faster than real time ``signread read`` is on one core, start-up included."""

from pathlib import Path
from tempfile import TemporaryDirectory

from avcore.video.read import frame_rate, read_frames
from benchmarks.measuring import corpora, measured, program


def report(name, videos, run):
    length_s = sum(sum(1 for _ in read_frames(video)) / frame_rate(video) for video in videos)
    print(
        f"{name}: {length_s:.0f} s of video in {run.cpu_s:.1f} s of CPU ({run.wall_s:.1f} s by the clock),",
        f"{length_s / run.cpu_s:.1f}× real time; {run.peak_mb:.0f} MB",
    )


if __name__ == "__main__":
    signread, data = program("signread"), corpora()
    with TemporaryDirectory() as folder:
        model = Path(folder, "signs.npz")
        measured(signread, "train", data / "sign_videos", "-o", model, "--jobs", 1)
        for name, pattern in (
            ("480×360", "sign_videos/*/000[01].mp4"),
            ("540×1100", "auslan/videos/greet*/*"),
        ):
            videos = sorted(data.glob(pattern))
            report(
                f"read, {name}", videos, measured(signread, "read", *videos, "--model", model, "--jobs", 1)
            )
