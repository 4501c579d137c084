"""Say in words what was seen, what told the best rule from its rival, and what fits it badly."""

from collections.abc import Iterable, Sequence

from signread.fuzzy.description import AT_REST, END, HANDS, IN_USE, START, Description, part_name
from signread.fuzzy.rules import clauses
from vocab.grades import Claim, best_term
from vocab.handshapes import DIGITS
from vocab.scales import TRAVELS

_CLAUSES_SHOWN = 3
# A clause below the first grade counts against a rival; one below the second is owned up to.
_TELLING, _POOR = 0.7, 0.25


def reasons(seen: Description, best: Sequence[tuple[str, Description, float]]) -> tuple[str, ...]:
    """Lines that explain a match, given the name, rule and match of the `best` sign and of its rivals."""
    (name, rule, match), *rivals = best
    own = {claim.part: claim for claim in clauses(rule, seen)}
    lines = [f"the {hand} hand {_account(seen, hand)}" for hand in HANDS]
    lines.append(f"{name} matches {match:.2f}")
    lines += _faults(own.values(), _POOR)
    for name, rule, match in rivals:
        lines.append(f"{name} matches {match:.2f}")
        worse = [c for c in clauses(rule, seen) if c.part not in own or c.grade < own[c.part].grade]
        lines += _faults(worse, _TELLING)
    return tuple(lines)


def _account(seen: Description, hand: str) -> str:
    if best_term(seen.get(f"{hand} hand", {})) != IN_USE:
        return f"is {AT_REST}"

    def term(thing: str, moment: str = "") -> str:
        terms = seen.get(part_name(hand, thing, moment), {})
        return best_term({term: grade for term, grade in terms.items() if term != AT_REST})

    def posture(moment: str) -> list[str]:
        digits: dict[str, list[str]] = {}
        for digit in DIGITS:
            digits.setdefault(term(digit, moment), []).append(digit)
        said = [f"{'/'.join(names)} {bend}" for bend, names in digits.items() if bend]
        said += [f"{thing} {way}" for thing in ("pointing", "palm") if (way := term(thing, moment))]
        return [*said, term("height", moment)]

    start, end = posture(START), posture(END)
    travel = " and ".join(way for axis in TRAVELS if (way := term(f"travel {axis}")) not in ("", "none"))
    changed = ", ".join(each for each in end if each not in start)
    phrases = [
        f"starts {', '.join(filter(None, start))}",
        travel and f"moves {travel}",
        changed and f"ends {changed}",
        term("movement"),
    ]
    return "; ".join(filter(None, phrases))


def _faults(claims: Iterable[Claim], below: float) -> list[str]:
    weak = sorted((c for c in claims if c.grade < below and c.seen != c.term), key=lambda c: c.grade)
    # That a hand rests is said once, and not again of each of its fingers.
    weak = [c for c in weak if c.part.endswith("hand") or AT_REST not in (c.seen, c.term)]
    return [f"  but the {c.part} is {c.seen}, not {c.term} ({c.grade:.2f})" for c in weak[:_CLAUSES_SHOWN]]
