"""The client of the backend's worker, which runs jobs and answers in JSON lines."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingFeedback
from qgis.PyQt.QtCore import QLockFile

from .. import ROOT
from ..translation import tr, tr_backend
from .child import Child
from .errors import BackendError, ProcessEnded
from .feedback import JobFeedback, report
from .installation import Status, backend_python, claim, explain, home, mark_broken
from .variables import child_variables

Summary = dict[str, Any]

# A job gets this long to clean up after a cancel. Killing it must still fit in two seconds.
_CANCEL_PATIENCE_S = 1.5
_EXIT_PATIENCE_S = 1.0
_CANCEL = json.dumps({"signal": "cancel"})


class Worker:
    """One backend process. It starts with the first job, stays for the next, and starts again if it has died.

    `run` blocks, so call it off the main thread, one job at a time.
    """

    def __init__(self, python: Path | None = None) -> None:
        self._chosen_python = python
        self._python = Path()
        self._child: Child | None = None
        self._claim: QLockFile | None = None

    def __enter__(self) -> Worker:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, job: str, args: Mapping[str, Any], feedback: QgsProcessingFeedback | None = None) -> Summary:
        """The job's summary. Raises `BackendError`, also when `feedback` is cancelled."""
        child = self._started()
        child.send(json.dumps({"job": job, "args": args}, default=os.fspath))
        event = _follow(child, feedback or QgsProcessingFeedback(False))
        if event is None:
            child.stop()
            raise self._death(child)
        if event["event"] == "result":
            return _translated(event["summary"])
        if event["kind"] == "broken_install":
            raise self._broken(f"{event['message']}\n{child.errors}")
        details = child.errors if event["kind"] == "internal" else ""
        raise BackendError(event["kind"], tr_backend(event["message"]), details)

    def close(self) -> None:
        """End the process, cancelling its job. Any thread may call this."""
        if self._child:
            self._child.stop(_EXIT_PATIENCE_S)
        self._claim = None

    def _started(self) -> Child:
        """The process, which is replaced if it has died or if a setup has made a new environment since."""
        python = self._chosen_python or backend_python()
        if self._child is None or self._child.exit_code is not None or python != self._python:
            self.close()
            self._python, self._claim = python, claim(python)
            variables = child_variables() | {"PYTHONPATH": str(ROOT / "backend"), "CROWNSIGHT_HOME": str(home())}
            try:
                # -P keeps the files of QGIS's working folder from being imported.
                self._child = Child([self._python, "-P", "-m", "crownsight.worker"], variables, last_line=_CANCEL)
            except OSError as error:
                raise self._broken(str(error)) from error
        return self._child

    def _death(self, child: Child) -> ProcessEnded:
        if child.killed or child.exit_code == 0:
            return ProcessEnded("cancelled", tr("Cancelled."))
        text = tr(
            "Crownsight's process ended unexpectedly (exit code {code}). If the computer ran out of memory, close "
            "other programs and try again. If it happens every time, run “Set up Crownsight” with “Repair”."
        )
        return ProcessEnded("crashed", text.format(code=child.exit_code), child.errors)

    def _broken(self, details: str) -> BackendError:
        mark_broken(self._python)
        return BackendError("needs_setup", explain(Status.BROKEN), details)


def run_job(job: str, args: Mapping[str, Any], feedback: QgsProcessingFeedback | None = None) -> Summary:
    """Run one job in a process of its own, which leaves no file open and no memory taken."""
    with Worker() as worker:
        return worker.run(job, args, feedback)


def _translated(summary: Summary) -> Summary:
    return summary | {key: list(map(tr_backend, summary[key])) for key in ("notes", "statements") if key in summary}


def _follow(child: Child, feedback: QgsProcessingFeedback) -> dict[str, Any] | None:
    """Relay progress and signals until the job's last event, or None if the process ends first."""
    deadline, finishing_early, message, step = None, False, "", ""
    while (line := child.receive()) is not None:
        # Anything else was printed while Python started, or was cut short by a kill.
        if line.startswith("{") and line.endswith("\n"):
            event = json.loads(line)
            if event["event"] != "progress":
                return event
            if event["message"] and event["message"] != message:
                message, step = event["message"], tr_backend(event["message"])
                feedback.setProgressText(step)
            report(feedback, event["fraction"], step, event["detail"])
        if isinstance(feedback, JobFeedback) and feedback.finishing_early and not finishing_early:
            finishing_early = True
            child.send(json.dumps({"signal": "finish_early"}))
        if deadline is None and feedback.isCanceled():
            deadline = time.monotonic() + _CANCEL_PATIENCE_S
            child.send(_CANCEL)
        if deadline is not None and time.monotonic() > deadline:
            child.stop()
    return None
