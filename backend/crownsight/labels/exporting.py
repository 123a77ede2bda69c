"""The label files of COCO, YOLO and DeepForest. Each function yields a file's name and its text."""

import csv
import io
import json
from collections.abc import Iterator, Sequence

import shapely

from crownsight.geo.vectors import inert
from crownsight.labels.chips import Chip

Files = Iterator[tuple[str, str]]


def image_name(chip: Chip) -> str:
    return f"images/{chip.name}.png"


def coco_files(chips: Sequence[Chip], classes: list[str]) -> Files:
    images = [
        {"id": number, "file_name": image_name(chip), "width": chip.window.width, "height": chip.window.height}
        for number, chip in enumerate(chips, 1)
    ]
    trees = [
        {"image_id": number, "category_id": classes.index(name) + 1, "iscrowd": 0} | _coco_shape(tree)
        for number, chip in enumerate(chips, 1)
        for tree, name in zip(chip.trees_px, chip.classes, strict=True)
    ]
    content = {
        "info": {"description": "Tree crowns reviewed in Crownsight"},
        "images": images,
        "annotations": [{"id": number} | tree for number, tree in enumerate(trees, 1)],
        "categories": [{"id": number, "name": name} for number, name in enumerate(classes, 1)],
    }
    yield "annotations.json", json.dumps(content)


def yolo_files(chips: Sequence[Chip], classes: list[str]) -> Files:
    for chip in chips:
        boxes = shapely.bounds(chip.trees_px).reshape(-1, 2, 2) / (chip.window.width, chip.window.height)
        lines = (
            f"{classes.index(name)} " + " ".join(f"{value:.6f}" for value in (*(low + high) / 2, *high - low)) + "\n"
            for (low, high), name in zip(boxes, chip.classes, strict=True)
        )
        yield f"labels/{chip.name}.txt", "".join(lines)
    names = json.dumps(classes, ensure_ascii=False)
    yield "data.yaml", f"train: images\nval: images  # Move some to a folder of their own first.\nnames: {names}\n"


def deepforest_files(chips: Sequence[Chip], classes: list[str]) -> Files:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["image_path", "xmin", "ymin", "xmax", "ymax", "label"])
    for chip in chips:
        boxes = shapely.bounds(chip.trees_px).round(1) + 0.0
        rows = [[*box, inert(name)] for box, name in zip(boxes.tolist(), chip.classes, strict=True)]
        # DeepForest reads a box of zeros as an image without trees.
        table.writerows([image_name(chip), *row] for row in rows or [[0, 0, 0, 0, inert(classes[0])]])
    yield "annotations.csv", text.getvalue()


def _coco_shape(tree: shapely.Geometry) -> dict[str, object]:
    left, top, right, bottom = tree.bounds
    rings = shapely.get_exterior_ring(shapely.get_parts(tree))
    return {
        "bbox": [round(value, 2) for value in (left, top, right - left, bottom - top)],
        "area": round(tree.area, 2),
        "segmentation": [shapely.get_coordinates(ring)[:-1].round(2).ravel().tolist() for ring in rings],
    }
