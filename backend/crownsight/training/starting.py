"""The weights that training starts from."""

from dataclasses import dataclass

from crownsight.engine.card import Card
from crownsight.engine.model import Model, load_model
from crownsight.errors import InputError
from crownsight.networks import FAMILIES, load_preset
from crownsight.networks.family import Network, Preset
from crownsight.paths import StrPath
from crownsight.training.export import load_weights


@dataclass(frozen=True)
class Start:
    """A preset, and the trained model to go on from if there is one."""

    preset: Preset
    model: Model | None

    @property
    def card(self) -> Card:
        return self.model.card if self.model else self.preset.card

    def network(self, classes: int) -> tuple[Network, set[str]]:
        """With the names of the parameters that a trained model could not fill."""
        try:
            network = self.preset.build(classes, self.model is None)
        except OSError as error:
            raise InputError(
                f"Cannot download the backbone's ImageNet weights ({error}). Go online, or start from a trained model."
            ) from error
        return network, load_weights(network, self.model) if self.model else set()


def choose_start(model: StrPath, preset: str | None = None, from_scratch: bool = False) -> Start:
    """A family's name with the preset ``paper``, or with `from_scratch`, starts from ImageNet weights."""
    if model in FAMILIES and (from_scratch or preset == "paper"):
        return Start(load_preset(str(model), preset or "compact"), None)
    trained = load_model(model)
    if trained.card.family not in FAMILIES or trained.card.preset not in ("compact", "paper"):
        raise InputError(f"{trained.name} is of a kind that this Crownsight cannot train. Start from another model.")
    if preset not in (None, trained.card.preset):
        raise InputError(f"{trained.name} has the preset {trained.card.preset}. Leave --preset out to go on from it.")
    return Start(load_preset(trained.card.family, trained.card.preset), None if from_scratch else trained)
