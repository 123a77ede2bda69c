from functools import partial

import numpy as np
import pytest
import rasterio
from scipy import ndimage

from crownsight.geo.surfaces import covering_grid, open_surface
from crownsight.labels.canopy import UNKNOWN, reference_canopy
from support.forests import north_up, write_raster


@pytest.mark.parametrize(("unit", "metres"), [("m", 1), ("ft", 0.3048)])
def test_the_reference_is_two_metres_after_a_median_and_unknown_off_the_chm(tmp_path, unit, metres):
    heights_m = np.random.default_rng(0).uniform(0, 4, (20, 20)).astype("float32")
    chm = write_raster(tmp_path / "chm.tif", heights_m / np.float32(metres), north_up(0.5))
    with rasterio.open(chm, "r+") as raster:
        raster.units = [unit]
    cells = covering_grid(chm)
    canopy = reference_canopy(open_surface(chm, cells), cells.crop(cells.window._replace(width=25)).scaled(0.5))
    # Along the CHM's edge, the median is of the cells that exist, and a tie is canopy.
    upper_median = partial(np.nanquantile, q=0.5, method="higher")
    expected_m = ndimage.generic_filter(heights_m, upper_median, 3, mode="constant", cval=np.nan)
    np.testing.assert_array_equal(canopy[::2, :40:2], expected_m >= 2)
    assert (canopy[:, 40:] == UNKNOWN).all()
