"""Interface text in the user's language."""

from contextlib import ExitStack

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QLocale, QTranslator

from . import ROOT

CONTEXT = "Crownsight"


def tr(text: str) -> str:
    """Translate a string literal. Fill it in afterwards, as in ``tr("{n} trees").format(n=3)``."""
    # As bytes, because PyQt5 takes only ASCII as text.
    return QCoreApplication.translate(CONTEXT, text.encode())


def install_translator(undo: ExitStack) -> None:
    """For QGIS's language, if ``i18n`` has it."""
    # QgsApplication.locale() ignores --lang, and drops the country from the system's language.
    language = QLocale(QgsApplication.instance().translation())
    translator = QTranslator()
    if translator.load(f"crownsight_{language.name()}", str(ROOT / "i18n")):
        QCoreApplication.installTranslator(translator)
        undo.callback(QCoreApplication.removeTranslator, translator)
