"""Folders of images with labels as a vector layer, Pascal VOC, DeepForest's CSV or YOLO text."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

import numpy as np
import shapely
from defusedxml import ElementTree

from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.vectors import Features, read_features
from crownsight.labels.annotations import DEFAULT_CLASS
from crownsight.labels.labelled import Labelled, labelled
from crownsight.labels.sources import Sources

_IMAGES = (".tif", ".tiff", ".png", ".jpg", ".jpeg", ".jp2")
_VECTORS = (".geojson", ".gpkg", ".shp")
_HEIGHTS = ("chm", "dsm", "dtm")
_CORNERS = ("xmin", "ymin", "xmax", "ymax")

Boxes = list[tuple[list[float], str]]
"""Corners in pixels, and the class."""


def images_in(folder: Path, bands: Sequence[int] | None = None, gsd_m: float | None = None) -> Iterator[Sources]:
    """Each ``NAME.tif`` in the folder or its ``images``, with ``NAME_chm.tif``, ``_dsm`` and ``_dtm`` if they exist."""
    for image in sorted([*folder.glob("*"), *folder.glob("images/**/*")]):
        is_height = image.stem.rpartition("_")[2] in _HEIGHTS
        if image.suffix.lower() in _IMAGES and not is_height and not image.name.startswith("."):
            chm, dsm, dtm = (_existing(image.with_name(f"{image.stem}_{role}.tif")) for role in _HEIGHTS)
            yield Sources(image, chm, dsm, dtm, bands, gsd_m)


def read_folder(folder: Path, bands: Sequence[int] | None = None, gsd_m: float | None = None) -> list[Labelled]:
    """The images that have labels. One without any is left out, since nobody said that it has no trees."""
    tables = _deepforest_tables(folder)
    found = []
    for sources in images_in(folder, bands, gsd_m):
        image = Path(sources.images[0])
        beside = [image.with_suffix(suffix) for suffix in (*_VECTORS, ".xml", ".txt")]
        apart = Path(folder, "labels", *image.relative_to(folder).with_suffix(".txt").parts[1:])
        file = _existing(*beside, *([apart] if image.parent != folder else []))
        if file or image.name in tables:
            imagery = sources.open_imagery()
            trees = _read_labels(file, imagery.grid, folder) if file else _on_map(tables[image.name], imagery.grid)
            found.append(labelled(image.stem, sources, imagery, trees))
    if not found:
        raise InputError(f"{folder} holds no image with labels. Put NAME.geojson or NAME.xml beside each NAME.tif.")
    return found


def _read_labels(file: Path, grid: Grid, folder: Path) -> Features:
    if file.suffix in _VECTORS:
        return read_features(file)
    try:
        return _on_map(_pascal_voc(file) if file.suffix == ".xml" else _yolo(file, grid, folder), grid)
    except (ValueError, IndexError, ElementTree.ParseError) as error:
        raise InputError(f"Cannot read the labels in {file} ({error}). Export them again.") from error


def _pascal_voc(file: Path) -> Boxes:
    return [
        ([float(tree.findtext(f"bndbox/{corner}", "")) for corner in _CORNERS], tree.findtext("name", ""))
        for tree in ElementTree.parse(file).iter("object")
    ]


def _yolo(file: Path, grid: Grid, folder: Path) -> Boxes:
    """Rows of a class number, then the centre and size as shares of the image. ``classes.txt`` may name the classes."""
    listing = _existing(folder / "classes.txt")
    names = listing.read_text("utf-8-sig").splitlines() if listing else None
    boxes = []
    for index, *shares in filter(None, map(str.split, file.read_text("utf-8-sig").splitlines())):
        centre, size = np.array(shares, float).reshape(2, 2) * (grid.width, grid.height)
        name = names[int(index)] if names else f"class {index}" if int(index) else DEFAULT_CLASS
        boxes.append(([*(centre - size / 2), *(centre + size / 2)], name))
    return boxes


def _deepforest_tables(folder: Path) -> dict[str, Boxes]:
    """Boxes by image name, from every CSV that has DeepForest's columns."""
    boxes: dict[str, Boxes] = defaultdict(list)
    for table in sorted(folder.glob("*.csv")):
        try:
            for image, corners, name in _deepforest_rows(table.read_text("utf-8-sig").splitlines()):
                # DeepForest marks an image without trees by a box of zeros.
                boxes[image] += [(corners, name)] if any(corners) else []
        except UnicodeDecodeError as error:
            raise InputError(f"{table} is not UTF-8 text. Save it as CSV UTF-8.") from error
        except (ValueError, csv.Error) as error:
            raise InputError(f"Cannot read the labels in {table}: {error}.") from error
    return boxes


def _deepforest_rows(lines: list[str]) -> Iterator[tuple[str, list[float], str]]:
    """Spreadsheets put titles above the header, separate by semicolons or tabs, and then write decimal commas."""
    start = next((number for number, line in enumerate(lines) if "image_path" in line.lower()), None)
    if start is None:
        return
    rows = csv.reader(lines[start:], delimiter=max(",;\t|", key=lines[start].count), skipinitialspace=True)
    header = [name.strip().lower() for name in next(rows)]
    for cells in rows:
        row = defaultdict(str, zip(header, map(str.strip, cells), strict=False))
        if any(row.values()):
            numbers = [row[corner].replace(",", ".") for corner in _CORNERS]
            if not all(re.fullmatch(r"[-+]?\d*\.?\d+([eE][-+]?\d+)?", number) for number in numbers):
                raise ValueError(f"line {start + rows.line_num} needs a plain number in each of {', '.join(_CORNERS)}")
            yield PureWindowsPath(row["image_path"]).name, list(map(float, numbers)), row["label"]


def _on_map(boxes: Boxes, grid: Grid) -> Features:
    corners = grid.to_map(np.reshape([box for box, _ in boxes], (-1, 2, 2))).reshape(-1, 4)
    return Features(shapely.box(*corners.T), {"class": np.array([name for _, name in boxes], object)}, grid.crs)


def _existing(*paths: Path) -> Path | None:
    return next((path for path in paths if path.is_file()), None)
