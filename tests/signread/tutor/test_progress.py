import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auslan_anim.saying import Signer
from signread.tutor.cards import cards_of
from signread.tutor.lesson import find_lesson
from signread.tutor.progress import Memory, Progress
from signread.tutor.quiz import sign_quiz, spelling_quiz

DAY_S = 86400
SIGNER = Signer()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tutor" / "progress.json"


def test_a_daily_learner_meets_a_known_sign_less_and_less(path):
    met = []
    for day in range(70):
        progress = Progress(path, clock=lambda day=day: day * DAY_S + (day % 2) * 3600)
        if not day or progress.due("making"):
            met.append(day)
            progress.record("making", {"sign:A": True})
            progress.record("making", {"sign:A": True})  # cramming gains nothing
    assert met == [0, 1, 4, 11, 27, 62]
    progress.record("making", {"sign:A": False})
    assert (progress.due("making"), progress.due("reading")) == (["sign:A"], [])


@given(st.lists(st.tuples(st.booleans(), st.floats(0, 100 * DAY_S))))
def test_a_card_is_due_at_once_exactly_when_it_was_missed(answers):
    memory, now_s = Memory(), 0.0
    for right, wait_s in answers:
        now_s += wait_s
        memory = memory.after(right, now_s)
        assert (memory.due_s > now_s) == right and memory.due_s <= now_s + 90 * DAY_S


def test_two_windows_lose_nothing_of_each_other(path):
    windows = Progress(path), Progress(path)
    windows[0].choose(left_handed=True)
    windows[1].choose(strictness="strict")

    def learn(number):
        for n in range(20):
            windows[number].record("making", {f"sign:{number}-{n}": False})

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(learn, (0, 1)))
    later = Progress(path)
    assert len(later.due("making")) == 40
    assert (later.settings.left_handed, later.settings.strictness) == (True, "strict")


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"version": 1, "maki', b"\xff\xfe", b"[]", b'{"version": 1, "making": {"a": {"box": 99}}}'],
)
def test_a_damaged_file_is_kept_and_named(path, damage):
    progress = Progress(path)
    progress.record("making", {"sign:A": False})
    for number in 1, 2:
        path.write_bytes(damage)
        progress.record("making", {f"sign:{number}": False})
        kept = path.with_name(f"progress.damaged-{number}.json")
        assert kept.read_bytes() == damage and str(kept) in progress.problem
    assert len(Progress(path).due("making")) == 3


def test_a_newer_file_is_left_alone(path):
    path.parent.mkdir()
    path.write_text(newer := json.dumps({"version": 2, "making": "otherwise"}))
    progress = Progress(path)
    progress.record("making", {"sign:A": True})
    assert path.read_text() == newer and "newer lipsign" in progress.problem
    assert progress.memory("making", "sign:A").box == 1


def test_what_could_not_be_saved_is_saved_later(path):
    path.parent.write_text("a file, where the folder should be")
    progress = Progress(path)
    progress.record("making", {"sign:A": False})
    assert "not being saved" in progress.problem
    path.parent.unlink()
    progress.record("making", {"sign:B": False})
    assert not progress.problem and sorted(Progress(path).due("making")) == ["sign:A", "sign:B"]


def test_a_quiz_asks_what_is_due_and_repeats_a_miss(path):
    progress, cards = Progress(path), cards_of(find_lesson("alphabet", SIGNER.dictionary), SIGNER)
    progress.record("reading", {card.key: card.title != "Q" for card in cards})
    quiz, asked = sign_quiz(cards, SIGNER, progress, Random(0)), []
    while question := quiz.question:
        asked.append(title := question.card.title)
        assert title in question.choices and len(set(question.choices)) == 4
        quiz.answer("" if title == "Q" else title)
        quiz.answer(title)  # too late
        quiz.go_on()
    assert (len(asked), asked.count("Q"), asked[-1], quiz.score) == (11, 2, "Q", 9)
    assert progress.due("reading") == ["sign:Q"]


def test_a_quiz_of_one_sign_borrows_rivals_and_does_not_mouth_the_answer(path):
    cards = cards_of(find_lesson("ask", SIGNER.dictionary), SIGNER)
    question = sign_quiz(cards, SIGNER, Progress(path), Random(1)).question
    assert len(question.choices) == 4 and "Question" not in question.choices
    assert question.card.script.cues[0].word == ""


def test_spelling_uses_known_letters_and_marks_each(path):
    progress = Progress(path)
    progress.record("making", {f"sign:{letter}": True for letter in "CAT"})
    quiz = spelling_quiz(SIGNER, progress, Random(0))
    assert {each.card.title for each in quiz.questions[:1]} == {"cat"}
    assert [sign.gloss for sign in quiz.question.card.signs] == ["C", "A", "T"]
    assert quiz.question.is_answered_by(" C-a-T ")
    quiz.answer("cot")
    assert progress.due("reading") == ["sign:A"]
