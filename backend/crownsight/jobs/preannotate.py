"""Propose crowns for a person to review."""

import math
import time
from collections import Counter
from collections.abc import Sequence

import numpy as np
import shapely

from crownsight.engine.boxes import centres
from crownsight.engine.scan import Extent, open_scan
from crownsight.engine.session import Device
from crownsight.errors import InputError
from crownsight.geo.heights import open_heights
from crownsight.geo.imagery import Images
from crownsight.geo.vectors import Features
from crownsight.jobs import Summary
from crownsight.jobs.sharing import with_shared_help
from crownsight.labels.annotations import read_annotations, write_annotations
from crownsight.labels.sources import Sources
from crownsight.outputs import Outputs
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress
from crownsight.prompting import candidates
from crownsight.prompting.outliner import Outliner
from crownsight.prompting.overlaps import are_marked
from crownsight.prompting.proposals import MOST_AREA_M2, propose_crowns
from crownsight.prompting.sam import Sam
from crownsight.prompting.text_boxes import Thresholds
from crownsight.prompting.views import Pyramid
from crownsight.prompting.weights import DEFAULT_SAM, exported_sam, grounding_dino_folder, sam_name


@with_shared_help
def preannotate(
    image: Images,
    output: StrPath,
    *,
    detector: StrPath | None = None,
    text: str | None = None,
    prompts: StrPath | None = None,
    annotations: StrPath | None = None,
    sam: StrPath = DEFAULT_SAM,
    grounding_dino: StrPath | None = None,
    box_threshold: float = 0.25,
    text_threshold: float = 0.2,
    min_area: float | None = None,
    max_area: float = MOST_AREA_M2,
    crown_width: float | None = None,
    chm: StrPath | None = None,
    dsm: StrPath | None = None,
    dtm: StrPath | None = None,
    extent: Extent | None = None,
    bands: Sequence[int] | None = None,
    gsd: float | None = None,
    crs: str | None = None,
    device: Device = "auto",
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Summary:
    """Find trees, outline their crowns with SAM, and write them as proposals in a new annotation file.

    Args:
        output: The annotation GeoPackage to write.
        detector: Find the trees with this detection model, by name or file. The shipped one is used by default.
        text: Find the trees with Grounding DINO instead, such as "tree" or "live tree. dead tree".
        prompts: Outline the trees in this layer of boxes or points instead.
        annotations: An existing annotation file. Its trees and reviewed areas get no proposals, and it is not changed.
        sam: sam2.1-tiny, sam-vit-b, sam-vit-l, sam-vit-h, a folder of weights, or one of Meta's .pth checkpoints.
        grounding_dino: A folder with Grounding DINO's files, to use instead of downloading them.
        box_threshold: The least score of a box from Grounding DINO.
        text_threshold: The least match between such a box and a phrase of the text.
        min_area: Drop smaller crowns, in square metres. By default 16 pixels of the imagery.
        max_area: Drop larger crowns, in square metres.
        crown_width: For points or a text on seedlings: their typical width in metres, to look at them more closely.
        chm: A canopy height model: heights above ground. It helps the detector, and the file remembers it for training.
        extent: Only the trees centred in this area, as xmin,ymin,xmax,ymax in the image's CRS.
        device: Where the detector and SAM's encoder run: auto, cpu or gpu. Grounding DINO runs on the CPU.
    """
    started = time.perf_counter()
    if sum(source is not None for source in (detector, text, prompts)) > 1:
        raise InputError("The trees can come from only one of --detector, --text and --prompts. Choose one.")
    if not (0 < box_threshold <= 1 and 0 <= text_threshold <= 1):
        raise InputError("The box and text thresholds are scores. Give values above 0 and at most 1.")
    if not 0 <= (min_area or 0) < max_area:
        raise InputError("No crown fits between --min-area and --max-area. Give square metres, the smaller one first.")
    if crown_width is not None and not 0 < crown_width < math.inf:
        raise InputError("The crown width is in metres. Give a value above 0.")
    sources = Sources(image, chm, dsm, dtm, bands, gsd, crs)
    pyramid = Pyramid(sources.open_imagery())
    open_heights(pyramid.grid, chm, dsm, dtm)
    if (area_m := pyramid.area_m(extent)) is None:
        raise InputError("The extent misses the image. Give xmin,ymin,xmax,ymax in the image's CRS.")
    level = pyramid.level_for(crown_width)
    if prompts is None:
        pyramid.check_size(area_m, level)
    marked_m, reviewed_m = _existing(annotations, pyramid)

    with Outputs([*sources.paths, *pyramid.imagery.paths, prompts, annotations], overwrite) as outputs:
        staged = outputs.stage(output)
        # Now, so that a name that cannot be written is refused before the long part.
        write_annotations(staged, output, sources, pyramid.grid.crs)
        staged.unlink()
        # Weights that cannot be had are reported before the long part too.
        grounding = None if text is None else grounding_dino_folder(grounding_dino, progress.part(0, 0.05))
        network = Sam(exported_sam(sam, progress.part(0.05, 0.1)), device)
        finding, outlining = progress.part(0.1, 0.7 if text else 0.15), progress.part(0.7 if text else 0.15, 1)
        if prompts is not None:
            found = candidates.from_layer(prompts, sources, pyramid)
        elif text is not None and grounding:
            thresholds = Thresholds(box_threshold, text_threshold)
            found = candidates.from_text(text, grounding, thresholds, pyramid, area_m, level, finding)
        else:
            scan = open_scan("detect", **vars(sources), model=detector, extent=extent, device=device)
            found = candidates.from_detector(scan, pyramid, finding)

        middles = shapely.points(centres(found.boxes_m))
        in_area = shapely.intersects(shapely.box(*area_m.ravel()), middles)
        is_new = ~shapely.intersects(reviewed_m, middles) & ~are_marked(middles, marked_m)
        rows = np.flatnonzero(in_area & is_new)
        crowns = propose_crowns(
            Outliner(pyramid, network),
            found.boxes_m[rows],
            outlining,
            other_boxes_m=np.delete(found.boxes_m, rows, axis=0),
            marked_m=marked_m,
            min_area_m2=min_area,
            max_area_m2=max_area,
            crown_width_m=crown_width,
        )
        rows, origin = rows[crowns.prompts], f"{found.origin}+{sam_name(sam)}"
        fields = {"class": found.class_names[rows], "score": found.scores[rows] * crowns.scores}
        write_annotations(staged, output, sources, pyramid.grid.crs, Features(crowns.polygons, fields), origin)

    dropped = crowns.dropped + Counter(already_marked=int(np.count_nonzero(in_area & ~is_new)))
    notes = [*pyramid.imagery.notes, *found.notes, *network.notes]
    if not len(rows):
        notes.append("No new crown was found in the area.")
    return {
        "trees": len(rows),
        "prompts": int(np.count_nonzero(in_area)),
        "dropped": dict(dropped),
        "model": origin,
        "device": network.device,
        "seconds": time.perf_counter() - started,
        "notes": list(dict.fromkeys(notes)),
    }


def _existing(annotations: StrPath | None, pyramid: Pyramid) -> tuple[np.ndarray, shapely.Geometry]:
    """A file's crowns and points of any status, and the union of its reviewed areas, on the ground."""
    if annotations is None:
        return np.empty(0, object), shapely.Polygon()
    file = read_annotations(annotations)
    crowns_m, points_m, reviewed_m = (
        shapely.transform(layer.to_crs(pyramid.grid.crs).geometries, pyramid.to_ground)
        for layer in (file.crowns, file.points, file.areas.take(file.areas.fields["reviewed"] == 1))
    )
    return np.concatenate([crowns_m, points_m]), shapely.union_all(reviewed_m)
