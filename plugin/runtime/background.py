"""A long-lived worker for the interface, such as for clicks that must be answered at once."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from qgis.PyQt.QtCore import QObject, Qt, pyqtSignal

from .errors import BackendError
from .feedback import JobFeedback
from .worker import Summary, Worker


class BackgroundWorker(QObject):
    """Runs jobs in turn in one process, which keeps its models loaded, and answers on the thread that made it."""

    _answered = pyqtSignal(object, object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._worker, self._thread = Worker(), ThreadPoolExecutor(1)
        self._pending: list[JobFeedback] = []
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(
        self,
        job: str,
        args: Mapping[str, Any],
        on_result: Callable[[Summary], None],
        on_error: Callable[[BackendError], None],
    ) -> JobFeedback:
        """Queue a job. The feedback reports its progress, and cancelling it means that neither callback is called."""
        feedback = JobFeedback()
        self._pending.append(feedback)
        self._thread.submit(self._run, job, args, feedback, on_result, on_error)
        return feedback

    def close(self) -> None:
        """Cancel every job and end the process. A later `submit` starts another."""
        for feedback in self._pending:
            feedback.cancel()
        self._worker.close()
        self._thread.submit(self._worker.close).result()

    def _run(
        self, job: str, args: Mapping[str, Any], feedback: JobFeedback, on_result: Callable, on_error: Callable
    ) -> None:
        try:
            if not feedback.isCanceled():
                feedback.summary = self._worker.run(job, args, feedback)
        except BackendError as error:
            feedback.error = error
        except Exception as error:  # The executor would swallow it, and the caller would wait for ever.
            feedback.error = BackendError("internal", f"{type(error).__name__}: {error}")
        self._answered.emit(feedback, on_result, on_error)

    def _deliver(self, feedback: JobFeedback, on_result: Callable, on_error: Callable) -> None:
        self._pending.remove(feedback)
        if feedback.isCanceled():
            return
        if feedback.error:
            on_error(feedback.error)
        else:
            on_result(feedback.summary)
