"""Start an annotation file from trees that a model found, or from nothing."""

from collections.abc import Sequence
from pathlib import Path

import shapely

from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.heights import open_heights
from crownsight.geo.imagery import Images
from crownsight.geo.vectors import Features, read_features
from crownsight.jobs import Summary
from crownsight.jobs.sharing import with_shared_help
from crownsight.labels.annotations import REJECTED, write_annotations
from crownsight.labels.sources import Sources
from crownsight.outputs import Outputs
from crownsight.paths import StrPath


@with_shared_help
def review(
    image: Images,
    output: StrPath,
    *,
    trees: StrPath | None = None,
    origin: str | None = None,
    chm: StrPath | None = None,
    dsm: StrPath | None = None,
    dtm: StrPath | None = None,
    bands: Sequence[int] | None = None,
    gsd: float | None = None,
    crs: str | None = None,
    overwrite: bool = False,
) -> Summary:
    """Make an annotation file in which to review trees, or to draw them.

    Args:
        output: The annotation GeoPackage to write.
        trees: A result of detect or segment, or other polygons or points, to propose. By default the file is empty.
        origin: What made the trees, if they do not name their model. By default their file's name.
    """
    sources = Sources(image, chm, dsm, dtm, bands, gsd, crs)
    grid = sources.open_imagery().grid
    # Heights that do not suit the image are refused now, and not after an hour of review.
    open_heights(grid, chm, dsm, dtm)
    proposals, notes = _trees_on(grid, trees) if trees else (None, [])
    with Outputs([*sources.paths, trees], overwrite) as outputs:
        write_annotations(outputs.stage(output), output, sources, grid.crs, proposals, origin or Path(trees or "").stem)
    return {"trees": len(proposals or ()), "notes": notes}


def _trees_on(grid: Grid, path: StrPath) -> tuple[Features, list[str]]:
    trees = read_features(path).to_crs(grid.crs)
    trees = trees.take(trees.values_of("status").astype(object) != REJECTED)
    is_tree = shapely.get_dimensions(trees.geometries) != 1
    usable = trees.take(is_tree & shapely.intersects(trees.geometries, shapely.box(*grid.bounds)))
    if len(trees) and not len(usable):
        raise InputError(f"No polygon or point of {path} lies on the image. Check the layer and its CRS.")
    left_out = len(trees) - len(usable)
    return usable, [f"{left_out} features are not polygons or points on the image, and were left out."] * bool(left_out)
