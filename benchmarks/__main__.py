"""Run every benchmark, or those whose names start with an argument: ``python -m benchmarks [NAME...]``."""

import os
import subprocess
import sys
import time
from pathlib import Path

# These have a main, but redraw pictures or run inside the peer's environment.
NOT_BENCHMARKS = ("__", "gallery", "peer_")


def names():
    scripts = (path for path in Path(__file__).parent.glob("*.py") if "__main__" in path.read_text("utf-8"))
    return sorted(path.stem for path in scripts if not path.stem.startswith(NOT_BENCHMARKS))


def main(*wanted):
    chosen = [name for name in names() if name.startswith(wanted or "")]
    if not chosen:
        sys.exit(f"No such benchmark; choose from {', '.join(names())}")
    headless = sys.platform == "linux" and not (
        os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    )
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24"] * headless
    failed = []
    for name in chosen:
        print(f"\n== {name}", flush=True)
        start = time.perf_counter()
        if subprocess.run([*screen, sys.executable, "-m", f"benchmarks.{name}"]).returncode:
            failed.append(name)
        print(f"({time.perf_counter() - start:.0f} s)", flush=True)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
