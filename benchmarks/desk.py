"""How soon the desk's window signs, and whether it keeps time. With no desktop, run it under xvfb-run.

With --cold nothing is rehearsed, which shows what rehearsal is worth.
"""

import sys
import time

import numpy as np

from auslan_anim.desk import Desk
from auslan_anim.render import Renderer
from auslan_anim.saying import Signer
from avcore.windows import start_application
from vocab.phrasebook import load_phrasebook

SCREENS = (1366, 768), (1920, 1080)
PLAYED = "Good morning, Sam Lee. Please show me your passport and go to gate 23."


def wait(done):
    """Run Qt's own loop, as the command does, until `done`."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop, poll = QEventLoop(), QTimer(interval=10)
    poll.timeout.connect(lambda: done() and loop.quit())
    poll.start()
    loop.exec()


def shown(window, text, pause_s=0.0, whole=False):
    """Sign `text`, `pause_s` after it is typed. Gives wall and CPU seconds from Enter to each picture."""
    desk, stage, times_s = window.desk, window.visitor.stage, []

    def note():
        if desk.playback:
            times_s.append((time.perf_counter() - start_s, time.process_time() - cpu_s))

    desk.write(text)
    start_s = time.perf_counter() + pause_s
    if pause_s:
        wait(lambda: time.perf_counter() >= start_s)
    stage.drawn.connect(note)
    start_s, cpu_s = time.perf_counter(), time.process_time()
    desk.sign()
    wait(lambda: not desk.signing or (times_s and not whole))
    stage.drawn.disconnect(note)
    desk.withdraw()
    return np.array(times_s)


def first_frames(window, name, texts, pause_s=0.0):
    wall_ms, cpu_ms = 1e3 * np.transpose([shown(window, text, pause_s)[0] for text in texts])
    print(
        f"Enter to first frame, {len(texts)} {name}: median {np.median(wall_ms):.0f} ms",
        f"({np.median(cpu_ms):.0f} CPU ms), 90% within {np.percentile(wall_ms, 90):.0f} ms",
    )


def playback(window, screen):
    """Beside it, the plain way: draw every frame at the full size of the avatar's part of the window."""
    window.resize(*screen)
    times_s, stage = shown(window, PLAYED, whole=True)[:, 0], window.visitor.stage
    animation, took_s = window.desk.signer.say(PLAYED).animation, times_s[-1] - times_s[0]
    print(
        f"{screen[0]}x{screen[1]}: {animation.duration_s:.1f} s of signing in {took_s:.1f} s,",
        f"{len(times_s)} of {len(animation)} frames, longest gap {1e3 * np.diff(times_s).max():.0f} ms,",
        f"{stage.image.height()} of {stage.height()} pixels high",
    )
    start_s = time.perf_counter()
    for picture in Renderer(size=stage.size().toTuple()).frames(animation):
        stage.show_frame(picture)
        stage.repaint()
    print(f"  every frame at full size, with no clock: {time.perf_counter() - start_s:.1f} s")


def main(cold):
    start_application()
    from auslan_anim.desk.widgets import DeskWindow

    book = load_phrasebook("airline")
    own = [phrase.example for phrase in book.phrases]
    unseen = [phrase.example for phrase in load_phrasebook("hospital").phrases if phrase.example not in own]
    start_s, cpu_s = time.perf_counter(), time.process_time()
    window = DeskWindow(Desk(Signer(), () if cold else own), book)
    window.open(windowed=True)
    window.resize(*SCREENS[0])
    if cold:
        first_frames(window, "phrases, with no rehearsal", own[::2])
        window.close()
        return
    opened_s = time.perf_counter() - start_s
    wait(lambda: window.desk.rehearsed)
    print(
        f"after imports: open in {opened_s:.1f} s, rehearsed in {time.perf_counter() - start_s:.1f} s",
        f"({time.process_time() - cpu_s:.1f} CPU s)",
    )
    first_frames(window, "phrases of the desk's own book", own[::2])
    first_frames(window, "new sentences, sent at once", unseen[::2])
    first_frames(window, "new sentences, read over for 0.7 s", unseen[1::2], 0.7)
    for screen in SCREENS:
        playback(window, screen)
    window.close()


if __name__ == "__main__":
    main("--cold" in sys.argv)
