"""A note of each running training, from which it is started again after a crash. The backend keeps its checkpoint."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QLockFile

from ..runtime.installation import home


class Unfinished:
    """Locked while its training runs, so that another QGIS window does not take that for a crashed one."""

    def __init__(self, model_name: str) -> None:
        self.model_name = model_name
        self._file = _folder() / f"{model_name}.json"
        self._lock = QLockFile(str(self._file.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)

    def begin(self, job: str, parameters: dict[str, Any]) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        self._lock.tryLock()
        draft = self._file.with_suffix(".draft")
        draft.write_text(json.dumps([job, parameters]), encoding="utf-8")
        draft.replace(self._file)

    def read(self) -> tuple[str, dict[str, Any]]:
        job, parameters = json.loads(self._file.read_text(encoding="utf-8"))
        return job, parameters

    def exists(self) -> bool:
        return self._file.exists()

    def is_running(self) -> bool:
        free = self._lock.tryLock()
        self.release()
        return not free

    def release(self) -> None:
        self._lock.unlock()

    def discard(self) -> None:
        self._file.unlink(missing_ok=True)
        self.release()


def interrupted() -> Unfinished | None:
    notes = (Unfinished(file.stem) for file in sorted(_folder().glob("*.json")))
    return next((note for note in notes if not note.is_running()), None)


def _folder() -> Path:
    return home() / "unfinished"
