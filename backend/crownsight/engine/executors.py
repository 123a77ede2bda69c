"""Where a scan's work runs: on this machine's threads, or on a Dask cluster."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from crownsight.engine.runner import Outcome, Runner, Work
from crownsight.engine.session import offered_gpus
from crownsight.engine.tiling import Tile
from crownsight.errors import InputError, require_extra

# Each tile on the CPU holds its own activations, so more cores share tiles instead of adding more.
_MOST_CPU_TILES, _MOST_GPU_READERS = 3, 12
_PATIENCE_S, _CONNECT_S = 0.2, 2


@dataclass(frozen=True)
class Executor:
    """`submit` starts a run of tiles and returns its future. `slots` of them advance at once."""

    submit: Callable[[Sequence[Tile]], Any]
    slots: int

    def in_order(self, runs: Sequence[Sequence[Tile]], waiting: Callable[[], None]) -> Iterator[list[Outcome]]:
        """Each run's outcomes. Only a few runs are started ahead, so that results do not pile up in memory."""
        futures = map(self.submit, runs)
        pending = deque(islice(futures, 2 * self.slots))
        while pending:
            outcomes = None
            while outcomes is None:
                waiting()
                with suppress(TimeoutError):
                    outcomes = pending[0].result(_PATIENCE_S)
            pending.popleft()
            pending.extend(islice(futures, 1))
            yield outcomes


@contextmanager
def on_threads(work: Work, runs: int) -> Iterator[Executor]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    slots = max(min(cores, runs, _MOST_CPU_TILES), 1)
    # ONNX Runtime counts the calling thread as one of its own, and all callers share the others.
    runner = Runner(work, threads=cores - slots + 1)
    if work.device != "cpu" and offered_gpus() and runner.session().device != "cpu":
        slots = max(min(cores, runs, _MOST_GPU_READERS), 1)
    pool = ThreadPoolExecutor(slots)
    try:
        yield Executor(lambda tiles: pool.submit(runner.run, tiles), slots)
    finally:
        runner.abandon()
        pool.shutdown(cancel_futures=True)


@contextmanager
def on_cluster(work: Work, scheduler: str) -> Iterator[Executor]:
    """Leaving the block cancels what the workers have not begun."""
    require_extra("cluster", "distributed")
    from distributed import Client, KilledWorker

    try:
        client = Client(scheduler, timeout=_CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {scheduler}. Check that `dask scheduler` runs.") from error
    with client:
        if not (slots := sum(client.nthreads().values())):
            raise InputError(f"The scheduler at {scheduler} has no workers. Start some with `dask worker {scheduler}`.")
        # As a task's result, the runner reaches each worker once, keeps its session, and outlives a worker's death.
        runner = client.submit(Runner, work, pure=False)
        try:
            yield Executor(lambda tiles: client.submit(Runner.run, runner, tiles, pure=False), slots)
        except KilledWorker as error:
            raise InputError("The cluster's workers keep dying on this job. See their logs and memory.") from error
        except CancelledError as error:
            raise InputError(f"The scheduler at {scheduler} went away. Start it again, and run again.") from error
