"""The stages of translation, in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from auslan_anim.translation.choosing import grammar_word, with_signs
from auslan_anim.translation.english.amounts import read_amounts
from auslan_anim.translation.english.clauses import MAIN, TAG, Clause, clauses_of
from auslan_anim.translation.english.names import find_names
from auslan_anim.translation.english.shape import lead_of
from auslan_anim.translation.english.tagging import tagged
from auslan_anim.translation.english.text import Written, read_sentences
from auslan_anim.translation.english.word import PUNCTUATION, Word, at, joined
from auslan_anim.translation.grammar import ordering
from auslan_anim.translation.grammar.marking import has_two_negatives, is_negative, marked, with_head_shake
from auslan_anim.translation.grammar.modals import with_modals
from auslan_anim.translation.grammar.negation import with_negative_signs
from auslan_anim.translation.grammar.omissions import without_small_words
from auslan_anim.translation.grammar.passives import made_active
from auslan_anim.translation.grammar.space import Space
from auslan_anim.translation.grammar.tense import finish_after_verb, with_tense, with_tense_once
from auslan_anim.translation.phrases import join_phrases
from auslan_anim.translation.sentence import CONDITION, STATEMENT, TOPIC, WH_QUESTION, Sentence, Signed
from auslan_anim.translation.signs import Signs
from avcore.errors import LipsignError
from vocab.dictionary import Dictionary
from vocab.sign import EVERYWHERE

MOST_CHARACTERS = 100_000
MOST_SENTENCE_WORDS = 400


def translate(
    text: str, dictionary: Dictionary, *, dialect: str = EVERYWHERE, signed_english: bool = False
) -> list[Sentence]:
    """Translate English `text` into Auslan, a `Sentence` for each of its sentences.

    Parameters
    ----------
    dialect
        Whose variant of a sign to prefer: one of `vocab.sign.DIALECTS`.
    signed_english
        Sign or spell every English word, in English order.
    """
    if len(text) > MOST_CHARACTERS:
        raise LipsignError(f"the text is past the limit of {MOST_CHARACTERS:,} characters; give it in parts")
    signs = Signs.of(dictionary, dialect)
    space = Space(signs)
    drafts = [_draft(written, signs, signed_english) for written in read_sentences(text)]
    for draft in drafts:
        for clause in draft.rewritten:
            space.read(clause.words)
    return [_finished(draft, space, signed_english) for draft in drafts]


@dataclass(frozen=True)
class _Draft:
    written: Written
    english: list[Clause]
    rewritten: list[Clause]


def _draft(written: Written, signs: Signs, signed_english: bool) -> _Draft:
    if len(written.words) > MOST_SENTENCE_WORDS:
        raise LipsignError(
            f"the sentence {written.text[:30]!r}... has more than {MOST_SENTENCE_WORDS} words; add full stops"
        )
    clauses = clauses_of(tagged(find_names(read_amounts(written.words))), written.end)
    phrased = [join_phrases(clause.words, signs, signed_english) for clause in clauses]
    words = [word for clause in phrased for word in clause]
    chosen = iter([with_signs(words, index, signs) for index in range(len(words))])
    english = [
        replace(clause, words=tuple(next(chosen) for _ in each))
        for clause, each in zip(clauses, phrased, strict=True)
    ]
    if signed_english:
        return _Draft(written, english, english)
    return _Draft(written, english, with_tense_once([_rewritten(clause, words, signs) for clause in english]))


def _rewritten(clause: Clause, sentence: Sequence[Word], signs: Signs) -> Clause:
    if clause.role == TAG:
        orders = at(sentence, lead_of(sentence)).tag in ("VB", "DO") and clause.words[0].tag == "MODAL"
        tag = grammar_word(
            "please" if orders else "correct", joined(clause.words, ""), signs, "ADV" if orders else "ADJ"
        )
        return replace(clause, words=(tag,))
    words = ordering.uninverted(clause.words) if clause.asks else list(clause.words)
    words = with_tense(made_active(with_modals(words, signs, bool(clause.asks)), signs), signs, sentence)
    if clause.role == MAIN and not clause.asks:
        words = ordering.with_subject_topic(words)
    words = with_negative_signs([word for word in words if word.tag not in ("BE", "HAVE", "DO")], signs)
    return replace(clause, words=tuple(words))


def _finished(draft: _Draft, space: Space, signed_english: bool) -> Sentence:
    clauses = [replace(clause, words=tuple(space.aim(clause.words))) for clause in draft.rewritten]
    words = [word for group in _groups(clauses) for word in _arranged(group, signed_english)]
    if not any(word.signs for word in words):  # nothing but small words
        words = [word for clause in draft.english for word in clause.words]
    kept = {piece for word in words if word.signs for piece in word.typed}
    typed = sorted({piece for word in draft.written.words for piece in word.typed})
    return Sentence(
        text=draft.written.text,
        type=next((clause.asks for clause in reversed(draft.english) if clause.asks), STATEMENT),
        negated=any(
            is_negative(word) for clause in draft.english if clause.role != TAG for word in clause.words
        ),
        signs=tuple(_signs(words)),
        omitted=tuple(piece[1] for piece in typed if piece not in kept),
        notes=(*draft.written.notes, *_warnings(draft.english)),
    )


def _warnings(clauses: Sequence[Clause]) -> Iterator[str]:
    if any(has_two_negatives(clause.words) for clause in clauses):
        yield "two negatives in one clause are both signed; one would be clearer"
    supposed = any(c.role == CONDITION and any(w.key == "had" for w in c.words) for c in clauses)
    if supposed and any(word.key == "would" for clause in clauses for word in clause.words):
        yield "what would have happened is signed as if it still could; say what did happen"
    if clauses[-1].role == TAG and any(is_negative(word) for word in clauses[-2].words):
        yield 'the closing question is signed as "right?", so yes will mean that the negative is true'


def _groups(clauses: Sequence[Clause]) -> list[list[Clause]]:
    """Each main clause, with those that hang on it."""
    groups: list[list[Clause]] = [[]]
    for clause in clauses:
        continues = bool(groups[-1]) and groups[-1][-1].role == clause.role == CONDITION
        joins = continues or (clause.role not in (MAIN, TAG) and at(clause.words, 0).tag != "CONJ")
        if not joins and any(each.role == MAIN for each in groups[-1]):
            groups.append([])
        groups[-1].append(clause)
    return groups


def _arranged(group: Sequence[Clause], signed_english: bool) -> list[Word]:
    group = group if signed_english else ordering.setting_first(group)
    result: list[Word] = []
    closing: list[Word] = []
    asks = ""
    for clause in group:
        words, asks = list(clause.words), clause.asks or asks
        if not signed_english:
            if clause.asks == WH_QUESTION:
                words, closing = ordering.without_question_phrase(words)
            words = ordering.time_first(words)
            words = ordering.topic_first(words) if clause.role == MAIN and not closing else words
            words = finish_after_verb(without_small_words(words, bool(asks) or clause.role == CONDITION))
        if result and at(words, 0).key in ("before", "after", "until"):
            result.pop()  # with a pause before it, AFTER would read as "afterwards"
        result += [*marked(with_head_shake(words), clause.role, asks), Word(",", tag="COMMA")]
    if closing:
        while result and result[-1].tag in PUNCTUATION:
            result.pop()
        result += [*marked(without_small_words(closing, True), MAIN, WH_QUESTION), Word(",", tag="COMMA")]
    return result


def _signs(words: Sequence[Word]) -> Iterator[Signed]:
    for word, following in zip(words, [*words[1:], Word(",", tag="COMMA")], strict=False):
        ends = following.tag in PUNCTUATION or (TOPIC in word.marks and TOPIC not in following.marks)
        for number, signed in enumerate(word.signs, 1):
            yield replace(signed, marks=word.marks, pause=ends and number == len(word.signs))
