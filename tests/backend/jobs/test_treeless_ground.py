"""The shipped detector on 1 ha of generated ground without a tree."""

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter

import crownsight
from support.forests import north_up, write_raster

SIDE_PX = 1000


def mottled(rng, rgb, *grains):
    """Each grain is a size in pixels and a strength in grey levels."""
    layers = [gaussian_filter(rng.normal(size=(SIDE_PX, SIDE_PX)), size) for size, _ in grains]
    return np.reshape(rgb, (3, 1, 1)) + sum(
        layer / layer.std() * grain[1] for layer, grain in zip(layers, grains, strict=True)
    )


def soil(rng):
    return mottled(rng, (165, 140, 110), (0.7, 7), (5, 5), (30, 8)), np.zeros((SIDE_PX, SIDE_PX))


def water(rng):
    return mottled(rng, (45, 75, 80), ((1, 4), 5), (30, 4)), np.zeros((SIDE_PX, SIDE_PX))


def roofs(rng):
    """Gabled houses and sheds, with their shadows, on a lawn."""
    pixels, heights_m = mottled(rng, (115, 135, 90), (0.7, 5), (20, 5)), np.zeros((SIDE_PX, SIDE_PX))
    colours = np.array([(170, 85, 65), (90, 90, 95), (205, 205, 200), (70, 105, 85)])
    for top, left in np.mgrid[30:SIDE_PX:200, 30:SIDE_PX:200].reshape(2, -1).T:
        (height, width), colour = rng.integers(40, 140, 2), rng.choice(colours)[:, None, None]
        pixels[:, top - 20 : top + height - 20, left - 15 : left + width - 15] *= 0.45
        across = np.linspace(-1, 1, width)
        roof = np.s_[top : top + height, left : left + width]
        pixels[:, *roof] = colour * np.where(across < 0, 0.75, 1) + rng.normal(0, 4, (height, width))
        heights_m[roof] = 7 - 3 * np.abs(across)
    return pixels, heights_m


def ragged_border(rng):
    pixels, heights_m = soil(rng)
    return pixels * (mottled(rng, (0, 0, 0), (25, 1))[0] > -0.3), heights_m


@pytest.mark.parametrize("with_height", [False, True])
@pytest.mark.parametrize("ground", [soil, water, roofs, ragged_border])
def test_it_yields_next_to_no_trees(ground, with_height, tmp_path):
    pixels, heights_m = ground(np.random.default_rng(0))
    image = write_raster(tmp_path / "image.tif", pixels.clip(0, 254).astype(np.uint8), north_up(0.1))
    chm = write_raster(tmp_path / "chm.tif", heights_m[::5, ::5].astype(np.float32), north_up(0.5))
    assert crownsight.detect(image, tmp_path / "trees.gpkg", chm=chm if with_height else None)["trees"] <= 2
