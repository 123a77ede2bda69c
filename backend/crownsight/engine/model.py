"""Finding, checking and choosing model files."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import onnx
from google.protobuf.message import DecodeError, Message

from crownsight.engine.card import METADATA_KEY, Card, Task, parse_card
from crownsight.errors import InputError
from crownsight.paths import StrPath, home

SHIPPED = Path(__file__).parents[1] / "models"

# Measured pixel sizes stray a little from their nominal value.
_GSD_TOLERANCE = 1.02


@dataclass(frozen=True)
class Model:
    path: Path
    card: Card

    @property
    def name(self) -> str:
        return self.path.stem

    def serves(self, gsd_m: float) -> bool:
        """Finer imagery can always be averaged down. Coarser imagery cannot be sharpened."""
        return gsd_m <= self.card.gsd_range_m[1] * _GSD_TOLERANCE


def user_models() -> Path:
    return home() / "models"


def installed_models() -> list[Path]:
    return [*sorted(SHIPPED.glob("*.onnx")), *sorted(user_models().glob("*.onnx"))]


def load_model(name_or_file: StrPath) -> Model:
    by_name = {path.stem: path for path in reversed(installed_models())}
    path = by_name.get(os.fspath(name_or_file), Path(name_or_file))
    if not path.is_file():
        raise InputError(f"There is no model {name_or_file}. Give an .onnx file or one of: {', '.join(by_name)}.")
    metadata = {entry.key: entry.value for entry in read_graph(path).metadata_props}
    if METADATA_KEY not in metadata:
        raise InputError(f"{path} is not a Crownsight model: it has no card. Use one that Crownsight trained.")
    return Model(path.resolve(), parse_card(metadata[METADATA_KEY], str(path)))


def choose_model(task: Task, gsd_m: float, has_height: bool, name_or_file: StrPath | None = None) -> Model:
    """The user's choice if it can do the job, or else the first shipped model that can."""
    defaults = {
        "count": ["bcarnet" if has_height else "dent", "adatreeformer"],
        "detect": ["asfyolo"],
        "segment": ["lgbunet"],
    }
    for candidate in [name_or_file] if name_or_file else defaults[task]:
        model = load_model(candidate)
        if model.card.task != task:
            raise InputError(f"{model.name} is a model for `{model.card.task}`. Choose one for `{task}`.")
        if model.serves(gsd_m):
            return model
    raise InputError(
        f"The imagery's pixels are {gsd_m:.2f} m, too coarse to {task} trees: {model.name} needs "
        f"{model.card.gsd_range_m[1]:g} m or finer. Use finer imagery."
    )


def read_graph(path: Path) -> onnx.ModelProto:
    """Parse an untrusted file. One that points at other files is refused."""
    try:
        graph = onnx.load_model_from_string(path.read_bytes())
    except (DecodeError, OSError) as error:
        raise InputError(f"{path} is damaged or is not a model file. Copy or train the model again.") from error
    if any(tensor.data_location == onnx.TensorProto.EXTERNAL for tensor in _tensors(graph)):
        raise InputError(f"{path} keeps weights in other files, which a Crownsight model never does. Use another.")
    return graph


def _tensors(message: Message) -> Iterator[onnx.TensorProto]:
    """Every tensor, however deep in attributes, functions or subgraphs."""
    if isinstance(message, onnx.TensorProto):
        yield message
    elif not isinstance(message, onnx.ValueInfoProto):
        for field, value in message.ListFields():
            if field.message_type:
                for child in [value] if isinstance(value, Message) else value:
                    yield from _tensors(child)
