"""Installs, extends and repairs the backend's environment.

Every change builds a new environment, which replaces the old one only after its self-test. So a setup that fails or is
interrupted takes nothing away.
"""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from qgis.core import QgsProcessingFeedback
from qgis.PyQt.QtCore import QLockFile

from ..translation import tr
from .errors import BackendError
from .installation import (
    Installation,
    Status,
    environments,
    external_python,
    in_use,
    installed,
    pins_sha256,
    requirement_files,
    runtime_folder,
    status,
)
from .system import SYSTEM
from .transcript import Transcript
from .uv import obtain_uv
from .variables import child_variables
from .worker import Summary, Worker

_MODULES_OF_EXTRAS = {"train": "timm, torch, transformers", "cluster": "distributed"}


def log_path() -> Path:
    return runtime_folder() / "setup.log"


def set_up(
    feedback: QgsProcessingFeedback, extras: Sequence[str] = (), gpu: bool | None = None, repair: bool = False
) -> Summary:
    """Make the backend usable with `extras` and those that it has, and return its self-test's summary.

    With `gpu` as None, an earlier choice is kept, or else the GPU build is installed where there is a GPU.
    """
    try:
        with _sole_installer(feedback):
            transcript = Transcript(log_path(), feedback)
            if python := external_python():
                return _self_test(python, extras, transcript)
            current = installed()
            all_extras = sorted({*extras, *(current.extras if current else ())})
            build = current.build if current and gpu is None else _build(gpu)
            if current and not repair and status() is Status.READY and current.holds(build, all_extras):
                try:
                    return _self_test(current.python, all_extras, transcript)
                except BackendError:
                    transcript.check_cancelled()
                    repair = True
            return _install(build, all_extras, repair or status() is Status.BROKEN, transcript)
    except OSError as error:
        text = tr("Setup cannot write in {folder}: {reason}. Free some space, or allow writing there.")
        raise BackendError("setup_failed", text.format(folder=runtime_folder(), reason=error.strerror)) from error


def _build(gpu: bool | None) -> str:
    wanted = SYSTEM.has_gpu() if gpu is None else gpu
    return (wanted and SYSTEM.gpu_build()) or "cpu"


@contextmanager
def _sole_installer(feedback: QgsProcessingFeedback) -> Iterator[None]:
    """Wait for a setup in another QGIS window. The lock of one that was killed is taken over."""
    runtime_folder().mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(runtime_folder() / "setup.lock"))
    lock.setStaleLockTime(0)
    if not lock.tryLock():
        feedback.setProgressText(tr("Waiting for another setup to finish"))
        while not lock.tryLock(200) and lock.error() == QLockFile.LockError.LockFailedError:
            if feedback.isCanceled():
                raise BackendError("cancelled", tr("Cancelled."))
    try:
        yield
    finally:
        lock.unlock()


def _install(build: str, extras: list[str], afresh: bool, transcript: Transcript) -> Summary:
    if missing := [file.stem for file in requirement_files(build, extras) if not file.is_file()]:
        text = tr("The libraries for “{part}” are not published for this kind of computer ({system}).")
        raise BackendError("setup_failed", text.format(part=missing[0], system=SYSTEM.tag))
    if afresh:
        # Installed files are links into the cache, so damage to one is damage to both.
        shutil.rmtree(runtime_folder() / "cache", ignore_errors=True)
    environments().mkdir(exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="", dir=environments()))
    new = Installation(folder.name, build, extras, pins_sha256(build, extras))
    try:
        _fill(folder, new, transcript)
        summary = _self_test(new.python, extras, transcript)
        new.save()
    finally:
        _remove_unused_environments()
    return summary


def _fill(folder: Path, new: Installation, transcript: Transcript) -> None:
    transcript.begin(0.0, tr("Getting the installer uv"))
    uv: list[str | Path] = [obtain_uv(transcript), "--color", "never", "--directory", runtime_folder()]
    variables = {"UV_SYSTEM_CERTS": "1", "UV_HTTP_TIMEOUT": "120"} | child_variables()
    variables["UV_CACHE_DIR"] = str(runtime_folder() / "cache")
    variables["UV_PYTHON_INSTALL_DIR"] = str(runtime_folder() / "python")

    transcript.begin(0.05, tr("Preparing Python"))
    transcript.run([*uv, "venv", "--no-project", "--python", SYSTEM.python_request, folder], variables)

    transcript.begin(0.1, tr("Downloading and installing the libraries"))
    options = ["--only-binary", ":all:", "--compile-bytecode", *SYSTEM.torch_options(new.build)]
    files = requirement_files(new.build, new.extras)
    downloads = Downloads()
    transcript.run(
        [*uv, "pip", "sync", "--python", new.python, *options, *files],
        variables,
        lambda line: transcript.advance(0.1 + 0.7 * downloads.share_after(line)),
    )


class Downloads:
    """Follows uv's lines, which give a wheel's size when its download starts and its name again when that ends."""

    def __init__(self) -> None:
        self._mebibytes: dict[str, float] = {}
        self._done = 0.0

    def share_after(self, line: str) -> float:
        if started := re.match(r"Downloading (\S+) \(([\d.]+)([MG])iB\)", line):
            self._mebibytes[started[1]] = float(started[2]) * (1024 if started[3] == "G" else 1)
        elif ended := re.match(r"\s+Download(?:ed|ing) (\S+)$", line):
            self._done += self._mebibytes.get(ended[1], 0.0)
        return self._done / max(sum(self._mebibytes.values()), 1.0)


def _self_test(python: Path, extras: Sequence[str], transcript: Transcript) -> Summary:
    transcript.begin(0.9, tr("Testing with a real inference"))
    for extra in extras:
        transcript.run([python, "-P", "-c", f"import {_MODULES_OF_EXTRAS[extra]}"], child_variables())
    try:
        with Worker(python) as worker:
            summary = worker.run("doctor", {}, transcript.feedback)
    except BackendError as error:
        transcript.check_cancelled()
        transcript.note(error.details or str(error))
        raise (error if external_python() else transcript.failure(error.details or str(error))) from None
    transcript.note(str(summary))
    transcript.advance(1.0)
    return summary


def _remove_unused_environments() -> None:
    current = installed()
    for folder in environments().iterdir():
        if (current is None or folder.name != current.folder) and not in_use(folder):
            shutil.rmtree(folder, ignore_errors=True)
