"""Train a shipped model from its recipe. docs/training.md explains the recipes' keys."""

import argparse
import json
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from crownsight.engine.model import load_model, read_graph
from crownsight.labels.scene import Scene
from crownsight.networks import load_preset
from crownsight.networks.family import Network
from crownsight.paths import StrPath
from crownsight.progress import Progress
from crownsight.training.atlas import Source
from crownsight.training.finishing import describe_training, finish
from crownsight.training.loop import History, Plan, fit
from crownsight.training.quantising import pytorch_weights
from crownsight.training.running import torch_device
from crownsight.training.sampler import Sampler
from crownsight.training.validation import Validation, apart_from, hold_out

_VALIDATION_SHARE = 0.15
_CALIBRATION_TILES = 8


@dataclass
class Recipe:
    """`scenes` has one list for each of the settings' `data` entries."""

    family: str
    settings: dict[str, Any]
    scenes: Sequence[Sequence[Scene]]
    without_sites: Sequence[str] = ()

    def __post_init__(self) -> None:
        self.preset, entries = load_preset(self.family, "compact"), self.settings["data"]
        kept = [[scene for scene in scenes if scene.site not in self.without_sites] for scenes in self.scenes]
        held = hold_out(next(s for s, e in zip(kept, entries, strict=True) if e.get("validate")), _VALIDATION_SHARE)
        self.validation = Validation(held, self.preset.card)
        self.sources = [
            Source(apart_from(scenes, held), entry["share"], entry.get("completeness", 1), entry.get("until", 1))
            for scenes, entry in zip(kept, entries, strict=True)
        ]

    def network(self, start: StrPath) -> Network:
        """With ImageNet's weights, or with the `start` model's in the modules that the recipe's `borrow` names."""
        torch.manual_seed(0)
        borrowed = self.settings.get("borrow", {})
        network = self.preset.build(1, "" not in borrowed)
        if borrowed:
            weights = pytorch_weights(read_graph(load_model(start).path))
            for own, theirs in borrowed.items():
                module, prefix = network.get_submodule(own), f"{theirs}.".lstrip(".")
                # What only training uses is not in a model file.
                names = [name for name in module.state_dict() if prefix + name in weights]
                if not names:
                    raise SystemExit(f"{start} has no weights for '{own}' under '{theirs}'.")
                module.load_state_dict({name: torch.tensor(weights[prefix + name]) for name in names}, strict=False)
        return network

    def sampler(self, device: torch.device) -> Sampler:
        return Sampler(self.sources, self.preset, self.preset.card.classes, device, self.settings["variety"])

    def train(self, network: Network, sampler: Sampler, checkpoint: Path | None = None) -> History:
        def objective(done: float) -> torch.Tensor:
            return network.loss(sampler.batch(self.settings["batch_size"], done), done)

        plan = Plan(
            steps=self.settings["steps"], learning_rate=self.settings["learning_rate"], checks=3, keeps_last=True
        )
        return fit(network, self.preset, objective, self.validation, plan, Progress(_print_curve), checkpoint)

    def export(self, network: Network, sampler: Sampler, credit_of: dict[str, str], output: Path) -> None:
        entries = self.settings["data"]
        seen = [
            scene
            for source, entry in zip(self.sources, entries, strict=True)
            if "read_at" not in entry and "buildings" not in entry
            for scene in source.scenes
        ]
        data = [
            {
                "name": entry["path"],
                "credit": credit_of[entry["path"].split("/")[0]],
                "labels": _origin_of_labels(entry),
            }
            for entry in entries
        ]
        [typical] = (source.scenes for source, entry in zip(self.sources, entries, strict=True) if "validate" in entry)
        card = describe_training(self.preset.card, seen, data=data, steps=self.settings["steps"])
        card = finish(
            network, sampler, typical, Validation(self.validation.scenes, card), output, Progress(), _CALIBRATION_TILES
        )
        print(json.dumps(card.thresholds | card.accuracy))


def _origin_of_labels(entry: dict[str, Any]) -> str:
    if entry.get("buildings"):
        return "the data set's, with generated buildings pasted in"
    if entry.get("model_labelled"):
        return "model-labelled by ASFYOLO"
    return "the data set's boxes, with outlines model-labelled by SAM" if entry.get("outlined") else "the data set's"


def _print_curve(_fraction: float, _message: str, detail: dict[str, Any]) -> None:
    if "curve" in detail:
        print(detail["metric"], json.dumps(detail["curve"][-1]), flush=True)


def main() -> None:
    from scenes import DATA_SETS, read_scenes  # only reading needs GDAL, so `Recipe` also serves a machine without it

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", type=Path, help="FAMILY.toml, or FAMILY.STAGE.toml")
    parser.add_argument("data", type=Path, help="the folder of data sets")
    parser.add_argument("output", type=Path, help="the model file; a checkpoint beside it is resumed")
    parser.add_argument("--outlines", type=Path, help="the folder that outline_boxes.py filled")
    parser.add_argument("--detector", default="asfyolo", help="the model that labels plots")
    parser.add_argument("--start", help="the model that lends its weights; by default the detector")
    parser.add_argument("--without-sites", nargs="+", default=(), help="sites to leave out altogether")
    parser.add_argument("--steps", type=int, help="in place of the recipe's")
    arguments = parser.parse_args()

    family, settings = arguments.recipe.name.split(".")[0], tomllib.loads(arguments.recipe.read_text("utf-8"))
    settings["steps"] = arguments.steps or settings["steps"]
    gsd_m = load_preset(family, "compact").card.gsd_m
    scenes = [
        read_scenes(entry, arguments.data, gsd_m, arguments.outlines, arguments.detector) for entry in settings["data"]
    ]
    recipe, device = Recipe(family, settings, scenes, arguments.without_sites), torch_device("auto")
    network, sampler = recipe.network(arguments.start or arguments.detector).to(device), recipe.sampler(device)
    checkpoint = arguments.output.with_suffix(".checkpoint")
    recipe.train(network, sampler, checkpoint)
    recipe.export(network, sampler, DATA_SETS["credits"], arguments.output)
    checkpoint.unlink()


if __name__ == "__main__":
    main()
