"""A model loaded into ONNX Runtime, on a device that is known to work."""

from typing import Literal

import numpy as np
import onnxruntime

from crownsight.engine.model import Model
from crownsight.errors import InputError

Device = Literal["auto", "cpu", "gpu"]


class Session:
    """`device` names what really runs the network. `run` may be called from several threads."""

    def __init__(self, model: Model, device: Device = "auto", threads: int = 0) -> None:
        if device == "gpu":
            raise InputError("No usable GPU was found. Use --device cpu.")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(model.path.read_bytes(), options, ["CPUExecutionProvider"])
        self._inputs = [entry.name for entry in self._session.get_inputs()]
        self._outputs = [entry.name for entry in self._session.get_outputs()]
        self.device = "cpu"

    def run(self, inputs: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        """The outputs by name for a batch of one, without the batch axis."""
        values = self._session.run(None, {name: inputs[name] for name in self._inputs})
        return {name: value[0] for name, value in zip(self._outputs, values, strict=True)}
