"""A job's output files appear whole and together, or not at all."""

import errno
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from types import TracebackType
from typing import Self

from crownsight.errors import InputError
from crownsight.locks import exclusive, is_locked
from crownsight.paths import StrPath

_PREFIX, _LOCK, _HELD = ".crownsight-", ".crownsight.lock", ".crownsight.lock.held"
# What other programs keep beside a file. Left there, it would describe or even patch the file's successor.
_SIDECARS = (".aux.xml", ".ovr", ".msk", "-wal", "-shm", "-journal")
_SHAPEFILE_PARTS = (".prj", ".cpg", ".qix", ".sbn", ".sbx", ".qpj")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_LEAST_FREE_BYTES, _PROBE_BYTES = 1_000_000, 100_000


class Outputs:
    """Hands out staging paths, and moves the files into place when the ``with`` block ends without an error."""

    def __init__(self, inputs: Iterable[StrPath | None] = (), overwrite: bool = False) -> None:
        self._inputs = [path for path in inputs if path]
        self._overwrite = overwrite
        self._folders: dict[Path, Path] = {}
        self._cleanup = ExitStack()

    def stage(self, path: StrPath) -> Path:
        """Check that `path` may be written, and return where to write it meanwhile."""
        try:
            target = Path(path).resolve()
            if target in self._folders or any(_same_file(target, source) for source in self._inputs):
                raise InputError(f"{path} is also an input or another output. Choose another name for the output.")
            self._check_replaceable(target)
            target.parent.mkdir(parents=True, exist_ok=True)
            _check_room(target)
            _remove_abandoned(target.parent)
            # A folder keeps a format's sidecar files together, and on the target's disk the move is atomic.
            # GDAL would take a folder with ".xlsx" in its name for an archive.
            folder = Path(tempfile.mkdtemp(prefix=f"{_PREFIX}{target.stem[:60]}-", dir=target.parent))
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}. Choose another name or folder.") from error
        self._cleanup.callback(shutil.rmtree, folder, ignore_errors=True)
        self._hold(folder)
        self._folders[target] = folder
        return folder / target.name

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        with self._cleanup:
            try:
                if error is None:
                    self._publish()
            except OSError as failure:
                error = failure
                if failure.errno not in _NO_ROOM:
                    raise InputError(f"Cannot save the output ({failure}). Check its disk.") from failure
            if isinstance(error, OSError) and error.errno in _NO_ROOM:
                raise InputError("The output's disk is full. Free some space, or choose another disk.") from error

    def _hold(self, folder: Path) -> None:
        """Mark the folder as in use for as long as this process lives."""
        # Some network shares have no locks. A folder that was never held is never taken for abandoned.
        with suppress(sqlite3.Error):
            self._cleanup.enter_context(closing(exclusive(folder / _LOCK)))
            (folder / _HELD).touch()

    def _check_replaceable(self, target: Path) -> None:
        if target.is_dir():
            raise InputError(f"{target} is a folder. Give the output a file name.")
        if not target.exists():
            return
        if not self._overwrite:
            raise InputError(f"{target} exists. Choose another name, or pass --overwrite to replace it.")
        if not os.access(target, os.W_OK) or (target.suffix.lower() == ".gpkg" and is_locked(target)):
            raise _locked(target)
        try:
            # Windows refuses this, as it would refuse to replace the file, while another program has it open.
            target.rename(target)
        except OSError as error:
            raise _locked(target) from error

    def _publish(self) -> None:
        for target in self._folders:
            _check_room(target)
        moves = {
            file: target.with_name(file.name)
            for target, folder in self._folders.items()
            for file in folder.iterdir()
            if not file.name.startswith(_LOCK)
        }
        for file, target in moves.items():
            _settle(file)
            if target in self._folders:
                self._check_replaceable(target)
        for file, target in moves.items():
            try:
                for sidecar in set(_sidecars(target)) - set(moves.values()):
                    sidecar.unlink(missing_ok=True)
                file.replace(target)
            except OSError as error:
                raise _locked(target) from error


def _settle(file: Path) -> None:
    """Put a file safely on its disk. GDAL loses the errors of its last writes, so one that cannot grow is cut short."""
    if file.is_file():
        with file.open("r+b") as stream:
            size = stream.seek(0, os.SEEK_END)
            stream.write(os.urandom(_PROBE_BYTES))
            stream.flush()
            os.fsync(stream.fileno())
            stream.truncate(size)
            os.fsync(stream.fileno())


def _same_file(target: Path, source: StrPath) -> bool:
    try:
        return target.samefile(source)
    except OSError:
        return target == Path(source).absolute()


def _sidecars(target: Path) -> list[Path]:
    parts = _SHAPEFILE_PARTS if target.suffix.lower() == ".shp" else ()
    return [*(target.with_name(target.name + ending) for ending in _SIDECARS), *map(target.with_suffix, parts)]


def _locked(target: Path) -> InputError:
    return InputError(f"{target} is locked or read-only. Close it in other programs, or choose another name.")


def _check_room(target: Path) -> None:
    if shutil.disk_usage(target.parent).free < _LEAST_FREE_BYTES:
        raise InputError(f"There is no room for {target} on its disk. Free some space, or choose another disk.")


def _remove_abandoned(parent: Path) -> None:
    """Clear away the staging folders of jobs that were killed."""
    for mark in list(parent.glob(f"{_PREFIX}*/{_HELD}")):
        if not is_locked(mark.with_name(_LOCK)):
            shutil.rmtree(mark.parent, ignore_errors=True)
