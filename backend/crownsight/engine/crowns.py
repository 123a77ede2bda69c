"""From a segmenting network's outputs to crowns and canopy.

Crowns are found as boxes, which merge across tile seams as a detector's do. Each cell then goes to the box that suits
it best. That choice needs nothing but the cell and the boxes over it, so it is the same from whichever tile it is made.
"""

import numpy as np
from scipy import ndimage

from crownsight.engine.boxes import centres, sides
from crownsight.engine.detections import Detections, decode
from crownsight.engine.tiling import Window

MASK_STRIDE = 2
"""Image pixels to one cell of the network's masks."""

SMALLEST_CROWN_CELLS = 8

BARRED = -128
"""In a `shape_map`, a cell that no crown may take."""

_LEVELS = 127
# A cell is in a crown where its probability, less 0.5, beats _PULL times its distance outside the box's ellipse.
_PULL = 1.5
_ELLIPSE_RADIUS = 1.0
# Between boxes, the weight of nearness to the centre against that of the position that the network saw.
_NEARNESS = 0.5


def find_crowns(
    outputs: dict[str, np.ndarray], window: Window, valid: np.ndarray, image: Window, least_score: float
) -> Detections:
    """The crowns' boxes in one tile. For a network that draws only a mask, they are its connected components'."""
    if "boxes" not in outputs:
        outputs = _component_boxes(outputs["canopy"][0])
    return decode(outputs, window, valid, image, least_score)


def shape_map(outputs: dict[str, np.ndarray], allowed: np.ndarray) -> np.ndarray:
    """(3, h, w) int8 for `paint_crowns`: how surely each cell is in a crown, and where in that crown's box it lies."""
    crown = outputs.get("crown", outputs["canopy"])
    position = outputs["position"] if "position" in outputs else np.zeros((2, *allowed.shape), np.float32)
    shapes = (np.concatenate([crown, position]).clip(-1, 1) * _LEVELS).astype(np.int8)
    shapes[0, ~allowed] = BARRED
    return shapes


def valid_cells(valid: np.ndarray) -> np.ndarray:
    """A mask of pixels as a mask of cells."""
    return valid[::MASK_STRIDE, ::MASK_STRIDE]


def paint_crowns(boxes_px: np.ndarray, shapes: np.ndarray, cells: Window) -> np.ndarray:
    """(h, w) labels over `cells`, which `shapes` covers: 0 for no crown, else 1 + the row of the crown's box.

    Of two equal claims, the earlier box wins.
    """
    labels = np.zeros((cells.height, cells.width), np.int32)
    least_cost = np.full(labels.shape, np.inf, np.float32)
    boxes = boxes_px / MASK_STRIDE
    origin = np.array([cells.col, cells.row])
    spans = (np.rint(boxes).astype(int).reshape(-1, 2, 2) - origin).clip(0, labels.shape[::-1]).tolist()
    for index, (((left, top), (right, bottom)), (x, y), (half_width, half_height)) in enumerate(
        zip(spans, centres(boxes).tolist(), (sides(boxes) / 2).tolist(), strict=True)
    ):
        box = np.s_[top:bottom, left:right]
        across = ((np.arange(cells.col + left, cells.col + right) + 0.5 - x) / half_width).astype(np.float32)
        down = ((np.arange(cells.row + top, cells.row + bottom) + 0.5 - y) / half_height).astype(np.float32)[:, None]
        crown, seen_across, seen_down = shapes[:, *box] * np.float32(1 / _LEVELS)
        radius_squared = across**2 + down**2
        cost = (seen_across - across) ** 2 + (seen_down - down) ** 2 + _NEARNESS * radius_squared
        inside = crown - 0.5 > _PULL * (np.sqrt(radius_squared) - _ELLIPSE_RADIUS)
        won = inside & (crown >= 0) & (cost < least_cost[box])
        np.copyto(least_cost[box], cost, where=won)
        labels[box][won] = index + 1
    return labels


def largest_parts(labels: np.ndarray) -> np.ndarray:
    """The labels with each crown cut down to its largest connected part, if that is large enough."""
    # With a link between each two cells of one label, a single pass finds the parts of all crowns.
    linked = np.zeros((2 * labels.shape[0] - 1, 2 * labels.shape[1] - 1), bool)
    linked[::2, ::2] = inside = labels > 0
    linked[::2, 1::2] = inside[:, 1:] & (labels[:, 1:] == labels[:, :-1])
    linked[1::2, ::2] = inside[1:] & (labels[1:] == labels[:-1])
    parts, count = ndimage.label(linked)
    parts = parts[::2, ::2].astype(np.intp)
    sizes, label_of = np.bincount(parts.ravel(), minlength=count + 1), np.zeros(count + 1, labels.dtype)
    label_of[parts] = labels
    by_size = np.argsort(-sizes, kind="stable")
    largest = by_size[np.unique(label_of[by_size], return_index=True)[1]]
    return np.where(np.isin(np.arange(count + 1), largest) & (sizes >= SMALLEST_CROWN_CELLS), label_of, 0)[parts]


def label_boxes_px(labels: np.ndarray) -> np.ndarray:
    """The bounding box of each label that occurs, in ascending order of label."""
    found = filter(None, ndimage.find_objects(labels))
    boxes = [(cols.start, rows.start, cols.stop, rows.stop) for rows, cols in found]
    return np.array(boxes, float).reshape(-1, 4) * MASK_STRIDE


def _component_boxes(probability: np.ndarray) -> dict[str, np.ndarray]:
    components, _ = ndimage.label(probability > 0.5)
    sizes, sums = (np.bincount(components.ravel(), weights)[1:] for weights in (None, probability.ravel()))
    large = sizes >= SMALLEST_CROWN_CELLS
    return {"boxes": label_boxes_px(components)[large], "scores": (sums / sizes)[large, None]}
