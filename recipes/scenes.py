"""The scenes that a recipe's `data` entries name."""

import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from buildings import with_buildings

from crownsight.engine.detections import Detections
from crownsight.engine.model import load_model
from crownsight.engine.session import Session
from crownsight.evaluation import detect
from crownsight.geo.vectors import Features, read_features
from crownsight.labels.cutting import cut_scenes
from crownsight.labels.folders import images_in, read_folder
from crownsight.labels.labelled import Labelled, labelled
from crownsight.labels.scene import Scene

DATA_SETS = tomllib.loads(Path(__file__).with_name("data.toml").read_text("utf-8"))


def read_scenes(entry: dict[str, Any], data: Path, gsd_m: float, outlines: Path | None, detector: str) -> list[Scene]:
    folder, assumed_gsd_m = data / entry["path"], DATA_SETS["gsd"].get(entry["path"])
    if entry.get("model_labelled"):
        unlabelled = Features(np.array([], object))
        images = [
            labelled(Path(sources.images[0]).stem, sources, sources.open_imagery(), unlabelled)
            for sources in images_in(folder, gsd_m=assumed_gsd_m)
        ]
        return _model_labelled(images, detector, gsd_m)
    images = read_folder(folder, gsd_m=assumed_gsd_m)
    if entry.get("outlined"):
        if outlines is None:
            raise SystemExit("This recipe needs --outlines, the folder that outline_boxes.py fills.")
        images = [_outlined(image, outlines / entry["path"] / f"{image.name}_crowns.gpkg") for image in images]
    scenes, rng = cut_scenes(images, entry.get("read_at", gsd_m)), np.random.default_rng(0)
    return [with_buildings(scene, entry["buildings"], rng) for scene in scenes] if "buildings" in entry else scenes


def _outlined(image: Labelled, crowns_file: Path) -> Labelled:
    if image.imagery.grid.crs is None:
        return image
    crowns, outlines = read_features(crowns_file), image.outlines.copy()
    outlines[crowns.fields["prompt"]] = crowns.geometries
    return replace(image, outlines=outlines)


def _model_labelled(images: list[Labelled], detector: str, gsd_m: float) -> list[Scene]:
    """Labelled with a detector's trees. Without a CHM, the canopy stays unknown."""
    model = load_model(detector)
    card, run = model.card, Session(model).run
    scenes = []
    for image in images:
        (scene,) = cut_scenes([image], card.gsd_m)
        found: Detections = detect.trees_of(
            detect.predict(scene, card, run), *map(card.thresholds.get, ("score", "nms_iou"))
        )
        corners = image.imagery.grid_at(card.gsd_m).to_map(found.boxes_px.reshape(-1, 2, 2)).reshape(-1, 4)
        trees = Features(shapely.box(*corners.T))
        (scene,) = cut_scenes([labelled(image.name, image.sources, image.imagery, trees)], gsd_m)
        scenes.append(scene if image.sources.chm else replace(scene, canopy=None))
    return scenes
