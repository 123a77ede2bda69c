"""Which of a map service's tiles failed to load. QGIS leaves those blank, as if they were off the imagery."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

from qgis.core import QgsNetworkAccessManager, QgsNetworkReplyContent, QgsNetworkRequestParameters
from qgis.PyQt.QtCore import QObject, QUrl, pyqtSignal
from qgis.PyQt.QtNetwork import QNetworkReply

from ..translation import tr

_ERRORS = QNetworkReply.NetworkError
# A service answers "not found" where it has no imagery, and the map cancels its own requests when it pans.
_HARMLESS = (_ERRORS.NoError, _ERRORS.ContentNotFoundError, _ERRORS.OperationCanceledError)
_PATIENCE_S = 5.0


class RequestWatch(QObject):
    """Make it on the main thread, which hears of every thread's requests."""

    _ended = pyqtSignal()

    def __init__(self, layer_source: str) -> None:
        super().__init__()
        self._source = layer_source.lower()
        self._failures: dict[str, str] = {}
        self._heard_all = Event()
        self._ended.connect(self._end)
        self._network = QgsNetworkAccessManager.instance()
        self._network.finished[QgsNetworkReplyContent].connect(self._finished)
        self._network.requestTimedOut[QgsNetworkRequestParameters].connect(self._timed_out)

    @contextmanager
    def failures(self) -> Iterator[list[str]]:
        """A list that holds, once the block has ended, why requests to the layer's host failed within it."""
        reasons: list[str] = []
        self._failures.clear()
        yield reasons
        # The main thread hears this after all the replies.
        self._ended.emit()
        self._heard_all.wait(_PATIENCE_S)
        reasons += self._failures.copy().values()

    def _finished(self, reply: QgsNetworkReplyContent) -> None:
        address = reply.request().url()
        if reply.error() == _ERRORS.NoError:
            self._failures.pop(address.toString(), None)  # QGIS tries a tile several times.
        elif reply.error() not in _HARMLESS:
            # The words before the dash repeat the address, which may hold a key.
            self._fail(address, reply.errorString().rpartition(" - ")[2])

    def _timed_out(self, request: QgsNetworkRequestParameters) -> None:
        self._fail(request.request().url(), tr("no answer in time"))

    def _fail(self, address: QUrl, reason: str) -> None:
        if address.host() in self._source:
            self._failures[address.toString()] = f"{address.host()}: {reason}"

    def _end(self) -> None:
        self._heard_all.set()
