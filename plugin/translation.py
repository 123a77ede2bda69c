"""Interface text in the user's language."""

import json
import re
from contextlib import ExitStack
from functools import cache

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QLocale, QTranslator

from . import ROOT

CONTEXT = "Crownsight"


def tr(text: str) -> str:
    """Translate a string literal. Fill it in afterwards, as in ``tr("{n} trees").format(n=3)``."""
    # As bytes, because PyQt5 takes only ASCII as text.
    return QCoreApplication.translate(CONTEXT, text.encode())


def tr_backend(text: str) -> str:
    """Translate a finished message of the backend, which speaks only English. One that fits no template stays."""
    if tr("Cancel") == "Cancel":  # in English
        return text
    for template, pattern in _backend_patterns():
        if filled := pattern.fullmatch(text):
            return tr(template).format(*map(tr_backend, filled.groups()))
    return text


@cache
def _backend_patterns() -> list[tuple[str, re.Pattern[str]]]:
    """The longest first, because a short one may fit a longer one's messages too."""
    templates = json.loads((ROOT / "i18n" / "backend_messages.json").read_text(encoding="utf-8"))
    return [
        (template, re.compile("(.*?)".join(map(re.escape, re.split(r"\{\d+\}", template))), re.DOTALL))
        for template in sorted(templates, key=len, reverse=True)
    ]


def install_translator(undo: ExitStack) -> None:
    """For QGIS's language, if ``i18n`` has it."""
    # QgsApplication.locale() ignores --lang, and drops the country from the system's language.
    language = QLocale(QgsApplication.instance().translation())
    translator = QTranslator()
    if translator.load(f"crownsight_{language.name()}", str(ROOT / "i18n")):
        QCoreApplication.installTranslator(translator)
        undo.callback(QCoreApplication.removeTranslator, translator)
