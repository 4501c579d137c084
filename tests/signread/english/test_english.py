import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from avcore.errors import LipsignError
from benchmarks import english as round_trip
from signread.english import gloss_line, read_glosses, to_english
from vocab.dictionary import Dictionary

SIGNS = Dictionary.open()


def english(line):
    return " ".join(to_english(sentence, SIGNS).text for sentence in read_glosses(line))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("POSS2 PASSPORT WHERE?", "Where is your passport?"),
        ("WHERE TOILET", "Where is the toilet?"),
        ("LUGGAGE, PRO2 HAVE HOW MANY?", "How many bags do you have?"),
        ("HOW-MANY LUGGAGE PRO2 HAVE?", "How many bags do you have?"),
        ("WHO WILL HELP PRO1 WHO?", "Who will help me?"),
        ("POSS2 MOTHER NEED DOCTOR?", "Does your mother need a doctor?"),
        ("PRO2 DEAF PRO2?", "Are you Deaf?"),
        ("PRO2 HAVE LUGGAGE, RIGHT?", "You have a bag, right?"),
        ("PRO2 KNOW, WHERE TOILET?", "Do you know where the toilet is?"),
        ("PRO1 DONT-KNOW TOILET WHERE", "I do not know where the toilet is."),
        ("POSS2 TICKET, PRO1 CAN fs:NOT FIND", "I cannot find your ticket."),
        ("PRO2 NOT-YET PAY", "You have not paid yet."),
        ("PRO1 LIKE COFFEE NOT", "I do not like coffee."),
        ("PRO1 HAVE TICKET [head-shake]", "I do not have a ticket."),
        ("PRO1 NOT SICK [head-shake]", "I am not sick."),
        ("NO [head-shake], PRO1 SICK", "No, I am sick."),
        ("fs:NO fs:INTERPRETER HERE", "No interpreters are here."),
        ("PRO1 HAVE TICKET NO", "I do not have a ticket."),
        ("NO PROBLEM", "No problem."),
        ("PRO1 NO EAT", "I do not eat."),
        ("PRO2 NOT-ALLOWED SMOKE HERE", "You are not allowed to smoke here."),
        ("PRO1-PLURAL HELP PRO3", "We help him or her."),
        ("NURSE-HOSPITAL PRO3 WILL SEE PRO1-PLURAL", "The nurse will see us."),
        ("PRO1 EAT FINISH", "I ate."),
        ("PRO2 PAY fs:FINISH?", "Did you pay?"),
        ("fs:PAST PRO1-PLURAL SICK", "We were sick."),
        ("YESTERDAY STORE PRO1 GO", "I went to the store yesterday."),
        ("TOMORROW DOCTOR SEE PRO2", "The doctor will see you tomorrow."),
        ("2 DAY fs:AGO POSS1 SON COME", "My son came 2 days ago."),
        ("PRO1 HAVE LUGGAGE TWO", "I have two bags."),
        ("ROOM FOUR ZERO TWO", "Room 402."),
        ("LUGGAGE COST 12 DOLLAR 5 fs:CENT", "The bag costs $12.05."),
        ("TIME 7:45 NIGHT POSS2 AEROPLANE GO", "Your flight leaves at 7:45 pm."),
        ("TIME 2 NIGHT PRO1 VOMIT FINISH", "I vomited at 2 at night."),
        ("PRO1 BORN 3 fs:APRIL 1985", "I was born on 3 April 1985."),
        ("POSS1 SIT, 23 fs:A", "My seat is 23A."),
        ("RAIN [condition], PRO1 WILL STAY", "If it rains, I will stay."),
        ("PRO1 CAN fs:NOT COME, WHY PRO1 SICK", "I cannot come because I am sick."),
        ("PRO1 DEAF PRO1 NEED HELP", "I am Deaf, and I need help."),
        ("MEDICINE NEED", "I need medicine."),
        ("HELLO POSS1 NAME fs:ROSE", "Hello, my name is Rose."),
        ("PRO1 NAME S A M", "My name is Sam."),
        ("[?] GOOD", "[unsure sign] good."),
        ("PRO1 [?] TICKET", "I [unsure sign] the ticket."),
    ],
)
def test_wording(line, expected):
    assert english(line) == expected


