"""Run each page's commands and Python examples, in order, on small samples; and follow its links."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from vocab.phrasebook import phrasebook_path

ROOT = Path(__file__).parents[2]
PAGES = {page.stem: page for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
# These install lipsign and start these very tests.
SETTING_UP = re.compile(r"^(scripts/|source |pip install ).*", re.MULTILINE)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page].read_text("utf-8"), re.MULTILINE | re.DOTALL)


@pytest.fixture
def desk(samples, corpora, tmp_path):
    """Run a program in a folder that holds all that the pages speak of."""
    folder = shutil.copytree(samples, tmp_path / "work")
    for name in ("announcement.wav", "voice.wav"):
        subprocess.run(["espeak-ng", "-w", folder / name, "Where is your passport?"], check=True)
    (folder / "notice.srt").write_text("1\n00:00:00,000 --> 00:00:02,000\nPlease wait.\n")
    shutil.copy(phrasebook_path("airline"), folder / "our-phrases.yaml")
    for name in ("my-signs", "our-signs"):
        (folder / name).mkdir()
        (folder / name / "example.yaml").write_text(blocks("sign-format", "yaml")[0])
    shutil.copy(corpora / "sigml/bsl_alphabet.sigml", folder / "bsl.sigml")
    (folder / "dutch-signs").mkdir()
    shutil.copy(min((corpora / "sigml/ngt").iterdir()), folder / "dutch-signs")
    table = (corpora / "sigml/bsl_hamnosys.csv").read_text("utf-8").splitlines(keepends=True)
    (folder / "table.csv").write_text("".join(table[:4]), "utf-8")
    subprocess.run(["git", "init", "--quiet", "--bare", tmp_path / "team.git"], check=True)
    (tmp_path / "git").write_text(
        f'[user]\nname = test\nemail = test@localhost\n[url "{tmp_path}/team.git"]\ninsteadOf = ADDRESS\n'
    )
    screens = [{"name": str(x), "x": x, "y": 0, "width": 1280, "height": 800} for x in (0, 1280)]
    (tmp_path / "screens").write_text(json.dumps({"screens": screens}))
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(Path(__file__).with_name("standins")),
        "GIT_CONFIG_GLOBAL": str(tmp_path / "git"),
        "QT_QPA_PLATFORM": f"offscreen:configfile={tmp_path / 'screens'}",
        "LIPSIGN_CAMERA": str(folder / "sign.mp4"),
        "LIPSIGN_DATA": str(tmp_path / "data"),
    }

    def run(*command):
        done = subprocess.run(
            command,
            cwd=folder,
            env=environment,
            text=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=900,
        )
        assert not done.returncode and "Traceback" not in done.stdout, done.stdout[-3000:]
        return done.stdout

    return run


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "(?:sh|python|console)")])
def test_a_pages_examples_run(page, desk):
    desk("bash", "-exo", "pipefail", "-c", SETTING_UP.sub("", "".join(blocks(page, "sh"))))
    desk(sys.executable, "-c", "".join(blocks(page, "python")))
    for line, shown in re.findall(
        r"^\$ (.*)\n((?:[^$].*\n)*)", "".join(blocks(page, "console")), re.MULTILINE
    ):
        assert sorted(desk("bash", "-c", line).splitlines()) == sorted(shown.splitlines())


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page].read_text("utf-8")):
        target = PAGES[page].parent / name if name else PAGES[page]
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings], name
