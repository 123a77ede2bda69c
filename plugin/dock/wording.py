"""Figures as people read them, in their language."""

from __future__ import annotations

from qgis.PyQt.QtCore import QLocale

from ..translation import tr


def number(value: float, decimals: int | None = None) -> str:
    """By default with about three significant digits."""
    if decimals is None:
        decimals = 0 if abs(value) >= 100 or value == int(value) else 1 if abs(value) >= 10 else 2
    return QLocale().toString(float(value), "f", decimals)


def length(metres: float) -> str:
    value, unit = (metres * 100, "cm") if metres < 0.995 else (metres, "m")
    return f"{QLocale().toString(round(float(value), 1), 'g')}\N{NO-BREAK SPACE}{unit}"


def duration(seconds: float) -> str:
    if seconds < 90:
        text = tr("{n} s").format(n=number(max(round(seconds), 1)))
    elif seconds < 90 * 60:
        text = tr("{n} min").format(n=number(round(seconds / 60)))
    else:
        text = tr("{n} h").format(n=number(seconds / 3600, 1))
    return text.replace(" ", "\N{NO-BREAK SPACE}")
