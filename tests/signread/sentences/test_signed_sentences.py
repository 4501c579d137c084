"""Reading sentences of made-up signs, whose words and times are known."""

import json
from dataclasses import replace
from itertools import permutations

import numpy as np
import pympi
import pytest

from avcore.annotations import write_annotations
from avcore.batch import Batch
from avcore.corpora import Take
from avcore.errors import LipsignError
from avcore.evaluation.trial import Protocol
from signread.features.timings import Signed
from signread.recordings import Recording
from signread.sentences import MODEL_FORMAT, SentenceModel, evaluate
from signread.sentences.bounded import guess_unseen, read_bounded
from signread.sentences.model import RECIPE
from tests.signread.made_up import write_table
from tests.signread.made_up_sentences import SIGNS, sentence, signed

TEXTS = [" ".join(signs) for count in (2, 3) for signs in permutations(SIGNS, count)]
NEW = "lift wave lift circle"
QUICK = replace(RECIPE, epochs=0)


@pytest.fixture(scope="module")
def takes():
    return [signed(text, seed) for seed, text in enumerate(TEXTS * 2)]


@pytest.fixture(scope="module")
def model(takes):
    return SentenceModel.fit(takes, QUICK)


def test_a_new_sentence_is_read_with_its_times(model):
    recording, truth = sentence(NEW, 100)
    reading = model.recognise(recording)
    assert reading.text == NEW
    times_s = [[(word.start_s, word.end_s) for word in words] for words in (reading.words, truth)]
    np.testing.assert_allclose(*times_s, atol=0.15)


def test_it_learns_without_times(takes):
    model = SentenceModel.fit([replace(take, spans=()) for take in takes], QUICK)
    assert model.recognise(sentence(NEW, 100)[0]).ranked[0][0] == NEW


def test_a_left_handed_signer_at_another_frame_rate_reads_the_same(model):
    assert model.recognise(sentence(NEW, 101)[0].mirrored()[::2]).ranked[0][0] == NEW


def test_a_pause_parts_sentences_and_the_clock_runs_on(model):
    recording, truth = sentence("wave lift rest circle wave", 102)
    assert len(Signed.of(Take(None, "x", words=truth), recording).running.sentences()) == 2
    words = model.recognise(recording).words
    assert [word.text for word in words] == [word.text for word in truth]
    assert words[-1].start_s == pytest.approx(truth[-1].start_s, abs=0.15)


def test_it_is_not_sure_of_what_is_not_its_signing(model):
    assert model.recognise(sentence("rest", 103)[0]).doubt == "no movement"
    assert model.recognise(sentence("cross cross", 104)[0]).text is None
    assert model.recognise(sentence("wave", 105)[0][:2]).doubt == "too short to hold a sign"
    assert model.recognise(Recording.of(np.arange(50) / 25)).doubt == "no signer"


def test_given_boundaries_give_one_sign_each(model):
    take = signed(NEW, 106)
    frames = model.frames(take.running)
    assert read_bounded(model.recogniser, frames, take.spans) == NEW
    assert read_bounded(model.recogniser, frames, take.spans[1::2]) == "wave circle"
    assert len(read_bounded(model.recogniser, frames, [(20, 21), (40, 41)]).split()) == 2


def test_the_language_model_alone_gives_the_commonest_sentence(takes):
    model = SentenceModel.fit([*takes[:12], *(signed("lift circle wave", n) for n in range(6))], QUICK)
    assert guess_unseen(model.recogniser, 3) == "lift circle wave"


@pytest.mark.parametrize("damage", [{"mean": np.zeros(3)}, {"hmms.bounds": np.arange(2)}])
def test_a_damaged_model_is_refused(model, tmp_path, damage):
    model.save(path := tmp_path / "model")
    settings, arrays = MODEL_FORMAT.load(path)
    MODEL_FORMAT.save(path, settings, arrays | damage)
    with pytest.raises(LipsignError, match="damaged"):
        SentenceModel.load(path)


def test_times_come_from_subtitles_beside_a_take(tmp_path):
    recording, truth = sentence("wave lift")
    write_annotations(tmp_path / "a.vtt", {"signs": truth})
    found = Signed.of(Take(tmp_path / "a.csv.gz", "wave lift"), recording)
    assert found.spans == tuple((round(30 * word.start_s), round(30 * word.end_s)) for word in truth)
    assert Signed.of(Take(tmp_path / "b.csv", "wave lift"), recording).spans == ()
    with pytest.raises(LipsignError, match=r"a\.vtt needs a cue for each sign"):
        Signed.of(Take(tmp_path / "a.csv", "lift wave"), recording)


def test_evaluation_counts_new_sentences_and_failures(tmp_path):
    for name, texts in (("train", TEXTS), ("test", [TEXTS[0], NEW, "wave wave wave wave"])):
        for seed, text in enumerate(texts):
            recording, truth = sentence(text, seed + 200 * (name == "test"))
            write_annotations(
                write_table(tmp_path / name / text / "1.csv", recording).with_suffix(".vtt"), {"": truth}
            )
    (tmp_path / "test/wave wave wave wave/1.csv").write_text("right_wrist_x\n")
    result = evaluate(tmp_path / "train", Protocol(test=tmp_path / "test"), Batch(jobs=1)).as_json()
    every, new = result["word_errors"]["all"], result["word_errors"]["new"]
    assert (len(result["failed"]), every["signs"], every["wer"], every["bounded_wer"]) == (1, 10, 0.4, 0.4)
    assert (new["signs"], new["wer"]) == (4, 0)
    assert new["language_model_wer"] > 0


def test_the_command_writes_json_and_elan(model, command, tmp_path):
    model.save(tmp_path / "model")
    take = write_table(tmp_path / "take.csv", sentence(NEW, 100)[0])
    done = command("signread", "read", tmp_path / "model", take, "--json", "-o", tmp_path / "take.eaf")
    assert json.loads(done.stdout)[0]["text"] == NEW
    cues = sorted(pympi.Eaf(tmp_path / "take.eaf").get_annotation_data_for_tier("signs"))
    assert [text for _, _, text in cues] == NEW.split()
