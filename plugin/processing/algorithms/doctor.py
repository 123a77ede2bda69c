"""crownsight:doctor"""

from __future__ import annotations

from ...translation import tr
from ..algorithm import JobAlgorithm
from ..options import Option
from ..scanning import device


class Doctor(JobAlgorithm):
    NAME = "doctor"
    GROUP = "setup"
    LOGS_SUMMARY = True

    def displayName(self) -> str:
        return tr("Check the installation")

    def help_paragraphs(self) -> list[str]:
        return [tr("Runs a real inference, and logs the libraries' versions and the device that is really used.")]

    def options(self) -> list[Option]:
        return [device()]
