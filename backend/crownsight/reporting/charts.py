"""Histograms as SVG."""

import math

import numpy as np

from crownsight.reporting.markup import Markup, tag

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 340, 200, 50, 12, 20, 36
_MOST_BARS = 24


def round_step(least: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that is at least that."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power >= least)


def histogram(values: np.ndarray, label: str) -> Markup:
    """Of one or more values, none below zero. A bar holds its lower end."""
    step = round_step(max(values.max(), 1) * 1.001 / _MOST_BARS)
    counts = np.bincount((values / step + 1e-9).astype(int))
    x_tick, y_tick = step * round_step(max(len(counts) / 7, 1)), round_step(max(counts.max() / 5, 1))
    xs, ys = (
        np.arange(math.ceil(end / tick - 1e-9) + 1) * tick
        for end, tick in ((len(counts) * step, x_tick), (counts.max(), y_tick))
    )
    across, up, floor = (_WIDTH - _LEFT - _RIGHT) / xs[-1], (_HEIGHT - _TOP - _BOTTOM) / ys[-1], _HEIGHT - _BOTTOM
    bars = [
        tag(
            "rect",
            tag("title", f"{place * step:g} to {(place + 1) * step:g}: {count:,} trees"),
            x=_LEFT + place * step * across + 0.5,
            y=floor - count * up,
            width=step * across - 1,
            height=count * up,
        )
        for place, count in enumerate(counts.tolist())
        if count
    ]
    return tag(
        "svg",
        [tag("line", x1=_LEFT, x2=_WIDTH - _RIGHT, y1=floor - y * up, y2=floor - y * up) for y in ys],
        [tag("text", f"{y:,.0f}", x=_LEFT - 5, y=floor - y * up + 3.5, text_anchor="end") for y in ys],
        bars,
        [tag("text", f"{x:g}", x=_LEFT + x * across, y=floor + 14, text_anchor="middle") for x in xs],
        tag("text", label, x=(_LEFT + _WIDTH - _RIGHT) / 2, y=_HEIGHT - 5, text_anchor="middle"),
        tag("text", "Trees", x=_LEFT - 5, y=9, text_anchor="end"),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        class_="chart",
        role="img",
        aria_label=label,
    )
