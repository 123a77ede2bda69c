"""The plugin's door to the jobs: one JSON object a line on standard input and output.

In:  ``{"job": NAME, "args": {…}}``, ``{"signal": "cancel"}``, ``{"signal": "finish_early"}``.
Out: ``{"event": "progress", "fraction", "message", "detail"}``, then ``{"event": "result", "summary"}`` or
``{"event": "error", "kind", "message"}``. Jobs run one after another. The end of the input interrupts the job and
exits, so the worker never outlives QGIS, and the job's checkpoint does.
"""

import inspect
import json
import os
import sys
import time
import traceback
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import Any, TextIO

from crownsight.errors import CrownsightError, Interrupted
from crownsight.jobs import load_job
from crownsight.progress import Progress

Request = tuple[dict[str, Any], Progress]

# How long a job gets to clear away its partial files, once nobody waits for it.
_PATIENCE_S = 1.5


class Worker:
    def __init__(self, requests: TextIO, events: TextIO) -> None:
        self._requests, self._events = requests, events
        self._queue: SimpleQueue[Request | None] = SimpleQueue()
        self._sending = Lock()
        self._orphaned = Event()

    def serve(self) -> None:
        Thread(target=self._listen, daemon=True).start()
        with suppress(Interrupted):
            while request := self._queue.get():
                self._run(*request)

    def _listen(self) -> None:
        progress = Progress()
        try:
            for line in self._requests:
                message = json.loads(line)
                if "job" in message:
                    progress = Progress(self._send_progress, interrupt=self._orphaned)
                    self._queue.put((message, progress))
                else:
                    {"cancel": progress.cancel, "finish_early": progress.finish_early}[message["signal"]].set()
        finally:
            self._orphaned.set()
            self._queue.put(None)
            time.sleep(_PATIENCE_S)
            os._exit(0)

    def _run(self, request: dict[str, Any], progress: Progress) -> None:
        try:
            job = load_job(request["job"])
            reporting = {"progress": progress} if "progress" in inspect.signature(job).parameters else {}
            self._send(event="result", summary=job(**request.get("args", {}), **reporting))
        except CrownsightError as error:
            self._send(event="error", kind=error.kind, message=str(error))
        except Exception as error:
            traceback.print_exc()
            kind = "broken_install" if isinstance(error, ImportError) else "internal"
            self._send(event="error", kind=kind, message=f"{type(error).__name__}: {error}")

    def _send_progress(self, fraction: float, message: str, detail: dict[str, Any]) -> None:
        self._send(event="progress", fraction=fraction, message=message, detail=detail)

    def _send(self, **event: Any) -> None:
        try:
            with self._sending:
                print(json.dumps(event), file=self._events, flush=True)
        except OSError as error:
            self._orphaned.set()
            raise Interrupted from error


def main() -> None:
    # Native libraries print to standard output and touch standard input, so the protocol gets its own descriptors.
    requests, events = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    Worker(requests, events).serve()


if __name__ == "__main__":
    main()
