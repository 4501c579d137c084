"""Staff's words from their lips, and their voice too where the model has learned it."""

from pathlib import Path
from threading import Lock

from auslan_anim.desk.sources import Listening
from auslan_anim.saying.viewed import fit_to_sign
from auslan_anim.speech.listening import WAIT_S
from avcore.errors import LipsignError
from lipread.live import Feed, LiveReader, watch
from lipread.model import LipModel

_WATCHING = "Watching. Face the camera, speak, then pause."


class Lips:
    """A `Source` that reads one utterance at the `camera`, which is open only meanwhile."""

    name = "Lips"

    def __init__(self, model: LipModel, camera: int | str | Path | None = None) -> None:
        self._model, self._camera = model, camera
        self._in_use = Lock()  # a cancelled listening takes a moment to let go

    def listen(self, listening: Listening) -> str:
        def advise(advice: str) -> None:
            listening.status = advice or _WATCHING

        with self._in_use, Feed(self._camera, listens=self._model.hears) as feed:
            # Staff read the words over anyway, so waiting for a real pause costs little.
            reader, reading = LiveReader(self._model, feed.sound, eager=False), None
            advise("")
            for look in watch(listening.controls.over(feed), self._model.region, advise):
                reading = reader.push(look.tracked)
                if reading or (look.frame.time_s > WAIT_S and not reader.speaking):
                    break
            reading = reading or reader.flush()
        if not reading:
            raise LipsignError("no speech was seen. " + listening.status * (listening.status != _WATCHING))
        if not (reading := fit_to_sign(reading)).text:
            raise LipsignError(f"{reading}. Say it again, or type it.")
        return reading.text
