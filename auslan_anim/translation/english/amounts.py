"""Numbers, money, clock times, dates, doses and codes, whether in digits or in words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from auslan_anim.translation.english.numerals import ORDINALS, VALUES, read_number
from auslan_anim.translation.english.word import Word, at, joined, listed
from auslan_anim.translation.english.wordlists import DURATIONS, MONTHS

_NUMBER = r"\d*\.\d+|\d+"
_CURRENCIES = {"$": ("dollar", "cent"), "€": ("euro", "cent"), "£": ("pound", "pence"), "¥": ("yen", "")}
_UNIT_WORDS = {
    "kg": "kilogram", "kgs": "kilogram", "kilo": "kilogram", "kilos": "kilogram", "km": "kilometre",
    "min": "minute", "mins": "minute", "hr": "hour", "hrs": "hour", "sec": "second", "secs": "second",
    "yr": "year", "yrs": "year", "wk": "week", "wks": "week", "mg": "milligram", "ml": "millilitre",
    "cm": "centimetre", "mm": "millimetre", "mcg": "microgram",
}  # fmt: skip
# With no sign, a unit is spelled as its symbol. The symbols for micrograms are too easily taken for mg.
UNIT_SYMBOLS = {
    "kilogram": "kg", "kilometre": "km", "milligram": "mg", "millilitre": "ml", "centimetre": "cm",
    "millimetre": "mm",
}  # fmt: skip
_MONTH_OF = (
    {month[:3]: month for month in MONTHS} | {"sept": "september"} | {month: month for month in MONTHS}
)
_SYMBOL_NAMES = {
    "@": "at",
    ".": "dot",
    "/": "slash",
    "-": "dash",
    "_": "underscore",
    "+": "plus",
    ":": "colon",
}
_SYMBOL_NAMES |= {"?": "query", "=": "equals", "&": "ampersand", "#": "hash", "%": "percent", "~": "tilde"}
_LABELS = listed(
    "flight seat gate row room bed ward level floor counter desk terminal number zone group platform"
)
_BEFORE_CLOCK = listed("at by until till before after around from")
_BEFORE_YEAR = listed("in since year of")
_FRACTIONS = {"1/2": "half", "1/4": "quarter", "3/4": "3 quarter"}


def read_amounts(words: Sequence[Word]) -> list[Word]:
    """`words`, with each amount made one word of `pieces` and tagged NUM, CLOCK, DATE or CODE."""
    words = list(_in_digits(words))
    result: list[Word] = []
    index = 0
    while index < len(words):
        found, length = _clock(words, index) or _date(words, index) or _other(words, index)
        result += found
        index += length
    return result


def _in_digits(words: Sequence[Word]) -> Iterator[Word]:
    keys = [word.key for word in words]
    index = 0
    while index < len(words):
        value, end = read_number(keys, index)
        key, following = str(value), at(words, index + 1).key
        if keys[index] in ("double", "triple") and VALUES.get(following, 0 if following == "oh" else 10) < 10:
            key, end = str(VALUES.get(following, 0)) * (2 + (keys[index] == "triple")), index + 2
        elif keys[index] in ("oh", "o") and VALUES.get(following, 10) < 10 and _amid_digits(keys, index):
            key, end = f"0{VALUES[following]}", index + 2
        elif keys[index].isdigit() and keys[index + 1 : index + 4] == ["and", "a", "half"]:
            key, end = f"{keys[index]}.5", index + 4
        elif end == index or (key == "1" and end == index + 1 and at(words, index - 1).key == "no"):
            yield words[index]
            index += 1
            continue
        elif (
            value in (19, 20)
            and 10 <= (years := read_number(keys, end))[0] < 100
            and at(words, index - 1).key in _BEFORE_YEAR
        ):
            key, end = f"{value}{years[0]}", years[1]
        elif at(words, end).key == "point" and (decimals := _digit_run(keys, end + 1)):
            key, end = f"{key}.{decimals}", end + 1 + len(decimals)
        elif keys[end : end + 3] == ["and", "a", "half"]:
            key, end = f"{key}.5", end + 3
        elif (
            value in (20, 30)
            and ORDINALS.get(at(words, end).key, 10) < 10
            and _near_month(words, index, end + 1)
        ):
            key, end = f"{value + ORDINALS[keys[end]]}th", end + 1
        yield joined(words[index:end], key)
        index = end


def _amid_digits(keys: Sequence[str], index: int) -> bool:
    return any(key in VALUES for key in (*keys[max(0, index - 1) : index], *keys[index + 2 : index + 3]))


def _digit_run(keys: Sequence[str], start: int) -> str:
    digits = ""
    for key in keys[start:]:
        if VALUES.get(key, 0 if key == "oh" else 10) > 9:
            break
        digits += str(VALUES.get(key, 0))
    return digits


def _near_month(words: Sequence[Word], start: int, end: int) -> bool:
    return any(at(words, index).key in MONTHS for index in (start - 2, start - 1, end, end + 1))


def _number(digits: str, tag: str = "NUM") -> Word:
    return Word("0" * digits.startswith(".") + digits, tag=tag)


def _noun(key: str) -> Word:
    return Word(key, tag="N", lemma=key)


def _whole(word: Word, most: int) -> int | None:
    return int(word.key) if re.fullmatch(r"\d\d?", word.key) and int(word.key) <= most else None


Found = tuple[list[Word], int]  # what was read, and how many words that took


def _clock(words: Sequence[Word], start: int) -> Found | None:
    word, following = words[start], at(words, start + 1)
    before, end = at(words, start - 1).key, start + 1
    hour = _whole(at(words, start + 2), 12)
    past = {"half": 30, "quarter": 15}.get(word.key, _whole(word, 29) if following.key == "past" else None)
    if past and hour and (following.key == "past" or (following.key, past) == ("to", 15)):
        hours, minutes = (hour, past) if following.key == "past" else (hour - 1 or 12, 45)
        if following.key == "to" and hour == 12 and at(words, start + 3).key in ("am", "pm"):
            return None  # the quarter before noon is not pm
        time, half, end, sure = f"{hours}:{minutes:02}", "", start + 3, True
    elif match := re.fullmatch(r"([01]?\d|2[0-4])(?:([:.]?)([0-5]\d))?(?:([ap])\.?m\.?)?", word.key):
        time, half, sure = match[1] + (f":{match[3]}" if match[3] else ""), match[4] or "", match[2] == ":"
        if not match[3] and not half and len(following.key) == 2 and _whole(following, 59) is not None:
            time, end = f"{time}:{following.key}", start + 2
            sure = before == "at" and not following.text.isdigit() and not _is_measure(at(words, end))
    else:
        return None
    after = at(words, end).key
    if not half and after in ("am", "pm") and at(words, end + 1).key != "i":
        half, end = after[0], end + 1
    elif not half and after in ("a", "p") and at(words, end + 1).key == "m":
        half, end = after, end + 2
    elif "." in word.key and before in _BEFORE_CLOCK:
        sure = not _is_measure(at(words, end)) and after not in ("percent", "degrees")
    elif after == "o'clock":
        sure, end = True, end + 1
    elif before == "at" and time.isdigit() and 0 < int(time) <= 12:
        sure = after in ("", ",", ";", "in", "on", "and", "today", "tomorrow", "tonight", "this", "every")
    if not (sure or half):
        return None
    pieces = [
        _noun("time"),
        _number(time.removesuffix(":00") if int(time.split(":")[0]) in range(1, 13) else time),
    ]
    return [joined(words[start:end], time, "CLOCK", pieces=pieces + _part_of_day(time, half))], end - start


def _is_measure(word: Word) -> bool:
    return word.key in _UNIT_WORDS or word.key.removesuffix("s") in {
        *DURATIONS,
        *_UNIT_WORDS.values(),
        "dollar",
    }


def _part_of_day(time: str, half: str) -> list[Word]:
    hour = int(time.split(":")[0])
    if half == "a" and 1 <= hour <= 11:
        return [_noun("morning")]
    if half == "p":
        return [_noun("afternoon" if hour % 12 < 6 else "night")]
    return [Word("am", tag="LETTERS")] if half else []


def _day(word: Word) -> str:
    match = re.fullmatch(r"0?([1-9]|[12]\d|3[01])(st|nd|rd|th)?", word.key)
    return match[1] if match else str(ORDINALS.get(word.key, ""))


def _date(words: Sequence[Word], start: int) -> Found | None:
    word, following = words[start], at(words, start + 1)
    if re.fullmatch(r"\d{1,2}([/.-])\d{1,2}\1(\d\d|\d{4})|\d{4}([/.-])\d\d?\3\d\d?", word.key):
        digits = re.sub(r"\D", "/", word.key)
        return [joined([word], digits, "DATE", pieces=[_number(digits)])], 1
    if _day(word) and at(words, start - 1).key not in _LABELS:
        month, day = start + 1 + (following.key == "of"), start
    elif word.key in _MONTH_OF and _day(at(words, day := start + 1 + (following.key == "the"))):
        month = start
    else:
        return None
    end = max(month, day) + 1
    name, after = _MONTH_OF.get(at(words, month).key), at(words, end)
    if not name or _is_measure(after):
        return None
    if name == "may" and not _is_may(words, start, month, end):
        return None
    pieces = [_number(_day(words[day])), Word(name, tag="MONTH", lemma=name)]
    year = end + (after.key == ",")
    if re.fullmatch(r"(19|20)\d\d", at(words, year).key):
        pieces, end = [*pieces, _number(words[year].key, "DIGITS")], year + 1
    elif at(words, year).key in ("19", "20") and re.fullmatch(r"\d\d", at(words, year + 1).key):
        pieces, end = [*pieces, _number(words[year].key + words[year + 1].key, "DIGITS")], year + 2
    return [joined(words[start:end], name, "DATE", pieces=pieces)], end - start


def _is_may(words: Sequence[Word], start: int, month: int, end: int) -> bool:
    """Whether "may" beside a number is the month, as it is not in "those under 5 may board"."""
    after = at(words, end).key
    dated = at(words, start - 1).key in ("on", "the") or at(words, month - 1).key == "of"
    return dated or not after.isalpha() or after in ("at", "and", "to", "in") or words[month].text == "May"


def _other(words: Sequence[Word], start: int) -> Found:
    word, before, following = words[start], at(words, start - 1), at(words, start + 1)
    key = re.sub(r",(?=\d{3})", "", word.key).replace(",", ".") if word.typed else word.key

    def amount(*pieces: Word, tag: str = "NUM", length: int = 1) -> Found:
        return [joined(words[start : start + length], key, tag, pieces=pieces)], length

    if word.tag == "CODE":
        return amount(*_code(key), tag="CODE")
    if key == "-":
        is_phone = len(following.key) > 2 and len(before.key) > 2 and before.key.startswith("0")
        return [Word(",", tag="COMMA") if is_phone else replace(word, key="to")], 1
    if key == "/":
        return [replace(word, key="per" if _is_measure(following) else "or")] * (following.key != "or"), 1
    if not re.search(r"\d", key):
        if re.search(r"\d", before.key) and key in _UNIT_WORDS:
            return [replace(word, key=_UNIT_WORDS[key], lemma=_UNIT_WORDS[key], tag="NS")], 1
        return [word], 1
    sign = [_noun("minus" if "-" in key[:2] else "plus")] if re.match(r"[-+]|[$€£¥]-", key) else []
    bare = key.replace("-", "", 1).lstrip("+") if sign else key
    if match := re.fullmatch(rf"([a-z]*)([$€£¥])({_NUMBER})([a-z]*)", bare):
        scaled = following.key in ("100", "1000", "1000000") and following.text.isalpha()
        scale = [_noun(following.text.lower())] if scaled else _code(match[4])
        return amount(*sign, *_code(match[1]), *_money(match[3], match[2], scale), length=1 + scaled)
    if bare in _FRACTIONS and before.key != "on":
        parts = [_number(part) if part.isdigit() else _noun(part) for part in _FRACTIONS[bare].split()]
        return amount(*sign, *[_noun("plus")] * before.key.isdigit(), *parts)
    if match := re.fullmatch(r"(\d+)(st|nd|rd|th)", bare):
        name = next((name for name, value in ORDINALS.items() if str(value) == match[1] and value <= 10), "")
        return ([replace(word, key=name, lemma=name, tag="ADJ")], 1) if name else amount(*_code(bare))
    if (match := re.fullmatch(rf"({_NUMBER})([a-z]+)", bare)) and match[2] in _UNIT_WORDS:
        return [*amount(*sign, _number(match[1]))[0], joined([word], _UNIT_WORDS[match[2]], "NS")], 1
    if match := re.fullmatch(r"(\d*\.\d+)([a-z]+)", bare):
        return amount(*sign, _number(match[1]), *_code(match[2]))
    if not re.fullmatch(_NUMBER, bare):
        return amount(*sign, *_code(bare), tag="CODE")
    if following.key in ("dollar", "dollars") and "." in bare:
        return amount(*sign, *_money(bare, "$", []), length=2)
    if re.fullmatch("[a-k]", following.key) and before.key == "seat":
        return amount(_number(bare), *_code(following.key), tag="CODE", length=2)
    in_series = len(bare) > 2 and any(re.fullmatch(r"\d{2,}", each.key) for each in (before, following))
    is_label = (in_series and not _is_measure(following)) or (len(bare) > 2 and before.key in _LABELS)
    return amount(*sign, _number(bare, "DIGITS" if is_label and bare.isdigit() else "NUM"))


def _money(digits: str, currency: str, scale: list[Word]) -> list[Word]:
    large, small = _CURRENCIES[currency]
    whole, _, cents = digits.partition(".")
    if len(cents) != 2 or scale or not small:
        return [_number(digits), *scale, _noun(large)]
    pieces = [_number(whole or "0"), _noun(large)] if whole.strip("0") or cents == "00" else []
    return pieces + ([_number(cents.lstrip("0")), _noun(small)] if cents != "00" else [])


def _code(key: str) -> list[Word]:
    if re.fullmatch(r"\d+(-\d+){2,}", key):  # a phone number's dashes only group its digits
        return [_number(group, "DIGITS") for group in key.split("-")]
    return [
        _number(part, "DIGITS") if part.isdigit() else Word(_SYMBOL_NAMES.get(part, part), tag="LETTERS")
        for part in re.findall(r"\d+|[a-z]+|[^a-z\d']", key)
        if part.isalnum() or part in _SYMBOL_NAMES
    ]
