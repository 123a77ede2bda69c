"""The panel's frame, button and menu entry. Its content is built when it first shows, so QGIS starts quickly."""

from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING

from qgis.core import QgsSettings
from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QAction

from ..icons import icon
from ..translation import tr

if TYPE_CHECKING:
    from .panel import Panel

_OPEN = "crownsight/dock_open"
_WIDTH_CHARACTERS = 48


class Dock(QgsDockWidget):
    def __init__(self, iface: QgisInterface) -> None:  # noqa: QGS105
        super().__init__("Crownsight", iface.mainWindow())
        self.setObjectName("CrownsightDock")
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("n" * _WIDTH_CHARACTERS))
        self._iface = iface
        self._panel: Panel | None = None
        self.opened.connect(lambda: QTimer.singleShot(0, self.build))

    @property
    def panel(self) -> Panel:
        if self._panel is None:
            from .panel import Panel

            self._panel = Panel(self._iface)
            self.setWidget(self._panel)
        return self._panel

    def build(self) -> None:
        if not sip.isdeleted(self):
            self.setFocusProxy(self.panel)

    def shut_down(self) -> None:
        if self._panel:
            self._panel.shut_down()
        self._iface.removeDockWidget(self)
        sip.delete(self)


def add_dock(iface: QgisInterface, undo: ExitStack) -> None:  # noqa: QGS105
    """It is open at the first start, and afterwards as the user left it."""
    dock = Dock(iface)
    dock.hide()
    iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
    undo.callback(dock.shut_down)

    action = QAction(icon("crownsight"), "Crownsight", dock)
    action.setObjectName("CrownsightPanel")
    action.setToolTip(tr("Crownsight: trees from orthophotos"))
    dock.setToggleVisibilityAction(action)
    action.triggered.connect(dock.setFocus)
    iface.addToolBarIcon(action)
    undo.callback(iface.removeToolBarIcon, action)
    iface.addPluginToRasterMenu("Crownsight", action)
    undo.callback(iface.removePluginRasterMenu, "Crownsight", action)

    dock.setVisible(QgsSettings().value(_OPEN, True, bool))
    undo.callback(lambda: QgsSettings().setValue(_OPEN, not dock.isHidden()))
