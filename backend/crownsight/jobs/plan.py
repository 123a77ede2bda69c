"""What the plugin's panel says before a run: which models it will use, and how fast they are on this computer."""

import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from crownsight.engine.card import Task
from crownsight.engine.inputs import network_inputs
from crownsight.engine.model import choose_model, load_model
from crownsight.engine.session import Session
from crownsight.jobs import Summary

_START_SECONDS = 1.0
# Reading, decoding and writing, as a factor on the network's time.
_OVERHEAD = 1.3


def plan(models: Sequence[tuple[Task, str | None]], gsd_m: float, has_height: bool) -> Summary:
    """`models` pairs each of the job's tasks with the user's model for it, if any."""
    chosen = [choose_model(task, gsd_m, has_height, name) for task, name in models]
    tile_seconds = [_OVERHEAD * _tile_seconds(model.path, model.path.stat().st_mtime_ns) for model in chosen]
    core_ha = [((model.card.tile_px - 2 * model.card.margin_px) * model.card.gsd_m) ** 2 / 10_000 for model in chosen]
    return {
        "models": [model.name for model in chosen],
        "least_seconds": _START_SECONDS + sum(tile_seconds),
        "seconds_per_ha": float(np.sum(np.divide(tile_seconds, core_ha))),
    }


@cache
def _tile_seconds(path: Path, _modified_ns: int) -> float:
    model = load_model(path)
    session, side = Session(model), model.card.tile_px
    inputs = network_inputs(np.zeros((3, side, side), np.uint8), np.ones((side, side), bool), None)
    session.run(inputs)  # The first run also allocates.
    started = time.perf_counter()
    session.run(inputs)
    return time.perf_counter() - started
