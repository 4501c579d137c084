"""The editor in its real window: opening 5,000 signs, searching them, dragging a hand, and each kind of edit.

xvfb-run -a -s "-screen 0 1440x900x24" python -m benchmarks.editor [--signs 5000] [--screenshot FILE]
"""

import argparse
import os
import random
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from vocab.dictionary import SHIPPED

WINDOW_PX = (1366, 720)
DRAGGED = ("HELLO", "PASSPORT", "A", "THANK-YOU", "NAME")
QUERIES = ("p", "pa", "pass", "thank you", "flat chin", "unreviewed", "zzz", "")
# The command itself, made to say when its list is first painted and when the avatar is ready.
OPENING = """
import os, time
from auslan_anim.cli import main
from auslan_anim.editor import library, window
def once(kind, name, last):
    method, calls = getattr(kind, name), []
    def told(*arguments):
        method(*arguments)
        if not calls:
            print(time.time(), time.process_time(), flush=True)
        calls.append(name)
        if last:
            os._exit(0)
    setattr(kind, name, told)
once(library._Row, "paint", False)
once(window.EditorWindow, "_add_bench", True)
main()
"""


def fill(folder, count):
    """Copies of the shipped signs with every hand's line varied, so that no cache of lines helps."""
    texts, chance = [p.read_text(encoding="utf-8") for p in sorted(SHIPPED.rglob("*.yaml"))], random.Random(0)

    def varied(line):
        return line[0] if re.search(r"\d s\b", line[0]) else f"{line[0]}, {chance.uniform(0.2, 0.9):.3f} s"

    for number in range(count):
        text = re.sub(r"(?m)^gloss: .*", f"gloss: SIGN-{number}", texts[number % len(texts)])
        text = re.sub(r"(?m)^[ -]*(dominant|other|both): [^#\n]*$", varied, text)
        (folder / f"sign-{number}.yaml").write_text(text, encoding="utf-8")


