import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vocab.scales import HEIGHT, grade_direction, grade_on


@given(st.floats(-80, 20))
def test_the_grades_of_a_scale_interpolate_between_its_terms(value):
    peaks = list(HEIGHT.values())
    expected = [np.interp(value, peaks, row) for row in np.eye(len(peaks))]
    assert list(grade_on(HEIGHT, value).values()) == pytest.approx(expected)


def test_a_direction_is_shared_between_its_neighbours():
    grades = {name: grade for name, grade in grade_direction((-3, 0, 4)).items() if grade}
    assert grades == pytest.approx({"left": 9 / 25, "out": 16 / 25})
