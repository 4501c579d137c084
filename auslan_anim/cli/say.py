"""``auslan say``: English, written or spoken, to Auslan on the avatar."""

import logging
import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from auslan_anim.cli.gloss import report_losses
from auslan_anim.cli.hearing import Audio, LipModelPath, SpeechEngine, SpeechModel, hear
from auslan_anim.cli.options import Captions, Fps, PictureSize, Skin, Speed, View, staging_from
from auslan_anim.cli.signs import (
    MOST_TEXT_MB,
    Dialect,
    LeftHanded,
    SignedEnglish,
    UserSigns,
    open_dictionary,
)
from auslan_anim.speech.engines import EngineName
from avcore.command import JsonFlag, print_json
from avcore.errors import LipsignError
from avcore.files import read_text, refuse_overwrite

if TYPE_CHECKING:
    from auslan_anim.saying import Signer, Signing

log = logging.getLogger(__name__)


def say(
    output: Annotated[Path, typer.Option("--output", "-o", help="The video, or any file that play writes.")],
    text: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TEXT]", help="The English; - or none reads standard input."),
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--file", "-f", help="Text, or SRT or VTT subtitles, whose timing is kept.")
    ] = None,
    audio: Audio = None,
    mic: Annotated[
        bool, typer.Option("--mic", help="Listen to the microphone until the speaker pauses.")
    ] = False,
    video: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A speaker's face, to be lip-read with --model.")
    ] = None,
    model: LipModelPath = None,
    engine: SpeechEngine = EngineName.WHISPER,
    speech_model: SpeechModel = None,
    folder: UserSigns = None,
    dialect: Dialect = "australia-wide",
    signed_english: SignedEnglish = False,
    left_handed: LeftHanded = False,
    view: View = "front",
    skin: Skin = "light",
    size: PictureSize = "1280x720",
    speed: Speed = 1.0,
    fps: Fps = 25.0,
    captions: Captions = True,
    as_json: JsonFlag = False,
) -> None:
    """Translate English text, speech or lips into Auslan. It is no substitute for an interpreter."""
    typed = " ".join(text or ())
    sources = sum(map(bool, (text, file, audio, mic, video)))
    if sources > 1 or (not sources and sys.stdin.isatty()):
        raise typer.BadParameter("give one of TEXT, --file, --audio, --mic and --video")
    if bool(video) != bool(model):
        raise typer.BadParameter("--video and --model go together; for a video's sound alone, use --audio")
    from auslan_anim.export import check_output, export
    from auslan_anim.saying import Signer
    from vocab.sign import known_dialect

    check_output(output)
    if _names_a_file(typed):
        raise LipsignError(f"{typed}: is a file's name; give text with --file, and speech with --audio")
    refuse_overwrite(output, filter(None, (file, audio, video, model)))
    signer = Signer(open_dictionary(folder), known_dialect(dialect), signed_english, left_handed, speed, fps)
    staging = staging_from(size, view, skin)

    heard, readings = None, []
    if video and model:
        from auslan_anim.saying.viewed import read_video, say_read

        readings = read_video(video, model)
        signing = say_read(signer, readings)
        heard = " ".join(reading.text for reading in readings if reading.text)
    elif audio or mic:
        signing = signer.say(heard := hear(audio, engine, speech_model).text)
    else:
        signing = _written(signer, typed if text and typed != "-" else read_text(file, MOST_TEXT_MB), file)
    for each in signing.sentences:
        log.info("%s", each.sentence.gloss)
    report_losses(signing.translated)
    export(output, signing.animation, staging, signing.captions if captions else signing.notices)
    log.info("Wrote %s (%.1f s)", output, signing.animation.duration_s)
    if as_json:
        sentences = [
            s.sentence.as_json() | {"start_s": s.start_s, "end_s": s.end_s} for s in signing.sentences
        ]
        length = {"frames": len(signing.animation), "duration_s": signing.animation.duration_s}
        read = {"heard": heard, "readings": [reading.as_json() for reading in readings]}
        print_json({"path": str(output), **length, **read, "sentences": sentences})


def _written(signer: "Signer", english: str, file: Path | None) -> "Signing":
    from auslan_anim.saying import say_timed
    from avcore.subtitles import looks_like_subtitles, parse_subtitles

    if looks_like_subtitles(english) or (file and file.suffix.lower() in (".srt", ".vtt")):
        return say_timed(signer, parse_subtitles(english, str(file or "standard input")))
    return signer.say(english)


def _names_a_file(typed: str) -> bool:
    return bool(re.fullmatch(r"[^\0]{1,200}\.\w{2,4}", typed)) and os.access(typed, os.R_OK)
