"""What the sign means, where it comes from, and who has reviewed it."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from auslan_anim.editing.document import keywords
from auslan_anim.editor.controls import Choice, Field, action_button, column, form, names, row
from auslan_anim.editor.session import Session
from avcore.windows.look import label
from vocab.sign import DIALECTS, EVIDENCE_KINDS, PARTS_OF_SPEECH, Evidence, Sign

_DIRECTIONALS = {"no": "", "toward a person": "end", "from a person": "start", "from one to another": "both"}
_TEXTS = {
    "sense": ("Sense", "if the English has several"),
    "id_gloss": ("ID gloss", "its name in Signbank"),
    "language": ("Language", "Auslan"),
    "author": ("Author", "your name"),
    "note": ("Note", ""),
}


class WordsPanel(QWidget):
    def __init__(self, session: Session, review: QAction) -> None:
        super().__init__()
        self._session = session
        self.english = Field("English", self._translate, "words, with commas between")
        self.texts = {key: Field(name, partial(self._set, key), hint) for key, (name, hint) in _TEXTS.items()}
        kinds: dict[str, Any] = {"not given": ()} | {kind: (kind,) for kind in PARTS_OF_SPEECH}
        self.choices = {
            "pos": Choice("Word class", kinds, partial(self._set, "pos")),
            "dialect": Choice("Dialect", names(DIALECTS), partial(self._set, "dialect")),
            "directional": Choice("Directional", _DIRECTIONALS, partial(self._set, "directional")),
        }
        self.evidence = Choice("Evidence", names(EVIDENCE_KINDS, "none"), partial(self._cite, "kind"))
        self.source = Field("Source", partial(self._cite, "source"), "who, or where to look it up")
        self.shows = Field("It shows", partial(self._cite, "note"))
        self.status = label(wrap=True)
        fields = (
            self.english,
            self.texts["sense"],
            *self.choices.values(),
            self.texts["language"],
            self.texts["id_gloss"],
            self.evidence,
            self.source,
            self.shows,
            self.texts["author"],
            self.texts["note"],
        )
        rows = form({field.accessibleName(): field for field in fields})
        reviewing = row(self.status, action_button(review))
        reviewing.setStretch(0, 1)
        self.setLayout(column(rows, reviewing, None, spacing=8, margin=8))

    def refresh(self) -> None:
        sign = self._session.sign
        self.english.show_value(", ".join(sign.english))
        for key, field in self.texts.items():
            field.show_value(getattr(sign, key))
        for key, choice in self.choices.items():
            choice.show_value(getattr(sign, key), ", ".join(sign.pos))
        evidence = sign.evidence or Evidence("")
        self.evidence.show_value(evidence.kind)
        for field, text in (self.source, evidence.source), (self.shows, evidence.note):
            field.show_value(text)
            field.setEnabled(sign.evidence is not None)
        self.status.setText(_review_words(sign))

    def _set(self, key: str, value: Any) -> None:
        self._session.edit(
            f"Change the {key.replace('_', ' ')}", lambda sign: replace(sign, **{key: value}), key
        )

    def _translate(self, text: str) -> None:
        self._set("english", keywords(text))

    def _cite(self, key: str, text: str) -> None:
        evidence = replace(self._session.sign.evidence or Evidence(""), **{key: text})
        self._set("evidence", evidence if evidence.kind else None)


def _review_words(sign: Sign) -> str:
    if not (review := sign.review):
        return "No one has reviewed this sign."
    said = (
        f"{review.verdict.replace('-', ' ').capitalize()}: {review.by}, {review.date}. {review.note}".strip()
    )
    return f"Withdrawn, because the sign has changed since. {said}" if sign.status == "withdrawn" else said
