"""From many prompts to crowns that are worth a person's review."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass

import numpy as np
import onnxruntime
import shapely
from scipy.spatial import KDTree

from crownsight.engine.boxes import centres
from crownsight.progress import Progress
from crownsight.prompting.outliner import Outline, Outliner, Prompt
from crownsight.prompting.overlaps import are_distinct, are_marked, separated
from crownsight.prompting.shapes import fault
from crownsight.prompting.views import View

MOST_AREA_M2 = 1000.0
_LEAST_AREA_PX = 16
_TICK_S = 0.25
# A point alone often gives a group of trees, so the nearest other trees serve as its negative clicks.
_NEIGHBOURS = 4
_SAME_TREE_PX, _NEIGHBOUR_REACH_PX = 5, 80


@dataclass(frozen=True)
class Proposals:
    polygons: np.ndarray
    """Valid, in the image's CRS, and with no ground in common."""
    scores: np.ndarray
    prompts: np.ndarray
    """The row of each crown's prompt, ascending."""
    dropped: Counter[str]
    """How many prompts gave no crown, by reason."""


def propose_crowns(
    outliner: Outliner,
    boxes_m: np.ndarray,
    progress: Progress,
    *,
    other_boxes_m: np.ndarray | None = None,
    marked_m: np.ndarray | None = None,
    min_area_m2: float | None = None,
    max_area_m2: float = MOST_AREA_M2,
    crown_width_m: float | None = None,
) -> Proposals:
    """The crowns in (N, 4) boxes on the image. A box without a size is a point, on a crown of about `crown_width_m`.

    `other_boxes_m` are trees that need no crown now. `marked_m` are the polygons and points of trees that must be
    neither proposed again nor overlapped.
    """
    pyramid = outliner.pyramid
    min_area_m2 = _LEAST_AREA_PX * pyramid.grid.gsd_m**2 if min_area_m2 is None else min_area_m2
    marked_m = np.empty(0, object) if marked_m is None else marked_m

    point_level = pyramid.level_for(crown_width_m)
    tops_m = centres(boxes_m if other_boxes_m is None else np.vstack([boxes_m, other_boxes_m]))
    prompts = _prompts(boxes_m, tops_m, pyramid.grid_of(point_level).gsd_m)

    polygons, scores = np.full(len(boxes_m), None), np.zeros(len(boxes_m))
    dropped: Counter[str] = Counter()
    for row, outline in _outlines(outliner, prompts, point_level, progress):
        if outline is None:
            dropped["no_mask"] += 1
        elif reason := "too_large" if outline.cut else fault(outline.shape, min_area_m2, max_area_m2):
            dropped[reason] += 1
        else:
            polygons[row], scores[row] = outline.shape.polygon, outline.score

    def keep(rows: np.ndarray, good: np.ndarray, reason: str) -> np.ndarray:
        dropped[reason] += int(np.count_nonzero(~good))
        return rows[good]

    rows = np.flatnonzero(shapely.is_geometry(polygons))
    rows = keep(rows, ~are_marked(polygons[rows], marked_m), "already_marked")
    rows = keep(rows, are_distinct(polygons[rows], scores[rows]), "duplicate")
    polygons[rows] = separated(polygons[rows], marked_m[shapely.get_dimensions(marked_m) == 2])
    rows = keep(rows, shapely.area(polygons[rows]) >= min_area_m2, "covered")
    return Proposals(shapely.transform(polygons[rows], pyramid.to_map), scores[rows], rows, +dropped)


def _prompts(boxes_m: np.ndarray, tops_m: np.ndarray, gsd_m: float) -> list[Prompt]:
    tops = KDTree(tops_m)

    def prompt(box: np.ndarray) -> Prompt:
        if (box[1] > box[0]).all():
            return Prompt(box=box)
        distances_m, rows = tops.query(box[0], _NEIGHBOURS + 1, distance_upper_bound=_NEIGHBOUR_REACH_PX * gsd_m)
        are_others = np.isfinite(distances_m) & (distances_m > _SAME_TREE_PX * gsd_m)
        return Prompt(positive=box[:1], negative=tops_m[rows[are_others]])

    return [prompt(box) for box in boxes_m.reshape(-1, 2, 2)]


def _outlines(
    outliner: Outliner, prompts: list[Prompt], point_level: int, progress: Progress
) -> Iterator[tuple[int, Outline | None]]:
    """Each prompt's outline, view by view, so that each view is encoded once."""
    pyramid = outliner.pyramid
    waiting: dict[View, list[int]] = defaultdict(list)
    for row, prompt in enumerate(prompts):
        level = pyramid.level_for(np.ptp(prompt.box, axis=0).max()) if len(prompt.box) else point_level
        waiting[pyramid.view_holding(prompt.crown_points, level)].append(row)

    done = 0

    def report() -> None:
        progress.update(done / len(prompts), "Outlining crowns")

    while waiting:
        this_round, waiting = waiting, defaultdict(list)
        for view, rows in this_round.items():
            _encode(outliner, view, report)
            for row in rows:
                report()
                outline = outliner.outline(prompts[row], view)
                if outline and outline.cut and view.level == point_level:
                    waiting[pyramid.view_holding(prompts[row].crown_points, point_level + 1)].append(row)
                else:
                    done += 1
                    yield row, outline


def _encode(outliner: Outliner, view: View, report: Callable[[], None]) -> None:
    """Encoding takes seconds, so it runs in a thread while this one reports and listens for a cancel."""
    run = onnxruntime.RunOptions()
    with ThreadPoolExecutor(1) as pool:
        encoding = pool.submit(outliner.encode, view, run)
        try:
            while wait([encoding], _TICK_S).not_done:
                report()
        finally:
            run.terminate = True
    encoding.result()
