"""Cutting labelled images into scenes at a model's pixel size."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import ceil

import numpy as np
import shapely
from rasterio.features import rasterize
from rasterio.warp import transform_bounds

from crownsight.engine.boxes import centres
from crownsight.engine.inputs import HEIGHT_STRIDE
from crownsight.engine.tiling import Window
from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.heights import open_heights
from crownsight.labels.canopy import UNKNOWN, reference_canopy
from crownsight.labels.labelled import Labelled, spacing
from crownsight.labels.scene import LABEL_STRIDE, NO_CROWN, NOT_OUTLINED, Scene
from crownsight.progress import SILENT, Progress

MOST_PIXELS = 300_000_000
_CONTEXT_PX = 64
_ALIGNMENT_PX = 8
_WIDEST_POINT_CROWN_M = 6.0
# Ground this near a point may be its crown, so it is not background for the masks.
_POINT_REACH_M = 7.8


def cut_scenes(
    images: Sequence[Labelled], gsd_m: float, longest_px: float = 2048, progress: Progress = SILENT
) -> list[Scene]:
    """The reviewed ground, in pieces of at most `longest_px` with some imagery around each."""
    if sum(image.ground_m2 for image in images) / gsd_m**2 > MOST_PIXELS:
        limit_ha = MOST_PIXELS * gsd_m**2 / 10_000
        raise InputError(f"At {gsd_m:g} m, at most {limit_ha:.0f} ha of reviewed ground fit in memory. Use a part.")
    scenes = []
    for done, image in enumerate(images):
        cutter = _Cutter(image, gsd_m)
        pieces = list(cutter.pieces(longest_px))
        for number, piece in enumerate(pieces, 1):
            progress.update((done + number / len(pieces)) / len(images), "Reading the labels")
            scenes.append(cutter.scene(image.name if len(pieces) == 1 else f"{image.name} part {number}", piece))
    return [scene for scene in scenes if scene.reviewed.any()]


class _Cutter:
    """Holds one image's labels in the pixels of the model's grid."""

    def __init__(self, image: Labelled, gsd_m: float) -> None:
        self.image, sources = image, image.sources
        self.grid = image.imagery.grid_at(gsd_m)
        self.heights = open_heights(image.imagery.grid, sources.chm, sources.dsm, sources.dtm)
        trees, self.outlines, self.ground = (
            shapely.transform(shapes, self.grid.to_pixels) for shapes in (image.trees, image.outlines, image.ground)
        )
        self.sized = shapely.area(trees) > 0
        self.point_reach_px = _POINT_REACH_M / self.grid.gsd_m
        self.boxes_px = shapely.bounds(trees).reshape(-1, 4)
        if not self.sized.all():
            self.boxes_px[~self.sized] += np.outer(self._nominal_widths_px()[~self.sized], [-0.5, -0.5, 0.5, 0.5])
        self.index = shapely.STRtree(shapely.box(*self.boxes_px.T))

    def pieces(self, longest_px: float) -> Iterator[shapely.Geometry]:
        for polygon in self.ground:
            spans = np.reshape(polygon.bounds, (2, 2)).T
            cuts = [np.linspace(low, high, ceil((high - low) / longest_px) + 1).round() for low, high in spans]
            for (left, right), (top, bottom) in product(*map(pairwise, cuts)):
                piece = shapely.intersection(polygon, shapely.box(left, top, right, bottom))
                if piece.area >= 1:
                    yield piece

    def scene(self, name: str, piece: shapely.Geometry) -> Scene:
        left, top, right, bottom = map(round, piece.bounds)
        around = Window(left, top, right - left, bottom - top).grown(_CONTEXT_PX).intersection(self.grid.window)
        window = Window(*(_ALIGNMENT_PX * cells for cells in (around or self.grid.window).coarsened(_ALIGNMENT_PX)))
        grid, trees = self.grid.crop(window), np.sort(self.index.query(piece, predicate="intersects"))
        rgb, valid = self.image.imagery.read(self.grid, window)
        reviewed = (_burn([piece], [1], window, 1, 0) > 0) & valid
        crowns = self._crowns(trees, window)
        return Scene(
            name=name,
            site=site_of(self.image.name),
            gsd_m=grid.gsd_m,
            rgb=rgb,
            valid=valid,
            reviewed=reviewed,
            boxes_px=(self.boxes_px[trees] - np.tile(window[:2], 2)).astype(np.float32),
            sized=self.sized[trees],
            class_names=self.image.class_names[trees],
            heights_m=self.heights.read(grid.scaled(HEIGHT_STRIDE)) if self.heights else None,
            crowns=crowns,
            canopy=self._canopy(trees, window, crowns, reviewed[::LABEL_STRIDE, ::LABEL_STRIDE]),
            footprint=_footprint(self.grid, piece),
        )

    def _nominal_widths_px(self) -> np.ndarray:
        """For points: about the distance to the next tree."""
        spacing_px = spacing(centres(self.boxes_px))
        return np.minimum(spacing_px, min(1.5 * np.median(spacing_px), _WIDEST_POINT_CROWN_M / self.grid.gsd_m)).clip(2)

    def _crowns(self, trees: np.ndarray, window: Window) -> np.ndarray:
        outlined = ~shapely.is_missing(self.outlines[trees])
        boxes = self.index.geometries[trees]
        reach = np.where(self.sized[trees], boxes, shapely.buffer(shapely.centroid(boxes), self.point_reach_px))
        shapes = np.where(outlined, self.outlines[trees], reach)
        values = np.where(outlined, np.arange(len(trees)), NOT_OUTLINED)
        order = np.lexsort((-shapely.area(shapes), outlined))
        return _burn(shapes[order], values[order], window, LABEL_STRIDE, NO_CROWN)

    def _canopy(self, trees: np.ndarray, window: Window, crowns: np.ndarray, reviewed: np.ndarray) -> np.ndarray:
        """From the CHM, or else from the labels: canopy in each crown, and none on reviewed ground clear of them."""
        if self.heights and self.image.sources.chm:
            return reference_canopy(self.heights.top, self.grid.crop(window).scaled(LABEL_STRIDE))
        loose = trees[shapely.is_missing(self.outlines[trees])]
        tops = shapely.centroid(self.index.geometries[loose])
        radii_px = np.sqrt(shapely.area(self.index.geometries[loose])) / 2
        clear_px = np.where(self.sized[loose], 1.5 * radii_px, self.point_reach_px)
        discs = [*shapely.buffer(tops, clear_px), *shapely.buffer(tops, 0.6 * radii_px)]
        canopy = _burn(discs, np.repeat([UNKNOWN, 1], len(loose)), window, LABEL_STRIDE, 0)
        return np.where(reviewed, np.where(crowns > NO_CROWN, 1, canopy), UNKNOWN).astype(np.int8)


def site_of(name: str) -> str:
    """The words before the first number that follows one: TEAK in ``2018_TEAK_3_image_59``."""
    words = re.search(r"[^\W\d_]+([_ -][^\W\d_]+)*", name)
    return words[0] if words else name


def _burn(
    shapes_px: Sequence | np.ndarray, values: Sequence | np.ndarray, window: Window, stride: int, fill: int
) -> np.ndarray:
    cells = np.full((window.height // stride, window.width // stride), fill, np.int32)
    if len(shapes_px):
        moved = shapely.transform(np.array(shapes_px), lambda xy: (xy - window[:2]) / stride)
        rasterize(zip(moved, map(int, values), strict=True), out=cells)
    return cells


def _footprint(grid: Grid, piece_px: shapely.Geometry) -> tuple[float, float, float, float] | None:
    if not grid.crs or not (grid.crs.is_projected or grid.crs.is_geographic):
        return None
    return transform_bounds(grid.crs, "EPSG:4326", *shapely.transform(piece_px, grid.to_map).bounds)
