"""SAM in the backend: encodes the view ahead, and outlines crowns without ever holding QGIS up."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from qgis.core import QgsGeometry, QgsPointXY, QgsRectangle, QgsSettings
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from ..runtime.background import BackgroundWorker
from ..runtime.errors import BackendError
from ..runtime.worker import Summary
from ..translation import tr
from .document import Document
from .shapes import from_hex
from .view import View

SAMS = ("sam2.1-tiny", "sam-vit-b", "sam-vit-l", "sam-vit-h")

_SAM_SETTING = "crownsight/sam"
_PAN_SETTLES_MS = 250
_POLL_MS = 700


class Prompt(NamedTuple):
    box: QgsRectangle | None = None
    positive: tuple[QgsPointXY, ...] = ()
    negative: tuple[QgsPointXY, ...] = ()


class Outline(NamedTuple):
    geometry: QgsGeometry
    origin: str
    score: float


class Outliner(QObject):
    """It has a worker of its own, which starts with the first call and again after a crash."""

    status = pyqtSignal(str)
    """What SAM is busy with, or nothing once it is ready."""
    failed = pyqtSignal(object)

    def __init__(self, document: Document, view: View) -> None:
        super().__init__()
        self._document, self._view = document, view
        self._worker = BackgroundWorker(self)
        self._image = {name: document.sources[name] for name in ("image", "bands", "gsd", "crs")} | {
            "sam": chosen_sam()
        }
        self._following = self._encoding = False
        self._timer = QTimer(self, singleShot=True, timeout=self._encode_view)
        document.connections.add(view.canvas.extentsChanged, lambda: self._timer.start(_PAN_SETTLES_MS))

    def follow_view(self) -> None:
        """Encode the view now, and whenever it moves."""
        if not self._following:
            self._following = True
            self.status.emit(tr("Starting SAM…"))
            self._encode_view()

    def choose_sam(self, sam: str) -> None:
        QgsSettings().setValue(_SAM_SETTING, sam)
        self._image["sam"], self._following = sam, False
        self.follow_view()

    def outline(self, prompt: Prompt, done: Callable[[Outline | None], None], encoded_only: bool = False) -> None:
        """`done` is always called, with None if SAM saw no crown or failed."""

        def give_up(error: BackendError) -> None:
            self._fail(error)
            done(None)

        clicks = {
            "box": prompt.box and _corners(prompt.box),
            "positive": [[point.x(), point.y()] for point in prompt.positive],
            "negative": [[point.x(), point.y()] for point in prompt.negative],
            "encoded_only": encoded_only,
        }
        self._worker.submit("outline_crown", self._image | clicks, lambda found: done(_outline(found)), give_up)

    @property
    def is_running(self) -> bool:
        return self._following

    def close(self) -> None:
        self._following = False
        self._timer.stop()
        self._worker.close()

    def _encode_view(self) -> None:
        extent = self._view.visible().boundingBox().intersect(self._document.bounds)
        if not self._following or extent.isEmpty():
            self.status.emit("")
            return
        if self._encoding:
            self._timer.start(_POLL_MS)
            return
        self._encoding = True
        arguments = self._image | {"extent": _corners(extent)}
        feedback = self._worker.submit("encode_view", arguments, self._show_encoding, self._fail)
        feedback.reported.connect(self._show_download)

    def _show_download(self, fraction: float, step: str, _detail: object) -> None:
        self.status.emit(f"{step} {fraction:.0%}")

    def _show_encoding(self, summary: Summary) -> None:
        self._encoding = False
        if summary["ready"] < summary["tiles"]:
            self.status.emit(tr("SAM is reading the view: {ready} of {tiles}").format(**summary))
            self._timer.start(_POLL_MS)
        else:
            self.status.emit(" ".join(summary["notes"]))

    def _fail(self, error: BackendError) -> None:
        self._following = self._encoding = False
        self.status.emit("")
        self.failed.emit(error)


def chosen_sam() -> str:
    return QgsSettings().value(_SAM_SETTING, SAMS[0], str)


def _corners(rectangle: QgsRectangle) -> list[float]:
    return [rectangle.xMinimum(), rectangle.yMinimum(), rectangle.xMaximum(), rectangle.yMaximum()]


def _outline(summary: dict[str, Any]) -> Outline | None:
    return Outline(from_hex(summary["wkb"]), summary["origin"], summary["score"]) if summary["wkb"] else None
