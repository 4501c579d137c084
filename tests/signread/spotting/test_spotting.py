"""Spotting, on made-up sentences whose times are known."""

import json
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score

from avcore.batch import Batch
from avcore.corpora import Take
from avcore.errors import LipsignError
from avcore.subtitles import Timed, parse_subtitles
from signread.recordings import Recording
from signread.spotting import SURE, Spotter, evaluate
from signread.spotting.evaluation import Search, average_precision, judged
from signread.spotting.examples import example
from signread.spotting.relations import Space, distribution
from signread.spotting.windows import overlaps, peaks
from tests.signread.made_up import signing, write_table
from tests.signread.made_up_sentences import sentence, signed

TEXT = "lift circle wave lift wave circle"
SPANS = st.lists(st.tuples(st.integers(0, 30), st.integers(1, 12)), min_size=1, max_size=8).map(
    lambda pairs: np.cumsum(pairs, axis=1)
)


def assert_found(hits, truth):
    assert [hit.text for hit in hits] == [word.text for word in truth]
    spans = [np.array([(each.start_s, each.end_s) for each in side]) for side in (hits, truth)]
    assert (overlaps(*spans).diagonal() >= 0.5).all()


@given(SPANS, SPANS)
def test_overlap_is_the_share_of_frames_in_common(spans, others):
    sets = [[set(range(*span)) for span in side] for side in (spans, others)]
    np.testing.assert_allclose(
        overlaps(spans, others), [[len(a & b) / len(a | b) for b in sets[1]] for a in sets[0]]
    )


def test_peaks_are_best_first_and_apart():
    spans = np.array([(0, 10), (2, 12), (9, 19), (3, 6), (30, 40)])
    assert peaks(spans, np.array([0.8, 0.5, 0.9, 0.7, 0.1]), 0.2) == [2, 0]


@given(st.floats(-1, 1), st.floats(-1, 1))
def test_two_distributions_meet_by_the_bhattacharyya_coefficient_of_their_gaussians(across, up):
    first, second = distribution(np.array([[[0, 0]], [[across, up]]]), np.linspace(-4, 4, 17))
    assert first @ second == pytest.approx(np.exp(-(across**2 + up**2) / (8 * 0.5**2)), abs=1e-3)


def test_what_the_examples_do_not_span_still_counts():
    seen, unseen = np.eye(60)[:3], np.eye(60)[[50]]
    space = Space.fit(seen)
    assert np.linalg.norm(space.trace(unseen) - space.trace(seen), axis=1) == pytest.approx(2**0.5)


@given(st.lists(st.booleans(), min_size=1, max_size=20).filter(any))
def test_average_precision_is_scikit_learns(rights):
    expected = average_precision_score(rights, -np.arange(len(rights)))
    assert average_precision(np.array(rights), sum(rights)) == pytest.approx(expected)
    assert average_precision(np.array(rights), 2 * sum(rights)) == pytest.approx(expected / 2)


def test_an_occurrence_is_found_once_and_by_half_overlap():
    hits = [Timed("a", 0, 1, 0.9), Timed("a", 0, 1.1, 0.8), Timed("a", 2, 2.4, 0.7), Timed("a", 2, 2.5, 0.6)]
    _, rights, wanted = judged("a", [Search([Timed("a", 0, 1), Timed("a", 2, 3)], hits, (), Counter())])
    assert (rights.tolist(), wanted) == ([True, False, False, True], 2)


@pytest.mark.parametrize("sign", ["wave", "circle"])
def test_one_example_made_alone_finds_the_sign_in_a_left_handed_sentence(sign, tmp_path):
    spotter = Spotter.fit([example(Take(tmp_path / "a.csv", sign), signing(sign, seed=1))])
    recording, truth = sentence(TEXT, 2)
    best = sorted(spotter.find(recording.mirrored()), key=lambda hit: -hit.confidence)[:2]
    assert_found(sorted(best, key=lambda hit: hit.start_s), [word for word in truth if word.text == sign])
    assert not any(hit.confidence >= SURE for hit in spotter.find(sentence("lift rest lift", 3)[0]))


def test_timed_sentences_teach_every_sign():
    texts = [
        "wave circle lift",
        "lift wave circle",
        "circle lift wave",
        "wave lift circle",
        "circle wave lift",
    ]
    spotter = Spotter.fit([signed(text, seed) for seed, text in enumerate(texts)])
    recording, truth = sentence(TEXT, 9)
    assert_found([hit for hit in spotter.find(recording) if hit.confidence >= SURE], truth)
    assert {hit.text for hit in spotter.find(recording, ["wave"])} == {"wave"}
    with pytest.raises(LipsignError, match="did you mean wave"):
        spotter.find(recording, ["wav"])


def test_the_face_prunes_a_sign_that_the_hands_cannot_tell():
    spotter = Spotter.fit([signed("wave lift wave", seed) for seed in range(3)])
    recording, truth = sentence("wave lift wave lift wave lift wave", 5, brows=[4])
    waves = truth[::2]
    by_hands, by_both = (spotter.find(recording, ["wave"], by_face) for by_face in (False, True))
    assert_found([hit for hit in by_hands if hit.confidence >= SURE], waves)
    assert_found([hit for hit in by_both if hit.confidence >= SURE], waves[:2] + waves[3:])


def test_with_no_hands_the_face_is_searched(tmp_path):
    def faces(recording):
        return Recording.of(recording.times_s, face_px=recording.face_px)

    spotter = Spotter.fit([example(Take(tmp_path / "a", "brows"), faces(signing("rest", "brows")))])
    recording, truth = sentence(TEXT, 4, brows=[3])
    hit = spotter.ranked(example(Take(tmp_path / "b", "x"), faces(recording)).running)[0]
    assert hit.start_s < (truth[3].start_s + truth[3].end_s) / 2 < hit.end_s
    with pytest.raises(LipsignError, match="the examples show hands"):
        Spotter.fit([signed("wave")]).find(faces(recording))


def test_the_command_writes_times_and_reports_a_bad_file(command, tmp_path):
    wave = write_table(tmp_path / "Wave.csv", signing("wave", seed=1))
    recording, truth = sentence("lift wave lift", 2)
    take = write_table(tmp_path / "take.csv", recording)
    command("signread", "spot", take, "-e", wave, "-o", tmp_path / "hits.vtt")
    cues = [cue for cue in parse_subtitles((tmp_path / "hits.vtt").read_text(), "") if "wave" in cue.text]
    assert any(abs(cue.start_s - truth[1].start_s) < 0.25 for cue in cues)
    rows = json.loads(command("signread", "spot", take, "gone.csv", "-e", wave, "--json", status=1).stdout)
    assert [(bool(row["hits"]), row["failed"]) for row in rows] == [(True, False), (False, True)]
    assert "--example or --corpus" in command("signread", "spot", take, status=2).stderr


def test_mean_average_precision_on_boston(corpora):
    figures = evaluate(corpora / "boston104", batch=Batch(jobs=1)).as_json()
    assert (figures["sentences"], figures["top"]["n"]) == (40, 178)
    assert figures["map"] >= 0.7 > 0.1 > figures["map_by_chance"]
