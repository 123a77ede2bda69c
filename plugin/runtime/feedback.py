"""How a caller follows and steers a job beyond what Processing's feedback can carry."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingFeedback
from qgis.PyQt.QtCore import pyqtSignal

from .errors import BackendError


class JobFeedback(QgsProcessingFeedback):
    """Give one to a Crownsight algorithm, or to a worker. Afterwards it holds the job's `summary` or its `error`."""

    reported = pyqtSignal(float, str, object)
    """The fraction done, the current step, and the job's details such as a training loss."""

    def __init__(self) -> None:
        super().__init__(False)
        self.summary: dict[str, Any] | None = None
        self.error: BackendError | None = None
        self.finishing_early = False

    def finish_early(self) -> None:
        """Ask training to stop now and keep its best weights."""
        self.finishing_early = True


def report(feedback: QgsProcessingFeedback, fraction: float, step: str, detail: dict[str, Any] | None = None) -> None:
    feedback.setProgress(100 * fraction)
    if isinstance(feedback, JobFeedback):
        feedback.reported.emit(fraction, step, detail or {})
