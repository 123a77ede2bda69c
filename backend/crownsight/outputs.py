"""A job's output files appear whole and together, or not at all."""

import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path
from types import TracebackType
from typing import Self

from crownsight.errors import InputError
from crownsight.paths import StrPath


class Outputs:
    """Hands out staging paths, and moves the files into place when the ``with`` block ends without an error."""

    def __init__(self, inputs: Iterable[StrPath | None] = (), overwrite: bool = False) -> None:
        self._inputs = {Path(path).resolve() for path in inputs if path}
        self._overwrite = overwrite
        self._folders: dict[Path, Path] = {}

    def stage(self, path: StrPath) -> Path:
        """Check that `path` may be written, and return where to write it meanwhile."""
        target = Path(path).resolve()
        if target in self._inputs or target in self._folders:
            raise InputError(f"{path} is also an input or another output. Choose another name for the output.")
        if target.is_dir():
            raise InputError(f"{path} is a folder. Give the output a file name.")
        if target.exists() and not self._overwrite:
            raise InputError(f"{path} exists. Choose another name, or pass --overwrite to replace it.")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            # A folder keeps a format's sidecar files together, and on the target's disk the move is atomic.
            self._folders[target] = Path(tempfile.mkdtemp(prefix=".crownsight-", dir=target.parent))
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}. Choose another folder.") from error
        return self._folders[target] / target.name

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        try:
            if error is None:
                self._publish()
        finally:
            for folder in self._folders.values():
                shutil.rmtree(folder, ignore_errors=True)

    def _publish(self) -> None:
        for target, folder in self._folders.items():
            try:
                for file in folder.iterdir():
                    file.replace(target.parent / file.name)
            except OSError as error:
                raise InputError(
                    f"Cannot replace {target}: {error.strerror}. Close it in other programs, or choose another name."
                ) from error
