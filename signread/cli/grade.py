"""``signread grade``: judge a video of one attempt at a sign."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from auslan_anim.cli.signs import Dialect, UserSigns, open_dictionary
from avcore.command import JsonFlag, print_json
from avcore.options import FolderFps


class Strictness(StrEnum):
    lenient = "lenient"
    normal = "normal"
    strict = "strict"


def grade(
    video: Annotated[
        Path, typer.Argument(help="One attempt, from the front, with the face and hands in view.")
    ],
    sign: Annotated[
        str, typer.Option("--sign", metavar="GLOSS", help="The sign's gloss, or an English word for it.")
    ],
    strictness: Annotated[
        Strictness, typer.Option(case_sensitive=False, help="How near is near enough.")
    ] = Strictness.normal,
    left_handed: Annotated[
        bool | None,
        typer.Option("--left-handed/--right-handed", help="The hand that must lead.", show_default="either"),
    ] = None,
    folder: UserSigns = None,
    dialect: Dialect = "australia-wide",
    fps: FolderFps = 25.0,
    as_json: JsonFlag = False,
) -> None:
    """Say which parts of an attempt at a sign were right, and how to mend the rest."""
    from signread import grading
    from signread.synthesis import Recogniser
    from signread.tutor.lesson import sign_named
    from vocab.sign import known_dialect

    dictionary = open_dictionary(folder)
    target = sign_named(sign, dictionary, known_dialect(dialect))
    track, light = grading.read_attempt(video, fps)
    rivals = Recogniser.of(dictionary, grading.rivals_of(target, dictionary))
    result = grading.grade(track, target, rivals, strictness, left_handed, light)
    if as_json:
        print_json({"path": str(video), **result.as_json()})
    else:
        print(result.summary())
