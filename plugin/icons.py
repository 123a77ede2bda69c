"""The icons in ``resources/icons``."""

from qgis.PyQt.QtGui import QIcon

from . import ROOT


def icon_path(name: str) -> str:
    return str(ROOT / "resources" / "icons" / f"{name}.svg")


def icon(name: str) -> QIcon:
    return QIcon(icon_path(name))
