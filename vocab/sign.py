"""A dictionary entry: a sign's form, what it means, where it comes from and who has checked it."""

import hashlib
import json
from dataclasses import dataclass, replace

from avcore.errors import LipsignError, unknown_name
from vocab.form import Form, Hand
from vocab.places import ARM_REGIONS, PLACES, Part, Place
from vocab.wording import form_lines

AUSLAN = "Auslan"
EVERYWHERE = "australia-wide"
DIALECTS = (EVERYWHERE, "northern", "southern", "nsw", "qld", "vic", "sa", "tas", "wa", "nt", "act")
EVIDENCE_KINDS = ("recording", "cognate", "hint", "description", "signer", "import")
VERDICTS = ("approved", "needs-work", "rejected")
DIRECTIONALS = ("end", "start", "both")
PARTS_OF_SPEECH = (
    "noun",
    "verb",
    "adjective",
    "adverb",
    "pronoun",
    "determiner",
    "preposition",
    "conjunction",
    "interjection",
    "question",
    "phrase",
    "name",
    "number",
    "letter",
)


def known_dialect(name: str) -> str:
    """A dialect's name as the dictionary writes it."""
    if (written := "-".join(name.casefold().split())) not in DIALECTS:
        raise LipsignError(unknown_name("dialect", name, DIALECTS))
    return written


@dataclass(frozen=True)
class Evidence:
    """Why the form is believed: its `kind`, the `source` to look up, and a free `note`."""

    kind: str
    source: str = ""
    note: str = ""


@dataclass(frozen=True)
class Review:
    """A person's verdict on the form whose `Sign.form_digest` was `form`."""

    by: str
    date: str
    verdict: str
    form: str
    note: str = ""


@dataclass(frozen=True)
class Sign:
    """One sign. `docs/sign-format.md` describes each field.

    `mouth` is "" to mouth the English word, "none", or other words to mouth.
    """

    gloss: str
    form: Form
    english: tuple[str, ...] = ()
    id_gloss: str = ""
    pos: tuple[str, ...] = ()
    sense: str = ""
    language: str = AUSLAN
    dialect: str = EVERYWHERE
    directional: str = ""
    face: tuple[str, ...] = ()
    mouth: str = ""
    evidence: Evidence | None = None
    author: str = ""
    note: str = ""
    review: Review | None = None

    @property
    def is_auslan(self) -> bool:
        return self.language.casefold() == AUSLAN.casefold()

    @property
    def form_digest(self) -> str:
        """A fingerprint of all that a viewer sees. Layout, comments and meaning do not affect it."""
        seen = [form_lines(self.form), self.directional, self.face, self.mouth]
        return hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:12]

    @property
    def status(self) -> str:
        """The verdict; or "unreviewed"; or "withdrawn" if the form has changed since the review."""
        if self.review is None:
            return "unreviewed"
        return self.review.verdict if self.review.form == self.form_digest else "withdrawn"

    def reviewed(self, by: str, date: str, verdict: str, note: str = "") -> "Sign":
        """This sign with a review of its present form."""
        return replace(self, review=Review(by, date, verdict, self.form_digest, note))

    @property
    def dominant_handshape(self) -> str:
        """The Signbank name of the dominant hand's first shape."""
        return self._first_shape(0)

    @property
    def other_handshape(self) -> str:
        return self._first_shape(1)

    @property
    def hands(self) -> str:
        """As in Signbank: "one", "double" (two hands of one shape) or "two" (of different shapes)."""
        if not (self.dominant_handshape and self.other_handshape):
            return "one"
        return "double" if self.dominant_handshape == self.other_handshape else "two"

    @property
    def locations(self) -> tuple[str, ...]:
        """The Signbank locations on the body that the form names, in order, the dominant hand's first."""
        names = []
        for phase in self.form:
            for hand in (*phase.hand_steps(0), *phase.hand_steps(1)):
                for spot in (hand.contact and hand.contact.target, hand.place):
                    if isinstance(spot, Place):
                        names.append(PLACES[spot.name])
                    elif isinstance(spot, Part) and spot.location in ("upper arm", "elbow"):
                        names.append(spot.location)
        return tuple(dict.fromkeys(names)) or (PLACES[DEFAULT_PLACE.name],)

    @property
    def location(self) -> str:
        return self.locations[0]

    @property
    def second_location(self) -> str:
        """The Signbank name of the first part of the other hand or forearm that is met, or ""."""
        parts = (
            h.contact.target for h in self._hand_steps(0) if h.contact and isinstance(h.contact.target, Part)
        )
        return next((part.location for part in parts if part.region not in ARM_REGIONS[2:]), "")

    def _hand_steps(self, side: int) -> list[Hand]:
        return [hand for phase in self.form for hand in phase.hand_steps(side)]

    def _first_shape(self, side: int) -> str:
        return next((hand.shape.name for hand in self._hand_steps(side) if hand.shape), "")


DEFAULT_PLACE = Place("chest")
