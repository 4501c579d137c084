"""``auslan desk``: the window for a check-in desk."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from auslan_anim.cli.hearing import LipModelPath, SpeechEngine, SpeechModel
from auslan_anim.cli.options import Skin
from auslan_anim.cli.signs import Dialect, LeftHanded, UserSigns, open_dictionary
from auslan_anim.speech.engines import EngineName
from lipread.cli.live import CameraSource

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from auslan_anim.desk.widgets import DeskWindow

Book = Annotated[
    str, typer.Argument(metavar="[PHRASEBOOK]", help="airline, hospital, or a phrasebook's file.")
]
SecondScreen = Annotated[
    bool, typer.Option("--second-screen", help="Put the visitor's side on another screen.")
]
Windowed = Annotated[bool, typer.Option("--windowed", help="Do not fill the screen.")]


def desk(
    book: Book = "airline",
    folder: UserSigns = None,
    dialect: Dialect = "australia-wide",
    skin: Skin = "light",
    left_handed: LeftHanded = False,
    engine: SpeechEngine = EngineName.WHISPER,
    speech_model: SpeechModel = None,
    model: LipModelPath = None,
    camera: CameraSource = None,
    second_screen: SecondScreen = False,
    windowed: Windowed = False,
) -> None:
    """Sign to a visitor at a check-in desk. It keeps no record, and is no substitute for an interpreter."""
    application, window = open_desk(
        book, folder, dialect, skin, left_handed, engine, speech_model, second_screen, model, camera
    )
    window.open(windowed)
    application.exec()


def open_desk(
    book: str,
    folder: Path | None,
    dialect: str,
    skin: str,
    left_handed: bool,
    engine: EngineName,
    speech_model: str | None,
    second_screen: bool,
    model: Path | None = None,
    camera: str | None = None,
) -> tuple["QApplication", "DeskWindow"]:
    """The application, and the window that these options ask for. It is not yet shown."""
    from auslan_anim.avatar import Look
    from avcore.windows import start_application
    from vocab.phrasebook import load_phrasebook
    from vocab.sign import known_dialect

    phrasebook, look, dialect = load_phrasebook(book), Look(skin), known_dialect(dialect)
    dictionary = open_dictionary(folder)
    if camera and not model:
        raise typer.BadParameter("the camera is for reading lips, which needs --model", param_hint="--camera")
    application = start_application()

    from auslan_anim.desk import Desk, Microphone, Source
    from auslan_anim.desk.widgets import DeskWindow
    from auslan_anim.saying import Signer

    signer = Signer(dictionary, dialect, left_handed=left_handed)
    conversation = Desk(signer, [phrase.example for phrase in phrasebook.phrases])
    sources: list[Source] = [Microphone(engine, speech_model)]
    if model:
        from auslan_anim.desk.lips import Lips
        from lipread import LipModel

        sources.append(Lips(LipModel.load(model), camera))
    window = DeskWindow(conversation, phrasebook, sources, look, second_screen)
    if dictionary.errors:  # the terminal is behind the window
        conversation.complain(
            f"sign files skipped: {len(dictionary.errors)}. The first is {dictionary.errors[0]}"
        )
    return application, window
