"""Interface text in the user's language."""

from qgis.PyQt.QtCore import QCoreApplication


def tr(text: str) -> str:
    """Translate a string literal. Fill it in afterwards, as in ``tr("{n} trees").format(n=3)``."""
    # pylupdate files every bare call of tr() under this context.
    return QCoreApplication.translate("@default", text)
