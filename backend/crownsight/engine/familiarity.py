"""What a model saw in training, and how far new imagery lies from it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from crownsight.labels.scene import Scene

PATCH_PX = 128

# Every fourth pixel each way describes a patch well enough, at a sixteenth of the cost.
_STEP_PX = 4
# A few training patches must not make the model look surer of its range than this, feature by feature.
_LEAST_SPREAD = np.array([0.1, 0.02, 0.02, 0.1, 0.1])
_LEAST_AREA_HA = 0.04


def training_range(scenes: Sequence[Scene]) -> dict[str, Any]:
    """The entries of a card's `training` that an inventory's flags are measured against."""
    features = np.concatenate(
        [patch_features(scene.rgb, scene.valid, PATCH_PX).reshape(-1, len(_LEAST_SPREAD)) for scene in scenes]
    )
    features = features[~np.isnan(features).any(axis=1)]
    seen: dict[str, Any] = {"max_trees_per_ha": round(max(map(_trees_per_ha, scenes)))}
    if len(features):
        covariance = np.cov(features.T, bias=True) + np.diag(_LEAST_SPREAD**2)
        whitening = np.linalg.cholesky(np.linalg.inv(covariance))
        limit = max(np.percentile(np.linalg.norm((features - features.mean(axis=0)) @ whitening, axis=1), 99), 3.0)
        seen["appearance"] = {
            "mean": features.mean(axis=0).round(4).tolist(),
            "whitening": (whitening / limit).round(4).tolist(),
        }
    return seen


def novelty(rgb: np.ndarray, valid: np.ndarray, patch_px: int, appearance: dict[str, Any]) -> np.ndarray:
    """Each patch's Mahalanobis distance from the training imagery. 99% of the training patches lie within 1."""
    offsets = patch_features(rgb, valid, patch_px) - appearance["mean"]
    return np.linalg.norm(offsets @ np.array(appearance["whitening"]), axis=-1).astype(np.float32)


def patch_features(rgb: np.ndarray, valid: np.ndarray, patch_px: int) -> np.ndarray:
    """(rows, cols, 5) brightness, two hues, contrast and sharpness, as logarithms. NaN where mostly missing."""
    rows, cols, side = valid.shape[0] // patch_px, valid.shape[1] // patch_px, patch_px // _STEP_PX

    def sampled(values: np.ndarray, shift: int = 0) -> np.ndarray:
        return values[..., : rows * patch_px : _STEP_PX, shift : cols * patch_px : _STEP_PX]

    colour, known = sampled(rgb).astype(np.float32), sampled(valid) & sampled(valid, 1)
    grey, next_grey = colour.mean(axis=0), sampled(rgb, 1).mean(axis=0, dtype=np.float32)
    layers = np.stack([np.ones_like(grey), *colour, grey, grey**2, (grey - next_grey) ** 2]) * known
    count, *sums = layers.reshape(len(layers), rows, side, cols, side).sum(axis=(2, 4), dtype=np.float64)
    red, green, blue, level, power, steps = np.array(sums) / np.maximum(count, 1)
    spread = np.sqrt(np.maximum(power - level**2, 0))
    ratios = [(level, 0), (green, red), (green, blue), (spread, level), (np.sqrt(steps), spread)]
    features = np.stack([np.log((above + 1) / (below + 1)) for above, below in ratios], axis=-1)
    return np.where((count > side**2 / 2)[..., None], features, np.nan)


def _trees_per_ha(scene: Scene) -> float:
    area_ha = np.count_nonzero(scene.reviewed & scene.valid) * scene.gsd_m**2 / 10_000
    # On a scrap of ground, a few trees would pass for a dense stand; seedling patches are small by nature.
    return float(len(scene.reviewed_trees) / max(area_ha, _LEAST_AREA_HA * min(scene.gsd_m / 0.1, 1) ** 2))
