"""How soon the tutor and the desk open, keep time and answer. With no desktop, run it under xvfb-run.

Real videos stand in for the camera, at their own pace. They helped to write the signs.
"""

import os
import sys
import time
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.measuring import corpora, measured

STARTED_S = time.perf_counter()


def plug_in(video):
    """Make camera 0 play `video`. Named as a file, it would wait for the tracker, as no camera does."""
    from avcore.video.camera import Camera
    from signread.tutor import filming

    filming.Camera = lambda _: Camera(video)


def tutor_window():
    from auslan_anim.saying import Signer
    from avcore.windows import start_application
    from signread.tutor.progress import Progress
    from signread.tutor.session import Tutor

    start_application()
    from signread.tutor.widgets import TutorWindow

    window = TutorWindow(Tutor(Signer(), Progress(), countdown_s=0))
    window.open()
    return window


def desk_window():
    from auslan_anim.cli.desk import open_desk
    from signread.desk import Reply

    _, window = open_desk("airline", None, "australia-wide", "light", False, "whisper", None, False)
    from signread.desk.widgets import ReplyPanel

    panel = ReplyPanel(window, Reply(window.desk, countdown_s=0))
    window.open(windowed=True)
    return window, panel


def first_picture(name):
    """In a process of its own: the seconds to the window, and to the avatar in it."""
    window = tutor_window() if name == "tutor" else desk_window()[0]
    opened_s = time.perf_counter() - STARTED_S
    from benchmarks.desk import wait

    wait(lambda: not (window.target if name == "tutor" else window.visitor.stage).image.isNull())
    print(
        f"window in {opened_s:.1f} s, avatar in {time.perf_counter() - STARTED_S:.1f} s", end="", flush=True
    )
    os._exit(0)


def frame_rate(window, wait):
    """A sentence's first showing, which is drawn, and its second, which is kept."""
    tutor = window.tutor
    tutor.open_typed("Where is your passport?")
    wait(lambda: tutor.showing and tutor.ready)
    tutor.set_view("three-quarter")
    draw, frames = window.target.show_frame, []
    window.target.show_frame = lambda picture: (draw(picture), frames.append(picture))
    for name in "first", "second":
        tutor.playhead.time_s, start_s, cpu_s = 0.0, time.perf_counter(), time.process_time()
        frames.clear()
        wait(lambda: tutor.playhead.time_s >= tutor.duration_s)
        took_s = time.perf_counter() - start_s
        print(
            f"{name} showing, {window.target.image.size().toTuple()} px: {len(frames)} of",
            f"{len(tutor.showing.animation)} frames, {len(frames) / took_s:.1f} a second,",
            f"{(time.process_time() - cpu_s) / took_s:.0%} of a core",
        )
    tutor.set_view("front")


def attempts(window, wait, name, videos):
    """Beside it, the plain way: track the video only once it has been recorded."""
    from avcore.signer import THOROUGH, track_signer
    from avcore.video.read import read_frames

    tutor, rows = window.tutor, []
    for gloss, video in videos:
        tutor.open_typed(gloss)
        wait(lambda: tutor.showing and tutor.ready)
        start_s, cpu_s = time.perf_counter(), time.process_time()
        plug_in(video)
        tutor.try_it()
        wait(lambda: tutor.take)
        length_s, filmed_cpu_s = tutor.take.track.times_s[-1], time.process_time()
        wait(lambda: tutor.feedback)
        verdicts_s, judged_cpu_s = (
            time.perf_counter() - start_s - length_s,
            time.process_time() - filmed_cpu_s,
        )
        wait(lambda: tutor.attempt or not tutor.feedback.pieces)
        replay_s, share = time.perf_counter() - start_s - length_s, (filmed_cpu_s - cpu_s) / length_s
        rows.append((verdicts_s, replay_s, judged_cpu_s, share, bool(tutor.feedback.passed)))
    verdicts_s, replay_s, judged_cpu_s, shares, passed = np.transpose(rows)
    tutor.playhead.paused, cpu_s = True, time.process_time()
    track_signer(read_frames(videos[0][1]), THOROUGH)
    print(
        f"{len(rows)} {name}, {passed.sum():.0f} pass: filming takes {np.median(shares):.0%} of a core.",
        f"After the take, verdicts in {np.median(verdicts_s):.2f} s (at most {verdicts_s.max():.2f};",
        f"{np.median(judged_cpu_s):.2f} CPU s), replay in {np.median(replay_s):.2f} s.",
        f"Tracking one only afterwards takes {time.process_time() - cpu_s:.2f} CPU s",
    )


def answers(video, wait):
    window, panel = desk_window()
    plug_in(video)
    wait(lambda: panel.reply.ready and window.desk.rehearsed)
    start_s = time.perf_counter()
    panel.start.click()
    filming = panel.reply.filming
    wait(lambda: panel.reply.sentences or panel.reply.problem)
    late_s = time.perf_counter() - start_s - filming.take.result().track.times_s[-1]
    print(f"desk: {panel.reply.text!r} {late_s:.2f} s after the take")
    window.close()


def main():
    from benchmarks.desk import wait

    videos = corpora() / "auslan" / "videos"
    for name in "tutor", "desk":
        run = measured(sys.executable, "-m", "benchmarks.tutor", name)
        print(f"{name}: {run.output} ({run.cpu_s:.1f} CPU s, {run.peak_mb:.0f} MB)")
    window = tutor_window()
    frame_rate(window, wait)
    attempts(window, wait, "letters", [(path.stem, path) for path in sorted(videos.glob("alphabet/*.mp4"))])
    known = window.tutor.signer.dictionary
    words = [(path.stem, path) for path in sorted(videos.glob("greetings/*.mp4")) if path.stem in known]
    attempts(window, wait, "greetings", words)
    window.close()
    answers(videos / "greetings" / "how-are-you.mp4", wait)


if __name__ == "__main__":
    if sys.argv[1:]:
        first_picture(sys.argv[1])
    with TemporaryDirectory() as os.environ["LIPSIGN_DATA"]:
        main()
