"""Parts of speech, by the cheapest path through a small grammar of the clause.

Each reading of a word has a cost, and so has each pair of neighbouring tags. The path also tracks how far
the clause has got, so "does your back hurt" is known to need a verb and "book a seat" to begin with one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from auslan_anim.translation.english.lexicon import Reading, lemmas, readings
from auslan_anim.translation.english.word import AMOUNTS, Word, at, joined, listed
from auslan_anim.translation.english.wordlists import CLOSED

# How far a clause has got: nothing yet; a question phrase; a subject; "do" or a modal that still needs its
# subject, or only its verb; "be" before its subject; "have" before its subject; its verb.
_OPEN, _ASKING, _SUBJECT, _INVERTED, _WAITING, _LINKED, _PERFECT, _DONE = range(8)
_UNFINISHED = {_SUBJECT: 1.5, _INVERTED: 5.0, _WAITING: 4.0, _PERFECT: 3.0}
_NOUN = "N NS NAME"
_VERB = "VB VP VZ VD VN VG"
_AFTER_PHRASE = "END COMMA STOP CONJ PREP TO SUB BE HAVE DO MODAL WH INTJ"
_PAIRS = (
    ("DET POSS GEN", f"{_VERB} {_AFTER_PHRASE} SUBJ OBJ PART NEG THERE", 7),
    ("DET POSS GEN", "ADV DET POSS", 2),
    ("ADV", "BE", 0.5),
    ("DET POSS GEN", "VG VN", 3),
    ("ADJ", "VB VP VZ VD VN DET POSS OBJ BE HAVE DO MODAL", 2.5),
    ("ADJ", "NAME NUM", 0.7),
    ("ATTRIBUTE", f"{_VERB} {_AFTER_PHRASE} DET POSS OBJ SUBJ ADV NEG PART", 3),
    ("ATTRIBUTE", "CONJ COMMA", 1.5),
    ("HAVE", "VN", -0.7),
    ("VB VP VZ VD", "ADJ", 0.4),
    ("PREP", "VB VP VZ VD VN SUBJ BE HAVE DO MODAL TO", 6),
    ("PREP", "END COMMA STOP CONJ PREP ADV SUB INTJ", 2),
    ("PART", f"{_NOUN} DET POSS OBJ NUM ADJ VG", 1),
    (f"{_NOUN} OBJ", "DET POSS OBJ", 2),
    ("N", "N NS", 0.6),
    ("NS OBJ", "N NS", 2),
    (_NOUN, "ADJ", 1.2),
    (_NOUN, "VN VG", 0.8),
    ("NUM", "VB VP VZ", 1),
    ("SUBJ", f"{_NOUN} DET POSS OBJ NUM ADJ", 1),
    ("ADV", "N NS", 1.5),
    ("ADV NEG", "OBJ", 1),
    ("INTJ", "N NS ADJ OBJ VP", 1),
    ("NEG", "N NS", 2),
    ("CONJ", "VP", 0.1),
    ("BE", "N", 1.5),
    ("BE", "ADV", 0.7),
    ("BE", "VB VP VZ VD", 6),
    ("HAVE", "ADJ OBJ TO END COMMA PREP VG VD VB VP VZ", 5),
    ("SUBJ", "END", 1),
    ("TO", "END", 4),
    ("OBJ", "VP VZ VD", 1.5),
    ("DO", "END COMMA PREP TO", 1),
    ("DO MODAL", "OBJ", 4),
    ("VB VP VZ VD", "VN VD", 2),
    ("VB VP VZ VD VN VG", "SUBJ", 0.5),
    ("SUB", f"{_AFTER_PHRASE} OBJ VB", 3),
    ("THERE", f"{_NOUN} PREP CONJ SUB VB VP VZ VD", 2),
)
_CAUSATIVES = listed("let help make see hear watch feel go come")
_SUBORDINATE = listed("if when before after once until while unless as_soon_as")
_GIVING = listed("give send show bring hand ask tell offer get buy charge")
_BEFORE_INFINITIVE = listed(
    "want need have like able try ought plan wish prefer hope forget remember allow ready willing how what"
    " where me you him her us them hard easy safe okay not free time anything something nothing"
)
_COUNTING = listed("no any few a_few many how_many how_much none nothing")
_PLURAL = listed("i we you they these those both some all many")
_PRONOUNS = listed("it he she that there here what where who how when why this everyone everything nothing")
_HAD_BETTER = {("had", "better"), ("would", "better")}  # the second is how 'd is written out
_FIXED = {tuple(key.split()) for key in CLOSED if " " in key} | {
    (verb, "in") for verb in ("check", "checks", "checked", "checking")
}


def tagged(words: Sequence[Word]) -> list[Word]:
    """`words` with fixed phrases joined, and each word's tag and lemma filled in."""
    words = list(_fixed_phrases(_contractions(words)))
    paths: dict[tuple[int, str], tuple[float, tuple]] = {(_OPEN, "STOP"): (0.0, ())}
    for index, word in enumerate(words):
        before = at(words, index - 1)
        caused = _invites_verb(words[:index])
        extended: dict[tuple[int, str], tuple[float, tuple]] = {}
        for reading in [Reading(word.tag, word.lemma or word.key)] if word.tag else _readings(words, index):
            for (phase, last), (cost, path) in paths.items():
                tag = _class_of(reading.tag, last)
                cost += reading.cost + _pair_costs().get((last, tag), 0.0) + _agreement(before, last, tag)
                for reached, extra in _steps(phase, last, tag, word.key, caused):
                    if cost + extra < extended.get((reached, tag), (float("inf"),))[0]:
                        extended[reached, tag] = (cost + extra, (path, reading))
        paths = extended
    best = min(paths, key=lambda s: paths[s][0] + _ending(*s) + _pair_costs().get((s[1], "END"), 0.0))
    path, result = paths[best][1], []
    for word in reversed(words):
        path, reading = path
        lemma = "leave" if word.key == "left" and reading.tag.startswith("V") else reading.lemma
        result.append(replace(word, tag=reading.tag, lemma=lemma))
    return result[::-1]


