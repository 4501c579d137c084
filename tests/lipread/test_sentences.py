"""Synthetic sentences, with a drawn mouth and a tone for each word."""

import csv
import json
from itertools import product

import cv2
import numpy as np
import pytest
from pympi import TextGrid
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import cross_val_score

import lipread
from avcore.corpora import read_corpus
from avcore.errors import LipsignError
from avcore.hmm.words import WordHmms
from avcore.video.write import Soundtrack, write_video
from lipread.features import SOUND_HZ
from lipread.features.sound import sound_features
from lipread.model import MODEL_FORMAT
from lipread.noise import Noise
from lipread.preparation import prepare
from lipread.segments import WINDOW_S, spoken_tracks
from lipread.settings import Stages
from lipread.speech import find_voice
from lipread.tracking.mouth import Mouth, Status, TrackedFrame
from lipread.units import with_words
from lipread.utterance import Frontend

# How wide and how open the lips are in the middle of each word, and its pitch. Two words look alike.
WORDS = {
    "bah": (0, 1, 300),
    "see": (1, 0.3, 700),
    "two": (-1, 0.5, 1500),
    "do": (-1, 0.5, 2600),
    "ah": (1, 1, 4000),
}
SENTENCES = list(product(["bah", "see"], ["two", "do", "ah"]))
WORD_FRAMES, REST_FRAMES = 9, 6


def spoken(words, random):
    """The (frames, 2) shapes and the sound of a sentence between rests. None is a word's time of rest."""
    swell, clock_s = np.hanning(WORD_FRAMES + 2)[1:-1], np.arange(WORD_FRAMES * 640) / SOUND_HZ
    keys = [WORDS.get(word, (0, 0, 0)) for word in words]
    shapes = np.concatenate([np.outer(swell, key[:2]) * random.uniform(0.9, 1.1) for key in keys])
    sound = np.concatenate([0.3 * swell.repeat(640) * np.sin(2 * np.pi * key[2] * clock_s) for key in keys])
    sound = np.pad(sound, REST_FRAMES * 640)
    return np.pad(shapes, ((REST_FRAMES,) * 2, (0, 0))), np.float32(
        sound + random.normal(0, 0.002, len(sound))
    )


@pytest.fixture(scope="module")
def film(drawn_mouth):
    random = np.random.default_rng(0)

    def write(path, words, heard=True):
        shapes, sound = spoken(words, random)
        write_video(
            path, (drawn_mouth(*s) for s in shapes), 25, Soundtrack(sound, SOUND_HZ) if heard else None
        )
        return path

    return write


@pytest.fixture(scope="module")
def corpus(tmp_path_factory, film):
    root = tmp_path_factory.mktemp("sentences")
    rows = [
        f"{film(root / f'{n}.mp4', words).name},{' '.join(words).capitalize()}."
        for n, words in enumerate(SENTENCES * 3)
    ]
    (root / "labels.csv").write_text("\n".join(["path,text", *rows]))
    (root / "g.jsgf").write_text("public <s> = (bah | see) (two | do | ah);")
    return root


