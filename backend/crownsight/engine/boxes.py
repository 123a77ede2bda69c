"""Box arithmetic whose cost follows the number of boxes, not its square. A box is xmin, ymin, xmax, ymax."""

import numpy as np


def centres(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def sides(boxes: np.ndarray) -> np.ndarray:
    """Width and height, zero for an empty box."""
    return np.maximum(boxes[..., 2:] - boxes[..., :2], 0)


def intersections(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    low, high = np.maximum(first[..., :2], second[..., :2]), np.minimum(first[..., 2:], second[..., 2:])
    return np.concatenate([low, high], axis=-1)


def iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Intersection over union, box by box."""
    shared, one, other = (sides(boxes).prod(axis=-1) for boxes in (intersections(first, second), first, second))
    return shared / np.maximum(one + other - shared, 1e-30)


def runs(lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For runs of these lengths laid end to end, each element's run and its place in that run."""
    run = np.repeat(np.arange(len(lengths)), lengths)
    return run, np.arange(len(run)) - (np.cumsum(lengths) - lengths)[run]


def overlapping_pairs(boxes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Indices i < j of the boxes that overlap or touch, by a sweep along x within bands of y."""
    if not len(boxes):
        return np.zeros(0, int), np.zeros(0, int)
    left, top, right, bottom = (boxes - np.tile(boxes[:, :2].min(axis=0).astype(float), 2)).T
    band_height = 2 * np.mean(bottom - top) or 1.0
    first_band, last_band = (top / band_height).astype(int), (bottom / band_height).astype(int)
    box, band = runs(last_band - first_band + 1)
    band += first_band[box]

    # Laying the bands end to end makes one sweep of them all.
    offset = band * (2 * right.max() + 1)
    order = np.argsort(offset + left[box])
    box, band, offset = box[order], band[order], offset[order]
    ends = np.searchsorted(offset + left[box], offset + right[box], side="right")
    entry, step = runs(ends - np.arange(len(box)) - 1)
    one, other = box[entry], box[entry + step + 1]

    in_first_shared_band = band[entry] == np.maximum(first_band[one], first_band[other])
    meet = in_first_shared_band & (top[one] <= bottom[other]) & (top[other] <= bottom[one])
    return np.minimum(one, other)[meet], np.maximum(one, other)[meet]


def pairs_between(first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Indices into `first` and into `second` of the boxes that overlap or touch."""
    one, other = overlapping_pairs(np.concatenate([first, second]))
    across = (one < len(first)) & (other >= len(first))
    return one[across], other[across] - len(first)


def survivors(count: int, stronger: np.ndarray, weaker: np.ndarray) -> np.ndarray:
    """The mask that greedy suppression leaves, given every pair of rivals. Only a survivor suppresses."""
    alive = np.ones(count, bool)
    while True:
        unbeaten = np.ones(count, bool)
        unbeaten[weaker[alive[stronger]]] = False
        if np.array_equal(unbeaten, alive):
            return alive
        alive = unbeaten


def non_maximum_suppression(boxes: np.ndarray, scores: np.ndarray, most_iou: float) -> np.ndarray:
    """The indices of the boxes to keep, best first."""
    order = np.argsort(-scores, kind="stable")
    stronger, weaker = overlapping_pairs(boxes[order])
    rivals = iou(boxes[order[stronger]], boxes[order[weaker]]) > most_iou
    return order[survivors(len(order), stronger[rivals], weaker[rivals])]
