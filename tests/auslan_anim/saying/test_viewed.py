import numpy as np
import pytest

from auslan_anim.saying import Signer
from auslan_anim.saying.viewed import fit_to_sign, say_read
from avcore.errors import LipsignError
from avcore.reading import Reading
from avcore.subtitles import Timed


def reading(text, **confidences):
    words = tuple(Timed(word, n, n + 1, confidences.get(word, 0.99)) for n, word in enumerate(text.split()))
    return fit_to_sign(Reading(((text, 0.6),), "", 0.6, words))


def test_one_unsure_word_stops_its_whole_sentence():
    assert reading("never eat here").text == "never eat here"
    unsure = reading("never eat here", never=0.6)
    assert unsure.text is None and "[never?] eat here" in str(unsure)
    with pytest.raises(LipsignError, match=r"not sure.*\[never\?\].*nothing is signed"):
        say_read(Signer(), [unsure, Reading(doubt="no face")])


def test_the_avatar_rests_under_a_notice_where_a_sentence_was_unsure():
    unsure = reading("never eat", never=0.6)
    signing = say_read(Signer(), [reading("hello"), unsure, reading("goodbye"), unsure])
    assert [each.sentence.gloss for each in signing.sentences] == ["HELLO", "GOODBYE"]
    assert not any("eat" in caption.text.lower() for caption in signing.captions)
    between, last = signing.notices
    assert (
        signing.sentences[0].end_s <= between.start_s < between.end_s <= signing.sentences[1].start_s + 0.04
    )
    assert last.end_s == pytest.approx(signing.animation.duration_s, abs=0.05)
    for notice in signing.notices:
        shown = [notice.shown_at(time_s) for time_s in signing.animation.times_s + 0.01]
        assert notice in signing.captions and np.ptp(signing.animation.rotations[shown], axis=0).max() < 1e-3
