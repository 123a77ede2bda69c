from dataclasses import replace

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from crownsight.labels.scene import NO_CROWN, NOT_OUTLINED
from crownsight.networks import load_preset
from crownsight.networks.adatreeformer.adaptation import Adaptation, cutmix, reverse_gradient
from crownsight.networks.adatreeformer.losses import transport_cost
from crownsight.networks.asfyolo.fusion import SelectiveScan, alternate_cross_scan, cross_merge
from crownsight.networks.bcarnet.losses import Objective
from crownsight.networks.lgbunet.losses import with_cores
from crownsight.networks.targets import density_target
from support.scenes import make_sampler, make_scene

BATCH = make_sampler(load_preset("dent", "compact")).batch(1, crop_px=128)


def test_the_selective_scan_equals_the_plain_recurrence():
    torch.manual_seed(0)
    scan, tokens = SelectiveScan(channels=3, states=4), torch.randn(2, 128, 3)
    torch.nn.init.normal_(scan.z)
    a, state, expected = -scan.z.exp(), torch.zeros(2, 3, 4), []
    for x in tokens.unbind(1):
        a_bar = (F.softplus(scan.delta(x))[..., None] * a).exp()
        state = a_bar * state + (a_bar - 1) / a * scan.b(x)[:, None] * x[..., None]
        expected.append((state * scan.c(x)[:, None]).sum(dim=2) + scan.d * x)
    torch.testing.assert_close(scan(tokens), torch.stack(expected, dim=1), atol=1e-4, rtol=1e-4)


def test_the_cross_scan_alternates_the_modalities_in_four_directions():
    cells = torch.arange(64.0).reshape(8, 8)
    maps = torch.stack([cells, cells + 100])[None]
    tokens = alternate_cross_scan(maps)
    assert tokens[:, :4, 0].tolist() == [[0, 100, 1, 101], [0, 100, 8, 108], [63, 163, 62, 162], [63, 163, 55, 155]]
    torch.testing.assert_close(cross_merge(tokens), 4 * maps)


@given(
    st.lists(st.tuples(*[st.floats(0, 88)] * 2, *[st.floats(1, 40)] * 2), min_size=1, max_size=12),
    st.sampled_from(["gaussian", "uniform", "point"]),
    st.sampled_from([2, 8, 16]),
)
def test_density_targets_sum_to_the_count(boxes, spread, stride):
    corner, size = torch.tensor([*boxes, (9.0, 9.0, 5.0, 5.0)]).split(2, dim=1)
    present = torch.arange(len(corner)) < len(boxes)
    batch = replace(BATCH, boxes_px=torch.cat([corner, corner + size], dim=1)[None], present=present[None])
    assert float(density_target(batch, stride, spread).sum()) == pytest.approx(len(boxes), rel=1e-3)


def test_a_tree_on_the_crops_edge_counts_half():
    batch = replace(BATCH, boxes_px=torch.tensor([[[-10.0, 40, 10, 60]]]), present=torch.tensor([[True]]))
    assert float(density_target(batch, 8).sum()) == pytest.approx(0.5, abs=1e-3)


def test_transport_costs_the_squared_move():
    start, end = torch.zeros(2, 1, 1, 16, 16)
    start[..., 5, 5] = end[..., 5, 8] = 1
    assert float(transport_cost(start, end, 50)) == pytest.approx(24**2, rel=0.02)
    assert float(transport_cost(start, start, 50)) == pytest.approx(0, abs=0.1)


def test_bcarnet_reconstructs_first_and_then_lets_that_decay():
    one, zero = torch.ones(()), torch.zeros(())
    counting = [float(Objective().total(one, zero, zero, zero, done)) for done in (0.05, 0.5, 1)]
    auxiliary = [float(Objective().total(zero, one, zero, zero, done)) for done in (0.05, 0.5, 1)]
    assert counting == pytest.approx([0.1, 1, 1])
    assert auxiliary == pytest.approx([0.2, 0.2, 0.02])


def test_boxes_without_outlines_teach_the_middle_of_their_own_crowns():
    preset, scene = load_preset("lgbunet", "compact"), make_scene()
    boxed = replace(scene, crowns=np.where(scene.crowns == NO_CROWN, NO_CROWN, NOT_OUTLINED))
    outlined, bare = (make_sampler(preset, [labels], variety=0).batch(4) for labels in (scene, boxed))
    crowns = with_cores(bare).crowns
    assert 0.3 < (crowns >= 0).sum() / (outlined.crowns >= 0).sum() < 0.6
    assert crowns[crowns >= 0].equal(outlined.crowns[crowns >= 0])
    assert with_cores(outlined).crowns.equal(outlined.crowns)


def test_cutmix_moves_labels_with_their_pixels():
    torch.manual_seed(0)
    crops = torch.arange(16.0)[:, None, None, None]
    image, density = cutmix(crops.expand(16, 3, 32, 32), crops.expand(16, 1, 16, 16))
    assert (density != crops).any()
    torch.testing.assert_close(image[:, :1, ::2, ::2], density)


def test_the_reversed_gradient():
    values = torch.ones(2, requires_grad=True)
    reverse_gradient(values, 0.1).sum().backward()
    assert values.grad.tolist() == pytest.approx([-0.1, -0.1])


def test_adaptation_teaches_all_three_subnets_and_the_discriminator():
    preset = load_preset("adatreeformer", "compact")
    sampler, adaptation = make_sampler(preset), Adaptation(preset.build(1, False)).train()
    adaptation.loss_across(sampler.batch(1), sampler.batch(1), 0.7).backward()
    for part in ("network.encoder", "network.decoder", "source_subnet", "cross_subnet", "discriminator"):
        gradients = [value.grad for value in adaptation.get_submodule(part).parameters() if value.grad is not None]
        assert 0 < sum(float(gradient.abs().sum()) for gradient in gradients) < float("inf"), part
