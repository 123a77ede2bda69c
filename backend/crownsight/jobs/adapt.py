"""Adapt the coarse-imagery counter from a few patches."""

from typing import Any

from crownsight.engine.session import Device
from crownsight.errors import InputError, require_extra
from crownsight.jobs import Summary
from crownsight.jobs.learning import Data, label_job, learn, open_labels
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress

LEAST_TREES = 20
_FAMILY = "adatreeformer"


@label_job
def adapt(
    output: StrPath,
    *,
    model: StrPath = _FAMILY,
    data: Data,
    source: Data | None = None,
    minutes: float = 3.0,
    seed: int = 0,
    device: Device = "auto",
    overwrite: bool = False,
    progress: Progress = SILENT,
    **label_options: Any,
) -> Summary:
    """Adapt AdaTreeFormer to new imagery from one to ten labelled patches.

    Args:
        model: The model to start from: adatreeformer, or one that was trained from it.
        source: Annotation files or labelled folders of another site. With them, the paper's whole method runs.
    """
    images = open_labels(data, **label_options)
    elsewhere = open_labels(source, **{name: label_options.get(name) for name in ("bands", "gsd")}) if source else []
    require_extra("train", "torch")
    from crownsight.training.starting import choose_start

    start = choose_start(model)
    if start.card.family != _FAMILY:
        raise InputError(f"{model} is a {start.card.family}, and only {_FAMILY} adapts. Fine-tune it with `train`.")
    summary = learn(start, images, elsewhere, output, LEAST_TREES, minutes, seed, device, overwrite, progress)
    if not elsewhere:
        summary["notes"].append("No labels of another site were given, so the model adapted on these patches alone.")
    return summary | {"method": "full" if elsewhere else "target only"}
