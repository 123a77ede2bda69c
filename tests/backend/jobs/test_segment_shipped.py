"""The shipped crown model on real imagery."""

import numpy as np
import pytest
import rasterio
import shapely
from affine import Affine

import crownsight
from crownsight.engine.model import SHIPPED, load_model
from crownsight.geo.vectors import read_features
from support.forests import north_up, write_raster

pytestmark = pytest.mark.skipif(not (SHIPPED / "lgbunet.onnx").exists(), reason="the shipped lgbunet.onnx is missing")


def length_along_m(crowns, x, y):
    """How much of the outlines runs along the line north or the line east through a point."""
    cross = shapely.MultiLineString([[(x, y - 999), (x, y + 999)], [(x - 999, y), (x + 999, y)]]).buffer(0.03)
    pieces_m = shapely.length(shapely.get_parts(shapely.intersection(shapely.boundary(crowns), cross)))
    return pieces_m[pieces_m > 0.5].sum()


def test_tile_seams_change_no_cover_and_cut_no_crowns(real_data, tmp_path):
    """A mosaic that fits in one tile, and the same behind a collar that puts four tiles' corner in its middle."""
    plots = []
    for path in sorted((real_data / "neon/train").glob("*[0-9].tif"))[::9]:
        with rasterio.open(path) as raster:
            plots.append(raster.read(out_shape=(3, 400, 400)))
    mosaic = np.block([plots[:3], plots[3:6], plots[6:9]])[:, :1000, :1000]
    card, middle_px = load_model("lgbunet").card, 558
    collar_px = card.tile_px - 2 * card.margin_px - middle_px
    covers, lengths_m = [], []
    for shift in 0, collar_px:
        pixels, place = np.pad(mosaic, ((0, 0), (shift, 0), (shift, 0))), Affine.translation(-shift, -shift)
        image = write_raster(tmp_path / "image.tif", pixels, north_up(0.1) @ place, nodata=0)
        summary = crownsight.segment(image, tmp_path / f"{shift}.gpkg")
        crowns = read_features(summary["output"]).geometries
        assert len(crowns) > 50
        assert shapely.is_valid(crowns).all()
        assert shapely.union_all(crowns).area == pytest.approx(shapely.area(crowns).sum())
        covers.append(summary["canopy_cover"])
        lengths_m.append(length_along_m(crowns, *north_up(0.1) @ (middle_px, middle_px)))
    assert covers[1] == pytest.approx(covers[0], abs=0.005)
    assert lengths_m[1] < lengths_m[0] + 5


@pytest.mark.parametrize("with_heights", [False, True])
def test_a_parks_lawns_and_roof_are_not_canopy(with_heights, real_data, tmp_path):
    heights = {"dsm": real_data / "drone/dsm.tif"} if with_heights else {}
    summary = crownsight.segment(real_data / "drone/ortho.tif", tmp_path / "c.gpkg", mask=tmp_path / "m.tif", **heights)
    with rasterio.open(summary["mask"]) as mask:
        roof_and_lawn = [mask.transform @ (mask.width * x, mask.height * y) for x, y in ((0.46, 0.75), (0.25, 0.65))]
        assert [value for (value,) in mask.sample(roof_and_lawn)] == [0, 0]
    assert summary["canopy_cover"] < 0.2
