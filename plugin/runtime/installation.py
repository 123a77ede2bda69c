"""Where the backend's environment lives, and whether it can be used.

The environment holds only libraries. The backend's code runs from the plugin's folder, so the two never differ in
version, and an upgrade needs a download only when the pinned requirements changed.
"""

from __future__ import annotations

import hashlib
import json
import os
import uuid
from dataclasses import asdict, dataclass, replace
from enum import Enum
from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QLockFile

from .. import ROOT
from ..translation import tr
from .errors import BackendError
from .system import SYSTEM


class Status(Enum):
    READY = "ready"
    MISSING = "missing"
    INTERRUPTED = "interrupted"
    OUTDATED = "outdated"
    BROKEN = "broken"


@dataclass(frozen=True)
class Installation:
    """The record of an environment, saved only once that has passed its self-test."""

    folder: str
    build: str
    extras: list[str]
    pins_sha256: str
    broken: bool = False

    @property
    def python(self) -> Path:
        return SYSTEM.python_in(environments() / self.folder)

    def holds(self, build: str, extras: list[str]) -> bool:
        return (self.build, self.extras) == (build, extras)

    def save(self) -> None:
        draft = _record().with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps(asdict(self)), encoding="utf-8")
        draft.replace(_record())


def home() -> Path:
    """The user's models and downloads: in the QGIS profile, but outside the folder that an upgrade replaces."""
    return Path(os.environ.get("CROWNSIGHT_HOME") or Path(QgsApplication.qgisSettingsDirPath(), "crownsight"))


def runtime_folder() -> Path:
    return home() / "runtime"


def environments() -> Path:
    return runtime_folder() / "env"


def external_python() -> Path | None:
    """The interpreter, or the environment's, that ``CROWNSIGHT_PYTHON`` names instead of our own."""
    named = os.environ.get("CROWNSIGHT_PYTHON")
    if not named:
        return None
    path = Path(named).expanduser().absolute()
    return SYSTEM.python_in(path) if path.is_dir() else path


def requirement_files(build: str, extras: list[str]) -> list[Path]:
    return [ROOT / "requirements" / SYSTEM.tag / f"{name}.txt" for name in (build, *extras)]


def pins_sha256(build: str, extras: list[str]) -> str:
    files = [file for file in requirement_files(build, extras) if file.is_file()]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def installed() -> Installation | None:
    try:
        return Installation(**json.loads(_record().read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return None


def status() -> Status:
    """Quick enough for the main thread: it starts nothing."""
    if python := external_python():
        return Status.READY if python.is_file() else Status.BROKEN
    current = installed()
    if current is None:
        return Status.INTERRUPTED if environments().exists() else Status.MISSING
    if current.broken or not current.python.is_file():
        return Status.BROKEN
    return Status.READY if current.pins_sha256 == pins_sha256(current.build, current.extras) else Status.OUTDATED


def explain(state: Status) -> str:
    """The state and its cure, for the user."""
    if state is Status.READY:
        return tr("Crownsight is ready.")
    if python := external_python():
        text = tr("CROWNSIGHT_PYTHON names {python}, which cannot run Crownsight. Correct or remove the variable.")
        return text.format(python=python)
    cause = {
        Status.MISSING: tr("Crownsight's libraries are not installed yet."),
        Status.INTERRUPTED: tr("The installation of Crownsight's libraries did not finish."),
        Status.OUTDATED: tr("This version of Crownsight needs newer libraries."),
        Status.BROKEN: tr("Crownsight's libraries are damaged."),
    }[state]
    return " ".join((cause, tr("Run “Set up Crownsight” (crownsight:setup) in the Processing toolbox or the panel.")))


def backend_python() -> Path:
    state, python, current = status(), external_python(), installed()
    if state is Status.READY and python:
        return python
    if state is Status.READY and current:
        return current.python
    raise BackendError("needs_setup", explain(state))


def mark_broken(python: Path) -> None:
    """Remember that this interpreter failed to load its libraries, so that the next setup repairs them."""
    current = installed()
    if current and current.python == python:
        replace(current, broken=True).save()


def claim(python: Path) -> QLockFile | None:
    """While the lock is held, a setup in another QGIS window leaves this interpreter's environment in place."""
    if not python.is_relative_to(environments()):
        return None
    lock = QLockFile(str(python.parents[1] / f"{uuid.uuid4().hex}.claim"))
    lock.tryLock()
    return lock


def in_use(environment: Path) -> bool:
    for file in environment.glob("*.claim"):
        lock = QLockFile(str(file))
        lock.setStaleLockTime(0)
        if not lock.tryLock():
            return True
    return False


def _record() -> Path:
    return runtime_folder() / "installed.json"
