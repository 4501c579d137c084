import numpy as np
import pytest
from hmmlearn.hmm import GaussianHMM
from hypothesis import given
from hypothesis import strategies as st
from scipy.linalg import subspace_angles
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from avcore.hmm.decoder import Graph, viterbi
from avcore.hmm.discriminant import Discriminant
from avcore.hmm.emissions import log_gaussians
from avcore.hmm.recogniser import Recogniser


@given(st.integers(0, 10**6), st.integers(1, 7), st.integers(1, 30))
def test_the_decoder_agrees_with_hmmlearn(seed, states, length):
    random = np.random.default_rng(seed)
    transitions = random.random((states, states)) * (random.random((states, states)) < 0.6) + np.eye(states)
    hmm = GaussianHMM(states)
    hmm.startprob_ = random.dirichlet(np.ones(states))
    hmm.transmat_ = transitions / transitions.sum(axis=1, keepdims=True)
    hmm.means_, variances = random.normal(size=(states, 3)), random.uniform(0.3, 2, (states, 3))
    hmm.covars_ = variances
    frames = random.normal(size=(length, 3))
    score, path = hmm.decode(frames)

    graph = Graph.from_probabilities(np.arange(states), hmm.startprob_, hmm.transmat_, np.ones(states))
    decoding = viterbi(graph, log_gaussians(frames, hmm.means_, variances))
    assert decoding.scores.max() == pytest.approx(score, rel=1e-5)
    assert decoding.path.tolist() == path.tolist()


def test_the_discriminant_spans_what_scikit_learns_does():
    random = np.random.default_rng(0)
    classes = random.integers(0, 5, 2000)
    frames = (random.normal(size=(5, 12))[classes] + random.normal(size=(2000, 12))) * random.uniform(
        1, 9, 12
    )
    ours = Discriminant(frames.astype(np.float32), ridge=0).projection(classes, 3)
    theirs = LinearDiscriminantAnalysis().fit(frames, classes).scalings_[:, :3]
    assert subspace_angles(ours, theirs).max() < 0.01
    assert (frames @ ours)[classes == 0].var(axis=0) == pytest.approx(1, abs=0.2)


def spoken(random, count, noise):
    """Words that pass the same places in different orders, so that only a model of time can part them."""
    orders = {"abc": [0, 1, 2], "cba": [2, 1, 0], "bac": [1, 0, 2]}
    labels = list(orders) * count
    paths = [np.repeat(orders[label], random.integers(3, 8, 3)) for label in labels]
    return [np.eye(4)[path] + random.normal(0, noise, (len(path), 4)) for path in paths], labels


def test_order_in_time_is_learned_and_confidence_matches_accuracy():
    random = np.random.default_rng(0)
    recogniser = Recogniser.train(*spoken(random, 120, noise=1.2))
    sequences, labels = spoken(random, 200, noise=1.2)
    words, confidences = zip(*(recogniser.ranked(frames)[0] for frames in sequences), strict=True)
    right, confidences = np.array(words) == labels, np.array(confidences)
    assert 0.65 < right.mean() < 0.95
    assert confidences.mean() == pytest.approx(right.mean(), abs=0.06)
    assert confidences[right].mean() > confidences[~right].mean() + 0.1


@pytest.mark.parametrize("takes", [1, 2])
def test_very_few_and_very_short_takes_still_work(takes):
    sequences, labels = spoken(np.random.default_rng(0), takes, noise=0.01)
    recogniser = Recogniser.train(sequences, labels)
    assert [recogniser.ranked(frames)[0][0] for frames in sequences] == labels
    assert sum(probability for _, probability in recogniser.ranked(sequences[0][:1])) == pytest.approx(1)
