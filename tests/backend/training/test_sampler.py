from dataclasses import replace

import numpy as np
import pytest
import torch

from crownsight.engine.inputs import NO_HEIGHT
from crownsight.networks import load_preset
from support.scenes import make_sampler, make_scene

PRESET = replace(load_preset("asfyolo", "compact"), crop_px=128)


def at_centres(batch, maps):
    """The value of `maps` under each tree whose centre is well inside its crop, and the trees' numbers."""
    centres = (batch.boxes_px[..., :2] + batch.boxes_px[..., 2:]) / 2
    crop, tree = (batch.present & ((centres > 4) & (centres < 124)).all(dim=2)).nonzero().T
    x, y = (centres[crop, tree] * maps.shape[-1] / 128).long().T
    assert len(tree) > 10
    return maps[crop, 0, y, x], tree


@pytest.mark.parametrize("variety", [0, 1])
def test_masks_follow_the_boxes_through_every_turn_and_zoom(variety):
    batch = make_sampler(PRESET, variety=variety).batch(32)
    crowns, trees = at_centres(batch, batch.crowns)
    assert crowns.equal(trees)
    assert at_centres(batch, batch.canopy)[0].eq(1).all()


def test_pixels_and_heights_follow_the_boxes():
    batch = make_sampler(PRESET, variety=0).batch(32)
    assert at_centres(batch, batch.image)[0].min() > 0
    assert at_centres(batch, batch.height)[0].min() > 5


def test_bold_crops_sometimes_lose_their_heights():
    dropped = make_sampler(PRESET, variety=0.5).batch(64).height.eq(NO_HEIGHT).flatten(1).all(dim=1)
    assert 0.1 < dropped.float().mean() < 0.5


def test_trees_go_with_the_imagery_that_a_ragged_gap_takes():
    batch = make_sampler(PRESET, variety=1).batch(128)
    missing = batch.image.eq(0).all(dim=1, keepdim=True)
    assert not at_centres(batch, missing)[0].any()
    assert batch.canopy[missing[..., ::2, ::2]].lt(1).float().mean() > 0.999


def test_unreviewed_ground_is_never_background():
    scene = make_scene()
    left = np.arange(256) < 128
    # The unreviewed half is all crown, with no label.
    scene = replace(scene, rgb=np.where(left, np.uint8(40), np.full_like(scene.rgb, 200)), reviewed=scene.valid & left)
    batch = make_sampler(replace(PRESET, augmentation="flips"), [scene]).batch(32)
    bright = batch.image[:, :1, ::2, ::2] > 1
    assert bright.any()
    assert batch.known[bright].max() == 0


def test_maps_of_one_band_have_the_plain_strides_that_cuda_needs():
    batch = make_sampler(PRESET).batch(4)
    for maps in (batch.height, batch.known, batch.crowns, batch.canopy):
        assert maps.stride() == torch.empty(maps.shape).stride()


def test_the_same_seed_gives_the_same_batch():
    first, second, other = (make_sampler(PRESET, seed=seed).batch(2).image for seed in (1, 1, 2))
    assert torch.equal(first, second)
    assert not torch.equal(first, other)
