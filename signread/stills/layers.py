"""Run one of MediaPipe's networks with some of its inner layers as further outputs."""

import threading
from functools import cache

import flatbuffers
from ai_edge_litert.interpreter import Interpreter
from ai_edge_litert.schema_py_generated import ModelT

from avcore.landmarks.network import MEDIAPIPE, Network, _without_native_stderr, network


class _Opened(Network):
    def __init__(self, name: str, layers: tuple[str, ...]) -> None:
        self.size_px = network(name).size_px  # which also says if the file is damaged
        stored = MEDIAPIPE.unpacked() / f"mediapipe/modules/{name}.tflite"
        model = ModelT.InitFromPackedBuf(stored.read_bytes())
        graph = model.subgraphs[0]
        tensors = [tensor.name.decode() for tensor in graph.tensors]
        self._outputs = graph.outputs = [*map(int, graph.outputs), *map(tensors.index, layers)]
        builder = flatbuffers.Builder()
        builder.Finish(model.Pack(builder), b"TFL3")
        with _without_native_stderr():
            self._interpreter = Interpreter(model_content=bytes(builder.Output()), num_threads=1)
            self._interpreter.allocate_tensors()
        self._input, self._busy = self._interpreter.tensor(int(graph.inputs[0])), threading.Lock()


@cache
def opened_network(name: str, *layers: str) -> Network:
    """This process's copy of a network, whose outputs are followed by the tensors named `layers`."""
    return _Opened(name, layers)