def _invites_verb(earlier: Sequence[Word]) -> bool:
    """Whether a bare verb may follow a whole clause: "let me check", "when you arrive go to gate 5"."""
    caused = any(lemmas(word.key).get("verb") in _CAUSATIVES for word in earlier[-4:])
    return caused or (at(earlier, 0).key in _SUBORDINATE and all(word.tag != "COMMA" for word in earlier))


def _contractions(words: Sequence[Word]) -> list[Word]:
    """Tell is, has and a possessive apart, and would from had."""
    result = list(words)
    for index, word in enumerate(words):
        later = [
            each.key
            for each in words[index + 1 : index + 4]
            if each.key not in ("not", "already", "just", "never")
        ]
        following, owner = "".join(later[:1]), at(words, index - 1).key
        tags = {reading.tag for reading in readings(following)} if following.isalpha() else set()
        if word.key == "'d":
            result[index] = replace(
                word, key="had" if ("VN" in tags and "VB" not in tags) or following == "been" else "would"
            )
        elif word.key == "'s" and following in ("been", "got", "had", "gone"):
            result[index] = replace(word, key="has")
        elif word.key == "'s":
            has_object = "VN" in tags and any(
                tag in CLOSED.get("".join(later[1:2]), ()) for tag in ("DET", "POSS", "OBJ")
            )
            if owner in _PRONOUNS or owner == "name" or at(words, index + 1).key == "not":
                result[index] = replace(word, key="has" if has_object else "is")
        elif word.key == "its" and tags & {"DET", "POSS", "PREP", "ADV"} and index == 0:
            result[index] = replace(word, key="it")
    return result


def _fixed_phrases(words: Sequence[Word]) -> Iterator[Word]:
    index = 0
    while index < len(words):
        for length in (3, 2, 1):
            run = words[index : index + length]
            keys = tuple(word.key for word in run)
            if length == 3 and keys[:2] in _HAD_BETTER and _begins_advice(at(words, index + 2)):
                yield joined(run[:2], "should")
                length = 2
                break
            if length == 1:
                yield words[index]
            elif len(run) == length and keys in _FIXED and not any(word.tag for word in run):
                yield joined(run, " ".join(keys))
                break
        index += length


