"""YAML as plain text, lists and mappings that remember their lines.

Every value stays the text that was typed, so NO, yes and 1 are words like any other.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from avcore.errors import LipsignError

MOST_NESTING = 8

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class LineError(LipsignError):
    """A mistake on one line of a file."""

    def __init__(self, line: int, cause: object) -> None:
        super().__init__(line, str(cause))
        self.line, self.cause = line, str(cause)

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    line: int


def read_tree(text: str) -> Node:
    """The one document in `text`. Keys are folded to lower case, with underscores for spaces and hyphens."""
    try:
        events = iter(_Parser(text).get_event, None)
        documents = [_node(next(events), events, 0) for e in events if isinstance(e, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        if (conflict := f"\n{text}".find("\n<<<<<<< ")) >= 0:
            cure = "keep one version, and delete the lines of <<<<<<<, ======= and >>>>>>>"
            raise LineError(text.count("\n", 0, conflict) + 1, f"git left a merge conflict; {cure}") from None
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cure = "indent with spaces, and put text that holds ': ' or starts with punctuation in quotes"
        raise LineError(line, f"not valid YAML ({error.problem}); {cure}") from None
    except yaml.YAMLError:
        raise LineError(1, "not valid YAML: it holds control characters") from None
    documents = [document for document in documents if document.value != ""]
    if len(documents) > 1:
        raise LineError(documents[1].line, "a second document begins; keep one to a file")
    return documents[0] if documents else Node("", 1)


def _node(event: Any, events: Iterator[Any], depth: int) -> Node:
    line = event.start_mark.line + 1
    kind = type(event)
    if kind is yaml.ScalarEvent:
        return Node(event.value.strip(), line)
    if kind is yaml.AliasEvent:
        raise LineError(line, "aliases are not read; write the value out")
    if depth >= MOST_NESTING:
        raise LineError(line, f"nested more than {MOST_NESTING} deep")
    if kind is yaml.SequenceStartEvent:
        children = []
        while type(child := next(events)) is not yaml.SequenceEndEvent:
            children.append(_node(child, events, depth + 1))
        return Node(children, line)
    mapping: dict[str, Node] = {}
    while type(key := next(events)) is not yaml.MappingEndEvent:
        key_line = key.start_mark.line + 1
        if type(key) is not yaml.ScalarEvent:
            _node(key, events, depth + 1)  # which says if it is an alias or too deep
            raise LineError(key_line, "a key must be a plain word")
        name = key.value.strip().casefold().replace(" ", "_").replace("-", "_")
        if name in mapping:
            raise LineError(key_line, f"{key.value.strip()!r} is given twice; is a '-' missing before it?")
        child = next(events)
        plain = type(child) is yaml.ScalarEvent  # most are, and a dictionary has many thousands
        mapping[name] = Node(
            child.value.strip() if plain else _node(child, events, depth + 1).value, key_line
        )
    return Node(mapping, line)
