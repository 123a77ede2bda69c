"""List the models, and look after the user's own."""

import re
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

from crownsight.engine.model import SHIPPED, installed_models, load_model, model_file, read_bytes, user_models
from crownsight.errors import InputError
from crownsight.jobs import Summary
from crownsight.outputs import Outputs
from crownsight.paths import StrPath

_LISTED = ("task", "family", "height", "gsd_m", "gsd_range_m", "crown_range_m", "classes")
# A name is also a file's name, on every platform.
_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w([\w .,()+-]{0,78}[\w)])?", re.IGNORECASE)


def models(
    action: Literal["list", "show", "import", "export", "rename", "remove"] = "list",
    model: StrPath | None = None,
    to: StrPath | None = None,
    *,
    overwrite: bool = False,
) -> Summary:
    """List the shipped models and the user's, after any change to those.

    Args:
        action: What to do.
        model: The file to import, or the name of the model to show, export, rename or remove.
        to: The name to import or rename it as, or the file to export it to.
        overwrite: Replace a model of that name, or the file.
    """
    changed = None
    match action, model, to:
        case "list", None, None:
            pass
        case "show", str() | Path() as name, None:
            return asdict(load_model(name).card)
        case "import", str() | Path() as file, _:
            changed = _copy(_runnable(file), _own_path(str(to or Path(file).stem)), overwrite)
        case "export", str() | Path() as name, str() | Path() as file:
            changed = _copy(load_model(name).path, model_file(file), overwrite)
        case "rename", str() as name, str() as new_name:
            changed = _rename(_own(name), _own_path(new_name), overwrite)
        case "remove", str() as name, None:
            _remove(_own(name))
        case _:
            raise InputError(
                "Say one of: show NAME, import FILE [NAME], export NAME FILE, rename NAME NEW, remove NAME."
            )
    listing = [_describe(path) for path in installed_models()]
    return {
        "models": [entry for entry in listing if "error" not in entry],
        "damaged": [entry for entry in listing if "error" in entry],
        "folder": str(user_models()),
        "model": changed and changed.stem,
        "output": changed and str(changed.absolute()),
    }


def _describe(path: Path) -> dict[str, Any]:
    """A damaged file is listed too, so that it can be removed."""
    try:
        card = load_model(path).card
    except InputError as error:
        return {"name": path.stem, "error": str(error)}
    facts = {name: getattr(card, name) for name in _LISTED}
    return {
        "name": path.stem,
        **facts,
        "seedlings": card.finds_seedlings,
        "shipped": path.parent == SHIPPED,
        "path": str(path),
    }


def _runnable(file: StrPath) -> Path:
    # Listing should not wait for ONNX Runtime to load.
    from crownsight.engine.session import Session

    model = load_model(file)
    Session(model, "cpu")
    return model.path


def _own(name: str) -> Path:
    own = {path.stem: path for path in installed_models() if path.parent != SHIPPED}
    if name not in own:
        raise InputError(f"{name} is not one of your own models. Yours are: {', '.join(own) or 'none yet'}.")
    return own[name]


def _own_path(name: str) -> Path:
    name = name.strip().removesuffix(".onnx")
    if not _NAME.fullmatch(name):
        raise InputError(f"{name!r} cannot name a model. Use up to 80 letters, digits, spaces and dashes.")
    if any(path.stem == name.lower() for path in SHIPPED.glob("*.onnx")):
        raise InputError(f"{name} is the name of a shipped model. Give yours another name.")
    return user_models() / f"{name}.onnx"


def _copy(source: Path, target: Path, overwrite: bool) -> Path:
    with Outputs([source], overwrite) as outputs:
        outputs.stage(target).write_bytes(read_bytes(source))
    return target


def _rename(source: Path, target: Path, overwrite: bool) -> Path:
    if target.exists() and not overwrite and not target.samefile(source):
        raise InputError(f"You have a model named {target.stem}. Choose another name, or pass --overwrite.")
    try:
        return source.replace(target)
    except OSError as error:
        raise InputError(f"Cannot rename {source}: {error.strerror}. Close the programs that use it.") from error


def _remove(path: Path) -> None:
    try:
        path.unlink()
    except OSError as error:
        raise InputError(f"Cannot remove {path}: {error.strerror}. Close the programs that use it.") from error
