import math

import pytest

from avcore.corpora import Take, read_corpus
from avcore.errors import LipsignError


def lay_out(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("x")


def test_a_tree_with_speakers_frames_and_strays(tmp_path):
    lay_out(tmp_path, "Ann/One/10.mp4", "Ann/One/2.MOV", "bo/one/a/1.png", "bo/one/a/2.png")
    lay_out(tmp_path, "notes.txt", "Ann/intro.mp4", "bo/one/.DS_Store", "bo/one/._a.mp4", "bo/one/1.jpg")
    corpus = read_corpus(tmp_path)
    found = [(take.speaker, take.text, take.path.name) for take in corpus.takes]
    assert found == [("ann", "one", "2.MOV"), ("ann", "one", "10.mp4"), ("bo", "one", "a")]
    assert {stray.path.name for stray in corpus.strays} == {"notes.txt", "intro.mp4", "1.jpg"}
    assert str(corpus).endswith("3 takes, 1 label, 2 speakers")


def test_a_tree_without_speakers(tmp_path):
    lay_out(tmp_path, "yes/1.mp4", "no/take/001.jpg")
    assert [(take.speaker, take.text) for take in read_corpus(tmp_path).takes] == [("", "no"), ("", "yes")]


def test_a_grid_tree_gives_sentences(tmp_path):
    lay_out(tmp_path, "s2/bb.mpg", "s2/zz.mpg", "alignments/s3/bb.align")
    (tmp_path / "alignments/s3/bb.align").write_text("0 5 sil\n5 9 bin\n9 10 sp\n10 14 blue\n")
    corpus = read_corpus(tmp_path)
    assert [(t.path, t.text, t.speaker) for t in corpus.takes] == [(tmp_path / "s2/bb.mpg", "bin blue", "s2")]
    assert [stray.path.name for stray in corpus.strays] == ["zz.mpg"]


@pytest.mark.parametrize(
    "text",
    [
        "path,text,start_s\nv/a.mp4,one,1.5\nb.mp4,no,\n",
        "\ufeffPath;Text;Start (s)\r\nv\\a.mp4;One;1,5\r\n;;\r\nb.mp4;NO\r\n",
        'My takes, March\n\ntext\tnote\tpath\tstart_s\n"one"\tx\t v/a.mp4 \t1.50\nno\t\tb.mp4\t\n',
    ],
)
def test_a_listing_reads_the_same_however_it_was_saved(tmp_path, text):
    lay_out(tmp_path, "ignored/1.mp4")
    (tmp_path / "Labels.csv").write_bytes(text.encode())
    expected = (Take(tmp_path / "v/a.mp4", "one", "", 1.5, math.inf), Take(tmp_path / "b.mp4", "no"))
    assert read_corpus(tmp_path).takes == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"file,word\na,b\n", "no header row"),
        (b"path,text,start\na,b,1\n", "rename the column 'start' to start_s"),
        (b"path,text\na,\n", "line 2: the text is empty"),
        (b"path,text\na,yes, please\n", "line 2: has more cells"),
        (b"path,text,end_s\na,b,soon\n", "line 2: 'soon' is not a time"),
        (b"path,text,start_s,end_s\na,b,2,1\n", "end_s is not after"),
        (b"path,text\na,caf\xe9\n", "not UTF-8"),
        (b"path,text\n", "holds no takes"),
    ],
)
def test_a_bad_listing_is_explained(tmp_path, content, cause):
    (tmp_path / "list.csv").write_bytes(content)
    with pytest.raises(LipsignError, match=cause):
        read_corpus(tmp_path / "list.csv")
