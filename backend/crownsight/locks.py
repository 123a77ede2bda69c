"""File locks through SQLite, which has them everywhere, and which GeoPackages use. A lock ends with its process."""

import sqlite3
from contextlib import closing
from pathlib import Path


def exclusive(path: Path) -> sqlite3.Connection:
    """A database that no other connection can use until this one is closed."""
    database = sqlite3.connect(path, timeout=0, check_same_thread=False)
    try:
        database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except sqlite3.Error:
        database.close()
        raise
    return database


def is_locked(path: Path) -> bool:
    """Whether another connection holds a database, or has it open for editing."""
    if not path.is_file():
        return False
    try:
        with closing(exclusive(path)):
            return False
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
