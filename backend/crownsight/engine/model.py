"""Finding, checking and choosing model files."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from google.protobuf.empty_pb2 import Empty
from google.protobuf.message import DecodeError
from google.protobuf.unknown_fields import UnknownFieldSet

from crownsight.engine.card import METADATA_KEY, Card, Task, parse_card
from crownsight.errors import InputError
from crownsight.paths import StrPath, home

if TYPE_CHECKING:
    import onnx

SHIPPED = Path(__file__).parents[1] / "models"
LARGEST_MODEL_BYTES = 1_000_000_000

_METADATA_FIELD = 14  # ModelProto.metadata_props
_NEEDED_THRESHOLDS = {"count": (), "detect": ("score", "nms_iou"), "segment": ("score", "nms_iou", "canopy")}


@dataclass(frozen=True)
class Model:
    path: Path
    card: Card

    @property
    def name(self) -> str:
        return self.path.stem


def user_models() -> Path:
    return home() / "models"


def installed_models() -> list[Path]:
    return [*sorted(SHIPPED.glob("*.onnx")), *sorted(user_models().glob("[!.]*.onnx"))]


def model_file(path: StrPath) -> Path:
    """A path to write a model to."""
    if Path(path).suffix != ".onnx":
        raise InputError(f"{path} would be a model file. Give it the extension .onnx.")
    return Path(path)


def load_model(name_or_file: StrPath) -> Model:
    by_name = {path.stem: path for path in reversed(installed_models())}
    path = by_name.get(os.fspath(name_or_file), Path(name_or_file))
    if not path.is_file():
        raise InputError(f"There is no model {name_or_file}. Give an .onnx file or one of: {', '.join(by_name)}.")
    metadata = _metadata(path)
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
        if missing := [name for name in _NEEDED_THRESHOLDS[task] if name not in model.card.thresholds]:
            raise damaged(model.path, f"its card has no threshold for {', '.join(missing)}")
        if model.card.serves(gsd_m):
            return model
    raise InputError(
        f"The imagery's pixels are {gsd_m:.2f} m, too coarse to {task} trees: {model.name} needs "
        f"{model.card.gsd_range_m[1]:g} m or finer. Use finer imagery."
    )


def read_graph(path: Path) -> "onnx.ModelProto":
    """Parse an untrusted file."""
    return _parsed(read_bytes(path), path)


def read_bytes(path: Path) -> bytes:
    """The content of an untrusted file. One that points at other files is refused."""
    try:
        if path.stat().st_size > LARGEST_MODEL_BYTES:
            raise InputError(f"{path} is over {LARGEST_MODEL_BYTES / 1e9:g} GB, which no model is. Give an .onnx file.")
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    # A pointer to a file is an entry with this key, so without the word the slow, full check has nothing to find.
    if b"location" in content:
        from crownsight.engine.graphs import has_external_data

        if has_external_data(_parsed(content, path)):
            raise InputError(f"{path} keeps weights in other files, which a Crownsight model never does. Use another.")
    return content


def damaged(path: Path, cause: object) -> InputError:
    return InputError(f"{path} is damaged or is not a model file ({cause}). Copy or train the model again.")


def _parsed(content: bytes, path: Path) -> "onnx.ModelProto":
    import onnx

    try:
        return onnx.load_model_from_string(content)
    except DecodeError as error:
        raise damaged(path, error) from error


def _metadata(path: Path) -> dict[str, str]:
    """Read with protobuf alone, because importing ``onnx`` takes longer than counting a plot."""
    try:
        entries = [dict(_fields(data)) for number, data in _fields(read_bytes(path)) if number == _METADATA_FIELD]
        return {entry[1].decode(): entry.get(2, b"").decode() for entry in entries}
    except (DecodeError, KeyError, UnicodeError) as error:
        raise damaged(path, error) from error


def _fields(message: bytes) -> list[tuple[int, bytes]]:
    fields = UnknownFieldSet(Empty.FromString(message))
    return [(field.field_number, field.data) for field in fields if isinstance(field.data, bytes)]
