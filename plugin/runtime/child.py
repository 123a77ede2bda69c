"""A running program whose output can be awaited without ever blocking a cancel."""

from __future__ import annotations

import subprocess  # nosec B404
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from .system import SYSTEM

_POLL_S = 0.05
_RUNNING: set[Child] = set()


class Child:
    """With `merge_errors`, standard error is read with the output. Otherwise its end is kept for `errors`.

    `last_line` is sent when the program is stopped.
    """

    def __init__(
        self,
        command: Sequence[str | Path],
        variables: Mapping[str, str],
        merge_errors: bool = False,
        last_line: str = "",
    ) -> None:
        self._last_line = last_line
        errors = subprocess.STDOUT if merge_errors else subprocess.PIPE
        self._process = SYSTEM.start(command, variables, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors)
        self._lines: SimpleQueue[str] = SimpleQueue()
        self._errors: deque[str] = deque(maxlen=60)
        self._readers = [
            Thread(target=_drain, args=(stream, keep), daemon=True)
            for stream, keep in ((self._process.stdout, self._lines.put), (self._process.stderr, self._errors.append))
            if stream
        ]
        for reader in self._readers:
            reader.start()
        self.killed = False
        _RUNNING.add(self)

    @property
    def exit_code(self) -> int | None:
        return self._process.poll()

    @property
    def errors(self) -> str:
        return "".join(self._errors.copy())

    def send(self, line: str) -> None:
        """A program that has ended is noticed by `receive`."""
        with suppress(OSError, ValueError):
            print(line, file=self._process.stdin, flush=True)

    def receive(self) -> str | None:
        """The next line, "" if none came in a twentieth of a second, or None once the program has ended."""
        ended = self.exit_code is not None
        if ended:
            for reader in self._readers:
                reader.join(_POLL_S * 4)
        try:
            return self._lines.get(timeout=0 if ended else _POLL_S)
        except Empty:
            return None if ended else ""

    def stop(self, patience_s: float = 0.0) -> None:
        """Close its input, wait a little for it to end by itself, and then end it and all that it started."""
        self.send(self._last_line)
        if self._process.stdin:
            with suppress(OSError):
                self._process.stdin.close()
        try:
            self._process.wait(patience_s)
        except subprocess.TimeoutExpired:
            self.killed = True
            SYSTEM.kill_tree(self._process)
        _RUNNING.discard(self)


def stop_all_children() -> None:
    for child in _RUNNING.copy():
        child.stop(patience_s=1.0)


def _drain(stream: IO[str], keep: Callable[[str], None]) -> None:
    with stream:
        for line in stream:
            keep(line)
