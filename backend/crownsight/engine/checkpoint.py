"""The finished part of a scan, kept on disk so that a job that was killed can go on where it stopped."""

import hashlib
import re
import shutil
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from crownsight import __version__
from crownsight.engine.packing import pack, unpack
from crownsight.engine.runner import Outcome, Work
from crownsight.errors import InputError
from crownsight.locks import exclusive, is_locked
from crownsight.paths import StrPath, home
from crownsight.progress import Progress

_PREFIX, _DATABASE = "scan-", "tiles.sqlite"
_COMMIT_EVERY_S = 1.0
_KEPT_FOR_S = 14 * 24 * 3600


class Checkpoint:
    """The outcomes of the first `done` runs of tiles. Without a database it keeps nothing."""

    def __init__(self, folder: Path | None = None, database: sqlite3.Connection | None = None) -> None:
        self.folder, self._database, self._committed = folder, database, 0.0
        self.done: int = database.execute("SELECT count(*) FROM runs").fetchone()[0] if database else 0

    def saved(self) -> Iterator[list[Outcome]]:
        if self._database:
            try:
                for (content,) in self._database.execute("SELECT outcomes FROM runs ORDER BY rowid"):
                    yield unpack(zlib.decompress(content))
            except (sqlite3.Error, zlib.error, ValueError, TypeError, EOFError) as error:
                raise InputError("This job's checkpoint was damaged, and has been removed. Run it again.") from error

    def saving(self, runs: Iterable[list[Outcome]]) -> Iterator[list[Outcome]]:
        for outcomes in runs:
            if self._database:
                self._save(self._database, outcomes)
            yield outcomes

    def _save(self, database: sqlite3.Connection, outcomes: list[Outcome]) -> None:
        try:
            database.execute("INSERT INTO runs VALUES (?)", [zlib.compress(pack(outcomes), 1)])
            if time.monotonic() - self._committed > _COMMIT_EVERY_S:
                database.commit()
                self._committed = time.monotonic()
        except sqlite3.Error as error:
            raise InputError(
                f"Cannot write the checkpoint in {self.folder} ({error}). Name a folder with room as --checkpoint."
            ) from error


@contextmanager
def open_checkpoint(
    work: Work, inputs: Iterable[StrPath], parent: StrPath | None, progress: Progress
) -> Iterator[Checkpoint]:
    """The checkpoint of this very work on these very files. Only a kill, or an interrupt, leaves it behind."""
    parent = Path(parent or home() / "checkpoints")
    folder = parent / f"{_PREFIX}{_fingerprint(work, inputs)}"
    if is_locked(folder / _DATABASE):
        # The same job is running in another window, and the checkpoint is its own.
        yield Checkpoint()
        return
    try:
        with closing(_connect(folder)) as database:
            _remove_expired(parent)
            yield Checkpoint(folder, database)
    finally:
        if progress.cancel.is_set() or not progress.interrupt.is_set():
            shutil.rmtree(folder, ignore_errors=True)


def _connect(folder: Path) -> sqlite3.Connection:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        database = exclusive(folder / _DATABASE)
        database.execute("CREATE TABLE IF NOT EXISTS runs (outcomes BLOB)")
    except (OSError, sqlite3.Error) as error:
        raise InputError(
            f"Cannot keep a checkpoint in {folder.parent} ({error}). Run again, or name another with --checkpoint."
        ) from error
    return database


def _fingerprint(work: Work, inputs: Iterable[StrPath]) -> str:
    files = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in map(Path, inputs) if path.is_file()]
    # Functions print with their address in memory, which differs from run to run.
    description = re.sub(r" at 0x[0-9a-fA-F]+", "", repr((__version__, work, files)))
    return hashlib.sha256(description.encode(errors="replace")).hexdigest()[:16]


def _remove_expired(parent: Path) -> None:
    for database in parent.glob(f"{_PREFIX}*/{_DATABASE}"):
        with suppress(OSError):
            if time.time() - database.stat().st_mtime > _KEPT_FOR_S and not is_locked(database):
                shutil.rmtree(database.parent)
