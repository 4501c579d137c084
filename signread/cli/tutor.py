"""``signread tutor``: the window for learners."""

import logging
from typing import Annotated

import typer

from auslan_anim.cli.options import Skin
from auslan_anim.cli.signs import Dialect, UserSigns, open_dictionary
from lipread.cli.live import CameraSource


def tutor(
    lesson: Annotated[
        str | None,
        typer.Argument(
            metavar="[LESSON]",
            help="alphabet, numbers, greetings, check-in, a lesson's file, a list of signs, or a sentence.",
            show_default="the first that you have not finished",
        ),
    ] = None,
    left_handed: Annotated[
        bool | None, typer.Option("--left-handed/--right-handed", help="Your writing hand. It is remembered.")
    ] = None,
    camera: CameraSource = None,
    folder: UserSigns = None,
    dialect: Dialect = "australia-wide",
    skin: Skin = "light",
) -> None:
    """Learn Auslan signs: watch, try, and be told what to mend. No Deaf signer has reviewed the signs."""
    from auslan_anim.avatar import Look
    from auslan_anim.saying import Signer
    from avcore.windows import start_application
    from signread.tutor.cards import typed_lesson
    from signread.tutor.filming import checked_source
    from signread.tutor.progress import Progress
    from signread.tutor.session import Tutor
    from vocab.sign import known_dialect

    look, signer = Look(skin), Signer(open_dictionary(folder), known_dialect(dialect))
    chosen = typed_lesson(lesson, signer) if lesson else None
    source = checked_source(camera)
    application = start_application()

    from signread.tutor.widgets import TutorWindow

    progress = Progress()
    if left_handed is not None:
        progress.choose(left_handed=left_handed)
    window = TutorWindow(Tutor(signer, progress, chosen, source), look)
    window.open()
    application.exec()
    logging.disable()  # workers that were still learning signs would complain of being stopped
