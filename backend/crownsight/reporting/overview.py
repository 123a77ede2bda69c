"""The map of the stands over the orthophoto, as SVG."""

import base64
import math

import numpy as np
import shapely
from rasterio.io import MemoryFile

from crownsight.engine.boxes import centres
from crownsight.errors import InputError
from crownsight.geo.fields import as_text
from crownsight.geo.grid import Grid
from crownsight.progress import Progress
from crownsight.reporting.charts import round_step
from crownsight.reporting.contents import Contents
from crownsight.reporting.markup import Markup, tag
from crownsight.stands.units import METRES_PER_FOOT

_WIDTH, _MOST_HEIGHT = 700, 620
_PHOTO_PX_A_UNIT = 2
_PAPER = 240
_SHADES = ("#ffffcc", "#a1dab4", "#41b6c4", "#2c7fb8", "#253494")
_MOST_DOTS = 3000
_SMALLEST_LABELLED = 24**2


def overview(contents: Contents, progress: Progress) -> tuple[Markup, list[str]]:
    """The figure, and a note if the orthophoto is no longer there."""
    view = _view(contents)
    try:
        photo, notes = [_photo(contents, view, progress)], []
    except InputError as error:
        photo, notes = [], [f"The map has no orthophoto. {error}"]
    unit = "ac" if contents.is_us else "ha"
    stocking = contents.columns[f"trees_per_{unit}"]
    step = round_step(max(np.nanmax(stocking, initial=0), 5) * 1.001 / len(_SHADES))
    classes = np.where(np.isnan(stocking), -1, np.nan_to_num(stocking) // step).astype(int)
    gross, net = (
        _drawn(zones.polygons[: len(stocking)], view) for zones in (contents.stands.gross, contents.stands.net)
    )
    flagged = np.array([bool(flags) for flags in as_text(contents.columns["flags"])])
    outlines, xy = [_path(one) for one in gross], view.to_pixels(centres(contents.trees.boxes))
    dots = "".join(f"M{x:.1f} {y:.1f}h0" for x, y in xy) if len(xy) <= _MOST_DOTS else ""
    drawing = tag(
        "svg",
        photo,
        [
            tag("path", d=_path(one), fill=_SHADES[shade], class_="shade")
            for one, shade in zip(net, classes, strict=True)
            if shade >= 0
        ],
        tag("path", d=dots, class_="dots"),
        tag("path", d="".join(outlines), class_="casing"),
        tag("path", d="".join(outlines), class_="border"),
        tag("path", d="".join(np.array(outlines)[flagged]), class_="flagged"),
        [
            _number(one, number, shade)
            for one, number, shade in zip(gross, as_text(contents.columns["stand_no"]), classes, strict=True)
            if shapely.area(one) > _SMALLEST_LABELLED
        ],
        _scale_bar(view, contents.is_us),
        viewBox=f"0 0 {view.width} {view.height}",
        class_="map",
        role="img",
        aria_label="Map of the stands",
    )
    keys = [
        _key(f"background:{_SHADES[shade]}", f"{shade * step:,.0f} to {(shade + 1) * step:,.0f}")
        for shade in np.unique(classes[classes >= 0])
    ]
    keys += [_key("border:2px dashed #f60", "Flagged")] * bool(flagged.any())
    keys += [_key("background:#ff3d81;border-radius:50%;width:6px;height:6px", "Single tree")] * bool(dots)
    return tag("figure", drawing, tag("figcaption", f"Trees/{unit}: ", keys)), notes


def _view(contents: Contents) -> Grid:
    """The drawing's units on the map: the stands that touch the inventory, with a margin."""
    grid, polygons = contents.inventory.grid, contents.stands.gross.polygons
    around = shapely.box(*grid.bounds)
    shown = shapely.intersection(shapely.box(*shapely.total_bounds(polygons)), around.buffer(around.length / 16))
    window = grid.window_around(shown.bounds)
    window = window.grown(math.ceil(max(window.width, window.height) / 40))
    metres = max(window.width * grid.pixel_m[0] / _WIDTH, window.height * grid.pixel_m[1] / _MOST_HEIGHT)
    spare = round((_WIDTH * metres / grid.pixel_m[0] - window.width) / 2)
    window = window._replace(col=window.col - spare, width=window.width + 2 * spare)
    return grid.crop(window).scaled(*(metres / size_m for size_m in grid.pixel_m))


def _photo(contents: Contents, view: Grid, progress: Progress) -> Markup:
    imagery = contents.inventory.sources.open_imagery()
    grid = imagery.grid_at(max(view.gsd_m / _PHOTO_PX_A_UNIT, imagery.grid.gsd_m))
    if not (window := grid.window_around(view.bounds).intersection(grid.window)):
        raise InputError(f"{imagery.file.path} no longer covers the stands.")
    rgb, valid = imagery.read(grid, window, lambda: progress.update(0.5, "Drawing the map"))
    with MemoryFile() as file:
        with file.open(
            driver="JPEG", width=window.width, height=window.height, count=3, dtype="uint8", quality=80
        ) as jpeg:
            jpeg.write(np.where(valid, rgb, np.uint8(_PAPER)))
        encoded = base64.b64encode(file.read()).decode()
    (left, bottom), (right, top) = view.to_pixels(np.reshape(grid.crop(window).bounds, (2, 2)))
    place = {"x": left, "y": top, "width": right - left, "height": bottom - top, "preserveAspectRatio": "none"}
    return tag("image", href=f"data:image/jpeg;base64,{encoded}", **place)


def _drawn(polygons: np.ndarray, view: Grid) -> np.ndarray:
    visible = shapely.clip_by_rect(shapely.transform(polygons, view.to_pixels), -5, -5, view.width + 5, view.height + 5)
    return shapely.simplify(visible, 0.2)


def _path(polygon: shapely.Geometry | None) -> str:
    rings = shapely.get_rings(shapely.get_parts(polygon))
    return "".join("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in ring.coords[:-1]) + "Z" for ring in rings)


def _number(polygon: shapely.Geometry, number: str, shade: int) -> Markup:
    """On a solid patch of the stand's shade, which the photo tints elsewhere."""
    x, y = shapely.maximum_inscribed_circle(polygon, 1).coords[0]
    width = 12 + 8 * len(number)
    patch = tag(
        "rect", x=x - width / 2, y=y - 10, width=width, height=20, rx=10, fill=_SHADES[shade] if shade >= 0 else "white"
    )
    return tag("g", patch, tag("text", number, x=x, y=y + 4.5, fill="white" if shade > 2 else "black"), class_="number")


def _scale_bar(view: Grid, is_us: bool) -> Markup:
    unit, size = ("ft", view.gsd_m / METRES_PER_FOOT) if is_us else ("m", view.gsd_m)
    length = round_step(size * _WIDTH / 12)
    north = "   N ↑" if view.crs else ""
    return tag(
        "g",
        tag("rect", x=6, y=view.height - 28, width=length / size + 100, height=22),
        tag("path", d=f"M14 {view.height - 21}v7h{length / size:.1f}v-7"),
        tag("text", f"{length:,g} {unit}{north}", x=length / size + 20, y=view.height - 13),
        class_="scale",
    )


def _key(style: str, label: str) -> Markup:
    return tag("span", tag("i", style=style), label, class_="key")
