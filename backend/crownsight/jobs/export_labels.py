"""Export reviewed ground for other training tools."""

import warnings
from pathlib import Path
from typing import Literal
from zipfile import ZipFile

import numpy as np
import shapely
from rasterio.errors import NotGeoreferencedWarning
from rasterio.io import MemoryFile

from crownsight.errors import InputError
from crownsight.jobs import Summary
from crownsight.labels.annotations import DEFAULT_CLASS, POINT_CROWN_M, read_reviewed
from crownsight.labels.chips import cut_chips
from crownsight.labels.exporting import coco_files, deepforest_files, image_name, yolo_files
from crownsight.outputs import Outputs
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress

_FORMATS = {"coco": coco_files, "yolo": yolo_files, "deepforest": deepforest_files}
_TILE_RANGE_PX = (64, 8192)


def export_labels(
    labels: StrPath,
    output: StrPath,
    *,
    format: Literal["coco", "yolo", "deepforest"] = "coco",  # noqa: A002
    tile_size: int = 800,
    point_size: float = POINT_CROWN_M,
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Summary:
    """Export the reviewed areas of an annotation file as images with their accepted trees.

    Args:
        labels: The annotation GeoPackage.
        output: The ZIP archive to write.
        format: COCO holds outlines and boxes; YOLO and DeepForest's CSV hold boxes.
        tile_size: The longest side of an image, in the orthophoto's pixels.
        point_size: The side in metres of the box that stands for a plain point.
        overwrite: Replace an existing output.
    """
    _check_options(output, format, tile_size, point_size)
    reviewed = read_reviewed(labels)
    imagery = reviewed.sources.open_imagery()
    chips = cut_chips(reviewed, imagery.grid, tile_size, point_size)
    if not chips:
        raise InputError(f"{labels} has no reviewed area outside check plots. Mark some ground as reviewed, and save.")
    classes = sorted(set(reviewed.trees.fields["class"])) or [DEFAULT_CLASS]
    with Outputs([labels], overwrite) as outputs, ZipFile(outputs.stage(output), "w") as archive:
        for done, chip in enumerate(chips):
            progress.update(done / len(chips), "Exporting images")
            rgb, _ = imagery.read(imagery.grid, chip.window)
            archive.writestr(image_name(chip), _png(rgb * ~chip.unreviewed(imagery.grid)))
        for name, text in _FORMATS[format](chips, classes):
            archive.writestr(name, text)
    points = np.count_nonzero(shapely.get_dimensions(reviewed.trees.geometries) == 0)
    return {
        "images": len(chips),
        "trees": len(reviewed.trees),
        "classes": classes,
        "notes": [f"{points} plain points were exported as boxes of {point_size:g} m."] if points else [],
    }


def _check_options(output: StrPath, label_format: str, tile_px: int, point_size_m: float) -> None:
    if Path(output).suffix.lower() != ".zip":
        raise InputError(f"{Path(output).name} would be a ZIP archive. Give it the extension .zip.")
    if label_format not in _FORMATS:
        raise InputError(f"There is no format '{label_format}'. Choose one of {', '.join(_FORMATS)}.")
    if not _TILE_RANGE_PX[0] <= tile_px <= _TILE_RANGE_PX[1]:
        raise InputError("Give a tile size of {} to {} pixels.".format(*_TILE_RANGE_PX))
    if not 0 < point_size_m <= 100:
        raise InputError("Give a point size above 0 and up to 100 metres.")


def _png(rgb: np.ndarray) -> bytes:
    with MemoryFile() as file, warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
        with file.open(driver="PNG", count=3, height=rgb.shape[1], width=rgb.shape[2], dtype="uint8") as image:
            image.write(rgb)
        return file.read()
