"""``lipread live``."""

import logging
from typing import Annotated

import typer

from avcore.command import JsonFlag, print_json
from lipread.cli.options import GrammarName, ModelPath

log = logging.getLogger(__name__)

CameraSource = Annotated[
    str | None,
    typer.Option(metavar="NUMBER|VIDEO", help="A camera, or a video to stand in.", show_default="camera 0"),
]
Listens = Annotated[bool, typer.Option("--sound/--no-sound", help="Use the microphone, if there is one.")]


def live(
    model: ModelPath,
    grammar: GrammarName = None,
    camera: CameraSource = None,
    listens: Listens = True,
    as_json: JsonFlag = False,
) -> None:
    """Read at the camera, a line for each utterance, until Ctrl+C. Nothing is stored."""
    from lipread import LipModel
    from lipread.live import Feed, read_live, watch
    from vocab.grammar import load_grammar

    loaded, readings = LipModel.load(model), []
    loaded = loaded.with_grammar(load_grammar(grammar)) if grammar else loaded
    try:
        with Feed(camera, listens=listens and loaded.hears) as feed:
            log.info("Watching %s; Ctrl+C stops", feed.name)
            for reading in read_live(loaded, watch(feed, loaded.region), feed.sound):
                if as_json:
                    readings.append(reading.as_json())
                    log.info("%s", reading)
                else:
                    print(reading, flush=True)
    except KeyboardInterrupt:
        log.info("Stopped")
    if as_json:
        print_json(readings)
