"""``signread desk``: the check-in desk, where the visitor may also answer in sign."""

import logging

from auslan_anim.cli.desk import Book, SecondScreen, Windowed, open_desk
from auslan_anim.cli.hearing import SpeechEngine, SpeechModel
from auslan_anim.cli.options import Skin
from auslan_anim.cli.signs import Dialect, LeftHanded, UserSigns
from auslan_anim.speech.engines import EngineName
from lipread.cli.live import CameraSource
from signread.cli.translate import Only, glosses_in


def desk(
    book: Book = "airline",
    camera: CameraSource = None,
    only: Only = None,
    folder: UserSigns = None,
    dialect: Dialect = "australia-wide",
    skin: Skin = "light",
    left_handed: LeftHanded = False,
    engine: SpeechEngine = EngineName.WHISPER,
    speech_model: SpeechModel = None,
    second_screen: SecondScreen = False,
    windowed: Windowed = False,
) -> None:
    """Sign to a visitor, and read short signed answers. It is no substitute for an interpreter."""
    from auslan_anim.avatar import Look
    from signread.tutor.filming import checked_source

    source = checked_source(camera)
    application, window = open_desk(
        book, folder, dialect, skin, left_handed, engine, speech_model, second_screen
    )

    from signread.desk import Reply
    from signread.desk.widgets import ReplyPanel

    reply = Reply(window.desk, source, glosses_in(only, window.desk.signer.dictionary))
    ReplyPanel(window, reply, Look(skin))
    window.open(windowed)
    application.exec()
    logging.disable()  # workers that were still learning signs would complain of being stopped
