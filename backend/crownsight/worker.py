"""The plugin's door to the jobs: one JSON object a line on standard input and output.

In:  ``{"job": NAME, "args": {…}}``, ``{"signal": "cancel"}``, ``{"signal": "finish_early"}``.
Out: ``{"event": "progress", "fraction", "message", "detail"}``, then ``{"event": "result", "summary"}`` or
``{"event": "error", "kind", "message"}``. Jobs run one after another. The end of the input cancels and exits, so the
worker never outlives QGIS.
"""

import inspect
import json
import os
import sys
import traceback
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, TextIO

from crownsight.errors import CrownsightError
from crownsight.jobs import load_job
from crownsight.progress import Progress

Request = tuple[dict[str, Any], Progress]


class Worker:
    def __init__(self, requests: TextIO, events: TextIO) -> None:
        self._requests, self._events = requests, events
        self._queue: SimpleQueue[Request | None] = SimpleQueue()
        self._sending = Lock()

    def serve(self) -> None:
        Thread(target=self._listen, daemon=True).start()
        while request := self._queue.get():
            self._run(*request)

    def _listen(self) -> None:
        progress = Progress()
        try:
            for line in self._requests:
                message = json.loads(line)
                if "job" in message:
                    progress = Progress(self._send_progress)
                    self._queue.put((message, progress))
                else:
                    {"cancel": progress.cancel, "finish_early": progress.finish_early}[message["signal"]].set()
        finally:
            progress.cancel.set()
            self._queue.put(None)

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
        with self._sending:
            print(json.dumps(event), file=self._events, flush=True)


def main() -> None:
    # Native libraries print to standard output and touch standard input, so the protocol gets its own descriptors.
    requests, events = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    Worker(requests, events).serve()


if __name__ == "__main__":
    main()
