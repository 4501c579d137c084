"""Load and run one of MediaPipe's networks on one thread."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from ai_edge_litert.interpreter import Interpreter

from avcore.assets import Wheel

# The pictures worked on are tiny, so OpenCV's threads would only spin. Cores go to whole takes.
cv2.setNumThreads(1)

MEDIAPIPE = Wheel(
    "mediapipe",
    "0.10.21",
    "05dc4a9e593655a79558d05d6227d31018c2537a4bd3362b51e230cf22aecfe3",
    ("mediapipe/modules/*.tflite",),
)


class Network:
    """A network with one picture as input. `size_px` is the side of that square picture.

    The inner tensors named `layers` follow its own outputs.
    """

    def __init__(self, name: str, layers: tuple[str, ...] = ()) -> None:
        model = (MEDIAPIPE.unpacked() / f"mediapipe/modules/{name}.tflite").read_bytes()
        with _without_native_stderr():
            self._interpreter = Interpreter(
                model_content=_opened(model, layers) if layers else model, num_threads=1
            )
            self._interpreter.allocate_tensors()
        (picture,) = self._interpreter.get_input_details()
        self.size_px = int(picture["shape"][1])
        self._input = self._interpreter.tensor(picture["index"])
        self._outputs = [output["index"] for output in self._interpreter.get_output_details()]
        self._busy = threading.Lock()

    def __call__(self, rgb: np.ndarray, *, signed: bool = False) -> list[np.ndarray]:
        """The outputs for a uint8 picture, which is scaled to 0..1, or to -1..1 if `signed`."""
        with self._busy:
            np.multiply(rgb, np.float32((2 if signed else 1) / 255), out=self._input()[0])
            if signed:
                self._input()[0] -= 1
            self._interpreter.invoke()
            return [self._interpreter.get_tensor(index) for index in self._outputs]


@cache
def network(name: str, *layers: str) -> Network:
    """This process's copy of a network, named by its path such as ``face_landmark/face_landmark``."""
    return Network(name, layers)


def _opened(stored: bytes, layers: tuple[str, ...]) -> bytes:
    import flatbuffers
    from ai_edge_litert.schema_py_generated import ModelT

    model = ModelT.InitFromPackedBuf(stored)
    graph = model.subgraphs[0]
    tensors = [tensor.name.decode() for tensor in graph.tensors]
    graph.outputs = [*map(int, graph.outputs), *map(tensors.index, layers)]
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


@contextmanager
def _without_native_stderr() -> Iterator[None]:
    # LiteRT announces its CPU delegate from C++, and has no setting that stops it.
    sys.stderr.flush()
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
