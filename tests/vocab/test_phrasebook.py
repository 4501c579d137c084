import pytest

from avcore.errors import LipsignError
from vocab.phrasebook import MOST_BYTES, Slot, load_phrasebook, shipped_names

OWN = """\
version: 1
slots:
  Full name: {kind: name, example: Sam}
  price: {kind: money, example: 5}
  count: {kind: number, example: 2}
topics:
  - topic: Paying
    phrases:
      - No
      - "{full name}, pay {Price} for {count}."
"""


@pytest.fixture
def book(tmp_path):
    def saved(text=OWN, encoding="utf-8"):
        (tmp_path / "desk.yaml").write_bytes(text.encode(encoding))
        return load_phrasebook(tmp_path / "desk.yaml")

    return saved


@pytest.mark.parametrize("name", ["airline", "hospital"])
def test_each_desk_has_its_phrases(name):
    phrases = load_phrasebook(name).phrases
    assert name in shipped_names()
    assert len({phrase.text for phrase in phrases}) == len(phrases) >= 60
    assert sum(bool(phrase.slots) for phrase in phrases) >= 10
    assert not any("{" in phrase.example for phrase in phrases)


def test_slots_are_filled_as_translation_reads_them(book):
    no, pay = book().phrases
    assert (no.text, no.topic, book().title) == ("No", "Paying", "desk")
    assert (
        pay.fill({"full_name": "rose {count}", "price": "12.50", "count": " 3"})
        == "Rose {Count}, pay $12.50 for 3."
    )
    assert book().search("PAYING count") == [pay]
    assert book(OWN.replace("\n", "\r\n"), "utf-8-sig") == book()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"price": " "}, "fill in price"),
        ({"count": "many"}, "must be a number"),
        ({"cont": "1"}, "mean count"),
    ],
)
def test_a_bad_value_is_named(book, change, complaint):
    with pytest.raises(LipsignError, match=complaint):
        book().phrases[1].fill({"full_name": "Sam", "price": "5", "count": "2"} | change)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("version: 1", "version: 2", ":1: .*only version 1"),
        ("version: 1\n", "", "'version' is missing"),
        ("kind: money", "kind: mony", ":4: .*mean money"),
        ("example: 2", "example: two", ":5: count must be a number"),
        ("{Price}", "{prise}", ":10: .*mean price"),
        ("{Price}", "{Price", ":10: a brace"),
        ("- No", "- Note: no", ":9: .*in quotes"),
        ("phrases:", "phrase:", "mean phrases"),
        ("- No", "- " + "No" * MOST_BYTES, "limit of 1 MB"),
    ],
    ids=range(9),
)
def test_a_mistake_is_reported_with_its_line(book, old, new, complaint):
    with pytest.raises(LipsignError, match=complaint):
        book(OWN.replace(old, new))


def test_unreadable_books_are_named(book):
    with pytest.raises(LipsignError, match="save it as UTF-8"):
        book(encoding="utf-16")
    with pytest.raises(LipsignError, match="did you mean airline"):
        load_phrasebook("airlines")


def test_search_prefers_the_start_of_a_word():
    hospital = load_phrasebook("hospital")
    assert [phrase.text for phrase in hospital.search("see dr")] == ["You will see Dr {doctor}."]
    assert all("address" not in phrase.text for phrase in hospital.search("dr"))
    assert "What is your address?" in [phrase.text for phrase in hospital.search("ddres")]


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("930", "9:30"),
        ("1405", "14:05"),
        ("9 30 am", "9:30 am"),
        ("9.30pm", "9:30pm"),
        ("12", "12"),
        ("noon",) * 2,
    ],
)
def test_a_time_gets_its_colon(typed, written):
    assert Slot("time", kind="time").written(typed) == written


def test_a_merge_conflict_is_named_with_its_line(tmp_path):
    (path := tmp_path / "ours.yaml").write_text(
        "version: 1\n<<<<<<< HEAD\ntitle: A\n=======\ntitle: B\n>>>>>>> b\n"
    )
    with pytest.raises(LipsignError, match=r"2: git left a merge conflict"):
        load_phrasebook(path)
