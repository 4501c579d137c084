"""Phrasebooks: the English sentences that a desk says most, with slots for what changes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from avcore.errors import LipsignError, unknown_name
from avcore.files import read_text
from vocab.yamlfields import entries_of, list_of, one_of, text_of
from vocab.yamltree import LineError, Node, read_tree

SHIPPED = Path(__file__).with_name("phrasebooks")
VERSION = 1
MOST_BYTES = 1024 * 1024
MOST_VALUE_CHARACTERS = 100
SLOT_KINDS = ("text", "name", "number", "money", "time", "date", "code")

_SLOT = re.compile(r"\{([^{}]*)\}")
_NUMBER = re.compile(r"-?(\d+|\d{1,3}(,\d{3})+)?(\.\d+)?")


@dataclass(frozen=True)
class Slot:
    """A gap in a phrase. `choices` are suggestions, and other values are accepted too."""

    name: str
    kind: str = "text"
    example: str = ""
    choices: tuple[str, ...] = ()

    def written(self, value: str) -> str:
        """`value` as it should stand in a sentence, so that translation knows what it is."""
        value = " ".join(value.split())
        if not value:
            raise LipsignError(f"fill in {self.name}" + f", as in {self.example}" * bool(self.example))
        if len(value) > MOST_VALUE_CHARACTERS:
            raise LipsignError(f"{self.name} is past the limit of {MOST_VALUE_CHARACTERS} characters")
        if self.kind == "number" and not (_NUMBER.fullmatch(value) and value != "-"):
            raise LipsignError(f"{self.name} must be a number such as 2 or 2.5, not {value!r}")
        if self.kind == "name":
            return value.title() if value.islower() or value.isupper() else value
        if self.kind == "time":
            return re.sub(r"^([01]?\d|2[0-3])[. ]?([0-5]\d)(?!\d)", r"\1:\2", value)
        if self.kind == "money" and _NUMBER.fullmatch(value):
            return f"${value}"
        return value.upper() if self.kind == "code" else value


@dataclass(frozen=True)
class Phrase:
    """An English `text` with each of its `slots` named in braces, filed under a `topic`."""

    text: str
    topic: str = ""
    slots: tuple[Slot, ...] = ()

    def fill(self, values: Mapping[str, str]) -> str:
        """The sentence, with a value in every slot."""
        names = [slot.name for slot in self.slots]
        if extra := [name for name in values if name not in names]:
            raise LipsignError(unknown_name("slot", extra[0], names))
        written = {slot.name: slot.written(values.get(slot.name, "")) for slot in self.slots}
        return _SLOT.sub(lambda gap: written[gap[1]], self.text)

    @property
    def example(self) -> str:
        return self.fill({slot.name: slot.example for slot in self.slots})


@dataclass(frozen=True)
class Phrasebook:
    title: str
    phrases: tuple[Phrase, ...]

    @property
    def topics(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(phrase.topic for phrase in self.phrases))

    def search(self, words: str) -> list[Phrase]:
        """The phrases whose text or topic holds every one of `words`, in any letter case.

        If some have words that begin so, only those are given: "dr" finds Dr, and not address.
        """
        # No pattern is made of `words`: they may be a visitor's name, and patterns are cached.
        wanted, found, better = words.casefold().split(), list[Phrase](), list[Phrase]()
        for phrase in self.phrases:
            text = f"{phrase.topic} {phrase.text}".casefold()
            if all(word in text for word in wanted):
                starts = [match.start() for match in re.finditer(r"\b\w", text)]
                begins = all(any(text.startswith(word, start) for start in starts) for word in wanted)
                (better if begins else found).append(phrase)
        return better or found


def shipped_names() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.yaml"))


def phrasebook_path(book: Path | str) -> Path:
    """The file of a shipped phrasebook's name, or the path of a user's own."""
    if isinstance(book, str) and book.casefold() in shipped_names():
        return SHIPPED / f"{book.casefold()}.yaml"
    path = Path(book)
    if not path.exists() and not path.suffix:
        raise LipsignError(unknown_name("phrasebook", str(book), shipped_names()))
    if not path.is_file():
        raise LipsignError(f"{path}: no such phrasebook file")
    return path


def load_phrasebook(book: Path | str) -> Phrasebook:
    """Read "airline", "hospital", or the phrasebook at a path."""
    path = phrasebook_path(book)
    text = read_text(path, MOST_BYTES >> 20)
    try:
        return _book(read_tree(text), path.stem)
    except LineError as error:
        raise LipsignError(f"{path}:{error.line}: {error.cause}") from None


def _book(root: Node, default_title: str) -> Phrasebook:
    entries = entries_of(root, ("version", "title", "slots", "topics"), required=("version", "topics"))
    if entries["version"].value not in (str(VERSION), f"{VERSION}.0"):
        raise LineError(entries["version"].line, f"this lipsign reads only version {VERSION} of phrasebooks")
    declared = entries.get("slots", Node({}, root.line))
    if not isinstance(declared.value, dict):
        raise LineError(declared.line, "expected a line for each slot, such as 'gate: {example: 23}'")
    slots = {name: _slot(name, node) for name, node in declared.value.items()}
    phrases = []
    for node in _items(entries["topics"], "- topic: Bags"):
        topic = entries_of(node, ("topic", "phrases"), required=("topic", "phrases"))
        name = text_of(topic["topic"])
        phrases += [_phrase(each, name, slots) for each in _items(topic["phrases"], "- Where is your bag?")]
    return Phrasebook(text_of(entries["title"]) if "title" in entries else default_title, tuple(phrases))


def _items(node: Node, example: str) -> list[Node]:
    if not isinstance(node.value, list):
        raise LineError(node.line, f"expected a list, with lines such as '{example}'")
    return [item for item in node.value if item.value]


def _slot(name: str, node: Node) -> Slot:
    entries = entries_of(node, ("example", "kind", "choices"), required=("example",))
    kind = entries.get("kind", Node("text", node.line))
    choices = list_of(str)(entries["choices"]) if "choices" in entries else ()
    try:
        slot = Slot(name, one_of("kind", SLOT_KINDS)(text_of(kind)), text_of(entries["example"]), choices)
        for value in (slot.example, *choices):
            slot.written(value)
    except LineError:
        raise
    except LipsignError as error:
        raise LineError(node.line, error) from None
    return slot


def _phrase(node: Node, topic: str, slots: Mapping[str, Slot]) -> Phrase:
    text = _SLOT.sub(
        lambda gap: "{" + "_".join(gap[1].casefold().replace("-", " ").split()) + "}", text_of(node)
    )
    if re.search("[{}]", _SLOT.sub("", text)):
        raise LineError(node.line, "a brace has no partner; write a slot as {name}")
    names = dict.fromkeys(_SLOT.findall(text))
    if unknown := [name for name in names if name not in slots]:
        raise LineError(
            node.line, f"{unknown_name('slot', unknown[0], slots)} (slots are listed under 'slots:')"
        )
    return Phrase(" ".join(text.split()), topic, tuple(slots[name] for name in names))
