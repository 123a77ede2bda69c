"""Running the programs of an installation, with a log that a person can read."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from qgis.core import QgsProcessingFeedback

from ..translation import tr
from .child import Child
from .errors import BackendError
from .feedback import report

_PASSWORD_IN_URL = re.compile(r"(?<=://)[^/@\s]+@")


class Transcript:
    """Writes each step and its output both to the feedback and to a new log file."""

    def __init__(self, path: Path, feedback: QgsProcessingFeedback) -> None:
        self.path, self.feedback = path, feedback
        self._step = ""
        path.write_text("", encoding="utf-8")

    def begin(self, fraction: float, step: str) -> None:
        self.check_cancelled()
        self._step = step
        self._append(f"\n== {step}")
        self.feedback.setProgressText(step)
        self.advance(fraction)

    def advance(self, fraction: float) -> None:
        report(self.feedback, fraction, self._step)

    def note(self, line: str) -> None:
        line = _PASSWORD_IN_URL.sub("***@", line.rstrip())
        self._append(line)
        self.feedback.pushConsoleInfo(line)

    def check_cancelled(self) -> None:
        if self.feedback.isCanceled():
            raise BackendError("cancelled", tr("Cancelled."))

    def run(
        self, command: Sequence[str | Path], variables: Mapping[str, str], on_line: Callable[[str], None] | None = None
    ) -> str:
        """The program's output. If it fails, the error says what the user can do."""
        self.note(f"$ {shlex.join(map(str, command))}")
        try:
            child = Child(command, variables, merge_errors=True)
        except OSError as error:
            self.note(str(error))
            raise self.failure(str(error)) from error
        output = []
        try:
            while (line := child.receive()) is not None:
                self.check_cancelled()
                if line:
                    output.append(line)
                    self.note(line)
                    if on_line:
                        on_line(line)
        finally:
            child.stop()
        if child.exit_code:
            raise self.failure("".join(output))
        return "".join(output)

    def failure(self, output: str) -> BackendError:
        text = tr("Setup stopped at “{step}”. {cure} The log is {log}.")
        return BackendError("setup_failed", text.format(step=self._step, cure=_cure(output), log=self.path), output)

    def _append(self, line: str) -> None:
        with self.path.open("a", encoding="utf-8") as log:
            print(line, file=log)


def _cure(output: str) -> str:
    """uv and pip have one exit code for every fault, so only their words tell these apart."""
    cures = {
        "no space left|not enough space": tr("The disk is full. Free some space and try again."),
        "invalid peer certificate|certificate.verify|ssl handshake": tr(
            "The server's certificate is not trusted. Behind a company proxy, add its certificate to the system's."
        ),
        "error sending request|failed to (fetch|download)|dns error|connect|timed out|offline": tr(
            "The download failed. Check the internet connection and the proxy in QGIS's network options, and try again."
        ),
        "no solution found": tr("The libraries do not exist for this system, or its version is too old."),
    }
    known = (cure for words, cure in cures.items() if re.search(words, output, re.IGNORECASE))
    return next(known, tr("Try again with “Repair”."))
