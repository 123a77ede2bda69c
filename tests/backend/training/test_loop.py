from dataclasses import replace
from itertools import product

import pytest
import torch

from crownsight.errors import InputError
from crownsight.networks import load_preset
from crownsight.networks.family import Network
from crownsight.progress import SILENT, Progress
from crownsight.training.loop import Plan, fit
from crownsight.training.validation import Validation
from support.scenes import make_scene

PRESET = replace(load_preset("dent", "compact"), optimiser=lambda parameters: torch.optim.SGD(parameters, lr=0.1))


class Dial(Network):
    """One weight, which the loss turns from 0 towards 1."""

    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.zeros(()))

    def objective(self, _done):
        return (self.weight - 1) ** 2


class Near:
    """A validation that likes one weight best."""

    metric = "distance"

    def __init__(self, wanted):
        self.wanted = wanted

    def is_clearly_better(self, score, than):
        return score < than

    def score(self, network, _progress):
        return abs(network.weight.item() - self.wanted)


def turn(plan, wanted=1.0, progress=SILENT, checkpoint=None):
    dial = Dial()
    history = fit(dial, PRESET, dial.objective, Near(wanted), plan, progress, checkpoint)
    return dial.weight.item(), history


def test_keeps_the_weights_that_validated_best():
    weight, history = turn(Plan(steps=40, checks=10), wanted=0.7)
    scores = [point["score"] for point in history.curve]
    assert history.steps == 40
    assert len(scores) == 10
    assert abs(weight - 0.7) == pytest.approx(min(scores))
    assert min(scores) < scores[-1]


@pytest.mark.parametrize(("family", "scores"), [("dent", (1.0, 4.0, 3.0)), ("asfyolo", (0.8, 0.7, 0.75))])
@pytest.mark.parametrize(("plots", "kept"), [(1, 2), (50, 0)])
def test_earlier_weights_win_only_by_more_than_chance(family, scores, plots, kept):
    dial, weights = Dial(), []

    class Scripted(Validation):
        def score(self, network, _progress):
            weights.append(network.weight.item())
            return scores[len(weights) - 1]

    validation = Scripted([make_scene()] * plots, load_preset(family, "compact").card)
    fit(dial, PRESET, dial.objective, validation, Plan(steps=9, checks=3), SILENT)
    assert dial.weight.item() == weights[kept]


def test_a_recipe_keeps_the_last_weights():
    weight, history = turn(Plan(steps=40, checks=10, keeps_last=True), wanted=0.7)
    assert abs(weight - 0.7) == pytest.approx(history.curve[-1]["score"])


@pytest.mark.parametrize(("suits", "native"), list(product([False, True], repeat=2)))
def test_a_cpu_trains_in_bfloat16_only_where_it_and_the_preset_gain(suits, native, monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": native})
    dial, types = Dial(), []

    def objective(done):
        types.append((torch.eye(2) @ torch.eye(2)).dtype)
        return dial.objective(done)

    fit(dial, replace(PRESET, bf16_on_cpu=suits), objective, Near(1), Plan(steps=1), SILENT)
    assert types == [torch.bfloat16 if suits and native else torch.float32]


def test_a_time_budget_ends_training():
    _, history = turn(Plan(minutes=1e-9))
    assert history.steps == 1


def test_stopping_early_keeps_the_best_so_far():
    def stop_at_the_second_check(_fraction, _message, detail):
        if len(detail.get("curve", ())) == 2:
            progress.finish_early.set()

    progress = Progress(stop_at_the_second_check)
    weight, history = turn(Plan(steps=100, checks=10), progress=progress)
    assert history.steps == 21
    assert 0.5 < weight < 1


def test_resuming_after_a_crash_gives_the_same_weights(tmp_path):
    def crash_at_the_third_check(_fraction, _message, detail):
        if len(detail.get("curve", ())) == 3:
            raise MemoryError

    plan, checkpoint = Plan(steps=20, checks=5), tmp_path / "checkpoint.pt"
    with pytest.raises(MemoryError):
        turn(plan, progress=Progress(crash_at_the_third_check), checkpoint=checkpoint)
    checks = []
    listener = Progress(lambda _fraction, _message, detail: checks.extend(detail.get("curve", ())[-1:]))
    weight, _ = turn(plan, progress=listener, checkpoint=checkpoint)
    assert [point["step"] for point in checks] == [12, 16, 20]
    assert weight == turn(plan)[0]


def test_the_last_quarter_trains_the_network_as_inference_runs_it():
    dial, updating = Dial(), []

    def objective(done):
        updating.append(dial.training)
        return dial.objective(done)

    fit(dial, PRESET, objective, Near(1), Plan(steps=8), SILENT)
    assert updating == [True] * 6 + [False] * 2


def test_modules_learn_at_their_own_rates():
    network = Network()
    network.head, network.header, network.body = Dial(), Dial(), Dial()
    network.body.top = Dial()
    dials = (network.header, network.head, network.body, network.body.top)
    preset = replace(PRESET, module_rates={"head": 0.5, "body": 0.25, "body.top": 2.0})
    validation = Near(1)
    validation.score = lambda _network, _progress: 0.0
    fit(network, preset, lambda _done: -sum(dial.weight for dial in dials), validation, Plan(steps=4), SILENT)
    assert [(dial.weight / dials[0].weight).item() for dial in dials] == pytest.approx([1, 0.5, 0.25, 2])


def test_divergence_is_reported():
    dial = Dial()
    with pytest.raises(InputError, match="diverged"):
        fit(dial, PRESET, lambda _done: dial.weight * float("nan"), Near(1), Plan(steps=2), SILENT)