def timed(work):
    """Wall and CPU milliseconds."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)


def summary(times):
    walls, cpus = (sorted(column) for column in zip(*times, strict=True))
    slow = walls[int(0.95 * (len(walls) - 1))]
    middle = statistics.median
    spread = f"95% {slow:.0f}, worst {walls[-1]:.0f}"
    return f"median {middle(walls):.0f} ms, {spread}; CPU {middle(cpus):.0f} (n={len(walls)})"


def opening(folder):
    from auslan_anim.editing.workspace import Workspace

    print("  reading the signs alone:", summary([timed(lambda: Workspace(folder))]))
    print("  reading only their bytes:", summary([timed(lambda: [p.read_bytes() for p in folder.iterdir()])]))
    for run in "first", "second", "third":
        began = time.time()
        done = subprocess.run(
            [sys.executable, "-c", OPENING, "edit", folder], capture_output=True, text=True, check=True
        )
        listed, listed_cpu, ready, _ = map(float, done.stdout.split())
        print(
            f"  {run} start: list shown after {listed - began:.2f} s (CPU {listed_cpu:.2f}), "
            f"avatar after {ready - began:.2f} s"
        )


class Driver:
    def __init__(self, folder):
        from auslan_anim.editor.window import open_editor
        from avcore.windows import start_application

        self.application = start_application()
        self.window = open_editor(folder)
        self.window.resize(*WINDOW_PX)
        self.window.show()
        self.rest()
        self.bench, self.session = self.window.bench, self.window.session

    def rest(self, least_s=0.6):
        """Let the window idle until its background work is done."""
        until = time.monotonic() + least_s
        while time.monotonic() < until or not (
            self.window.bench and all(w.idle for w in self.window.session.workers)
        ):
            self.pause(0.01)

    def pause(self, seconds):
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            self.application.processEvents()
            time.sleep(0.002)

    def shown(self, act):
        """The time from an event to the end of the painting that it causes."""

        def work():
            act()
            self.application.processEvents()
            assert not self.bench.stage._stale

        return timed(work)

    def open(self, gloss):
        self.session.show(next(d for d in self.session.workspace.documents if d.sign.gloss == gloss))
        self.rest()

    def close(self):
        self.window.files.may_close = lambda: True
        self.window.close()


def searching(driver):
    from auslan_anim.editing.search import Index, Query

    search, documents = driver.window.library.search, driver.session.workspace.documents
    print(
        "Search, to the repainted list:",
        summary([driver.shown(lambda q=q: search.setText(q)) for q in QUERIES * 3]),
    )
    print(
        "  with no index:", summary([timed(lambda q=q: Index().search(documents, Query(q))) for q in QUERIES])
    )


def dragging(driver):
    import numpy as np
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest

    from auslan_anim.editing.dragging import Grip
    from auslan_anim.motion import perform
    from auslan_anim.render import Renderer

    stage, left, times, naive = driver.bench.stage, Qt.MouseButton.LeftButton, [], []
    renderer = Renderer(size=stage.size_px)
    for gloss in DRAGGED:
        driver.open(gloss)
        start, grip = stage.hand_px(0), Grip(driver.session.sign, driver.bench.posing.cursor)
        turn = np.linspace(0, 2 * np.pi, 61)[:, None]
        points = [
            QPoint(*p)
            for p in (start + 60 * np.hstack([np.cos(turn) - 1, np.sin(turn)])).astype(int).tolist()
        ]
        QTest.mousePress(stage, left, pos=points[0])
        times += [driver.shown(lambda p=p: QTest.mouseMove(stage, p)) for p in points[1:]]
        QTest.mouseRelease(stage, left, pos=points[-1])
        assert driver.session.document.unsaved
        driver.rest()

        def whole(step, grip=grip):
            animation = perform([grip.moved(np.array([-0.01 * step, 0, 0]))]).animation
            renderer.draw(animation.rotations[10], animation.morphs[10], stage.camera)

        naive += [timed(lambda step=step: whole(step)) for step in range(1, 5)]
    for name, each in ("Dragging", times), ("  performing the whole sign for each frame", naive):
        print(f"{name}: {1000 / statistics.mean(t[0] for t in each):.0f} fps;", summary(each))


def editing(driver):
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest

    bench, left = driver.bench, Qt.MouseButton.LeftButton
    stage, shapes = bench.stage, bench.shape.shapes

    def pick(name):
        return lambda: QTest.mouseClick(shapes.viewport(), left, pos=shapes.cell_rect(name).center())

    def touch():
        QTest.mouseClick(stage, left, pos=QPoint(stage.width() // 2, int(0.26 * stage.height())))

    edits = {
        "handshape": (0, "Move", pick("ball")),
        "finger": (0, "Move", lambda: QTest.keyClick(bench.shape.sliders["ring"], Qt.Key.Key_End)),
        "nudge": (0, "Move", lambda: QTest.keyClick(stage, Qt.Key.Key_Up)),
        "turn": (1, "Turn", lambda: QTest.keyClick(stage, Qt.Key.Key_Left)),
        "contact": (1, "Touch", touch),
        "face": (3, "Move", lambda: QTest.mouseClick(bench.face.chips["cheeks-puffed"], left)),
        "mirror": (3, "Move", bench.mirror.trigger),
        "undo": (3, "Move", driver.window.undo.trigger),
    }
    times = {name: [] for name in edits}
    for gloss in DRAGGED:
        driver.open(gloss)
        for name, (tab, tool, act) in edits.items():
            bench.tools[tool].trigger()
            bench.tabs.setCurrentIndex(tab)
            driver.pause(0.5)  # a quick user: the last edit may still be being checked
            before = driver.session.sign
            times[name].append(driver.shown(act))
            assert driver.session.sign != before, (gloss, name)
    print("An edit, to the repainted window:", summary([t for each in times.values() for t in each]))
    for name, each in times.items():
        print(f"  {name}:", summary(each))


def screenshot(driver, path):
    driver.open("PASSPORT")
    driver.window.library.search.setText("pas")
    driver.bench.sentence.setText("Where is your passport?")
    driver.window.statusBar().hide()  # it names this machine's folder
    driver.rest(1.5)
    driver.window.grab().save(str(path))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--signs", type=int, default=5000, help="in the user's folder, beside the shipped ones"
    )
    parser.add_argument("--screenshot", type=Path, help="only redraw the picture for the docs")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        os.environ["LIPSIGN_DATA"], folder = scratch, Path(scratch) / "signs"
        folder.mkdir()
        if not options.screenshot:
            fill(folder, options.signs)
            print(f"Opening {options.signs:,} signs and the shipped ones, from the start of the process:")
            opening(folder)
        driver = Driver(folder)
        assert not driver.session.workspace.errors
        if options.screenshot:
            screenshot(driver, options.screenshot)
        else:
            for measure in searching, dragging, editing:
                measure(driver)
        driver.close()


if __name__ == "__main__":
    main()
