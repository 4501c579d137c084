"""The JSpeech Grammar Format (W3C Note, 2000). Tags are read and ignored; imports are refused."""

import math
import re
from dataclasses import dataclass

from avcore.errors import unknown_name
from vocab.grammar.expansions import Choice, Expansion, Reference, Repeated, Series, words_of
from vocab.yamltree import LineError

_TOKEN = re.compile(
    r"""(?P<skip>\s+|//[^\n]*|/\*.*?\*/|\#JSGF[^;\n]*;?|\{(?:\\.|[^\\}])*\})
    |(?P<rule><[^<>\s]+>) |/\s*(?P<weight>[-+.\deE]+)[fF]?\s*/ |(?P<quoted>"(?:\\.|[^\\"\n])*")
    |(?P<mark>[;=|*+()\[\]]) |(?P<word>[^\s;=|*+()\[\]<>{}/"]+) |(?P<stray>.)""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_SPECIAL: dict[str, Expansion] = {"NULL": Series(), "VOID": Choice()}


@dataclass(frozen=True)
class _Token:
    kind: str
    text: str
    line: int


def parse_jsgf(text: str) -> tuple[Expansion, dict[str, Expansion]]:
    """The choice among the public rules, and every rule by its name. Raises `LineError`."""
    return _Parser(text).grammar()


class _Parser:
    def __init__(self, text: str) -> None:
        tokens, line = [], 1
        for match in _TOKEN.finditer(text.replace("\r\n", "\n").replace("\r", "\n")):
            if match.lastgroup == "stray":
                raise LineError(line, f"a {match[0]!r} is out of place, or is never closed")
            if match.lastgroup and match.lastgroup != "skip":
                tokens.append(_Token(match.lastgroup, match[match.lastgroup], line))
            line += match[0].count("\n")
        self._rest = [_Token("end", "", tokens[-1].line if tokens else 1), *reversed(tokens)]
        self._name = ""
        self._references: list[Reference] = []

    def grammar(self) -> tuple[Expansion, dict[str, Expansion]]:
        rules, public = dict(_SPECIAL), []
        if self._taken("grammar"):
            self._name = self._expect("word", "the grammar's name").text
            self._close(";")
        while (first := self._rest[-1]).kind != "end":
            if self._taken("import"):
                raise LineError(first.line, "imports are not read; copy those rules into this file")
            is_public = self._taken("public")
            name = self._expect("rule", "a rule such as 'public <greeting> = hello | good morning;'").text[
                1:-1
            ]
            if name in rules:
                raise LineError(first.line, f"<{name}> is already defined")
            self._close("=")
            rules[name] = self._choice()
            self._close(";")
            public += [Reference(name, first.line)] * is_public
        for reference in self._references:
            if reference.name not in rules:
                raise LineError(reference.line, unknown_name("rule", reference.name, rules))
        if not public:
            raise LineError(first.line, "no rule is public; put 'public' before the one for whole sentences")
        return Choice.even(*public), rules

    def _choice(self) -> Expansion:
        line, options = self._rest[-1].line, [(self._weight(), self._series())]
        while self._taken("|"):
            options.append((self._weight(), self._series()))
        weights = [weight for weight, _ in options if weight is not None]
        if not weights:
            return Choice.even(*(option for _, option in options))
        if len(weights) < len(options) or not any(weights):
            raise LineError(line, "give every alternative a weight, and one of them more than 0")
        # Measured from the heaviest, so that even weights cost no more than none do.
        return Choice(tuple((option, math.log(w) - math.log(max(weights))) for w, option in options if w))

    def _weight(self) -> float | None:
        if self._rest[-1].kind != "weight":
            return None
        token = self._rest.pop()
        try:
            if 0 <= (weight := float(token.text)) < math.inf:
                return weight
        except ValueError:
            pass
        raise LineError(token.line, f"/{token.text}/ is not a weight, such as /2.5/")

    def _series(self) -> Expansion:
        parts = [self._item()]
        while self._rest[-1].kind in ("word", "quoted", "rule") or self._rest[-1].text in ("(", "["):
            parts.append(self._item())
        return Series(tuple(parts))

    def _item(self) -> Expansion:
        token = self._rest[-1]
        item: Expansion
        if self._taken("("):
            item = self._choice()
            self._close(")")
        elif self._taken("["):
            item = Choice.even(self._choice(), Series())
            self._close("]")
        elif token.kind == "rule":
            item = Reference(self._local(self._rest.pop().text[1:-1]), token.line)
            self._references.append(item)
        else:
            self._expect("quoted" if token.kind == "quoted" else "word", "a word, a <rule> or a bracket")
            item = Series(words_of(re.sub(r"\\(.)", r"\1", token.text)))
        if self._taken("*"):
            return Choice.even(Repeated(item), Series())
        return Repeated(item) if self._taken("+") else item

    def _local(self, name: str) -> str:
        """A rule's name without that of this grammar before it."""
        grammar, _, rule = name.rpartition(".")
        return rule if grammar in (self._name, self._name.rpartition(".")[2]) else name

    def _taken(self, text: str) -> bool:
        if found := self._rest[-1].text.lower() == text:
            self._rest.pop()
        return found

    def _close(self, mark: str) -> None:
        if not self._taken(mark):
            raise self._unexpected(repr(mark))

    def _expect(self, kind: str, wanted: str) -> _Token:
        if self._rest[-1].kind != kind:
            raise self._unexpected(wanted)
        return self._rest.pop()

    def _unexpected(self, wanted: str) -> LineError:
        token = self._rest[-1]
        return LineError(
            token.line, f"expected {wanted} before {repr(token.text) if token.text else 'the end'}"
        )
