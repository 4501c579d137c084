import pytest

from avcore.errors import LipsignError
from avcore.reading import Reading
from signread.stills.rules import EXAMPLE_RULES, read_rules, with_expression

HEADER = "sign,expression,reading,evidence\n"
RULES = read_rules(EXAMPLE_RULES)


def sure(text):
    return Reading(((text, 1.0),), confidence=1.0)


def test_the_example_is_the_papers_table():
    table = {"neutral": ("nam", "la"), "happy": ("nam", "nam"), "sad": ("la", "la"), "angry": ("la", "la")}
    for expression, readings in table.items():
        assert (
            tuple(with_expression(sure(s), sure(expression), RULES).text for s in ("nam", "la")) == readings
        )
    assert all("Arabic" in rule.evidence for rule in RULES)


def test_expressions_with_one_meaning_pool_their_probability():
    face = Reading((("sad", 0.6), ("angry", 0.3), ("happy", 0.1)), confidence=0.6)
    reading = with_expression(Reading((("NAM", 0.5),), confidence=0.5), face, RULES)
    assert (reading.text, reading.confidence) == ("la", pytest.approx(0.45))
    assert "Table V" in reading.reasons[-1]


def test_an_unclear_face_casts_doubt_only_where_it_matters():
    face = Reading(doubt="no face was found")
    assert with_expression(sure("nam"), face, RULES).text is None
    assert with_expression(sure("book"), face, RULES).text == "book"


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [("a,sad,b,\n", "line 2: the evidence is empty"), ("a,sad,b,x\nA,Sad,c,x\n", "line 3"), ("", "no rules")],
)
def test_bad_rules(tmp_path, rows, complaint):
    (path := tmp_path / "rules.csv").write_text(HEADER + rows)
    with pytest.raises(LipsignError, match=complaint):
        read_rules(path)
