"""A rule is a description too: for each part, how far each term will do."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from signread.fuzzy.description import Description, pooled
from vocab.grades import Claim, Terms, best_term

# No single clause may rule a sign out: trackers misread a part now and then.
_LEAST_GRADE = 0.03


def adapted(takes: Iterable[Description]) -> Description:
    """The rule that takes of one sign bear out. A term that only some of them show will do in part."""
    return {
        part: {term: round(grade, 3) for term, grade in scaled(terms, max).items() if grade > _LEAST_GRADE}
        for part, terms in pooled(takes).items()
    }


def scaled(terms: Terms, measure: Callable[[Iterable[float]], float]) -> Terms:
    """`terms` scaled so that the `measure` of their grades is 1."""
    whole = measure(terms.values()) or 1.0
    return {term: grade / whole for term, grade in terms.items()}


class RuleTable:
    """Rules as one table of weights, with a column for each term of each part."""

    def __init__(self, rules: Sequence[Description]) -> None:
        self._columns = sorted({(part, term) for rule in rules for part in rule for term in rule[part]})
        self._firsts = np.unique([part for part, _ in self._columns], return_index=True)[1]
        self._weights = np.array([self._row(rule) for rule in rules])

    def matches(self, seen: Description) -> np.ndarray:
        """Each rule's geometric mean of the grades of its `clauses`; 0 if none of them was measured."""
        shares = self._row({part: scaled(terms, sum) for part, terms in seen.items()})
        grades = np.add.reduceat(np.minimum(self._weights, shares), self._firsts, axis=1)
        logs = np.log(grades.clip(_LEAST_GRADE))
        counts = np.isfinite(logs).sum(axis=1)
        return np.exp(np.nansum(logs, axis=1) / counts.clip(1)) * (counts > 0)

    def _row(self, description: Description) -> np.ndarray:
        return np.array(
            [
                description[part].get(term, 0) if part in description else np.nan
                for part, term in self._columns
            ]
        )


def clauses(rule: Description, seen: Description) -> list[Claim]:
    """For each part, the share of the terms `seen` that lies within what the `rule` allows."""
    claims = []
    for part in filter(seen.__contains__, rule):
        asked, found = rule[part], scaled(seen[part], sum)
        grade = sum(min(weight, found.get(term, 0.0)) for term, weight in asked.items())
        claims.append(Claim(part, best_term(asked), grade, best_term(found)))
    return claims
