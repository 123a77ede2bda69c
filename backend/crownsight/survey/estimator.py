"""The stratified difference estimator (Särndal, Swensson and Wretman's model-assisted survey sampling).

The model gives a total for all the ground. A random sample of its errors gives the correction and its uncertainty.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

FEWEST_A_STRATUM = 2
"""Fewer give no variance."""

_UPPER_QUANTILE = 0.975


@dataclass(frozen=True)
class Correction:
    """What to add to the model's total, and half the width of its 95% interval."""

    total: float
    margin: float
    by_stratum: np.ndarray


def estimate_correction(errors: np.ndarray, weights: np.ndarray, stratum: np.ndarray, unseen: np.ndarray) -> Correction:
    """From each sampled unit's truth less the model's value, the units that it stands for, and its stratum's number.

    `unseen` is each stratum's share that is not in the sample: the finite population correction.
    """
    strata, expanded = len(unseen), errors * weights
    size = np.bincount(stratum, minlength=strata)
    totals = np.bincount(stratum, expanded, strata)
    squares = np.bincount(stratum, (expanded - totals[stratum] / size[stratum]) ** 2, strata)
    freedom = np.maximum(size - 1, 1)
    variances = unseen * squares * size / freedom
    # A sample without errors does not prove a perfect model. As Agresti and Min do, allow for one more.
    doubt = np.mean(unseen[stratum] * weights**2)
    # Satterthwaite's degrees of freedom.
    degrees = variances.sum() ** 2 / np.sum(variances**2 / freedom) if variances.any() else freedom.sum()
    margin = stdtrit(degrees, _UPPER_QUANTILE) * np.sqrt(variances.sum() + doubt)
    return Correction(float(totals.sum()), float(margin), totals)
