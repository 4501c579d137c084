"""The options and messages of the commands that take speech."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from auslan_anim.speech.engines import EngineName, Heard, load_engine

log = logging.getLogger(__name__)

Audio = Annotated[Path | None, typer.Option(metavar="FILE", help="Speech, in a sound or video file.")]
SpeechEngine = Annotated[
    EngineName, typer.Option("--engine", case_sensitive=False, help="The speech recogniser.")
]
SpeechModel = Annotated[
    str | None, typer.Option(metavar="FOLDER|NAME", help="The recogniser's model, in place of its default.")
]
LipModelPath = Annotated[
    Path | None, typer.Option("--model", metavar="MODEL", help="A model of the speaker, from lipread train.")
]


def hear(audio: Path | None, engine: EngineName, model: str | None) -> Heard:
    """Hear the file `audio`, or else the microphone, and show what was heard."""
    from auslan_anim.speech.listening import hear_file, hear_microphone

    if audio:
        heard = hear_file(audio, load_engine(engine, model))
    else:
        loaded, guesses = load_engine(engine, model), [""]

        def show(guess: str) -> None:
            if guess != guesses[-1]:
                guesses.append(guess)
                log.info("... %s", guess)

        log.info("Listening: speak, then pause")
        heard = hear_microphone(loaded, show)
    log.info("Heard: %s", heard.text)
    return heard
