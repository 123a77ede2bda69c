"""Running an algorithm as a background task, with its progress and a way to stop it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProject,
    QgsTask,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QApplication, QProgressBar, QVBoxLayout, QWidget

from ..runtime.errors import BackendError
from ..runtime.feedback import JobFeedback
from ..translation import tr
from .form import is_optional
from .widgets import Note, button, row

_SHUT_DOWN_PATIENCE_MS = 5000


def algorithm_named(name: str) -> QgsProcessingAlgorithm:
    return QgsApplication.processingRegistry().createAlgorithmById(f"crownsight:{name}")


class _Feedback(JobFeedback):
    """Keeps what any algorithm says to the user, be it the backend's or one that runs in QGIS."""

    def __init__(self) -> None:
        super().__init__()
        self.warnings: list[str] = []
        self.complaint = ""

    def pushWarning(self, warning: str) -> None:
        self.warnings.append(warning)

    def reportError(self, error: str, fatalError: bool = False) -> None:
        self.complaint = error


@dataclass
class Run:
    """`done` is called only after a success."""

    algorithm: QgsProcessingAlgorithm
    parameters: dict[str, Any]
    done: Callable[[Run], None]
    context: QgsProcessingContext = field(default_factory=QgsProcessingContext)
    feedback: _Feedback = field(default_factory=_Feedback)
    outputs: dict[str, Any] = field(default_factory=dict)

    @property
    def summary(self) -> dict[str, Any]:
        return self.feedback.summary or {}


class Runner(QWidget):
    """One run at a time. It shows only while there is one."""

    started = pyqtSignal(object)
    """The `Run`, just before its task begins."""
    reported = pyqtSignal(object)
    """The details that came with a step of progress."""
    ended = pyqtSignal(object)
    """The run's `BackendError`, or None."""

    def __init__(self) -> None:
        super().__init__()
        self.run: Run | None = None
        self._task: QgsProcessingAlgRunnerTask | None = None
        self.had_focus = False
        self._step, self._bar = Note(), QProgressBar()
        self._bar.setAccessibleName(tr("Progress"))
        self.cancel_button = button(tr("Cancel"), self.cancel)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._step)
        layout.addWidget(row(self._bar, self.cancel_button))
        self.hide()

    def start(self, run: Run) -> None:
        """Raises `BackendError` if a parameter is missing or cannot be used."""
        run.context.setProject(QgsProject.instance())
        _check(run)
        self.run = run
        run.feedback.progressChanged.connect(self._advance)
        run.feedback.reported.connect(self._report)
        self._step.say(run.algorithm.displayName())
        self._bar.setRange(0, 0)
        self.cancel_button.setEnabled(True)
        self.show()
        self.started.emit(run)
        if run.algorithm.flags() & Qgis.ProcessingAlgorithmFlag.NoThreading:
            outputs, succeeded = run.algorithm.run(run.parameters, run.context, run.feedback)
            self._finish(succeeded, outputs)
            return
        # The panel itself says when the job has ended.
        flags = QgsTask.Flag.CanCancel | QgsTask.Flag.Silent
        self._task = QgsProcessingAlgRunnerTask(run.algorithm, run.parameters, run.context, run.feedback, flags)
        self._task.executed.connect(self._finish)
        QgsApplication.taskManager().addTask(self._task)

    def cancel(self) -> None:
        if self._task and not sip.isdeleted(self._task):
            self.cancel_button.setEnabled(False)
            self._task.cancel()

    def shut_down(self) -> None:
        """The task must end before its context and feedback go."""
        if self._task and not sip.isdeleted(self._task):
            self._task.executed.disconnect(self._finish)
            self._task.cancel()
            self._task.waitForFinished(_SHUT_DOWN_PATIENCE_MS)

    def _advance(self, percent: float) -> None:
        self._bar.setRange(0, 100)
        self._bar.setValue(int(percent))

    def _report(self, _fraction: float, step: str, detail: dict[str, Any]) -> None:
        if step:
            self._step.say(step)
        self.reported.emit(detail)

    def _finish(self, succeeded: bool, outputs: dict[str, Any]) -> None:
        run, self.run, self._task = self.run, None, None
        if run is None:
            return
        self.had_focus = self.isAncestorOf(QApplication.focusWidget())
        self.hide()
        run.outputs = outputs
        if succeeded:
            run.done(run)
        self.ended.emit(None if succeeded else _error_of(run.feedback))


def _check(run: Run) -> None:
    for definition in run.algorithm.parameterDefinitions():
        if not (
            definition.name() in run.parameters or is_optional(definition) or definition.defaultValue() is not None
        ):
            raise BackendError("input", tr("Fill in “{field}” first.").format(field=definition.description()))
    accepted, reason = run.algorithm.checkParameterValues(run.parameters, run.context)
    if not accepted:
        raise BackendError("input", reason)


def _error_of(feedback: _Feedback) -> BackendError:
    if feedback.isCanceled():
        return BackendError("cancelled", tr("Cancelled."))
    # A fault of ours comes as a traceback, whose last line says most.
    details, _, message = feedback.complaint.strip().rpartition("\n")
    return feedback.error or BackendError("input", message, details)
