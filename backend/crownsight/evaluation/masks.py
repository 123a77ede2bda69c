"""Predicted masks and outlines against reference ones."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

Masks = tuple[np.ndarray, np.ndarray, np.ndarray]
"""One scene's predicted cells, its reference cells, and the mask of those that count."""

_OBJECT_IOU = 0.5
_DENSITY_CLASSES = {"open": 0.0, "low": 0.4, "medium": 0.6, "high": 0.8}
"""The least reference cover of each."""


def mask_figures(scenes: Sequence[Masks]) -> dict[str, float | None]:
    """IoU, accuracy and F1 over the cells of all scenes. Without any foreground, IoU and F1 are None."""
    confusion = sum(
        np.bincount(2 * (true[known] > 0) + (found[known] > 0), minlength=4) for found, true, known in scenes
    )
    neither, extra, missed, both = np.asarray(confusion).tolist()
    union = both + extra + missed
    return {
        "iou": both / union if union else None,
        "accuracy": (both + neither) / (union + neither),
        "f1": 2 * both / (union + both) if union else None,
    }


def outline_figures(scenes: Sequence[Masks], cell_m: float) -> dict[str, float | None]:
    """`mask_figures` of labelled crowns, F1 of the crowns matched at a mask IoU above 0.5, and how well those fit."""
    crowns, ious, distances_m = 0, [], []
    for found, true, known in scenes:
        found, true = _crowns_within(found, known), _crowns_within(true, known)
        found_boxes, true_boxes = ndimage.find_objects(found), ndimage.find_objects(true)
        crowns += sum(box is not None for box in found_boxes + true_boxes)
        for one, other, iou in _matches(found, true):
            ious.append(iou)
            borders = _border(found, one, found_boxes[one - 1]), _border(true, other, true_boxes[other - 1])
            distances_m.append(hausdorff_95(*borders) * cell_m)
    return mask_figures(scenes) | {
        "object_f1": 2 * len(ious) / crowns if crowns else None,
        "matched_iou": float(np.mean(ious)) if ious else None,
        "matched_hd95_m": float(np.mean(distances_m)) if ious else None,
    }


def cover_errors(scenes: Sequence[Masks]) -> dict[str, Any]:
    """RMSE and bias of the scenes' canopy cover in percentage points, overall and by the reference's density class."""
    found, true = np.array([[found[known].mean(), true[known].mean()] for found, true, known in scenes]).T
    errors = 100 * (found - true)
    density = np.digitize(true, list(_DENSITY_CLASSES.values())) - 1
    classes = {name: errors[density == index] for index, name in enumerate(_DENSITY_CLASSES) if index in density}
    return _rmse_and_bias(errors) | {"density_classes": {name: _rmse_and_bias(part) for name, part in classes.items()}}


def hausdorff_95(first: np.ndarray, second: np.ndarray) -> float:
    """Between two sets of (N, 2) points, the larger 95th percentile of the distances to the other set."""
    directions = (first, second), (second, first)
    return float(max(np.percentile(KDTree(other).query(one)[0], 95) for one, other in directions))


def _rmse_and_bias(errors: np.ndarray) -> dict[str, Any]:
    return {
        "plots": len(errors),
        "rmse_points": float(np.sqrt(np.mean(errors**2))),
        "bias_points": float(errors.mean()),
    }


def _crowns_within(labels: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Only the crowns that lie mostly on known cells, cut to those."""
    labels = labels.clip(min=0)
    mostly = 2 * np.bincount(labels.ravel(), known.ravel()) > np.bincount(labels.ravel())
    return labels * (mostly[labels] & known)


def _matches(found: np.ndarray, true: np.ndarray) -> list[tuple[int, int, float]]:
    """Pairs of labels with their IoU. Above an IoU of 0.5, a crown can have one match at most."""
    both = (found > 0) & (true > 0)
    (one, other), shared = np.unique(np.stack([found[both], true[both]]), axis=1, return_counts=True)
    ious = shared / (np.bincount(found.ravel())[one] + np.bincount(true.ravel())[other] - shared)
    good = ious > _OBJECT_IOU
    return list(zip(one[good].tolist(), other[good].tolist(), ious[good].tolist(), strict=True))


def _border(labels: np.ndarray, label: int, box: tuple[slice, slice]) -> np.ndarray:
    crown = labels[box] == label
    return np.argwhere(crown & ~ndimage.binary_erosion(crown)) + np.array([box[0].start, box[1].start])
