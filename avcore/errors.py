"""The errors a user can cause and mend. The command line prints their message with no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches

# A longer list of names would bury the message.
MOST_NAMES_LISTED = 12


class LipsignError(Exception):
    """Bad input or a missing prerequisite. The message names the thing and the cure."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> str:
    """Word the complaint about a name that is not among `known`, offering the nearest one.

    >>> unknown_name("sign", "PASPORT", ["PASSPORT", "TICKET"])
    "no sign 'PASPORT'; did you mean PASSPORT?"
    """
    by_folded = {candidate.casefold(): candidate for candidate in known}
    complaint = f"no {kind} {name!r}"
    if nearest := get_close_matches(name.casefold(), by_folded, n=1):
        return f"{complaint}; did you mean {by_folded[nearest[0]]}?"
    if 0 < len(by_folded) <= MOST_NAMES_LISTED:
        return f"{complaint}; choose from {', '.join(by_folded.values())}"
    return complaint


def in_words(error: BaseException) -> str:
    """What went wrong, as a line for a command or a window to show."""
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error) if isinstance(error, LipsignError | OSError) else f"unexpected fault: {error!r}"