def _begins_advice(word: Word) -> bool:
    """Whether "had better" advises, as it does not in "you had better luck"."""
    return word.key in ("not", "be") or (word.key not in ("luck", "sleep") and "verb" in lemmas(word.key))


def _begins_object(words: Sequence[Word]) -> bool:
    """Whether adverbs lead to a thing and not to a participle: you have only one bag."""
    for count, word in enumerate(words):
        tags = {word.tag} if word.tag else {each.tag for each in readings(word.key)}
        if "VN" in tags or "ADV" not in tags:
            return count > 0 and tags.isdisjoint(("VN", "BE", "HAVE", "NEG", "TO", "SUBJ", "COMMA", "STOP"))
    return False


def _readings(words: Sequence[Word], index: int) -> Sequence[Reading]:
    before, key, following = (at(words, index + step).key for step in (-1, 0, 1))
    if key == "'s":
        return Reading("GEN", key), Reading("BE", "be", 1.0)
    if key == "her" and at(words, index + 1).tag in AMOUNTS and lemmas(before).get("verb") in _GIVING:
        return (Reading("OBJ", key),)
    if key == "no" and before not in ("", ",") and "INTJ" not in CLOSED.get(before, ()):
        answers = following in ("", ",") or CLOSED.get(following) == {"SUBJ": 0}
        return (Reading("INTJ" if answers else "DET", key),)
    if key == "left" and any(w.key in _COUNTING or w.tag == "NUM" for w in words[max(0, index - 3) : index]):
        return (Reading("ADJ", key),) if before not in ("has", "have", "had", "already") else readings(key)
    if key == "to" and before in ("going", "used", "use"):
        return Reading("TO", key), Reading("PREP", key, 1.5)
    if key == "to" and {before, lemmas(before).get("verb")} & _BEFORE_INFINITIVE:
        return Reading("TO", key), Reading("PREP", key, 3.0)
    if (
        key in ("well", "right", "okay", "alright")
        and not before
        and (following == "," or (key != "right" and following in CLOSED))
    ):
        return (Reading("INTJ", key),)
    if following == "of" and "SUBJ" in CLOSED.get(key, ()):
        return Reading("SUBJ", key), Reading("OBJ", key)
    if before == "how" and (degrees := [each for each in readings(key) if each.tag in ("ADJ", "ADV")]):
        return degrees
    if (before, key) == ("not", "that") and any(each.tag == "ADJ" for each in readings(following or key)):
        return Reading("ADV", key), Reading("DET", key, 0.5)
    if key in ("have", "has", "had") and _begins_object(words[index + 1 : index + 5]):
        return [each for each in readings(key) if each.tag != "HAVE"]
    if before == "boarding" and key in ("pass", "passes"):
        return (Reading("N" if key == "pass" else "NS", "pass"),)
    if key == "need" and following == "not":
        return (Reading("MODAL", key),)
    if key == "no" and following in ("thanks", "thank you"):
        return (Reading("INTJ", key),)
    return readings(key)


def _class_of(tag: str, last: str) -> str:
    if tag == "ADJ" and last in ("DET", "POSS", "GEN", "PREP", "ATTRIBUTE"):
        return "ATTRIBUTE"  # an adjective that needs a noun after it
    return "NUM" if tag in AMOUNTS else "NAME" if tag in ("PERSON", "LETTERS", "MONTH") else tag


@cache
def _pair_costs() -> dict[tuple[str, str], float]:
    return {(a, b): cost for firsts, seconds, cost in _PAIRS for a in firsts.split() for b in seconds.split()}


def _agreement(before: Word, last: str, tag: str) -> float:
    plural = last == "NS" or (last == "SUBJ" and before.key in _PLURAL)
    if last in ("N", "NS", "NAME", "SUBJ") and tag == ("VZ" if plural else "VP"):
        return 3.0
    if last == "DET" and tag == "NS" and before.key in ("a", "an", "this", "that", "each", "every"):
        return 3.0
    return 0.0


def _ending(phase: int, last: str) -> float:
    return 0.5 if last in ("DO", "MODAL", "NEG") and phase == _WAITING else _UNFINISHED.get(phase, 0.0)


