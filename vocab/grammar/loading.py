"""Find a grammar by its name or path, and read it."""

import re
from pathlib import Path

from avcore.errors import LipsignError, unknown_name
from avcore.files import read_text
from avcore.hmm.grammar import Grammar
from vocab.grammar.compiling import compile_grammar
from vocab.grammar.expansions import Choice, Expansion, Series, words_of
from vocab.grammar.jsgf import parse_jsgf
from vocab.phrasebook import Phrase, load_phrasebook, shipped_names
from vocab.yamltree import LineError

MOST_MB = 1


def load_grammar(source: Path | str) -> Grammar:
    """Read a JSGF file, a phrasebook (``.yaml``), or one that is shipped: "grid", "airline" or "hospital"."""
    shipped = {path.stem: path for path in Path(__file__).parent.glob("*.jsgf")}
    name, path = str(source).casefold(), Path(source)
    if name in shipped:
        path = shipped[name]
    elif name not in shipped_names() and not path.is_file():
        known = [*shipped, *shipped_names()]
        raise LipsignError(
            f"{path}: no such file" if path.suffix else unknown_name("grammar", str(source), known)
        )
    is_book = name in shipped_names() or path.suffix.lower() in (".yaml", ".yml")
    content = load_phrasebook(str(source)).phrases if is_book else read_text(path, MOST_MB)
    try:
        if isinstance(content, str):
            return compile_grammar(*parse_jsgf(content))
        return compile_grammar(Choice.even(*map(_expansion, content)), {})
    except LineError as error:
        raise LipsignError(f"{path}:{error.line}: {error.cause}") from None
    except LipsignError as error:
        raise LipsignError(f"{path}: {error}") from None
    except RecursionError:
        raise LipsignError(f"{path}: its brackets or rules are nested too deeply") from None


def _expansion(phrase: Phrase) -> Expansion:
    """A slot may hold its example or one of its choices."""
    values = {
        f"{{{slot.name}}}": dict.fromkeys(words_of(value) for value in (slot.example, *slot.choices))
        for slot in phrase.slots
    }
    parts = (values.get(part, [words_of(part)]) for part in re.split(r"(\{[^{}]*\})", phrase.text))
    return Series(tuple(Choice.even(*map(Series, options)) for options in parts))
