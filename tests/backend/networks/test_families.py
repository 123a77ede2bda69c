from dataclasses import replace
from itertools import product

import numpy as np
import pytest
import torch

from crownsight.engine.model import load_model
from crownsight.engine.session import Session
from crownsight.errors import InputError
from crownsight.networks import FAMILIES, load_preset
from crownsight.training.export import export_graph, load_weights, save_model
from crownsight.training.running import torch_run
from support.scenes import make_sampler, make_scene

OUTPUTS = {"count": {"density"}, "detect": {"boxes", "scores"}, "segment": {"canopy"}}


def with_small_tiles(preset):
    side = 192 if (preset.card.family, preset.card.preset) == ("bcarnet", "paper") else preset.crop_px
    return replace(preset, crop_px=side, card=replace(preset.card, tile_px=side))


@pytest.mark.parametrize(("family", "name"), list(product(FAMILIES, ["compact", "paper"])))
def test_trains_one_batch_exports_and_loads_again(family, name, tmp_path):
    preset = with_small_tiles(load_preset(family, name))
    sampler, network = make_sampler(preset), preset.build(1, False).train()
    before = {key: value.clone() for key, value in network.named_parameters()}
    optimiser = preset.optimiser(network.parameters())
    network.loss(sampler.batch(2 if name == "compact" else 1), 0.5).backward()
    assert all(value.grad.isfinite().all() for value in network.parameters() if value.grad is not None)
    torch.nn.utils.clip_grad_norm_(network.parameters(), preset.max_gradient_norm)
    optimiser.step()
    moved = [not value.equal(before[key]) for key, value in network.named_parameters()]
    assert np.mean(moved) > 0.6

    tiles, path = sampler.tiles(1), tmp_path / "model.onnx"
    save_model(export_graph(network, tiles), preset.card, path)
    model = load_model(path)
    outputs, expected = Session(model, "cpu").run(tiles[0]), torch_run(network.eval())(tiles[0])
    assert outputs.keys() >= OUTPUTS[model.card.task]
    assert {key: value.shape for key, value in outputs.items()} == {key: value.shape for key, value in expected.items()}

    again = preset.build(1, False)
    fresh = load_weights(again, model)
    for (key, loaded), trained in zip(again.named_parameters(), network.parameters(), strict=True):
        assert key in fresh or (loaded - trained).abs().max() <= trained.abs().max() / 60 + 1e-6, key


@pytest.mark.parametrize("family", FAMILIES)
def test_ground_without_trees_gives_finite_gradients(family):
    preset = load_preset(family, "compact")
    scene = make_scene()
    far = replace(make_scene(side=1024, trees=0), reviewed=np.pad(np.ones((32, 32), bool), 496))
    unsampled = replace(scene, reviewed=~scene.reviewed)
    batch = make_sampler(preset, [far, unsampled], variety=0).batch(2)
    assert not batch.present.any()
    network = preset.build(1, False).train()
    network.loss(batch, 0.5).backward()
    assert all(value.grad.isfinite().all() for value in network.parameters() if value.grad is not None)


@pytest.mark.parametrize("family", FAMILIES)
def test_bfloat16_gives_about_the_same_loss(family):
    preset = load_preset(family, "compact")
    network, batch = preset.build(1, False).eval(), make_sampler(preset).batch(1)
    load_weights(network, load_model(family))
    losses = []
    for halved in (False, True):
        torch.manual_seed(0)
        with torch.no_grad(), torch.autocast("cpu", torch.bfloat16, enabled=halved):
            losses.append(network.loss(batch, 0.5).item())
    assert losses[1] == pytest.approx(losses[0], rel=0.1)


def test_weights_of_another_backbone_are_refused_even_if_the_rest_fits():
    network = load_preset("asfyolo", "compact").build(1, False)
    network.trunk = network.stages[4]
    del network.stages[4]
    with pytest.raises(InputError, match="do not fit"):
        load_weights(network, load_model("asfyolo"))


def test_the_paper_dent_has_the_papers_size():
    parameters = sum(value.numel() for value in load_preset("dent", "paper").build(1, False).parameters())
    assert parameters == pytest.approx(17.82e6, rel=0.1)


def test_a_dent_window_gets_the_same_density_in_a_larger_scan():
    preset = load_preset("dent", "compact")
    torch.manual_seed(0)
    network, image = preset.build(1, False).eval(), torch.randn(1, 3, 576, 576)
    with torch.no_grad():
        whole = network(image, None)["density"][..., 20:40, 20:40]
        alone = network(image[..., 160:416, 160:416], None)["density"]
    # The backbone's channel attention pools a little beyond the margin.
    assert float(alone.sum()) == pytest.approx(float(whole.sum()), rel=0.02)
