"""Found boxes against labelled ones, as the NeonTreeEvaluation benchmark and COCO match them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

from crownsight.engine.boxes import centres, iou, pairs_between, sides
from crownsight.labels.scene import Scene, at_points

MATCH_IOU = 0.4
COCO_IOUS = np.linspace(0.5, 0.95, 10)
# Whole-number costs keep the solver clear of rounding ties.
_COST_STEPS = 100_000


class Tally(NamedTuple):
    """One scene's trees on reviewed ground."""

    matched: int
    found: int
    labelled: int


@dataclass(frozen=True)
class Comparison:
    """Every overlap between a scene's found boxes and its labels. Build it with `compare`."""

    found: np.ndarray
    label: np.ndarray
    overlap: np.ndarray
    """IoU of each pair. A point label inside a box scores above `MATCH_IOU`, the more the nearer its centre."""
    found_reviewed: np.ndarray
    label_reviewed: np.ndarray

    def tally(self, found: np.ndarray | bool = True, labels: np.ndarray | bool = True) -> Tally:
        """Match by the Hungarian method, among the boxes and labels that the masks choose.

        A matched box counts if its label is on reviewed ground, and any other box if it is there itself.
        """
        found, labels = found & np.ones_like(self.found_reviewed), labels & np.ones_like(self.label_reviewed)
        pairs = np.flatnonzero(found[self.found] & labels[self.label])
        pairs = pairs[assign(self.label[pairs], self.found[pairs], self.overlap[pairs])]
        pairs = pairs[self.overlap[pairs] > MATCH_IOU]
        counted = found & self.found_reviewed
        counted[self.found[pairs]] = self.label_reviewed[self.label[pairs]]
        matched = counted[self.found[pairs]]
        return Tally(int(matched.sum()), int(counted.sum()), int((labels & self.label_reviewed).sum()))

    def greedy_hits(self, scores: np.ndarray, found: np.ndarray, labels: np.ndarray) -> np.ndarray:
        """(`COCO_IOUS`, boxes) 1 for a hit, 0 for a miss and -1 if ignored. The best box takes its best label first."""
        hits = np.tile(np.where(found & self.found_reviewed, 0, -1), (len(COCO_IOUS), 1))
        pairs = np.flatnonzero(found[self.found] & labels[self.label])
        pairs = pairs[np.lexsort((-self.overlap[pairs], self.found[pairs], -scores[self.found[pairs]]))]
        for outcome, least_iou in zip(hits, COCO_IOUS, strict=True):
            close = pairs[self.overlap[pairs] >= least_iou]
            boxes_used, labels_used = set(), set()
            for box, label in zip(self.found[close].tolist(), self.label[close].tolist(), strict=True):
                if box not in boxes_used and label not in labels_used:
                    boxes_used.add(box)
                    labels_used.add(label)
                    outcome[box] = 1 if self.label_reviewed[label] else -1
        return hits


def compare(boxes_px: np.ndarray, scene: Scene) -> Comparison:
    """Both the boxes and the labels are clipped to the scene."""
    limits = np.tile(scene.reviewed.shape[::-1], 2)
    boxes_px = boxes_px.clip(0, limits)
    labels_px = np.where(scene.sized[:, None], scene.boxes_px, np.tile(centres(scene.boxes_px), 2)).clip(0, limits)
    found, label = pairs_between(boxes_px, labels_px)
    off_centre = np.abs(centres(labels_px[label]) - centres(boxes_px[found])) / (sides(boxes_px[found]) + 1e-9)
    overlap = np.where(scene.sized[label], iou(boxes_px[found], labels_px[label]), 1 - off_centre.max(axis=1))
    reviewed = (at_points(scene.reviewed, centres(boxes)) for boxes in (boxes_px, labels_px))
    return Comparison(found, label, overlap, *reviewed)


def figures(tallies: Sequence[Tally]) -> dict[str, Any]:
    """Precision and recall are means over the scenes that have trees. The other figures take in every scene."""
    matched, found, labelled = np.array(tallies, float).reshape(-1, 3).T
    wooded = max(np.count_nonzero(labelled), 1)
    precision, recall = (float((matched / np.maximum(total, 1)).sum() / wooded) for total in (found, labelled))
    return {
        "f1": 2 * precision * recall / (precision + recall or 1),
        "precision": precision,
        "recall": recall,
        "pooled_f1": float(2 * matched.sum() / max(found.sum() + labelled.sum(), 1)),
        "count_mae": float(np.abs(found - labelled).sum() / max(len(tallies), 1)),
        "trees_found": int(found.sum()),
        "trees_labelled": int(labelled.sum()),
    }


def average_precisions(hits: np.ndarray, scores: np.ndarray, labelled: int) -> np.ndarray:
    """COCO's 101-point average precision for each row of `Comparison.greedy_hits`."""
    averages = []
    for outcome in hits[:, np.argsort(-scores, kind="stable")]:
        true = np.cumsum(outcome[outcome >= 0])
        precision = np.append(true / np.arange(1, len(true) + 1), 0)
        envelope = np.maximum.accumulate(precision[::-1])[::-1]
        averages.append(envelope[np.searchsorted(true / labelled, np.linspace(0, 1, 101))].mean())
    return np.array(averages)


def assign(rows: np.ndarray, cols: np.ndarray, gains: np.ndarray) -> np.ndarray:
    """The mask of the one-to-one choice among these pairs that has the greatest total gain."""
    if not len(rows):
        return np.zeros(0, bool)
    # Every row also gets a column of its own with no gain, so that it may stay unmatched.
    spare = np.arange(rows.max() + 1)
    costs = np.rint((2 - np.append(gains, np.zeros(len(spare)))) * _COST_STEPS)
    graph = csr_array((costs, (np.append(rows, spare), np.append(cols, cols.max() + 1 + spare))))
    return min_weight_full_bipartite_matching(graph)[1][rows] == cols
