"""A model loaded into ONNX Runtime, on a device that is known to work."""

import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, get_args

import numpy as np
import onnxruntime

from crownsight.engine.inputs import HEIGHT_STRIDE, NO_HEIGHT, network_inputs
from crownsight.engine.model import Model, damaged, read_bytes, read_graph
from crownsight.errors import Cancelled, InputError

Device = Literal["auto", "cpu", "gpu"]
Precision = Literal["int8", "float16", "float32"]

GPU_PROVIDERS: dict[str, tuple[str, dict[str, str]]] = {
    "cuda": ("CUDAExecutionProvider", {"cudnn_conv_algo_search": "HEURISTIC"}),
    "directml": ("DmlExecutionProvider", {}),
    "coreml": ("CoreMLExecutionProvider", {"ModelFormat": "MLProgram", "RequireStaticInputShapes": "1"}),
}

_CPU_PROVIDER = "CPUExecutionProvider"
# Graphs take one tile, so a GPU's batch is the tiles that it has at once. DirectML allows only one.
_TILES_AT_ONCE = {"cpu": 1024, "cuda": 4, "directml": 1, "coreml": 2}
_OUT_OF_MEMORY = re.compile(r"out.?of.?memory|fail\w* to allocate|alloc\w*.fail|bad.alloc|8007000E", re.IGNORECASE)
_NEEDED_OUTPUTS = {"count": {"density"}, "detect": {"boxes", "scores"}, "segment": {"canopy"}}

# For the Windows builds that do not heed the package's ORT_DISABLE_TELEMETRY.
onnxruntime.disable_telemetry_events()


def offered_gpus() -> list[str]:
    """What this build of ONNX Runtime claims to have. Only a `Session` shows whether it works."""
    offered = onnxruntime.get_available_providers()
    return [device for device, (provider, _) in GPU_PROVIDERS.items() if provider in offered]


