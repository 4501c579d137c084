import pytest

from avcore.corpora import Kinds, read_corpus
from avcore.errors import LipsignError

WORDS = "video,speaker,word,startframe,endframe\n"


def boston(folder, test="3,Man,GO,0,2\n"):
    """Video 7 has six frames, and video 3 the next three."""
    frames = [f"{video},{frame},1,2" for video, count in ((7, 6), (3, 3)) for frame in range(count)]
    (folder / "hands_condensed.csv").write_text("\n".join(["video,frame,right-x,right-y", *frames]))
    (folder / "train_words.csv").write_text(WORDS + "7,Woman,IX,3,9\n7,Woman,JOHN,0,2\n")
    (folder / "test_words.csv").write_text(WORDS + test)
    return read_corpus(folder, Kinds.TABLE)


def test_each_sentence_is_a_stretch_of_the_one_table(tmp_path):
    corpus = boston(tmp_path)
    first, second = corpus.takes
    assert (first.text, first.speaker, second.text, corpus.tested) == ("john ix", "woman", "go", (1,))
    assert [(word.start_s, word.end_s) for word in first.words] == [(0, 0.1), (0.1, 0.2)]
    assert (second.start_s, second.end_s, second.words[0].start_s, second.fps) == (0.2, 0.3, 0.2, 30)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("4,a,GO,0,2", "has no video '4'"),
        ("3,a,GO,one,2", "numbers of its first"),
        ("3,a,GO,5,6", "no frames"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, cause):
    with pytest.raises(LipsignError, match=f"test_words.csv, line 2: .*{cause}"):
        boston(tmp_path, row)
