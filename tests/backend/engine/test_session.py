"""Model files as untrusted input, and the choice of device. The GPUs here are stand-ins that compute on the CPU."""

import json
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import onnxruntime
import pytest

import crownsight
from crownsight.engine import session as sessions
from crownsight.engine.card import METADATA_KEY
from crownsight.engine.executors import on_threads
from crownsight.engine.inputs import network_inputs
from crownsight.engine.model import SHIPPED, load_model
from crownsight.engine.runner import Work
from crownsight.engine.scan import open_scan
from crownsight.engine.session import Session
from crownsight.errors import Cancelled, InputError
from crownsight.geo.imagery import open_imagery
from support.models import make_card, write_green_counter, write_model

CUDA, CPU = "CUDAExecutionProvider", "CPUExecutionProvider"
OUT_OF_MEMORY = "BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 285474816"
BLANK = network_inputs(np.zeros((3, 256, 256), np.uint8), np.ones((256, 256), bool), None)


@pytest.fixture
def gpu(monkeypatch):
    real = onnxruntime.InferenceSession

    class Gpu:
        loads, room, failure, running, refused = True, 99, None, 0, 0
        lock = threading.Lock()

        def __init__(self, graph, options, providers, enable_fallback):
            assert not enable_fallback
            self._real, self._on_gpu = real(graph, options, [CPU]), Gpu.loads and providers != [CPU]
            self.get_inputs, self.get_outputs = self._real.get_inputs, self._real.get_outputs

        def get_providers(self):
            return [CUDA, CPU] if self._on_gpu else [CPU]

        def run(self, *arguments):
            if self._on_gpu:
                self._take_memory()
            return self._real.run(*arguments)

        def _take_memory(self):
            with Gpu.lock:
                if Gpu.failure or Gpu.running >= Gpu.room:
                    Gpu.refused += 1
                    raise RuntimeError(Gpu.failure or OUT_OF_MEMORY)
                Gpu.running += 1
            time.sleep(0.02)
            with Gpu.lock:
                Gpu.running -= 1

    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [CUDA, CPU])
    monkeypatch.setattr(onnxruntime, "preload_dlls", lambda: None)
    monkeypatch.setattr(onnxruntime, "InferenceSession", Gpu)
    return Gpu


def test_a_working_gpu_is_used_unless_the_cpu_is_asked_for(gpu, forest, green_counter):
    on_gpu, on_cpu = (crownsight.count(forest.image, model=green_counter, device=name) for name in ("auto", "cpu"))
    assert (on_gpu["device"], on_cpu["device"]) == ("cuda", "cpu")
    assert on_gpu["trees"] == pytest.approx(on_cpu["trees"])


@pytest.mark.parametrize(("fault", "cause"), [({"loads": False}, "did not load"), ({"failure": "CUDNN 9"}, "CUDNN 9")])
def test_a_gpu_that_fails_is_never_replaced_without_a_word(fault, cause, gpu, forest, green_counter):
    setattr(gpu, *next(iter(fault.items())))
    summary = crownsight.count(forest.image, model=green_counter)
    assert summary["device"] == "cpu"
    assert any("the GPU failed" in note and cause in note for note in summary["notes"])
    with pytest.raises(InputError, match=f"No usable GPU.*{cause}"):
        crownsight.count(forest.image, model=green_counter, device="gpu")


@pytest.mark.parametrize(("loads", "slots"), [(True, 12), (False, 3)])
def test_only_a_working_gpu_gets_many_readers(loads, slots, gpu, forest, green_counter, monkeypatch):
    gpu.loads, scan = loads, open_scan("count", forest.image, model=green_counter)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16), raising=False)
    work = Work(scan.imagery, None, scan.model, "auto", scan.grid, scan.area, 0, (), repr)
    with on_threads(work, runs=99) as executor:
        assert executor.slots == slots


def test_a_gpu_short_of_memory_gets_fewer_tiles_at_once(gpu, green_counter):
    session, gpu.room = Session(load_model(green_counter), "gpu"), 1
    with ThreadPoolExecutor(4) as pool:
        assert len(list(pool.map(session.run, [BLANK] * 12))) == 12
        refused = gpu.refused
        assert len(list(pool.map(session.run, [BLANK] * 12))) == 12
    assert gpu.refused == refused > 0
    gpu.room = 0
    with pytest.raises(InputError, match=r"too little memory on the cuda.*--device cpu"):
        session.run(BLANK)


def test_a_gpu_that_fails_midway_is_named(gpu, green_counter):
    session, gpu.failure = Session(load_model(green_counter), "gpu"), "device lost"
    with pytest.raises(InputError, match=r"GPU failed \(device lost\)"):
        session.run(BLANK)


