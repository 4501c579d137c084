import numpy as np
import pytest
from sklearn.kernel_ridge import KernelRidge

from signread.kernels import KernelClassifier, ranked_reading

RANDOM = np.random.default_rng(0)
CLASSES = np.arange(60) % 3
POINTS = RANDOM.normal(size=(60, 4)) + 4 * np.eye(4)[CLASSES]
ONE_KIND = np.zeros(4, np.uint8)


def test_scores_are_those_of_scikit_learn():
    standard = (POINTS - POINTS[:40].mean(axis=0)) / POINTS[:40].std(axis=0)
    peer = KernelRidge(alpha=0.1, kernel="rbf", gamma=1.5 / 2 / 4).fit(standard[:40], np.eye(3)[CLASSES[:40]])
    ours = KernelClassifier.fit(POINTS[:40, None], ONE_KIND, CLASSES[:40], decay=1.5)
    assert ours.scores(POINTS[40:, None]) == pytest.approx(peer.predict(standard[40:]), abs=0.01)


def test_views_count_alike_and_the_strange_scores_low():
    views = np.stack([POINTS, POINTS * (1, 1, 1, -1)], axis=1)
    ours = KernelClassifier.fit(views, ONE_KIND, CLASSES, decay=1.5)
    assert ours.scores(views[:, ::-1]) == pytest.approx(ours.scores(views), abs=1e-5)
    assert ours.scores(views[:1] - 9).max() < ours.least_score < ours.scores(views[:1]).max()


def test_a_close_call_is_not_sure():
    assert ranked_reading("abc", np.array([0.1, 0.7, 0.2]), 0.5).text == "b"
    assert ranked_reading("abc", np.array([0.4, 0.15, 0.45]), 0.5).doubt == "c or a"