def open_graph(graph: bytes | Path, device: str, threads: int = 0) -> onnxruntime.InferenceSession:
    """A graph on ``cpu`` or on one of `GPU_PROVIDERS`. It raises where ONNX Runtime would quietly use the CPU."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    # A memory plan costs memory and saves no time, and DirectML cannot have one.
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.load_model_format", "ONNX")
    # Idle threads would spin on the cores that read the next tile.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if device == "cuda":
        onnxruntime.preload_dlls()
    providers: list[Any] = [GPU_PROVIDERS[device], _CPU_PROVIDER] if device != "cpu" else [_CPU_PROVIDER]
    session = onnxruntime.InferenceSession(graph, options, providers, enable_fallback=False)
    if device != "cpu" and GPU_PROVIDERS[device][0] not in session.get_providers():
        raise RuntimeError("its driver or libraries did not load")
    return session


def first_working(device: Device, load: Callable[[str], None]) -> list[str]:
    """Call `load` with each GPU that `device` allows until one works, and else with ``cpu``. Returns notes on that."""
    if device not in get_args(Device):
        raise InputError(f"There is no device {device!r}. Choose auto, cpu or gpu.")
    failures = []
    for gpu in offered_gpus() if device != "cpu" else []:
        try:
            load(gpu)
            return []
        except Cancelled:
            raise
        except Exception as error:  # ONNX Runtime's errors share no base class.
            failures.append(f"{gpu}: {_brief(error)}")
    if device == "gpu":
        cause = "; ".join(failures) or "this installation has the CPU build of ONNX Runtime"
        raise InputError(f"No usable GPU was found ({cause}). Use --device cpu, or install the GPU build.")
    load("cpu")
    return [f"The CPU was used because the GPU failed ({failure})." for failure in failures]


class Session:
    """`device` names what really runs the network, and `notes` say why if that is not the GPU.

    `precision` is by default int8 on the CPU and float16 on a GPU. With `only`, the graph is cut down to the first of
    those outputs that it has. `run` may be called from several threads.
    """

    def __init__(
        self,
        model: Model,
        device: Device = "auto",
        threads: int = 0,
        *,
        precision: Precision | None = None,
        only: Sequence[str] = (),
    ) -> None:
        self._model, self._threads, self._precision, self._only = model, threads, precision, only
        self._run_options = onnxruntime.RunOptions()
        self._run_options.log_severity_level = 4
        self.notes = first_working(device, self._load)

    def abandon(self) -> None:
        """Make the runs under way, and any later ones, raise `Cancelled` after their current operator."""
        self._run_options.terminate = True

    def run(self, inputs: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        """The outputs by name for a batch of one, without the batch axis."""
        while True:
            with self._gate.entered() as limit:
                try:
                    return self._answer(inputs)
                except Exception as error:
                    self._retreat(error, limit)

    def _load(self, device: str) -> None:
        try:
            graph = self._graph(self._precision or ("int8" if device == "cpu" else "float16"))
            self._session = open_graph(graph, device, self._threads)
        except InputError:
            raise
        except Exception as error:
            if device != "cpu":
                raise
            raise damaged(self._model.path, _brief(error)) from error
        self._inputs = [entry.name for entry in self._session.get_inputs()]
        self._outputs = [entry.name for entry in self._session.get_outputs()]
        answers = _NEEDED_OUTPUTS[self._model.card.task] <= set(self._outputs) or self._outputs[0] in self._only
        if not answers or not set(self._inputs) <= {"image", "height"}:
            raise damaged(self._model.path, "its inputs or outputs do not fit its card")
        self.device, self._gate = device, _Gate(_TILES_AT_ONCE[device])
        if device != "cpu":
            self._warm_up()

    def _graph(self, precision: Precision) -> bytes:
        if precision == "int8" and not self._only:
            return read_bytes(self._model.path)
        from crownsight.engine.graphs import float_graph, pruned

        graph = pruned(read_graph(self._model.path), self._only)
        return (graph if precision == "int8" else float_graph(graph, precision == "float16")).SerializeToString()

    def _warm_up(self) -> None:
        """Drivers often fail only at the first run."""
        side = self._model.card.tile_px
        noise = np.random.default_rng(0).integers(40, 200, (3, side, side), np.uint8)
        heights_m = np.zeros((side // HEIGHT_STRIDE,) * 2, np.float32)
        self._answer(network_inputs(noise, np.ones((side, side), bool), heights_m))

    def _answer(self, inputs: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        if not self._model.card.uses_heights and "height" in self._inputs:
            inputs = inputs | {"height": np.full_like(inputs["height"], NO_HEIGHT)}
        values = self._session.run(None, {name: inputs[name] for name in self._inputs}, self._run_options)
        if any(np.isnan(value).any() for value in values):
            raise RuntimeError("its answer was not a number")
        return {name: value[0] for name, value in zip(self._outputs, values, strict=True)}

    def _retreat(self, error: Exception, limit: int) -> None:
        """Make room for another try at a run that failed with up to `limit` tiles at once."""
        if self._run_options.terminate:
            raise Cancelled("Cancelled.") from error
        if not _OUT_OF_MEMORY.search(str(error)):
            if self.device == "cpu":
                raise damaged(self._model.path, _brief(error)) from error
            raise InputError(f"The GPU failed ({_brief(error)}). Run again with --device cpu.") from error
        if limit == 1:
            cure = "Close other programs." if self.device == "cpu" else "Close other programs, or use --device cpu."
            raise InputError(f"There is too little memory on the {self.device} device for one tile. {cure}") from error
        self._gate.limit = min(self._gate.limit, limit // 2)


class _Gate:
    """A semaphore whose limit can be lowered."""

    def __init__(self, limit: int) -> None:
        self.limit, self._inside, self._changed = limit, 0, threading.Condition()

    @contextmanager
    def entered(self) -> Iterator[int]:
        with self._changed:
            self._changed.wait_for(lambda: self._inside < self.limit)
            self._inside += 1
            limit = self.limit
        try:
            yield limit
        finally:
            with self._changed:
                self._inside -= 1
                self._changed.notify_all()


def _brief(error: Exception) -> str:
    return " ".join(str(error).split())[-200:]
