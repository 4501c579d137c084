"""Small samples of the real data, under the names that the docs give them."""

import shutil
from collections import Counter

import pytest

LINKS = {
    "take.mp4": "digits/s1/five",
    "sentence.mp4": "grid/s1/swwv9a.mp4",
    "sign.mp4": "auslan/videos/alphabet/a.mp4",
    "photo.jpg": "hand_digits/five",
    "faces": "faces/",
    "boston104": "boston104/",
}
# How many entries to keep at each depth of a tree.
TREES = {
    "digits": (1, 3, 6),
    "avletters": (2, 3, 3),
    "libras": (2, 3, 3),
    "sign_videos": (2, 3),
    "hand_digits": (3, 6),
    "expressions": (2, 7, 4),
    "grid": (2, 30, 1000),
}


def copy_some(source, target, counts):
    if not counts or source.is_file():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        return
    for entry in sorted(source.iterdir())[: counts[0]]:
        copy_some(entry, target / entry.name, counts[1:])


@pytest.fixture(scope="session")
def samples(corpora, command, tmp_path_factory):
    """A folder that tests copy from, and do not write in."""
    folder = tmp_path_factory.mktemp("samples")
    for name, where in LINKS.items():
        source = corpora / where
        if where.endswith("/"):
            copy_some(source, folder / name, (100,))
        else:
            shutil.copyfile(max(source.iterdir()) if source.is_dir() else source, folder / name)
    for name, counts in TREES.items():
        copy_some(corpora / name, folder / name, counts)
    for table in corpora.glob("gfe/?_negative_*"):
        copy_some(table, folder / "gfe" / table.name, ())
    header, *rows = (corpora / "lse/labels.csv").read_text().splitlines()
    seen = Counter()
    for row in rows:
        path, _, text, *_ = row.split(",")
        seen[text] += 1
        if seen[text] <= 8:
            copy_some(corpora / "lse" / path, folder / "lse" / path, ())
            header += f"\n{row}"
    (folder / "lse/labels.csv").write_text(header)
    command("lipread", "train", "digits", "-o", "digits.model", cwd=folder)
    return folder
