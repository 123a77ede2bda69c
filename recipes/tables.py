"""Measure the figures of docs/accuracy.md, and print them as rows of JSON."""

import argparse
import json
import random
import shutil
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import rasterio
from rasterio.enums import Resampling

import crownsight

_FAMILIES = ("dent", "bcarnet", "asfyolo", "lgbunet")
_FIGURES = ("count_mae", "mae_interval", "bias", "mean_count", "f1", "pooled_f1", "precision", "recall", "ap50")
_DETAILS = ("ap75", "ap50_95", "points", "outlines", "canopy", "cover", "sites")
_SHOTS = 5


def shipped(data: Path, work: Path, arguments: argparse.Namespace) -> None:
    """Each shipped model on its test plots, as they are and coarsened."""
    plots, coarse = data / "neon/test", _coarsened(data / "neon/test", work / "coarse", 0.25, 1.0)
    outlined = _with_outlines(plots, arguments.outlines, work / "outlined") if arguments.outlines else None
    for model in _FAMILIES:
        for name, folder in (("10 cm", plots), ("25 cm", coarse)):
            for without_height in (False, True) if model in ("bcarnet", "asfyolo") else (True,):
                report = crownsight.evaluate(model=model, data=folder, without_height=without_height)
                _print(report, _FIGURES + _DETAILS, model=model, imagery=name, height=not without_height)
    if outlined:
        _print(crownsight.evaluate(model="lgbunet", data=outlined), ["outlines"], model="lgbunet", labels="SAM's")
    for name, folder in (("naip", data / "naip/test"), ("60 cm", _coarsened(plots, work / "coarser", 0.6, 1.0))):
        _print(crownsight.evaluate(model="adatreeformer", data=folder), _FIGURES + _DETAILS, imagery=name)


def fine_tuning(data: Path, work: Path, arguments: argparse.Namespace) -> None:
    """Models that never saw a site, before and after five of its training plots."""
    shots, unused = _shots_and_unused(_plots(data / "neon/train", arguments.site), 0, work)
    test = _copied(_plots(data / "neon/test", arguments.site), work / "test")
    for start in arguments.models:
        tuned = work / start.name
        summary = crownsight.train(tuned, model=start, data=shots, minutes=arguments.minutes, device="cpu")
        _print(summary, ("steps", "trees", "better", "seconds"), model=start.stem)
        for (stage, model), folder in product((("before", start), ("after", tuned)), (test, unused)):
            report = crownsight.evaluate(model=model, data=folder)
            _print(report, _FIGURES, model=start.stem, stage=stage, plots=folder.name)


def few_shot(data: Path, work: Path, arguments: argparse.Namespace) -> None:
    """Five tiles of another city, scored on its other five and on its test tiles."""
    tiles = _plots(data / "naip/target-shots")
    for seed in range(3):
        shots, unused = _shots_and_unused(tiles, seed, work / str(seed))
        models: dict[str, Any] = {"none": "adatreeformer"}
        for method, source in (("target only", None), ("full", data / "naip/train")):
            models[method] = work / f"{method}{seed}.onnx"
            crownsight.adapt(models[method], data=shots, source=source, minutes=arguments.minutes, seed=seed)
        for method, model in models.items():
            for name, folder in (("unused", unused), ("test", data / "naip/target-test")):
                _print(crownsight.evaluate(model=model, data=folder), _FIGURES, seed=seed, method=method, tiles=name)


def _plots(folder: Path, site: str = "") -> list[Path]:
    return sorted(labels for labels in folder.glob("*.geojson") if site in labels.name)


def _shots_and_unused(plots: list[Path], seed: int, folder: Path) -> tuple[Path, Path]:
    chosen = random.Random(seed).sample(plots, _SHOTS)
    return _copied(chosen, folder / "shots"), _copied({*plots} - {*chosen}, folder / "unused")


def _copied(plots: Iterable[Path], folder: Path) -> Path:
    folder.mkdir(parents=True)
    for plot in plots:
        for file in (plot, plot.with_suffix(".tif"), *plot.parent.glob(f"{plot.stem}_chm.tif")):
            shutil.copyfile(file, folder / file.name)
    return folder


def _with_outlines(plots: Path, outlines: Path, folder: Path) -> Path:
    for labels in _plots(_copied(_plots(plots), folder)):
        shutil.copyfile(outlines / f"{labels.stem}_crowns.gpkg", labels.with_suffix(".gpkg"))
        labels.unlink()
    return folder


def _coarsened(plots: Path, folder: Path, gsd_m: float, chm_gsd_m: float) -> Path:
    for file in _copied(_plots(plots), folder).glob("*.tif"):
        with rasterio.open(file) as raster:
            factor = raster.res[0] / (chm_gsd_m if file.stem.endswith("_chm") else gsd_m)
            height, width = (round(side * factor) for side in raster.shape)
            values = raster.read(out_shape=(raster.count, height, width), resampling=Resampling.average)
            transform = raster.transform * raster.transform.scale(raster.width / width, raster.height / height)
            profile = raster.meta | {"height": height, "width": width, "transform": transform}
        with rasterio.open(file, "w", **profile) as raster:
            raster.write(values)
    return folder


def _print(report: dict[str, Any], figures: Iterable[str], **labels: Any) -> None:
    row = json.dumps(labels | {name: report[name] for name in figures if name in report})
    print(json.dumps(json.loads(row, parse_float=lambda text: round(float(text), 3))), flush=True)


if __name__ == "__main__":
    tables = {"shipped": shipped, "fine-tuning": fine_tuning, "few-shot": few_shot}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("data", type=Path, help="the folder of data sets")
    parser.add_argument("--models", type=Path, nargs="+", default=(), help="fine-tuning: models that never saw --site")
    parser.add_argument("--outlines", type=Path, help="shipped: what outline_boxes.py wrote for the test plots")
    parser.add_argument("--site", default="TEAK")
    parser.add_argument("--minutes", type=float, default=5.0)
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        tables[given.table](given.data, Path(scratch), given)
