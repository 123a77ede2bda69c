"""Outline the crown in each labelled box of a data folder with SAM, as model-labelled crowns to train LGBU-Net on.

    python recipes/outline_boxes.py DATA_FOLDER OUT_FOLDER [--points]

Each NAME_crowns.gpkg has the field `prompt`: the index of the crown's box among the image's labels.
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
import shapely

from crownsight.engine.boxes import centres, iou
from crownsight.evaluation.matching import MATCH_IOU
from crownsight.geo.vectors import Features, write_features
from crownsight.labels.folders import read_folder
from crownsight.outputs import Outputs
from crownsight.progress import SILENT
from crownsight.prompting.outliner import Outliner
from crownsight.prompting.proposals import propose_crowns
from crownsight.prompting.sam import Sam
from crownsight.prompting.views import Pyramid
from crownsight.prompting.weights import DEFAULT_SAM, exported_sam

GSD_WITHOUT_GEOREFERENCE_M = 0.1


def outline_boxes(data: Path, out: Path, points: bool) -> None:
    sam = Sam(exported_sam(DEFAULT_SAM, SILENT))
    agreement: list[float] = []
    dropped: Counter[str] = Counter()
    for plot in read_folder(data, gsd_m=GSD_WITHOUT_GEOREFERENCE_M):
        pyramid = Pyramid(plot.imagery)
        boxes_m = pyramid.boxes_m(shapely.bounds(plot.trees))
        found = propose_crowns(Outliner(pyramid, sam), np.tile(centres(boxes_m), 2) if points else boxes_m, SILENT)
        crowns = Features(found.polygons, {"prompt": found.prompts, "score": found.scores}, pyramid.grid.crs)
        with Outputs(overwrite=True) as outputs:
            write_features(outputs.stage(out / f"{plot.name}_crowns.gpkg"), crowns, "crowns", "Polygon")
        print(f"{plot.name}: {len(crowns)} of {len(plot.trees)}", flush=True)
        agreement += iou(pyramid.boxes_m(shapely.bounds(found.polygons)), boxes_m[found.prompts]).tolist()
        dropped += found.dropped
    print(f"{len(agreement)} of {len(agreement) + dropped.total()} boxes gave a crown. Dropped: {dict(dropped)}")
    matches = sum(share > MATCH_IOU for share in agreement)
    print(f"The bounds of {matches} crowns match their box. The mean IoU is {np.mean(agreement):.2f}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--points", action="store_true", help="prompt with each box's centre instead")
    outline_boxes(**vars(parser.parse_args()))
