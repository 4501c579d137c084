import json

import pytest

from auslan_anim.export import Staging, export
from auslan_anim.saying import Signer
from avcore.subtitles import Timed
from signread.english import gloss_line, to_english
from signread.english.seeing import glosses_of
from signread.synthesis import Seen

SIGNER = Signer()


def translated(line, *movements):
    """A sign a second. `_` is a second of rest, and a sign in lower case is unsure."""
    seen = [
        Seen(name.upper(), n, n + 0.8, 0.9, name.isupper(), ("OTHER",))
        for n, name in enumerate(line.split())
        if name != "_"
    ]
    found = glosses_of(seen, [Timed(*each) for each in movements], SIGNER.dictionary)
    return [to_english(each, SIGNER.dictionary) for each in found]


@pytest.mark.parametrize(
    ("line", "movements", "expected"),
    [
        ("PRO2 DEAF", [], "You are Deaf."),
        ("PRO2 DEAF", [("brows-up", 0, 2)], "Are you Deaf?"),
        ("PRO1 HAVE TICKET", [("head-shake", 1, 3)], "I do not have a ticket."),
        ("NO PRO1 SICK", [("head-shake", 0, 1.9)], "No, I am sick."),
        ("PRO1 HAVE TICKET", [("brows-down", 0, 3)], "I have a ticket."),
        ("PRO2 WANT WHAT NOW", [("brows-down", 0, 4)], "What do you want now?"),
        ("POSS1 LUGGAGE HEAVY", [("brows-up", 0, 2)], "My bag is heavy."),
        ("PRO2 FEEL SICK SIT", [("brows-up", 0, 3)], "If you feel sick, sit."),
        ("ONE TWO _ THREE", [], "12 and three."),
        ("YES _ _ _ THANK-YOU", [], "Yes. Thank you."),
    ],
)
def test_the_face_and_the_pauses_are_grammar(line, movements, expected):
    assert " ".join(each.text for each in translated(line, *movements)) == expected


def test_an_unsure_sign_is_neither_guessed_nor_dropped():
    (result,) = translated("PRO1 NEED doctor")
    assert (result.text, gloss_line(result.glosses)) == ("I need [unsure sign].", "PRO1 NEED [?]")
    assert result.notes == ("sign 3 is unsure; it may be DOCTOR or OTHER",)


def test_a_synthetic_video_of_a_question(command, tmp_path):
    export(video := tmp_path / "question.mp4", SIGNER.say("Are you Deaf?").animation, Staging((640, 640)))
    done = command("signread", "translate", video, "--only", "pro1, pro2, deaf, help, ticket", "--json")
    assert json.loads(done.stdout)["text"] == "Are you Deaf?"