@pytest.fixture(scope="module")
def model(corpus, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "sentences.model"
    lipread.train(corpus, grammar=corpus / "g.jsgf", batch=lipread.Batch(cache=False)).model.save(path)
    return path


def test_sound_parts_words_that_look_alike_and_a_silent_video_is_still_read(model, film, tmp_path):
    reader = lipread.LipModel.load(model)
    assert reader.hears and reader.words == sorted(WORDS)
    for word in ("two", "do"):
        assert lipread.read(reader, film(tmp_path / "heard.mp4", ["see", word])).text == f"see {word}"
    assert lipread.read(reader, film(tmp_path / "silent.mp4", ["bah", "ah"], heard=False)).text == "bah ah"
    unheard = lipread.read(reader, tmp_path / "heard.mp4", modality=lipread.Modality.VIDEO)
    assert {text for text, _ in unheard.ranked[:2]} == {"see two", "see do"}
    assert unheard.words[1].confidence < unheard.words[0].confidence


def test_a_voice_does_not_speak_for_a_still_mouth(model, drawn_mouth, tmp_path):
    sound = Soundtrack(spoken(["see", "two"], np.random.default_rng(0))[1], SOUND_HZ)
    for frames in (30, 110):
        write_video(tmp_path / "still.mp4", [drawn_mouth(0, 0)] * frames, 25, sound)
        assert (
            lipread.read(lipread.LipModel.load(model), tmp_path / "still.mp4").doubt == "the mouth is still"
        )


def test_a_long_video_gives_each_word_its_time(command, model, film, tmp_path):
    words = ["bah", "two", *[None] * 5, "see", "ah", *[None] * 4, "see", "do"]
    done = command(
        "lipread", "read", model, film(tmp_path / "long.mp4", words), "--json", "-o", tmp_path / "t.TextGrid"
    )
    (row,) = json.loads(done.stdout)
    assert row["text"] == "bah two see ah see do" and len(row["reasons"]) == 3
    middles_s = [(REST_FRAMES + (n + 0.5) * WORD_FRAMES) / 25 for n, word in enumerate(words) if word]
    assert [(w["start_s"] + w["end_s"]) / 2 for w in row["words"]] == pytest.approx(middles_s, abs=0.12)
    intervals = TextGrid(tmp_path / "t.TextGrid").get_tier("words").get_intervals()
    assert [text for _, _, text in intervals if text] == row["text"].split()


def test_speech_is_found_across_windows_and_gaps_without_reading_far_ahead(drawn_mouth):
    images = [cv2.resize(drawn_mouth(0, opened)[..., 0], (40, 32)) for opened in (0, 0.5, 1, 0.5)]
    spans_s, reached_s = [(3, 5), (19, 21.5), (38, 39), (50, 52), (90, 91)], [0.0]

    def frames():
        for index in range(100 * 25):
            reached_s[0] = time_s = index / 25
            image = images[index // 2 % 4 * any(start <= time_s < end for start, end in spans_s)]
            mouth = None if 60 < time_s < 70 else Mouth(None, None, np.zeros((20, 2)), image)
            yield TrackedFrame(index, time_s, Status.FOLLOWED if mouth else Status.FACELESS, mouth)

    for track, (start_s, end_s) in zip(spoken_tracks(frames()), spans_s, strict=True):
        assert track.times_s[[0, -1]] == pytest.approx([start_s - 0.5, end_s + 0.5], abs=0.2)
        assert reached_s[0] < end_s + WINDOW_S + 1


def test_eval_tables_and_plots_error_against_noise(command, corpus, tmp_path):
    arguments = "--grammar", corpus / "g.jsgf", "--folds", 2, "--no-cache", "--plot", tmp_path / "noise.png"
    result = json.loads(command("lipread", "eval", corpus, "--snr", 10, -40, *arguments, "--json").stdout)
    errors = {(row["modality"], row["snr_db"]): row["wer"] for row in result["noise"]}
    assert errors["both", None] == errors["audio", None] == result["wer"] == 0 < errors["video", None]
    assert errors["both", -40] < errors["audio", -40]
    assert cv2.imread(str(tmp_path / "noise.png")).shape == (600, 900, 3)


def test_what_cannot_work_is_refused_before_training(command, drawn_corpus, tmp_path):
    command("lipread", "eval", drawn_corpus, "--snr", "loud", status=2)
    command("lipread", "eval", drawn_corpus, "--plot", tmp_path / "a.png", status=2)
    done = command("lipread", "train", drawn_corpus, "-o", tmp_path, status=1)
    assert "is a folder" in done.stderr and "takes" not in done.stderr
    with pytest.raises(LipsignError, match="needs sound"):
        lipread.train(drawn_corpus, modality=lipread.Modality.BOTH)
    with pytest.raises(LipsignError, match="holds no sound"):
        lipread.evaluate(drawn_corpus, snrs_db=[0], noise=drawn_corpus)


@pytest.mark.parametrize("noise", [Noise(), Noise(np.sin(np.arange(999.0)))])
def test_noise_is_mixed_at_the_ratio_asked_for(noise):
    speech = spoken(["bah"], np.random.default_rng(0))[1]
    added = noise.mixed(speech, -7, np.random.default_rng(0)) - speech
    assert 10 * np.log10(speech.var() / added.var()) == pytest.approx(-7, abs=0.01)


def test_sound_is_timed_as_the_lips_are_whatever_its_gain():
    sound = spoken(["bah", None, None, None, "see"], np.random.default_rng(0))[1]
    frames = sound_features(sound)
    assert sound_features(sound / 30) == pytest.approx(frames, abs=0.01)
    click = np.where(np.arange(SOUND_HZ) == 0.6 * SOUND_HZ, 1.0, 0.0)
    assert sound_features(click)[:, 0].argmax() == 0.6 * 50
    assert np.ravel(find_voice(sound)) == pytest.approx([0.24, 0.6, 1.68, 2.04], abs=0.06)


def test_a_word_with_no_takes_borrows_phonemes_or_else_visemes():
    hmms = with_words(WordHmms.of({"bee": 4, "sue": 4}), ["sue", "pooh", "see"])
    pools = [np.flatnonzero(pool).tolist() for pool in hmms.pools]
    assert {word: [pools[state - 8] for state in hmms.chains[word]] for word in ("pooh", "see")} == {
        "pooh": [[0], [1], [6], [7]],
        "see": [[4], [5], [2], [3]],
    }
    with pytest.raises(LipsignError, match="cannot be made"):
        with_words(hmms, ["你好"])


def test_adapt_writes_a_copy_and_names_unknown_words(command, model, film, tmp_path):
    film(tmp_path / "new/see ah/1.mp4", ["see", "ah"])
    film(tmp_path / "new/see you/1.mp4", ["see", "two"])
    before = model.read_bytes()
    result = json.loads(command("lipread", "adapt", model, tmp_path / "new", "--no-cache", "--json").stdout)
    assert result["n"] == 1 and "no take of 'you'" in result["failed"][0]["cause"]
    assert model.read_bytes() == before != model.with_name("sentences.adapted.model").read_bytes()
    assert (
        lipread.read(lipread.LipModel.load(result["model"]), tmp_path / "new/see ah/1.mp4").text == "see ah"
    )


def test_each_stage_that_is_left_out_changes_the_frames(drawn_corpus):
    takes = read_corpus(drawn_corpus).takes[:1]
    changes = [{}, {"snake": False}, {"posed": False}, {"normalised": False}, {"without": "edge"}]
    frontends = [Frontend(stages=Stages(**change)) for change in changes]
    made = [prepare(takes, "mouth", frontend, lipread.Batch(cache=False)) for frontend in frontends]
    assert len({prepared.utterances[0].frames.tobytes() for prepared in made}) == len(changes)


def test_the_ablation_has_a_row_for_each_stage_and_is_written(drawn_corpus, tmp_path):
    ablation = lipread.ablate(drawn_corpus, split="takes", batch=lipread.Batch(cache=False))
    ablation.write(tmp_path / "table.csv")
    rows = list(csv.DictReader((tmp_path / "table.csv").read_text().splitlines()))
    assert len(rows) == 8 == len(str(ablation).splitlines()) - 2
    assert (rows[0]["setting"], rows[0]["correct"], rows[0]["wer_change"]) == ("whole method", "6", "0.0")


def test_the_reader_works_in_scikit_learn(drawn_corpus):
    takes = read_corpus(drawn_corpus).takes
    tracks = [lipread.MouthTrack.gather(lipread.track_video(take.path, "mouth")) for take in takes]
    labels = [len(take.text) + (take.text == "shut") for take in takes]
    reader = clone(lipread.LipReader(region="mouth"))
    with pytest.raises(NotFittedError):
        reader.predict(tracks)
    assert cross_val_score(reader, tracks, labels, cv=3).tolist() == [1, 1, 1]
    chances = reader.fit(tracks, labels).predict_proba([takes[0].path, drawn_corpus / "gone.mp4"])
    assert reader.classes_[chances[0].argmax()] == labels[0] and chances[1] == pytest.approx(1 / 3)


def test_a_model_of_version_1_still_reads(drawn_corpus, tmp_path):
    model = lipread.train(drawn_corpus / "s0", batch=lipread.Batch(cache=False)).model
    arrays = {
        name.partition(".")[2]: a
        for name, a in model.recogniser.arrays().items()
        if name.startswith(("hmms", "gaussians"))
    }
    settings = {"region": "mouth", "features": "default", "least_movement": 0.03, "sharpness": 1.0}
    type(MODEL_FORMAT)(MODEL_FORMAT.kind, 1).save(tmp_path / "old", settings, arrays)
    assert (
        lipread.read(lipread.LipModel.load(tmp_path / "old"), drawn_corpus / "s1/shut/0.mp4").text == "shut"
    )


def test_grid_takes_its_times_from_the_folder_that_matches_the_speaker(tmp_path):
    for speaker, folder, start, names in (("s1", "s2", 25000, "a b c x"), ("s2", "s1", 50000, "d e f x")):
        for name in names.split():
            for path in (
                tmp_path / speaker / f"{name}.mpg",
                tmp_path / "alignments" / folder / f"{name}.align",
            ):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(f"0 {start} sil\n{start} 60000 {name}\n")
    (tmp_path / "s1/d.mpg").touch()
    times = {(t.speaker, t.text): [word.start_s for word in t.words] for t in read_corpus(tmp_path).takes}
    assert (times["s1", "x"], times["s2", "x"], times["s1", "d"]) == ([1], [2], [])
