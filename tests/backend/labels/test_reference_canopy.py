import numpy as np
from scipy import ndimage

from crownsight.geo.surfaces import covering_grid
from crownsight.labels.canopy import UNKNOWN, reference_canopy
from support.forests import north_up, write_raster


def test_the_reference_is_two_metres_after_a_median_and_unknown_off_the_chm(tmp_path):
    heights_m = np.random.default_rng(0).uniform(0, 4, (20, 20)).astype("float32")
    chm = write_raster(tmp_path / "chm.tif", heights_m, north_up(0.5))
    cells = covering_grid(chm)
    canopy = reference_canopy(chm, cells.crop(cells.window._replace(width=25)).scaled(0.5))
    np.testing.assert_array_equal(canopy[::2, :40:2], ndimage.median_filter(heights_m, 3, mode="nearest") >= 2)
    assert (canopy[:, 40:] == UNKNOWN).all()
