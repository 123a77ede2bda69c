"""How much a total depends on where the tiles fall, and on int8: ``python -m benchmarks.stability``."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import rasterio
import rasterio.shutil
from affine import Affine
from benchmarks import tables
from benchmarks.jobs import JOBS
from benchmarks.scenes import SCENES, build, scene_named
from rasterio.vrt import WarpedVRT

import crownsight
from crownsight.engine.graphs import float_graph
from crownsight.engine.model import load_model, read_graph

# No multiple of any network's stride.
_SHIFT_PX = (437, 291)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.stability", description=__doc__)
    parser.add_argument("--size", default="25ha")
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=["count", "count-chm", "detect", "segment"])
    chosen = parser.parse_args()
    build(scene := scene_named(chosen.size, SCENES))
    tables.header("Model", "Trees", "With the tiles shifted", "In float32")
    with TemporaryDirectory(dir=SCENES) as name:
        folder = Path(name)
        shifted = _shifted(scene.file("image.tif"), folder / "shifted.tif")
        for job in (JOBS[name] for name in chosen.jobs):
            [image], keywords = job.arguments(scene, folder)
            run, keywords = crownsight.load_job(job.command), keywords | {"overwrite": True, "device": "cpu"}
            plain = run(image, **keywords)
            others = run(shifted, **keywords), run(image, **keywords, model=_in_float32(plain["model"], folder))
            changes = (f"{other['trees'] / plain['trees'] - 1:+.2%}" for other in others)
            tables.row(plain["model"], f"{plain['trees']:,.0f}", *changes)


def _shifted(image: str, path: Path) -> Path:
    """The same pixels behind a black collar, which moves the corner that the tiles are anchored to."""
    with rasterio.open(image) as raster:
        corner = raster.transform @ Affine.translation(-_SHIFT_PX[0], -_SHIFT_PX[1])
        size = {"width": raster.width + _SHIFT_PX[0], "height": raster.height + _SHIFT_PX[1]}
        with WarpedVRT(raster, transform=corner, **size) as larger:
            rasterio.shutil.copy(larger, path, tiled=True)
    return path


def _in_float32(name: str, folder: Path) -> Path:
    model = read_graph(load_model(name).path)
    graph = float_graph(model)
    graph.metadata_props.extend(model.metadata_props)
    onnx.save(graph, path := folder / f"{name}.onnx")
    return path


if __name__ == "__main__":
    main()
