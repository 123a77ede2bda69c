"""How a running job reports to its caller, and how the caller stops it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from threading import Event
from typing import Any

from crownsight.errors import Cancelled, Interrupted

Listener = Callable[[float, str, dict[str, Any]], None]


@dataclass(frozen=True)
class Progress:
    """Calls `listener(fraction, message, detail)` as the job advances.

    Setting `cancel` abandons the job, and `interrupt` does so but keeps its checkpoint. Setting `finish_early` asks
    training to stop and keep its best weights.
    """

    listener: Listener | None = None
    cancel: Event = field(default_factory=Event)
    finish_early: Event = field(default_factory=Event)
    interrupt: Event = field(default_factory=Event)
    span: tuple[float, float] = (0.0, 1.0)

    def update(self, fraction: float, message: str = "", **detail: Any) -> None:
        """Report, and raise `Cancelled` if the caller asked for that. Long loops call this at least once a second."""
        if self.cancel.is_set():
            raise Cancelled("Cancelled.")
        if self.interrupt.is_set():
            raise Interrupted
        if self.listener:
            self.listener(self._overall(fraction), message, detail)

    def part(self, start: float, end: float) -> "Progress":
        """The progress of a step that takes up the given share of this one."""
        return replace(self, span=(self._overall(start), self._overall(end)))

    def _overall(self, fraction: float) -> float:
        start, end = self.span
        return start + (end - start) * min(max(fraction, 0.0), 1.0)


SILENT = Progress()
