"""Numbers, money, codes, clock times and dates, each joined into one word."""

import re
from collections.abc import Sequence
from dataclasses import replace

from auslan_anim.translation.english.word import listed
from auslan_anim.translation.english.wordlists import DAYS, DURATIONS, MONTHS, PERIODS, WEEKDAYS
from signread.english.words import Word, at

_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DIGITS = {name: str(digit) for digit, name in enumerate(_DIGIT_NAMES)}
_PARTS_OF_DAY = listed("morning afternoon evening night")
_EVENING_HOURS = range(5, 12)  # any other hour with NIGHT may be before or after midnight

# How many words were joined, and what they became.
Joined = tuple[int, dict[str, str]] | None


def with_amounts(words: Sequence[Word]) -> list[Word]:
    """`words`, with each amount and each phrase that says when made into one."""
    for join in (_digits, _amount, _time):
        result: list[Word] = []
        index = 0
        while index < len(words):
            end = next((n + 1 for n in range(index, len(words)) if words[n].pause), len(words))
            count, forms = join(words[index:end]) or (1, dict(words[index].forms))
            index += count
            result.append(replace(words[index - 1], forms=forms))
        words = result
    return list(words)


def _digits(words: Sequence[Word]) -> Joined:
    """A number with no sign of its own is made digit by digit."""
    count = next((n for n, word in enumerate(words) if word.text not in _DIGITS), len(words))
    return (count, {"NUM": "".join(_DIGITS[word.text] for word in words[:count])}) if count > 1 else None


def _amount(words: Sequence[Word]) -> Joined:
    first, second, third, fourth = (at(words, n) for n in range(4))
    if first.tag == "LETTERS" and second.tag == "NUM" and second.text.isdecimal():
        return 2, {"LETTERS": first.text + second.text}
    if first.tag != "NUM" or not first.text[-1].isdecimal():
        return None
    if second.text in ("dollar", "dollars"):
        if third.text.isdecimal() and len(third.text) <= 2 and fourth.text == "cent":
            return 4, {"AMOUNT": f"${first.text}.{third.text:0>2}"}
        return 2, {"AMOUNT": f"${first.text}"}
    if second.text == "percent":
        return 2, {"AMOUNT": f"{first.text}%"}
    if second.tag == "LETTERS" and len(second.text) == 1:
        return 2, {"LETTERS": first.text + second.text}
    if second.tag == "NUM":  # the groups of a telephone number
        count = next((n for n, word in enumerate(words) if word.tag != "NUM"), len(words))
        count -= "N" in at(words, count).forms or at(words, count).tag == "NAME"
        return count, {"NUM": " ".join(word.text for word in words[:count])}
    return (1, {"AMOUNT": first.text}) if first.text.startswith("$") else None


def _time(words: Sequence[Word]) -> Joined:
    first, second, third = (at(words, n).text.lower() for n in range(3))
    tags = [at(words, n).tag for n in range(3)]
    if first == "time" and tags[1] == "NUM":
        count, clock = _clock(words[1:])
        return count + 1, {"TIME": f"at {clock}", "AMOUNT": clock}
    if tags[0] == "NUM" and (":" in first or second in ("am", "pm")):
        count, clock = _clock(words)
        return count, {"TIME": f"at {clock}", "AMOUNT": clock}
    if tags[0] == "NUM" and second in MONTHS:
        year = third * bool(re.fullmatch(r"\d{4}", third))
        date = f"{first} {second.title()} {year}".strip()
        return 2 + bool(year), {"TIME": f"on {date}", "AMOUNT": date}
    if tags[0] == "NUM" and second.removesuffix("s") in DURATIONS and third in ("ago", "past"):
        return 3, {"TIME": f"{_lasting(first, second)} ago"}
    if first == "later" and tags[1] == "NUM" and third.removesuffix("s") in DURATIONS:
        return 3, {"TIME": f"in {_lasting(second, third)}"}
    if first in ("next", "last", "this", "every") and second.removesuffix("s") in PERIODS | WEEKDAYS:
        period = f"{first} {second.title() if second in WEEKDAYS else second}"
        return 2, {"TIME": period}
    part = f" {second}" * (second in _PARTS_OF_DAY)
    if first in DAYS or first.startswith(("this ", "last ")):
        return 1 + bool(part), {"TIME": first + part}
    if first in WEEKDAYS:
        return 1 + bool(part), {"TIME": f"on {first.title()}{part}", "AMOUNT": first.title() + part}
    if first in MONTHS and tags[0] == "NAME":
        return 1, {"TIME": f"in {first.title()}", "AMOUNT": first.title()}
    if first in _PARTS_OF_DAY:
        return 1, {"TIME": "at night" if first == "night" else f"in the {first}", "N": first}
    return None


def _clock(words: Sequence[Word]) -> tuple[int, str]:
    time, part = words[0].text, at(words, 1).text.lower()
    hour = time.partition(":")[0]
    if part == "night" and not (hour.isdecimal() and len(hour) <= 2 and int(hour) in _EVENING_HOURS):
        return 2, f"{time} at night"
    if part in _PARTS_OF_DAY | {"am", "pm"}:
        return 2, f"{time} {'am' if part in ('morning', 'am') else 'pm'}"
    return 1, time


def _lasting(count: str, unit: str) -> str:
    return f"{count} {unit.removesuffix('s')}{'s' * (count not in ('1', 'one'))}"
