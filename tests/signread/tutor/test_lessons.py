from dataclasses import replace

import pytest

from auslan_anim.saying import Signer
from avcore.errors import LipsignError
from signread.tutor.cards import cards_of, sentence_card, sign_card, typed_lesson
from signread.tutor.lesson import SHIPPED_NAMES, find_lesson, standing_lessons
from vocab.dictionary import Dictionary

SIGNER = Signer()
SIGNS = SIGNER.dictionary


def glosses(lesson):
    return [sign.gloss for sign in lesson.signs]


def test_the_shipped_lessons_can_all_be_taught():
    assert sorted(glosses(find_lesson("Alphabet", SIGNS))) == list("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    for name in SHIPPED_NAMES:
        lesson = find_lesson(name, SIGNS)
        cards = cards_of(lesson, SIGNER)
        assert [card.key for card in cards] == lesson.keys
        assert len({card.title for card in cards}) == len(cards)
        assert all(card.handshapes or not card.sentence.spelled_words for card in cards)


def test_a_list_takes_glosses_keywords_and_lessons():
    assert glosses(find_lesson("thank you; bag, 2,HELLO, hello", SIGNS)) == [
        "THANK-YOU",
        "LUGGAGE",
        "TWO",
        "HELLO",
    ]
    assert len(find_lesson("yes, numbers, check in", SIGNS).signs) == 11 + 30


@pytest.mark.parametrize("text", ["Where is my bag?", "where is my bag", "Priya", "Hello, Sam."])
def test_what_is_no_list_of_signs_is_a_sentence(text):
    assert typed_lesson(text, SIGNER).sentences == (text,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("alphabt", "did you mean alphabet"),
        ("hello, pasport", "did you mean PASSPORT"),
        ("?!", "nothing to sign"),
        ("go " * 100, "200 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_a_slip_is_named(text, cause):
    with pytest.raises(LipsignError, match=cause):
        typed_lesson(text, SIGNER)


def test_a_users_lessons_follow_the_shipped_and_a_bad_one_is_named(tmp_path):
    good = "\ufeffVersion: 1\r\nSigns: [no, Yes]\r\nsentences: Hello, Sam.\r\n"
    (tmp_path / "week 1.yaml").write_bytes(good.encode())
    (tmp_path / "week 2.yml").write_text("version: 1\nsigns:\n  - hello\n  - pasport\n")
    lessons, faults = standing_lessons(tmp_path, SIGNS, "vic")
    assert (lessons[-1].title, glosses(lessons[-1])) == ("week 1", ["NO", "YES"])
    assert lessons[-1].sentences == ("Hello, Sam.",)
    assert len(faults) == 1 and "week 2.yml:4: no sign 'pasport'" in faults[0]


def test_a_rejected_sign_is_not_taught():
    signs = Dictionary([*SIGNS, SIGNS.find("HELLO").reviewed("A reviewer", "2027-01-01", "rejected")])
    assert "HELLO" not in glosses(find_lesson("greetings", signs))
    with pytest.raises(LipsignError, match="rejected"):
        find_lesson("hello, yes", signs)


def test_a_card_speaks_to_learners():
    assert [sign_card(SIGNS.find(g)).title for g in ("POSS2", "DONT-KNOW", "B")] == [
        "Your / yours",
        "Don't know",
        "B",
    ]
    hello = SIGNS.find("HELLO")
    cited = replace(hello, evidence=replace(hello.evidence, note="As in the reference."))
    assert sign_card(cited).advice == ["Face: smile."]
    card = sentence_card("Where is Sam?", SIGNER)
    assert [label.text for label in card.script.labels] == ["S-A-M", "WHERE"]
    assert card.marks_of(3) == ("wh-question",)
    assert card.advice == ["Lower your eyebrows over the question."]
