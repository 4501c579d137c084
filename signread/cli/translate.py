"""``signread translate``: Auslan, in a video or as glosses, to English."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from auslan_anim.cli.signs import MOST_TEXT_MB, UserSigns, open_dictionary
from avcore.command import JsonFlag, print_json
from avcore.errors import LipsignError
from avcore.files import read_text

if TYPE_CHECKING:
    from signread.english import Gloss
    from vocab.dictionary import Dictionary

log = logging.getLogger(__name__)

Only = Annotated[
    str | None,
    typer.Option(metavar="LESSON", help="Look only for a lesson's signs, or for signs such as 'yes, no'."),
]


def translate(
    video: Annotated[Path | None, typer.Argument(metavar="[VIDEO]", help="One person signing.")] = None,
    gloss: Annotated[
        str | None,
        typer.Option(metavar="GLOSSES", help="Glosses, such as 'POSS2 NAME WHAT?'; or - for standard input."),
    ] = None,
    only: Only = None,
    speak: Annotated[bool, typer.Option("--speak", help="Say the English aloud, or into --output.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="WAV", help="Write the speech to this file.")
    ] = None,
    voice: Annotated[
        Path | None,
        typer.Option(
            metavar="ONNX", envvar="LIPSIGN_VOICE", help="A Piper voice.", show_default="the system's speech"
        ),
    ] = None,
    folder: UserSigns = None,
    as_json: JsonFlag = False,
) -> None:
    """Turn Auslan into English. A sign that could not be read is shown as [unsure sign]."""
    if (video is None) == (gloss is None):
        cure = (
            "put -o before the WAV file"
            if video and video.suffix.lower() == ".wav"
            else "put glosses in quotes"
        )
        raise typer.BadParameter("give a VIDEO or --gloss" + f", not both; {cure}" * bool(video))
    if only and not video:
        raise typer.BadParameter("it narrows what is seen in a VIDEO, not --gloss", param_hint="--only")
    from signread.english import gloss_line, read_glosses, to_english
    from signread.english.speaking import say_aloud, write_speech

    dictionary = open_dictionary(folder)
    if video:
        sentences = _seen(video, dictionary, only)
        log.info("Signs: %s", " / ".join(map(gloss_line, sentences)))
    else:
        sentences = read_glosses(read_text(None, MOST_TEXT_MB) if gloss == "-" else gloss or "")
    english = [to_english(sentence, dictionary) for sentence in sentences]
    text = "\n".join(each.text for each in english)
    if as_json:
        print_json({"text": text, "sentences": [each.as_json() for each in english]})
    else:
        print(text, flush=True)
    for note in dict.fromkeys(note for each in english for note in each.notes):
        log.warning("Note: %s", note)
    if output:
        write_speech(text, output, voice)
        log.info("Wrote %s", output)
    elif speak:
        say_aloud(text, voice)


def glosses_in(only: str | None, dictionary: "Dictionary") -> list[str] | None:
    """The signs that ``--only`` names; None for all."""
    from signread.tutor.lesson import find_lesson

    return [sign.gloss for sign in find_lesson(only, dictionary).signs] if only else None


def _seen(video: Path, dictionary: "Dictionary", only: str | None) -> "list[tuple[Gloss, ...]]":
    from signread.english.seeing import see_glosses
    from signread.synthesis import Recogniser, read_track

    glosses = glosses_in(only, dictionary)
    track = read_track(video)
    if not (sentences := see_glosses(track, Recogniser.of(dictionary, glosses), dictionary)):
        raise LipsignError(f"{video}: no signing was seen; the face and both hands must be in the picture")
    return sentences
