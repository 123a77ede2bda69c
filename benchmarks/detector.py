"""Checks of the detector at scale: ``python -m benchmarks.detector merge|seams|open-ground|inventory``."""

import argparse
import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import rasterio
import shapely
from benchmarks.scenes import PLOTS, build, lay_plots, scene_named
from scipy import ndimage

import crownsight
from crownsight.engine.boxes import centres, intersections, iou, pairs_between, sides
from crownsight.engine.detections import Detections, corners
from crownsight.engine.model import load_model
from crownsight.engine.seams import merge_tiles
from crownsight.engine.tiling import Tile, Window, tiles_over
from crownsight.evaluation.matching import MATCH_IOU, assign
from crownsight.geo.vectors import read_features

_TEST_PLOTS = sorted(PLOTS.with_name("test").glob("*.geojson"))
_PLOT_M, _PLOT_PX = 40, 400


def merge(_: Path) -> dict[str, Any]:
    """A million overlapping crowns, each drawn a little differently by every tile that sees it."""
    random, across, spacing_px = np.random.default_rng(0), 1000, 40

    def sightings() -> Iterator[tuple[Tile, Detections]]:
        for tile in tiles_over(Window(0, 0, across * spacing_px, across * spacing_px), 1152, 64):
            window = corners(tile.window)
            (left, top), (right, bottom) = (window.reshape(2, 2) / spacing_px).round().clip(0, across)
            middles = (np.mgrid[left:right, top:bottom].reshape(2, -1).T + 0.5) * spacing_px
            boxes = np.hstack([middles - 22, middles + 22]) + random.normal(0, 1, (len(middles), 4))
            yield tile, Detections(intersections(boxes, window), random.random(len(boxes)), np.zeros(len(boxes), int))

    tiles, started = list(sightings()), time.process_time()
    trees = sum(map(len, merge_tiles(tiles, 0.35)))
    return {"trees": trees, "cpu_seconds": time.process_time() - started}


def seams(folder: Path) -> dict[str, Any]:
    """Pooled F1 within a tile's margin of a seam, and elsewhere, on 117 ha in which each test plot recurs."""
    count, card = len(_TEST_PLOTS), load_model("asfyolo").card
    # In a Latin square every row and column holds each plot, so the seams cross all of them alike.
    order = np.add.outer(*np.random.default_rng(0).permuted(np.tile(np.arange(count), (2, 1)), axis=1)) % count
    for name, ending, gsd_m in (("image", ".tif", 0.1), ("chm", "_chm.tif", 0.5)):
        plots = [plot.with_name(plot.stem + ending) for plot in _TEST_PLOTS]
        lay_plots(str(folder / f"{name}.tif"), plots, order, count * _PLOT_M, gsd_m, {"tiled": True})
    crownsight.detect(folder / "image.tif", folder / "trees.gpkg", chm=folder / "chm.tif")
    found = _boxes_px(folder / "trees.gpkg", folder / "image.tif")
    of_plot = [_boxes_px(plot, plot.with_suffix(".tif")).clip(0, _PLOT_PX) for plot in _TEST_PLOTS]
    labels = np.vstack([of_plot[plot] + np.tile(place[::-1], 2) * _PLOT_PX for place, plot in np.ndenumerate(order)])
    box, label = pairs_between(found, labels)
    overlap = iou(found[box], labels[label])
    matched = assign(label, box, overlap) & (overlap > MATCH_IOU)
    found[box[matched]] = labels[label[matched]]

    def at_seam(boxes_px: np.ndarray) -> np.ndarray:
        shifted = centres(boxes_px) + card.margin_px
        core_px = card.tile_px - 2 * card.margin_px
        return ((shifted % core_px < 2 * card.margin_px) & (shifted > core_px)).any(axis=1)

    def scores(least_px: int, seam: bool) -> dict[str, float]:
        hits, drawn, labelled = (
            int(((at_seam(boxes) == seam) & (sides(boxes).max(axis=1) > least_px)).sum())
            for boxes in (labels[label[matched]], found, labels)
        )
        return {"f1": 2 * hits / (drawn + labelled), "labelled": labelled}

    sizes = {"all": 0, "wider than the margin": card.margin_px, "wider than the overlap": 2 * card.margin_px}
    return {name: {"seams": scores(px, True), "elsewhere": scores(px, False)} for name, px in sizes.items()}


def open_ground(folder: Path) -> dict[str, Any]:
    """Trees found on the test plots at least 2 m from anything that is labelled or over 1 m tall."""
    found, open_ha = {"with height": 0, "without": 0}, 0.0
    for plot in _TEST_PLOTS:
        image, chm = plot.with_suffix(".tif"), plot.with_name(f"{plot.stem}_chm.tif")
        with rasterio.open(chm) as heights:
            taken = ~(heights.read(1, out_shape=(_PLOT_PX, _PLOT_PX), masked=True) <= 1).filled(False)
        for left, top, right, bottom in _boxes_px(plot, image).clip(0).astype(int):
            taken[top:bottom, left:right] = True
        is_open = ndimage.distance_transform_edt(~taken) >= 20
        open_ha += is_open.mean() * _PLOT_M**2 / 10_000
        for name, given in (("with height", chm), ("without", None)):
            crownsight.detect(image, folder / "trees.gpkg", chm=given, overwrite=True)
            col, row = centres(_boxes_px(folder / "trees.gpkg", image)).astype(int).T
            found[name] += int(is_open[row, col].sum())
    return {"open_ha": open_ha, "trees": found}


def inventory(folder: Path) -> dict[str, Any]:
    """On 25 ha with heights and 16 stands: the inventory against its three jobs, in one warm process."""
    build(scene := scene_named("25ha", folder))
    image, given = scene.file("image.tif"), {"chm": scene.file("chm.tif"), "overwrite": True}
    jobs: dict[str, Callable[[], object]] = {
        "detect": lambda: crownsight.detect(image, folder / "trees.gpkg", **given),
        "count": lambda: crownsight.count(image, folder / "density.tif", **given),
        "segment": lambda: crownsight.segment(image, folder / "crowns.gpkg", mask=folder / "canopy.tif", **given),
        "inventory": lambda: crownsight.inventory(image, folder / "all", zones=scene.file("stands.gpkg"), **given),
    }
    crownsight.inventory(_TEST_PLOTS[0].with_suffix(".tif"), folder / "warm")
    seconds = {}
    for name, job in jobs.items():
        started = np.array([time.perf_counter(), time.process_time()])
        job()
        seconds[name] = np.array([time.perf_counter(), time.process_time()]) - started
    seconds["ratio"] = seconds["inventory"] / (seconds["detect"] + seconds["count"] + seconds["segment"])
    return {name: {"wall": wall, "cpu": cpu} for name, (wall, cpu) in seconds.items()}


def _boxes_px(layer: Path, image: Path) -> np.ndarray:
    with rasterio.open(image) as raster:
        left, bottom, right, top = shapely.bounds(read_features(layer).geometries).T
        return np.column_stack([*(~raster.transform @ (left, top)), *(~raster.transform @ (right, bottom))])


if __name__ == "__main__":
    checks = {check.__name__.replace("_", "-"): check for check in (merge, seams, open_ground, inventory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    with TemporaryDirectory() as scratch:
        print(json.dumps(checks[parser.parse_args().check](Path(scratch)), indent=1))