def test_directml_gets_one_tile_at_a_time(gpu, green_counter, monkeypatch):
    monkeypatch.setattr(sessions, "GPU_PROVIDERS", {"directml": (CUDA, {})})
    session, gpu.room = Session(load_model(green_counter), "gpu"), 1
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(session.run, [BLANK] * 4))
    assert (session.device, gpu.refused) == ("directml", 0)


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*.onnx")), ids=lambda path: path.stem)
def test_the_gpus_graphs_answer_like_the_int8_graph(path, real_data):
    model, imagery = load_model(path), open_imagery(real_data / "neon/train/TEAK_052.tif")
    grid, side = imagery.grid_at(model.card.gsd_m), model.card.tile_px
    rgb, _ = imagery.read(grid, grid.window)
    filled = np.pad(rgb, ((0, 0), (0, side), (0, side)), "reflect")[:, :side, :side].copy()
    inputs = network_inputs(filled, np.ones((side, side), bool), None)
    int8, half = (Session(model, "cpu", precision=precision).run(inputs) for precision in ("int8", "float16"))
    for name in {"density", "scores", "canopy"} & set(int8):
        assert half[name].sum() == pytest.approx(int8[name].sum(), rel=0.1), name


def edited(path, change):
    model = onnx.load(write_green_counter(path))
    change(model)
    path.write_bytes(model.SerializeToString())
    return path


def in_another_file(tensor):
    tensor.data_location = onnx.TensorProto.EXTERNAL
    tensor.external_data.add(key="location", value="beside.bin")
    tensor.ClearField("raw_data")
    tensor.ClearField("float_data")


@pytest.mark.parametrize(
    "tensor_of",
    [
        lambda model: model.graph.initializer[-1],
        lambda model: next(node for node in model.graph.node if node.op_type == "Constant").attribute[0].t,
        lambda model: model.functions.add().node.add().attribute.add().g.sparse_initializer.add().values,
    ],
    ids=["weight", "constant", "nested"],
)
def test_a_model_cannot_make_us_read_a_file_beside_it(tensor_of, tmp_path):
    (tmp_path / "beside.bin").write_bytes(bytes(64))
    with pytest.raises(InputError, match="weights in other files"):
        load_model(edited(tmp_path / "model.onnx", lambda model: in_another_file(tensor_of(model))))


@pytest.mark.parametrize(
    "changes",
    [
        {"task": "classify"},
        {"tile_px": 10**6},
        {"tile_px": 256.0},
        {"margin_px": 128},
        {"gsd_m": float("nan")},
        {"gsd_range_m": "wide"},
        {"classes": []},
        {"thresholds": {"score": "high"}},
        {"training": 3},
        {"surprise": 1},
        {"tile_px": 512},
        {"margin_px": 16},
    ],
    ids=str,
)
def test_a_card_that_is_impossible_or_does_not_fit_its_graph(changes, forest, tmp_path):
    card = json.dumps(json.loads(make_card().to_json()) | changes)
    path = edited(tmp_path / "model.onnx", lambda model: onnx.helper.set_model_props(model, {METADATA_KEY: card}))
    with pytest.raises(InputError, match="damaged"):
        crownsight.count(forest.image, tmp_path / "density.tif", model=path)


def test_files_that_are_not_our_models(forest, tmp_path):
    with pytest.raises(InputError, match="has no card"):
        load_model(edited(tmp_path / "foreign.onnx", lambda model: model.ClearField("metadata_props")))
    with pytest.raises(InputError, match="not a model file"):
        load_model(forest.image)
    unknown = edited(tmp_path / "op.onnx", lambda model: setattr(model.graph.node[0], "op_type", "PyOp"))
    with pytest.raises(InputError, match="damaged"):
        Session(load_model(unknown), "cpu")


def test_an_answer_that_is_not_a_number_is_refused(forest, tmp_path):
    def spoil(model):
        model.graph.initializer[-1].raw_data = np.float32("nan").tobytes()

    with pytest.raises(InputError, match="damaged"):
        crownsight.count(forest.image, model=edited(tmp_path / "model.onnx", spoil))


def test_a_model_that_never_ends_can_be_abandoned(tmp_path):
    body = """
        start = Cast<to = 1>(image)
        density = Loop(steps, , start) <body = again (int64 step, bool on, float[] x) => (bool still, float[] y) {
            still = Identity(on)
            y = Neg(x)
        }>
    """
    session = Session(load_model(write_model(tmp_path / "m.onnx", make_card(), body, ["density"], steps=2**62)), "cpu")
    threading.Timer(0.05, session.abandon).start()
    with pytest.raises(Cancelled):
        session.run(BLANK)
