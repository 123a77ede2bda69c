"""How far predicted counts lie from labelled ones, and how sure that figure is."""

from typing import Any

import numpy as np

_RESAMPLES = 2000
_FEWEST_FOR_INTERVALS = 3


def count_errors(predicted: np.ndarray, labelled: np.ndarray) -> dict[str, Any]:
    """MAE, RMSE, R² and bias over plots, each with a 95% bootstrap interval. What is undefined is None."""
    plots = len(labelled)
    picks = np.random.default_rng(0).integers(plots, size=(_RESAMPLES, plots))
    resampled = _statistics(predicted[picks], labelled[picks])
    figures: dict[str, Any] = {"plots": plots, "mean_count": float(labelled.mean())}
    for name, value in _statistics(predicted, labelled).items():
        defined = bool(np.isfinite(value))
        has_interval = defined and plots >= _FEWEST_FOR_INTERVALS
        figures[name] = float(value) if defined else None
        figures[f"{name}_interval"] = np.nanpercentile(resampled[name], [2.5, 97.5]).tolist() if has_interval else None
    return figures


def tertiles(values: np.ndarray) -> dict[str, np.ndarray]:
    """Masks of the low, medium and high third of the values that are not NaN, without any group that is empty."""
    if np.isnan(values).all():
        return {}
    low, high = np.nanquantile(values, [1 / 3, 2 / 3])
    groups = {"low": values <= low, "medium": (values > low) & (values <= high), "high": values > high}
    return {name: members for name, members in groups.items() if members.any()}


def _statistics(predicted: np.ndarray, labelled: np.ndarray) -> dict[str, np.ndarray]:
    """Along the last axis."""
    error = predicted - labelled
    squared, variance = np.square(error).mean(axis=-1), labelled.var(axis=-1)
    return {
        "mae": np.abs(error).mean(axis=-1),
        "rmse": np.sqrt(squared),
        "r2": 1 - squared / np.where(variance > 0, variance, np.nan),
        "bias": error.mean(axis=-1),
    }
