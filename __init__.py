"""QGIS's entry point, for the desktop and for ``qgis_process``."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .plugin.lifecycle import CrownsightPlugin


def classFactory(iface: QgisInterface | None) -> CrownsightPlugin:
    from .plugin.lifecycle import CrownsightPlugin

    return CrownsightPlugin(iface)
