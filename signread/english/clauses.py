"""From Auslan's order to clauses: find each one's subject and verb, and put its topic back in place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from auslan_anim.translation.english.word import listed
from auslan_anim.translation.english.wordlists import NEGATIVES
from auslan_anim.translation.sentence import CONDITION, NEGATION, TOPIC
from signread.english import wordlists
from signread.english.nouns import Noun, Part, kind_of, with_nouns
from signread.english.words import Word

AND = Word({"CONJ": "and"})
_SETTING = listed("TIME PAST INTJ PLEASE")


@dataclass(frozen=True)
class Clause:
    """Every word of a clause, each in its place.

    Attributes
    ----------
    link
        The word that joins it to its neighbour: "if", "but", "where".
    opening
        Greetings and the like that come before it.
    topics
        What was named ahead of it, until `topics.with_topics` finds each a place.
    negative
        "not", "never", "not yet" or "".
    adverbs
        Those that stand before the verb.
    verb
        "" if English will need "be", or if the clause is only a fragment.
    asked, about
        The question word, and the thing that it counts or picks out.
    """

    link: str = ""
    opening: tuple[str, ...] = ()
    topics: tuple[Noun, ...] = ()
    subject: tuple[Part, ...] = ()
    modal: str = ""
    negative: str = ""
    adverbs: tuple[str, ...] = ()
    verb: str = ""
    rest: tuple[Part, ...] = ()
    past: bool = False
    please: bool = False
    asked: str = ""
    about: Noun | None = None

    @property
    def is_main(self) -> bool:
        return self.link in ("", "but", "and", "or", "so")

    @property
    def doer(self) -> Noun | None:
        """The first noun phrase of the subject."""
        return next((part for part in self.subject if isinstance(part, Noun)), None)

    @property
    def objects(self) -> list[Noun]:
        return [part for part in self.rest if isinstance(part, Noun)]

    @property
    def times(self) -> list[str]:
        return [part.text for part in self.rest if part.tag == "TIME"]


def is_negative(word: Word) -> bool:
    return word.tag not in ("NAME", "LETTERS") and not NEGATIVES.isdisjoint(word.text.split())


def is_only_shaken(words: Sequence[Word]) -> bool:
    """Whether a shake of the head is all that negates these words."""
    said = [word for word in words if word.tag != "INTJ"]
    return any(NEGATION in word.marks for word in said) and not any(map(is_negative, said))


def clauses_of(words: Sequence[Word]) -> list[Clause]:
    """The clauses of tagged `words`. A noun phrase alone is a topic, or else it adds to a list."""
    clauses: list[Clause] = []
    topics: list[Noun] = []
    setting: list[Part] = []
    phrases = list(_phrases(words))
    for number, phrase in enumerate(phrases):
        parts, later = with_nouns(phrase), phrases[number + 1 :]
        firm = [part for part in parts if part.tag not in _SETTING]
        marked = is_only_shaken(phrase) or CONDITION in phrase[-1].marks
        alone = len(firm) == 1 and isinstance(firm[0], Noun) and not marked
        if alone and not (topics or setting) and clauses and _takes_list(clauses[-1], later):
            clauses[-1] = replace(clauses[-1], rest=(*clauses[-1].rest, AND, *parts))
        elif later and (alone or not firm) and not marked:
            topics += [part for part in parts if isinstance(part, Noun)]
            setting += [part for part in parts if not isinstance(part, Noun)]
        else:
            clauses.append(replace(_marked(_clause([*setting, *parts]), phrase), topics=tuple(topics)))
            topics, setting = [], []
    return clauses or [Clause()]


def asking(clauses: Sequence[Clause]) -> int:
    """Which clause holds the question: the last main one that does not merely go on from another."""
    whole = [n for n, clause in enumerate(clauses) if clause.is_main and (clause.verb or clause.subject)]
    own = [n for n in whole if n == whole[0] or not continues(clauses[n - 1], clauses[n])]
    return own[-1] if own else len(clauses) - 1


def continues(before: Clause, clause: Clause) -> bool:
    """Whether `clause` is what the one `before` reports, or else shares its subject."""
    if clause.link or clause.opening or not before.is_main:
        return False
    if clause.subject:
        hearers = before.verb in wordlists.GIVING and [each for each in before.objects if each.is_person]
        return before.verb in wordlists.REPORTING - {"see", "ask"} and len(before.rest) == bool(hearers)
    if not clause.verb or clause.please or clause.negative or clause.modal or clause.past or before.negative:
        return False
    doer = before.doer
    if clause.verb in wordlists.OF_THE_MIND:
        return bool(doer and doer.is_person)
    return bool(before.verb) and (not doer or doer.kind == "PRO" or bool(before.modal))


def _phrases(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    start = 0
    for index, word in enumerate(words):
        if word.pause or index == len(words) - 1 or {TOPIC, CONDITION} & word.marks - words[index + 1].marks:
            yield words[start : index + 1]
            start = index + 1


def _takes_list(clause: Clause, later: Sequence[Sequence[Word]]) -> bool:
    """Whether the clause ends in an object, and no comment comes `later` that would need a topic."""
    comments = any(word.tag in ("V", "MODAL", "NEG") for phrase in later for word in phrase)
    comments |= any(phrase[-1].tag == "ADJ" for phrase in later)
    return clause.is_main and bool(clause.verb) and _tags(clause.rest[-1:]) == ["NP"] and not comments


def _marked(clause: Clause, phrase: Sequence[Word]) -> Clause:
    link = clause.link or "if" * (CONDITION in phrase[-1].marks)
    return replace(clause, link=link, negative=clause.negative or "not" * is_only_shaken(phrase))


def _clause(parts: Sequence[Part]) -> Clause:
    past = any(part.tag in ("PAST", "FINISH") or _is_past_time(part) for part in parts)
    parts = [part for part in parts if part.tag not in ("PAST", "FINISH")]
    parts = [part for part in parts if part.tag != "BE"] or parts
    opening = tuple(iter(lambda: _taken(parts, ("INTJ",), within=1), ""))
    link = _taken(parts, ("SUB", "CONJ", "WH"), within=1) if len(parts) > 1 else ""
    before, verb, after = _around_verb(parts)
    negative, modal, please = (_taken(before, (tag,)) for tag in ("NEG", "MODAL", "PLEASE"))
    adverbs = [part for part in before if verb and part.tag == "ADV" and part.text in wordlists.BEFORE_VERB]
    last = [part for part in before if part.tag == "TIME" or (verb and part.tag == "ADV")]
    subject, objects = _split_subject([part for part in before if part not in last], bool(verb))
    return Clause(
        link={"why": "because"}.get(link, link),
        opening=opening,
        subject=tuple(subject),
        modal=modal,
        negative=negative,
        adverbs=tuple(part.text for part in adverbs),
        verb=verb,
        rest=(*objects, *after, *(part for part in last if part not in adverbs)),
        past=past,
        please=bool(please),
    )


def _is_past_time(part: Part) -> bool:
    return part.tag == "TIME" and (part.text.startswith(("yesterday", "last ")) or part.text.endswith(" ago"))


def _around_verb(parts: Sequence[Part]) -> tuple[list[Part], str, list[Part]]:
    """What belongs before the main verb, the verb, and the rest. Auslan may put NOT or CAN after it.

    With no verb, an unsure sign after the subject is left in its place, so that no "is" is made up.
    """
    led = next((n for n, part in enumerate(parts) if part.text in wordlists.TAKING_TO), len(parts))
    verbs = [n for n, part in enumerate(parts[:led]) if part.tag == "V"]
    verbs += [n for n, part in enumerate(parts) if part.tag == "UNSURE" and "NP" in _tags(parts[:n])]
    if not verbs:
        return list(parts), "", []
    before, after = list(parts[: verbs[0]]), list(parts[verbs[0] + 1 :])
    while after and after[-1].tag in ("NEG", "MODAL", "PLEASE") and after[-1].tag not in _tags(before):
        before.append(after.pop())
    if _tags(after[:1]) == ["NEG"] and "V" not in _tags(after) and "NEG" not in _tags(before):
        before.append(after.pop(0))
    return before, parts[verbs[0]].text, after


def _tags(parts: Sequence[Part]) -> list[str]:
    return [part.tag for part in parts]


def _taken(parts: list[Part], tags: Sequence[str], within: int | None = None) -> str:
    """Remove the first part that has one of `tags`, and give its text."""
    place = next((n for n, part in enumerate(parts[:within]) if part.tag in tags), None)
    return "" if place is None else parts.pop(place).text


def _split_subject(parts: Sequence[Part], has_verb: bool) -> tuple[list[Part], list[Part]]:
    """The subject, and the other parts. Before a verb, a pronoun is the subject wherever it stands."""
    nouns = [n for n, part in enumerate(parts) if part.tag in ("NP", "UNSURE")]
    if not nouns or (not has_verb and {"PREP", "ADJ", "V"} & set(_tags(parts[: nouns[0]]))):
        return [], list(parts)
    doers = [n for n in nouns if kind_of(parts[n]) == "PRO" and (not n or parts[n - 1].tag == "NP")]
    start = doers[-1] if has_verb and doers else nouns[0]
    end = start + 1
    while end < len(parts) and kind_of(parts[start]) != "PRO":
        following = parts[end]
        linked = following.tag == "CONJ" or (following.tag == "PREP" and (has_verb or end + 2 < len(parts)))
        if linked and "NP" in _tags(parts[end + 1 : end + 2]):
            end += 2
        elif isinstance(following, Noun) and following.determiner and (has_verb or end + 1 < len(parts)):
            end += 1
        else:
            break
    return list(parts[start:end]), [*parts[:start], *parts[end:]]
