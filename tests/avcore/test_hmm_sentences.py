from dataclasses import replace
from itertools import combinations, pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from avcore.hmm.adaptation import adapt
from avcore.hmm.fitting import fit
from avcore.hmm.grammar import Grammar
from avcore.hmm.network import Network
from avcore.hmm.ngram import EDGE, NGram
from avcore.hmm.recipe import Example, Recipe
from avcore.hmm.recogniser import Recogniser
from avcore.hmm.search import search
from avcore.hmm.words import WordHmms

SLOTS = (("go", "stop"), ("up", "down", "left"), ("now", "soon"))
WORDS = [word for slot in SLOTS for word in slot]
# Each word passes three places of its own, in two streams of six features.
PLACES = dict(zip([*WORDS, "unknown"], np.random.default_rng(0).normal(size=(8, 3, 12)), strict=True))
RECIPE = Recipe(offsets=(-1, 0, 1), silence_states=2, network_offsets=(-1, 0, 1))


def said(random, words, noise=0.4, gap=0):
    frames, spans = [np.zeros(12)] * random.integers(3, 12), []
    for word in words:
        frames += [np.full(12, 2.0)] * (gap if spans else 0)
        start = len(frames)
        frames += list(np.repeat(PLACES[word], random.integers(2, 5, 3), axis=0))
        spans.append((start, len(frames)))
    frames += [np.zeros(12)] * random.integers(3, 12)
    return Example(
        np.float32(frames + random.normal(0, noise, (len(frames), 12))), tuple(words), tuple(spans)
    )


def corpus(seed, repeats=4, **how):
    random = np.random.default_rng(seed)
    return [said(random, words, **how) for words in list(product(*SLOTS)) * repeats]


def accuracy(recogniser, examples, change=lambda frames: frames):
    return np.mean([recogniser.decode(change(e.frames)).ranked[0][0] == " ".join(e.words) for e in examples])


def start_errors(recogniser, examples):
    pairs = (zip(recogniser.decode(e.frames).words, e.spans, strict=True) for e in examples)
    return np.array([abs(word.start - start) for own in pairs for word, (start, _) in own])


@given(st.integers(0, 10**6))
def test_search_finds_what_trying_every_cut_does(seed):
    """With one state a word, a path is a sentence and its cuts."""
    random = np.random.default_rng(seed)
    words, frames = ["a", "b", "c", "d"], 6
    grammar = Grammar.unweighted(words, [0, 1], [2, 3], [(0, 2), (0, 3), (1, 2), (1, 3), (0, 1)])
    grammar = replace(grammar, log_arc=-random.random(5))
    arcs = dict(zip(zip(grammar.sources, grammar.targets, strict=True), grammar.log_arc, strict=True))
    emissions = random.normal(size=(frames, 4))
    scores = {
        tuple((words[n], a, b) for n, (a, b) in zip(nodes, pairwise((0, *cuts, frames)), strict=True)): sum(
            emissions[a:b, n].sum() for n, (a, b) in zip(nodes, pairwise((0, *cuts, frames)), strict=True)
        )
        + sum(arcs[pair] for pair in pairwise(nodes))
        + (frames - len(nodes)) * np.log(0.5)
        for nodes in [(0, 2), (0, 3), (1, 2), (1, 3), (0, 1, 2), (0, 1, 3)]
        for cuts in combinations(range(1, frames), len(nodes) - 1)
    }
    found = search(WordHmms.of(dict.fromkeys(words, 1)).graph(grammar), emissions, most_rivals=4)
    assert found.best.spans == max(scores, key=scores.get)
    assert found.rivals[-1]
    for sentence in (found.best, *(rival for rivals in found.rivals for rival in rivals)):
        assert sentence.score == pytest.approx(scores[sentence.spans], abs=1e-4)


def test_too_few_frames_give_no_sentence():
    graph = WordHmms.of({"a": 5}).graph(Grammar.sequence(["a", "a"]))
    assert search(graph, np.zeros((5, 5))) is None
    assert search(graph, np.zeros((6, 5))).best.spans == (("a", 0, 3), ("a", 3, 6))


@given(st.lists(st.lists(st.sampled_from("abcd"), min_size=1, max_size=5), min_size=1, max_size=12))
def test_an_ngram_is_a_distribution_that_allows_its_own_sentences(sentences):
    ngram = NGram(sentences, 3, 1)
    for history in [(EDGE,), *ngram.histories]:
        assert sum(np.exp(weight) for _, weight in ngram.following(history)) == pytest.approx(1)
    for sentence in sentences:
        assert all(b in dict(ngram.following((a,))) for a, b in pairwise([EDGE, *sentence, EDGE]))


