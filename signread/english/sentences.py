"""Clauses as English: implied subjects, agreement, tense, auxiliaries and the order of a question."""

from collections.abc import Sequence
from dataclasses import replace

from signread.english import wordlists
from signread.english.clauses import Clause, asking, continues
from signread.english.complements import rest_text, subject_text
from signread.english.inflection import inflected, plural
from signread.english.nouns import BARE, THE, Noun
from signread.english.words import Word

_THERE = Noun("there", "PRO")
_WISHED = ("good", "nice", "safe", "happy", "great")
_WH_LINKS = ("what", "where", "when", "who", "which", "how")
_PAST_MODALS = {"can": "could", "will": "would"}


def sentence_text(clauses: Sequence[Clause], asks: bool) -> str:
    """The clauses joined, with no capital or closing mark."""
    text, question = "", asking(clauses) if asks else None
    for number, clause in enumerate(clauses):
        before = clauses[number - 1] if number else None
        if before and continues(before, clause):
            text += " that " if clause.subject else " and "
            clause = clause if clause.subject else _going_on(before, clause, number - 1 == question)
        else:
            clause = _with_implied_subject(clause, number == question)
            text += _joint(before, clause, asks) if before else ""
        text += ", ".join(filter(None, (*clause.opening, _clause_text(clause, number == question))))
    return text


def _joint(before: Clause, clause: Clause, asks: bool) -> str:
    if not clause.is_main:
        return " "
    both_whole = before.is_main and before.subject and clause.subject
    return ", and " if both_whole and not (asks or clause.link or clause.opening) else ", "


def _going_on(before: Clause, clause: Clause, asked: bool) -> Clause:
    """A verb with no subject of its own takes the form of the verb `before` it."""
    if before.modal or (asked and before.verb) or not before.subject:
        return clause
    tag = "VBD" if before.past else "VBZ" if _person(before) == "it" else ""
    return replace(clause, verb=inflected(clause.verb, tag)) if tag else clause


def _with_implied_subject(clause: Clause, asks: bool) -> Clause:
    """Signers leave out I and you, and HAVE alone says that there is something."""
    verb, doer = clause.verb, clause.doer
    is_thing = doer and doer.kind == "N" and not doer.is_person
    if verb in wordlists.OF_THE_MIND and is_thing and not (clause.rest or clause.about):  # MEDICINE NEED
        clause = replace(clause, subject=(), rest=clause.subject)
    if clause.subject or not (verb or clause.modal) or clause.please or _asks_for_subject(clause):
        return clause
    if verb == "have" and (things := clause.objects):
        if not asks and any(word in _WISHED for word in things[0].modifiers[:1]):
            return clause
        if things[0].determiner == "no" or (len(things) > 1 and not things[0].count):
            return replace(clause, subject=(_THERE,), verb="")
    if verb == "rain":
        return replace(clause, subject=(Noun("it", "PRO"),))
    is_order = not (asks or clause.modal or clause.past or clause.negative == "not yet")
    if is_order and verb not in wordlists.OF_THE_MIND - {"forget", "remember"} | {"lose"}:
        return clause
    return replace(clause, subject=(Noun("you" if asks else "I", "PRO"),))


def _asks_for_subject(clause: Clause) -> bool:
    if clause.subject or not (clause.verb and clause.asked):
        return False
    if clause.about:
        return clause.about.is_person or clause.verb in ("hurt", "go", "leave", "come", "arrive")
    return clause.asked == "who" or (clause.asked == "what" and clause.verb in ("happen", "hurt"))


def _clause_text(clause: Clause, asks: bool) -> str:
    clause = _with_state(clause)
    asked, doubted, for_subject = (
        _question_phrase(clause),
        asks or bool(clause.negative),
        _asks_for_subject(clause),
    )
    wants_be = clause.rest or asked or clause.past or clause.link in _WH_LINKS
    is_whole = bool(clause.verb or clause.modal or (clause.doer and wants_be))  # an unsure sign is no doer
    subject = subject_text(clause.subject, THE if is_whole else BARE, doubted)
    rest = rest_text(clause, doubted, has_object=_asks_for_object(clause))
    please = ", please" * clause.please
    if _hands_over(clause) and not asks:
        words = ["here", _be(_person(clause), clause.past), subject]
    elif is_whole and (subject or for_subject):
        helper, verbs = _verbs(clause, inverted=asks and not for_subject)
        middle = [helper, subject] if asks else [subject, helper]
        words = [asked, *middle, *verbs, rest, "yet" * (clause.negative == "not yet"), please]
    elif clause.verb:
        helper = clause.modal or "do" * (clause.negative == "not")
        words = ["please" * clause.please, asked, helper, clause.negative, *clause.adverbs, clause.verb, rest]
        words.append("in the past" * (clause.past and not clause.times))
    else:
        words = [asked, clause.modal, clause.negative, subject, rest]
        words += ["in the past" * (clause.past and not clause.times), please]
    text = " ".join(filter(None, (clause.link, *words)))
    return text.replace(" ,", ",").replace("can not", "cannot").removeprefix(", ")