@pytest.mark.parametrize(
    "typed",
    [
        "poss1 name sam. dont-know",
        "my name S-A-M\r\nDON’T-KNOW\r\n",
        "  PT:POSS1SG   NAME FS:SAM!  don't know",
        '"POSS-1 NAME #SAM." DONT_KNOW',
        "ＭＹ NAME fs-Sam\n\n\nDONT-KNOW++",
    ],
)
def test_glosses_as_people_type_them(typed):
    assert english(typed) == "My name is Sam. I do not know."


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" , . ", "no glosses"),
        ("YES 👍", "cannot read '👍'"),
        ("YES [head-shak]", "did you mean head-shake"),
        ("YES. [neg]", "after the signs"),
        ('{"sentences": 3}', "not the JSON"),
        ("YES " * 401, "more than 400"),
        ("YES. " * 30_000, "100,000"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_glosses_are_named(typed, cause):
    with pytest.raises(LipsignError, match=cause):
        read_glosses(typed)


def test_an_unsure_sign_and_a_bare_head_shake_are_noted():
    result = to_english(read_glosses("PRO1 WANT [?] [head-shake]")[0], SIGNS)
    assert result.text == "I do not want [unsure sign]."
    assert (result.sure, result.negated) == (False, True)
    assert result.notes == ("sign 3 is unsure", "only a shake of the head makes this negative")


_GRAMMAR = (
    "PRO1 PRO2 PRO3 POSS1 CAN WILL FINISH PAST PLEASE WHAT WHERE WHO WHEN WHY HOW-MANY HAVE WANT GO SAY"
)
_MORE = "KNOW OR BUT fs:IF WITH THIS SORRY HERE NOW TIME DOLLAR YESTERDAY SICK DOCTOR TICKET fs:QF RIGHT"
_KEPT = {
    "PASSPORT": "passport",
    "NOT": "not",
    "NEVER": "never",
    "[?]": "unsure",
    "37": "37",
    "fs:ZULU": "zulu",
}
_SIGN = st.one_of(
    st.sampled_from(list(_KEPT)),
    st.sampled_from(f"{_GRAMMAR} {_MORE}".split()),
    st.sampled_from(
        sorted(
            sign.gloss for sign in SIGNS if not re.search("NOT|NEVER|^.$", sign.gloss.replace("DONT", "NOT"))
        )
    ),
)


@settings(max_examples=600)
@given(st.lists(st.tuples(_SIGN, st.sampled_from(["", "", "", ","])), min_size=1, max_size=8), st.booleans())
def test_no_order_of_signs_loses_or_doubles_a_word(signs, asks):
    line = " ".join(sign + pause for sign, pause in signs).rstrip(",") + "?" * asks
    (glosses,) = read_glosses(line)
    result = to_english(glosses, SIGNS)
    assert gloss_line(glosses) == line
    for sign, word in _KEPT.items():
        assert result.text.lower().replace("another", "").count(word) == [each for each, _ in signs].count(
            sign
        )
    assert result.text.endswith("?") or not asks


def test_every_sign_is_worded_with_one_of_its_own_keywords():
    for sign in SIGNS:
        own = {word for keyword in (sign.gloss, *sign.english) for word in round_trip.words_of(keyword)}
        worded = round_trip.words_of(english(sign.gloss))
        assert own & {lemma for word in worded for lemma in round_trip.lemmas(word)}, (sign.gloss, worded)


def test_the_phrasebooks_survive_the_round_trip():
    for sentence in round_trip.phrasebook_sentences():
        returned = round_trip.by_rule(round_trip.glossed(sentence, SIGNS), SIGNS)
        kept = round_trip.survivals(sentence, returned, SIGNS)
        assert all(kept[check] for check in round_trip.CHECKS[:4]), (sentence, returned)


@pytest.mark.parametrize(
    ("returned", "check"),
    [
        ("Do you not pay $60 for the bag?", "type"),
        ("You pay $60 for the bag.", "negation"),
        ("No, you pay $60 for the bag.", "negation"),
        ("You do not pay $6 for the bag.", "numbers"),
        ("You do not pay $60 for the ticket.", "content, same sign"),
    ],
)
def test_the_round_trip_notices_each_loss(returned, check):
    kept = round_trip.survivals("You do not pay $60 for the bag.", returned, SIGNS)
    assert [each for each in round_trip.CHECKS[:4] if not kept[each]] == [check]


def test_the_command_takes_what_gloss_prints(command):
    printed = command("auslan", "gloss", "--json", "Where is your passport? I did not pay.").stdout
    result = json.loads(command("signread", "translate", "--gloss", "-", "--json", input=printed).stdout)
    assert [(each["text"], each["type"], each["negated"]) for each in result["sentences"]] == [
        ("Where is your passport?", "wh-question", False),
        ("I did not pay.", "statement", True),
    ]
    assert "VIDEO or --gloss" in command("signread", "translate", status=2).stderr
