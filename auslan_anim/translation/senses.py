"""Which sense a word has in its sentence, and whether a dictionary entry has that sense.

`senses.csv` and `synonyms.csv` are explained in `docs/translation.md`.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from auslan_anim.translation.english import wordlists
from auslan_anim.translation.english.word import Word, listed
from avcore.tables import read_table
from vocab.sign import Sign

_CLASSES = {
    "n": listed("N NS NAME MONTH"),
    "v": listed("VB VP VZ VD VN VG"),
    "a": listed("ADJ"),
    "r": listed("ADV PART"),
    "p": listed("PREP TO"),
    "c": listed("SUB CONJ"),
    "d": listed("DET POSS"),
    "m": listed("MODAL"),
    "i": listed("INTJ"),
    "o": listed("SUBJ OBJ"),
    "t": listed("TENSE"),
}
_BODY = listed(
    "arm leg hand foot eye ear knee shoulder hip wrist ankle elbow finger thumb toe lung kidney breast"
    " chest back neck head stomach throat nose tooth mouth skin bone heart body face tongue"
)
_MEDICINE = listed(
    "tablet pill medicine medication drug dose antibiotic painkiller capsule aspirin paracetamol panadol"
    " ibuprofen insulin warfarin vitamin milligram millilitre microgram thinner supplement"
)
_GROUPS = {
    "person": wordlists.PEOPLE | listed("#person me you him her us them someone anyone"),
    "body": _BODY,
    "medicine": _MEDICINE,
    # Only these are surely swallowed. A dose of anything else may be injected, breathed in or rubbed on.
    "pill": listed("tablet pill capsule"),
    "container": listed("box bin tray locker pocket container bottle cup room ward building cabin plane car"),
    "duration": wordlists.DURATIONS,
    "period": wordlists.PERIODS | wordlists.WEEKDAYS | wordlists.MONTHS,
    "time": wordlists.DAYS | wordlists.WEEKDAYS | listed("#clock #date noon midday midnight"),
    "bag": listed("bag luggage baggage suitcase backpack"),
    "my": listed("my your his her our their"),
}
_NEARBY_WORDS = 12
ANY, NONE = "*", "-"


@dataclass(frozen=True)
class Sense:
    """A row of the tables: a word has it as one of the classes `pos`, where its context matches `when`."""

    pos: str = ""
    when: str = ""
    means: tuple[str, ...] = ()
    say: tuple[str, ...] = ()

    def fits(self, word: Word, context: str) -> bool:
        if self.pos and not any(word.tag in _CLASSES[letter] for letter in self.pos):
            return False
        return not self.when or bool(_pattern(self.when).search(context))


@cache
def table() -> dict[str, list[Sense]]:
    senses = defaultdict(list)
    for name in ("senses.csv", "synonyms.csv"):
        for _, row in read_table(Path(__file__).with_name(name), ("words", "pos", "say"), ("when", "means")):
            means = _items(row["means"]) or ((NONE,) if row["when"] else ())
            for word in _items(row["words"]):
                senses[word].append(Sense(row["pos"], row["when"], means, _items(row["say"])))
    return dict(senses)


def sense_of(key: str, words: Sequence[Word], index: int) -> Sense | None:
    """The first row for `key` that fits the word at `index`."""
    if key not in table():
        return None
    before, after = words[max(0, index - _NEARBY_WORDS) : index], words[index + 1 : index + 1 + _NEARBY_WORDS]
    context = " ".join(["<", *map(_shown, before), "_", *map(_shown, after), ">"])
    return next((sense for sense in table()[key] if sense.fits(words[index], f" {context} ")), None)


def told_apart_by(key: str) -> list[str]:
    """A word for each sense of `key`, one of which an entry's `sense` may need for it to be used."""
    means = (sense.means[0] for sense in table().get(key.lower(), ()) if sense.means)
    return [word for word in dict.fromkeys(means) if word not in (ANY, NONE)]


def has_sense(sign: Sign, key: str, sense: Sense | None) -> bool:
    """Whether `sign` translates `key` in this sense. An entry that declares no sense has the usual one."""
    if sense and (ANY in sense.means or describes(sign, sense.means, key)):
        return True
    if sense and (sense.when or NONE in sense.means or (sense.means and sign.sense)):
        return False
    return not any(describes(sign, other.means, key) for other in table().get(key, ()))


def describes(sign: Sign, means: Sequence[str], key: str = "") -> bool:
    """Whether the entry's gloss, other keywords or `sense` have one of these words, outside a denial."""
    declared = re.sub(r"\b(not|never|rather than)\b[^;.]*", "", sign.sense.lower())
    others = [word for word in map(str.lower, (sign.gloss, *sign.english)) if word != key]
    text = " , ".join([declared, *others]).replace("-", " ")
    return any(re.search(rf"\b{re.escape(word)}s?\b", text) for word in means if word not in (ANY, NONE))


def _items(cell: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in cell.split(",") if item.strip())


def _shown(word: Word) -> str:
    if word.tag in ("CLOCK", "DATE", "PERSON", "NAME"):
        return f"#{word.tag.lower()}"
    if word.tag in ("NUM", "CODE", "LETTERS"):
        return "#money" if any(piece.key in ("dollar", "cent") for piece in word.pieces) else "#"
    return "," if word.tag == "STOP" else word.lemma


@lru_cache(maxsize=1024)
def _pattern(when: str) -> re.Pattern[str]:
    when = re.sub(r"\{([a-z]+)\}", lambda name: f"(?:{'|'.join(sorted(_GROUPS[name[1]]))})", when)
    when = when.replace(" ~ ", r"(?: [^ ,]+){0,3} ").replace(" ... ", r"(?: \S+)* ")
    return re.compile(f" (?:{when}) ")
