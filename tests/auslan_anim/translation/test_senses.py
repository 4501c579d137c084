import re

import lemminflect
import pytest

from auslan_anim.translation import senses
from auslan_anim.translation.english.lexicon import lemmas
from vocab.dictionary import Dictionary

# A sign, a sentence in its sense, and sentences with the same word in another.
HOMOGRAPHS = [
    ("BOOK", "Your book is here.", "Can I book a seat?", "book a seat", "You are booked."),
    ("LEFT-SIDE", "Does your left arm hurt?", "The flight has left.", "There are no seats left."),
    ("DEPART", "The flight has left.", "I left my bag here.", "Turn left.", "How many are left?"),
    ("CORRECT", "Is that right?", "Turn right.", "It is on your right.", "Wait right here."),
    ("PENALTY", "You must pay a fine.", "That's fine.", "I feel fine."),
    ("PATIENCE", "Please be patient.", "The patient is here.", "Are you a patient?"),
    ("GIFT", "This is a present.", "Present your passport.", "Is the doctor present?"),
    ("SECONDLY", "Take the second door.", "Wait a second.", "Wait 30 seconds."),
    ("MAY-MONTH", "Come in May.", "You may go.", "May I help?", "My name is May."),
    ("CAN", "Can you come?", "Is there a can in your bag?"),
    ("SPINE", "Does your back hurt?", "Come back.", "Sit at the back."),
    ("COINS", "Here is your change.", "Change your seat.", "There is a gate change."),
    ("FINAL", "This is the last flight.", "I came last week.", "It will last an hour."),
    ("NO-COST", "The drinks are free.", "Are you free tomorrow?", "Is this seat free?"),
    ("GOOD", "I feel well.", "Well, you can pay.", "The well is dry."),
    ("GENTLE", "You are very kind.", "What kind of pain is it?"),
    ("NASTY", "That dog is mean.", "What does that mean?"),
    ("ENJOY", "I like dogs.", "It looks like a dog.", "Would you like a seat?"),
    ("RAILWAY", "The train is late.", "We train nurses."),
    ("NOTICEBOARD", "Look at the board.", "You can board now.", "Welcome on board."),
    ("LAMP", "The light is red.", "Your bag is light."),
    ("ALL", "Every bag is here.", "Come every day.", "Take one tablet twice a day."),
    ("ROSE", "This is a rose.", "my name is rose white", "Rose is here.", "Please see Rose."),
    ("WHITE", "The bag is white.", "Dr. White is here.", "mr white is here", "MY NAME IS ROSE WHITE"),
    ("BILL", "Here is the bill.", "Tell Bill.", "Bill is here."),
    ("EAR", "Does your ear hurt?", "Come early."),
    ("WILL", "Will Anna come?", "Will Smith is here."),
    ("SYDNEY", "I am going to Sydney.", "My name is Sydney."),
]


@pytest.mark.parametrize("case", HOMOGRAPHS, ids=lambda case: case[0])
def test_a_sign_is_used_only_in_its_own_sense(gloss, case):
    sign, fitting, *others = case
    assert sign in gloss(fitting).split()
    for text in others:
        assert sign not in gloss(text).split(), text


def test_an_entry_for_the_other_sense_is_found(gloss, signs, entry):
    both = Dictionary([*signs, entry("RESERVE", "book", "verb", "to reserve")])
    assert gloss("Book a book.", both) == "RESERVE BOOK"


def test_the_senses_that_an_editor_is_told_of_make_an_entry_usable(gloss, entry):
    assert senses.told_apart_by("Left") == ["remaining", "side"]
    for sense, used in ("", False), ("remaining", False), ("side", True):
        mine = Dictionary([*Dictionary.open(), entry("MINE", "left", "adjective", sense)])
        assert ("MINE" in gloss("Is your left arm sore?", mine)) == used


def test_an_idiom_is_not_signed_by_its_parts(gloss):
    assert gloss("Do not give up.") == "NOT fs:GIVE fs:UP"


def test_a_synonym_is_used_only_when_the_word_has_no_sign(gloss, signs, entry):
    assert gloss("physician") == "DOCTOR"
    assert gloss("physician", Dictionary([*signs, entry("PHYSICIAN", "physician", "noun")])) == "PHYSICIAN"


@pytest.mark.parametrize(
    ("text", "swallowed"),
    [
        ("Take two tablets.", True),
        ("Take 10 units of insulin.", False),
        ("Take 5 mg twice a day.", False),
        ("Take these tablets to the pharmacy.", False),
    ],
)
def test_only_pills_are_said_to_be_swallowed(gloss, text, swallowed):
    assert ("SWALLOW" in gloss(text, Dictionary.open())) == swallowed


def test_every_row_of_the_tables_is_well_formed():
    for word, rows in senses.table().items():
        for row in rows:
            assert re.fullmatch("[nvarpcdmiot]*", row.pos), word
            assert not row.when or "_" in row.when, word
            assert not row.when or not senses._pattern(row.when).search(" < > "), word


def test_no_row_with_a_context_lies_behind_one_that_always_applies():
    for word, rows in senses.table().items():
        for number, row in enumerate(rows):
            always = [earlier.pos for earlier in rows[:number] if not earlier.when]
            assert not row.when or not any(not pos or set(row.pos or "?") <= set(pos) for pos in always), word


@pytest.mark.parametrize("word", ["bags", "left", "saw", "lying", "heavier", "colour", "zebra", "qqq"])
def test_the_table_is_read_as_its_own_library_reads_it(word):
    theirs = {kind.lower(): forms[0] for kind, forms in lemminflect.getAllLemmas(word).items()}
    assert lemmas(word) == theirs
