"""What the plugin adds to QGIS, and how it takes all of it away again."""

from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING

from qgis.core import QgsApplication

from .processing.provider import CrownsightProvider
from .runtime.child import stop_all_children
from .translation import install_translator

if TYPE_CHECKING:
    from qgis.gui import QgisInterface


class CrownsightPlugin:
    """Each step of loading registers its own undoing."""

    def __init__(self, iface: QgisInterface | None) -> None:  # noqa: QGS105
        self._iface = iface
        self._undo = ExitStack()
        install_translator(self._undo)

    def initProcessing(self) -> None:
        provider, registry = CrownsightProvider(), QgsApplication.processingRegistry()
        if registry.addProvider(provider):
            self._undo.callback(registry.removeProvider, provider)
            self._undo.callback(stop_all_children)

    def initGui(self) -> None:
        # qgis_process has no use for the panel.
        from .dock.entry import add_dock

        self.initProcessing()
        add_dock(self._iface, self._undo)

    def unload(self) -> None:
        self._undo.close()