def test_slots_are_inferred_and_a_history_counts_only_where_it_predicts():
    ngram = NGram([["go", "up", "now"], ["go", "down", "now"], ["stop", "up", "soon"]] * 9, 3, 4)
    assert set(dict(ngram.following(("stop",)))) == {"up", "down"}
    assert np.exp(dict(ngram.following(("stop", "up")))["soon"]) > 0.9
    even = NGram(list(product(*SLOTS)) * 3, 3, 1)
    assert np.exp([weight for _, weight in even.following(("go", "up"))]) == pytest.approx(0.5)


@pytest.mark.parametrize("timed", [True, False])
def test_sentences_and_their_times_are_learned(timed):
    recogniser = fit([e if timed else replace(e, spans=()) for e in corpus(1)], RECIPE)
    assert accuracy(recogniser, corpus(2, 2)) == 1
    assert start_errors(recogniser, corpus(2, 2)).mean() < (0.5 if timed else 1.5)


def test_a_filler_takes_what_lies_between_words():
    recogniser = fit(corpus(1, gap=4), replace(RECIPE, filler_states=2))
    words = recogniser.decode(corpus(2, gap=4)[0].frames).words
    assert [after.start - before.end for before, after in pairwise(words)] == pytest.approx([4, 4], abs=1)


def test_the_doubtful_word_has_the_low_confidence():
    recogniser = fit(corpus(1, 8, noise=3), RECIPE)
    words = [
        (w, t)
        for e in corpus(2, 12, noise=3)
        for w, t in zip(recogniser.decode(e.frames).words, e.words, strict=True)
    ]
    wrong = [word.confidence for word, truth in words if word.text != truth]
    right = [word.confidence for word, truth in words if word.text == truth]
    assert np.mean(wrong) < np.mean(right) - 0.1


def test_what_was_never_said_is_strange():
    recogniser, random = fit(corpus(1, 8), RECIPE), np.random.default_rng(3)
    assert not recogniser.decode(said(random, ["go", "up", "now"]).frames).strange
    assert recogniser.decode(said(random, ["unknown"] * 3).frames).strange


@pytest.fixture(scope="module")
def two_streams():
    examples = corpus(1)
    examples[0].frames[:, 6:] = np.nan
    return fit(examples, replace(RECIPE, streams=(6,), epochs=4, errors_worth_a_network=0))


def test_a_missing_or_ruined_stream_leaves_the_other_to_read(two_streams):
    random, tested = np.random.default_rng(0), corpus(2, 2)

    def with_second(values):
        return lambda frames: np.hstack([frames[:, :6], values((len(frames), 6))], dtype=np.float32)

    assert accuracy(two_streams, tested, with_second(lambda shape: np.full(shape, np.nan))) == 1
    assert accuracy(two_streams, tested, with_second(lambda shape: random.normal(size=shape))) > 0.9


def test_arrays_give_the_same_recogniser_and_damage_is_refused(two_streams):
    arrays, frames = two_streams.arrays(), corpus(2)[0].frames
    assert Recogniser.from_arrays(arrays).decode(frames) == two_streams.decode(frames)
    for name, array in arrays.items():
        if array.size > 2 and not name.startswith(("calibration", "network")):
            with pytest.raises(ValueError):
                Recogniser.from_arrays(arrays | {name: array[1:]})
    with pytest.raises(ValueError):
        Recogniser.from_arrays(arrays | {"grammar.targets": arrays["grammar.targets"] + 10**6})


def test_adaptation_learns_a_stranger(two_streams):
    turn = np.float32(np.eye(12) + np.random.default_rng(0).normal(0, 0.8, (12, 12)))
    own, tested = ([replace(e, frames=e.frames @ turn) for e in corpus(seed, 1)] for seed in (3, 4))
    assert accuracy(two_streams, tested) < 0.7
    assert accuracy(adapt(two_streams, own), tested) > 0.9


def test_the_network_learns_what_no_line_parts():
    points = np.random.default_rng(0).normal(size=(1500, 2))
    classes = (points.prod(axis=1) > 0).astype(int)
    network = Network.train(points[:1000], classes[:1000], 2, hidden=(32,), steps=400)
    chances = np.exp(Network.from_arrays(network.arrays()).log_posteriors(points[1000:]))
    assert (chances.argmax(axis=1) == classes[1000:]).mean() > 0.93
    assert chances.sum(axis=1) == pytest.approx(1)
