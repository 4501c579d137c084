"""Sentences of the desks that the shipped signs could turn into something else, and dangerous."""

import pytest

from auslan_anim.translation import translate
from vocab.dictionary import Dictionary

MISLEADING = {
    "SWALLOW": ("Take the tablet under your tongue.", "Take two capsules with the inhaler."),
    "ALL": ("Take one tablet every other day.",),
    "ALWAYS": ("Take it regularly.", "What is your usual dose?"),
    "BUT": ("Anything but nuts is fine.", "Take all your tablets but the blue one.", "Hold on to the rail."),
    "MAYBE": ("You may not drive today.", "You may not lift anything."),
    "SOON": ("You nearly died.",),
    "STAND-UP": ("Get on the bed.",),
    "RIGHT": ("Is it the right one or the left one?", "Take the second right.", "Is this the right leg?"),
    "RIGHTWARD": ("Is this the right leg?",),
    "KEEP": ("Keep away from children.", "Keep out of the sun."),
    "PILL": ("Put your tablet in the tray.", "Are you on the pill?"),
    "MORE": ("Your blood pressure is 140 over 90.",),
    "NEED": ("You must have fallen.",),
    "NOT-ALLOWED": ("You must not have eaten.",),
    "BACKWARD": ("Your flight has been moved back two hours.",),
    "ITCH": ("Do you have a rash?",),
    "POSSIBLE": ("It is likely to hurt.",),
    "LIE": ("Lie face down.", "Lay your arm here.", "Can you lie?"),
    "BIRD": ("Have you had chicken pox?",),
}


@pytest.fixture(scope="module")
def shipped():
    return Dictionary.open()


@pytest.mark.parametrize("sign", MISLEADING)
def test_a_sign_that_would_mislead_is_not_used(shipped, sign):
    assert sign in shipped
    for text in MISLEADING[sign]:
        assert sign not in [each.gloss for each in translate(text, shipped)[0].signs if each.sign], text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Take one and a half tablets.", "SWALLOW 1.5 PILL"),
        ("Take 2 and a half tablets.", "SWALLOW 2.5 PILL"),
        ("Do not drink and drive.", "fs:NOT DRINK fs:AND DRIVE"),
        ("It's not that bad.", "PRO3 fs:NOT VERY BAD"),
        ("You have only one bag.", "PRO2 HAVE ONLY 1 LUGGAGE"),
        ("You'd better not drive.", "PRO2 fs:SHOULD fs:NOT DRIVE"),
        ("If you have a boarding pass, sit.", "fs:IF PRO2 HAVE fs:BOARDING TICKET, SIT"),
        ("Would you rather sit here?", "PRO2 PREFER SIT HERE?"),
        ("Come back the day after tomorrow.", "COME-BACK DAY fs:AFTER TOMORROW"),
        ("Come back a week on Friday.", "COME-BACK ONE fs:WEEK FRIDAY"),
    ],
)
def test_amounts_denials_and_dates_keep_their_meaning(shipped, text, expected):
    assert translate(text, shipped)[0].gloss == expected


def test_what_would_have_happened_gets_a_note(shipped):
    assert "would have happened" in translate("If you had taken it, you would be dead.", shipped)[0].notes[0]
    assert not translate("If you take it, you will sleep.", shipped)[0].notes
