import re
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from avcore.errors import LipsignError
from vocab.grammar import load_grammar, words_of
from vocab.grammar.compiling import compile_grammar
from vocab.grammar.jsgf import parse_jsgf
from vocab.phrasebook import load_phrasebook


def weight(grammar, words):
    """The best log weight of a sentence; minus infinity if it is not allowed."""
    scores = np.where(grammar.words == words[0], grammar.log_start, -np.inf)
    for word in words[1:]:
        after = np.full(len(scores), -np.inf)
        np.maximum.at(after, grammar.targets, scores[grammar.sources] + grammar.log_arc)
        scores = np.where(grammar.words == word, after, -np.inf)
    return (scores + grammar.log_end).max()


@pytest.fixture
def loaded(tmp_path):
    def load(text):
        (tmp_path / "g.jsgf").write_bytes(text.encode())
        return load_grammar(tmp_path / "g.jsgf")

    return load


# Each expansion in JSGF, and as a regular expression.
EXPANSIONS = st.recursive(
    st.sampled_from([("a", "a"), ("b", "b")]),
    lambda inner: st.one_of(
        st.tuples(inner, inner).map(lambda p: (f"({p[0][0]} {p[1][0]})", f"({p[0][1]}{p[1][1]})")),
        st.tuples(inner, inner).map(lambda p: (f"({p[0][0]}|{p[1][0]})", f"({p[0][1]}|{p[1][1]})")),
        inner.map(lambda p: (f"[{p[0]}]", f"({p[1]})?")),
        st.tuples(inner, st.sampled_from("*+")).map(lambda p: (f"({p[0][0]}){p[1]}", f"({p[0][1]}){p[1]}")),
    ),
    max_leaves=6,
)


@given(EXPANSIONS)
def test_a_rule_allows_what_its_regular_expression_does(expansion):
    grammar = compile_grammar(*parse_jsgf(f"public <s> = {expansion[0]};"))
    for words in (words for length in range(1, 6) for words in product("ab", repeat=length)):
        assert np.isfinite(weight(grammar, words)) == bool(re.fullmatch(expansion[1], "".join(words)))


def test_the_rest_of_the_format_is_read(loaded):
    grammar = loaded(
        "\ufeff#JSGF V1.0 UTF-8 en;\r\ngrammar com.desk; /* two\r\nlines */\r\n"
        'public <ask> = <desk.polite> (/4/ Gate {G} | /1/ "Seat, number" | /0/ never) <digits>; // a note\r\n'
        "<polite> = please | <NULL> | no <VOID>;\r\n<digits> = one | one <digits>;\r\npublic <bye> = bye;"
    )
    assert weight(grammar, ["please", "gate", "one", "one", "one"]) == weight(grammar, ["bye"]) == 0
    assert weight(grammar, ["seat", "number", "one"]) == pytest.approx(np.log(1 / 4))
    assert all(weight(grammar, s.split()) == -np.inf for s in ("never one", "no gate one", "gate", "one"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: no rule is public"),
        ("public <s> = a\n<t> = b;", ":2: expected ';' before '='"),
        ("public <s> = (a | );", "expected a word"),
        ("<colour> = red;\npublic <s> = <color>;", ":2: no rule 'color'; did you mean colour"),
        ("public <s> = a <s> b | c;", "only at its very end"),
        ("public <s> = a; <s> = b;", "already defined"),
        ("import <x.*>; public <s> = a;", "imports are not read"),
        ("public <s> = /2/ a | b;", "every alternative a weight"),
        ("public <s> = /-2/ a | /1/ b;", "not a weight"),
        ('public <s> = "a;', "never closed"),
        ("public <s> = a <VOID>;", "allows no sentence"),
        ("public <s> = " + "(" * 5000 + "a" + ")" * 5000 + ";", "nested too deeply"),
        (
            "public <r0> = " + "".join(f"<r{n}> <r{n}>; <r{n}> = " for n in range(1, 40)) + "a;",
            "limit of 3,000",
        ),
    ],
    ids=range(13),
)
def test_a_mistake_is_named_with_its_line(loaded, text, message):
    with pytest.raises(LipsignError, match=f"g.jsgf.*{re.escape(message)}"):
        loaded(text)


@pytest.mark.parametrize("name", ["airline", "hospital"])
def test_a_phrasebook_allows_each_of_its_phrases(name):
    grammar = load_grammar(name)
    for phrase in load_phrasebook(name).phrases:
        assert weight(grammar, words_of(phrase.example)) == 0, phrase.example
    assert weight(grammar, ["please", "please"]) == -np.inf


def test_shipped_grammars_are_found_by_name():
    assert weight(load_grammar("GRID"), words_of("Bin blue at F two now.")) == 0
    with pytest.raises(LipsignError, match="did you mean airline"):
        load_grammar("airlin")
