"""Train or fine-tune a model."""

from typing import Any, Literal

from crownsight.engine.session import Device
from crownsight.errors import require_extra
from crownsight.jobs import Summary
from crownsight.jobs.learning import Data, label_job, learn, open_labels
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress

LEAST_TREES = 40


@label_job
def train(
    output: StrPath,
    *,
    model: StrPath,
    data: Data,
    minutes: float = 5.0,
    preset: Literal["compact", "paper"] | None = None,
    from_scratch: bool = False,
    seed: int = 0,
    device: Device = "auto",
    overwrite: bool = False,
    progress: Progress = SILENT,
    **label_options: Any,
) -> Summary:
    """Train a model on labelled trees, and compare it with the starting model on ground that training never saw.

    Args:
        model: The model to start from: a name or a file.
        preset: The network's size. By default the starting model's. 'paper' starts from ImageNet weights.
        from_scratch: Take only the model's structure, and download ImageNet weights for its backbone.
    """
    images = open_labels(data, **label_options)
    require_extra("train", "torch")
    from crownsight.training.starting import choose_start

    start = choose_start(model, preset, from_scratch)
    return learn(start, images, (), output, LEAST_TREES, minutes, seed, device, overwrite, progress)