def _steps(phase: int, last: str, tag: str, key: str, caused: bool) -> list[tuple[int, float]]:
    """The phases that `tag` can lead to, each with its cost."""
    left = _ending(phase, last)
    if last == "TO":
        return [(phase if phase == _SUBJECT else _DONE, 0 if tag == "VB" or key in ("be", "have") else 7)]
    if tag in ("STOP", "SUB"):
        return [(_OPEN, left)]
    if tag in ("COMMA", "CONJ"):
        return [(phase, 0.3), (_OPEN, min(left, 0.5) if phase == _SUBJECT and tag == "COMMA" else left)]
    if tag == "WH":
        return [(_ASKING, 0 if phase == _SUBJECT else left)]
    if tag in ("DO", "MODAL"):
        if phase in (_OPEN, _ASKING):
            return [(_INVERTED, 0), *[(_WAITING, 0.5)] * (phase == _ASKING)]
        return [(_WAITING, 0)] if phase == _SUBJECT else [(_WAITING, left + 1.5), (_INVERTED, left + 1.5)]
    if tag in ("BE", "HAVE"):
        if phase in (_OPEN, _ASKING, _INVERTED) and key != "be":
            return [(_LINKED if tag == "BE" else _PERFECT, left)]
        if key == "been":
            return [(_DONE, 0 if phase == _PERFECT or last in ("HAVE", "NEG", "ADV") else 3)]
        return [(_DONE, 1.5 if phase == _DONE and key not in ("be", "been", "being") else 0)]
    if tag == "VB":
        denied = last in ("NEG", "ADV")
        costs = {_OPEN: 0.0, _WAITING: 0.0, _INVERTED: 0.0 if denied else 3.0, _SUBJECT: 3.0, _ASKING: 3.0}
        return [(_DONE, costs.get(phase, 0.5 if caused or last in ("INTJ", "CONJ") else 3))]
    if tag in ("VP", "VZ", "VD"):
        costs = {_SUBJECT: 0, _ASKING: 0.3, _OPEN: 1 if last == "CONJ" else 3, _DONE: 2.5}
        return [
            (_DONE, costs.get(phase, 6) + 2 * (phase == _DONE and last not in ("N", "NS", "NAME", "CONJ")))
        ]
    if tag in ("VN", "VG"):
        linked = (
            last in ("BE", "HAVE", "NEG", "ADV")
            or phase in (_LINKED, _PERFECT)
            or (tag == "VG" and last == "PREP")
        )
        if phase in (_DONE, _LINKED, _PERFECT):
            return [(_DONE, 0 if linked else 0.7)]
        return [(_SUBJECT if phase == _OPEN else phase, 0.5 if last == "PREP" else 1.5)]
    if tag in ("SUBJ", "THERE"):
        follows = last in ("BE", "HAVE", "DO", "MODAL", "NEG")
        if phase in (_INVERTED, _LINKED, _PERFECT) and follows:
            return [(_WAITING if phase == _INVERTED else phase, 0)]
        return [(_SUBJECT, 0 if phase in (_OPEN, _ASKING) else 1 if phase != _WAITING else 3)]
    if tag == "OBJ":
        misplaced = phase in (_OPEN, _INVERTED, _ASKING) or (
            phase in (_LINKED, _PERFECT) and last in ("BE", "HAVE", "NEG")
        )
        return [(phase, 3 if misplaced and last != "PREP" else 0)]
    if tag in ("N", "NS", "NAME", "NUM", "DET", "POSS"):
        if last == "HAVE" and phase != _PERFECT:
            return [(phase, 5)]
        if phase == _WAITING and last in ("SUBJ", "MODAL", "DO", "NEG", "ADV", "INTJ"):
            return [(phase, 3)]
        if phase == _ASKING and tag in ("DET", "POSS") and last != "PREP":
            return [(_SUBJECT, 0)]
        return [({_OPEN: _SUBJECT, _INVERTED: _WAITING}.get(phase, phase), 0)]
    return [(phase, 0.5 if tag == "ADV" and phase == _LINKED else 0)]