def _asks_for_object(clause: Clause) -> bool:
    stands_for_one = bool(clause.about) or clause.asked in ("who", "what")
    return stands_for_one and bool(clause.subject and clause.verb) and clause.verb not in wordlists.GIVING


def _hands_over(clause: Clause) -> bool:
    """HERE POSS2 RECEIPT is "here is your receipt", while a person is simply here."""
    doer, plain = clause.doer, not (clause.verb or clause.negative or clause.modal or clause.please)
    is_thing = bool(doer and doer.kind == "N" and not doer.is_person and doer.determiner != "no")
    return plain and is_thing and [part.text for part in clause.rest] == ["here"]


def _with_state(clause: Clause) -> Clause:
    """Some verbs are past with no sign for it: a flight that CANCELs is cancelled."""
    doer = clause.doer
    if not doer or clause.modal:
        return clause
    undergoes = not (doer.is_person or clause.objects or clause.times)
    if undergoes and clause.verb in wordlists.RESULTS:
        return replace(clause, verb="", rest=(Word({"ADJ": inflected(clause.verb, "VBN")}), *clause.rest))
    is_over = clause.verb in wordlists.OF_MOMENTS or (undergoes and clause.verb == "change")
    is_born = [part.text for part in clause.rest[:1]] == ["born"]
    return (
        replace(clause, past=True) if is_born or (is_over and clause.is_main and not clause.times) else clause
    )


def _question_phrase(clause: Clause) -> str:
    about, asked = clause.about, clause.asked
    if not about:
        return asked
    if asked in ("how many", "how much"):
        counted = about.head not in wordlists.UNCOUNTED
        head = plural(about.head) if counted else about.head
        return f"how {'many' if counted else 'much'} {replace(about, head=head).worded(BARE)}"
    return f"{'whose' if asked == 'who' else asked} {about.worded(BARE)}"


def _person(clause: Clause) -> str:
    """Which of I, they and it the verb agrees with."""
    doer = clause.objects[0] if clause.doer is _THERE else clause.doer
    if not doer:
        return "they" if clause.asked == "how many" else "it"
    if doer.is_plural or any(part.text == "and" for part in clause.subject):
        return "they"
    return "I" if doer.head == "I" else "it"


def _be(person: str, past: bool) -> str:
    if past:
        return "were" if person == "they" else "was"
    return {"I": "am", "they": "are"}.get(person, "is")


def _verbs(clause: Clause, inverted: bool) -> tuple[str, list[str]]:
    """The auxiliary that a question puts first, or "", and the rest of the verb group."""
    verb, person, past = clause.verb, _person(clause), clause.past or clause.verb == "happen"
    between = [clause.negative.removesuffix(" yet"), *clause.adverbs]
    have, do = ("has", "does") if person == "it" else ("have", "do")
    if clause.modal:
        modal = _PAST_MODALS.get(clause.modal, clause.modal) if clause.past else clause.modal
        return modal, [*between, verb or "be" * bool(clause.rest)]
    if not verb:
        has_been = [(part.tag, part.text) for part in clause.rest[-1:]] == [("ADV", "before")]
        return (have, [*between, "been"]) if has_been else (_be(person, past), between)
    if clause.negative == "not yet":
        return have, [*between, inflected(verb, "VBN")]
    if verb in wordlists.ONGOING and not (
        past or clause.negative == "never" or clause.adverbs or clause.link
    ):
        return _be(person, past), [*between, inflected(verb, "VBG")]
    ahead = any(time.startswith(("tomorrow", "next ")) for time in clause.times)
    if ahead and not past and clause.is_main and verb not in wordlists.OF_THE_MIND:
        return "will", [*between, verb]
    if inverted or clause.negative == "not":
        return "did" if past else do, [*between, verb]
    return "", [*between, inflected(verb, "VBD" if past else "VBZ") if past or person == "it" else verb]
