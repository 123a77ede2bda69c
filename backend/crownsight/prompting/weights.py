"""Where the weights of SAM and Grounding DINO come from, and where SAM's exported graphs are kept."""

import hashlib
import os
import shutil
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from crownsight.errors import InputError, require_extra
from crownsight.paths import StrPath, home
from crownsight.progress import Progress
from crownsight.prompting import child
from crownsight.prompting.sam import DECODER_FILE, ENCODER_FILE

# Raise it when the exported graphs change, so that older ones are made again.
_EXPORT_VERSION = 1


@dataclass(frozen=True)
class HubModel:
    repository: str
    revision: str
    size_mb: int


DEFAULT_SAM = "sam2.1-tiny"
SAMS = {
    DEFAULT_SAM: HubModel("facebook/sam2.1-hiera-tiny", "de431c4043854a71d8101e17995dfe596bf101a5", 156),
    "sam-vit-b": HubModel("facebook/sam-vit-base", "70c1a07f894ebb5b307fd9eaaee97b9dfc16068f", 375),
    "sam-vit-l": HubModel("facebook/sam-vit-large", "6851e0441005b0fb96f2cc4dfac472f3d1b14af1", 1249),
    "sam-vit-h": HubModel("facebook/sam-vit-huge", "87aecf0df4ce6b30cd7de76e87673c49644bdf67", 2564),
}
GROUNDING_DINO = HubModel("IDEA-Research/grounding-dino-tiny", "a2bb814dd30d776dcf7e30523b00659f4f141c71", 690)


def sam_name(sam: StrPath) -> str:
    """What a crown records as its origin."""
    return Path(sam).name


def exported_sam(sam: StrPath, progress: Progress) -> Path:
    """The folder of SAM's graphs, for a name, a folder or a checkpoint. They are made on first use."""
    model, path = SAMS.get(os.fspath(sam)), Path(sam).resolve()
    if not model and not path.exists():
        raise InputError(f"There is no SAM {sam}. Give a folder, a checkpoint or one of: {', '.join(SAMS)}.")
    if not model and _is_exported(path):
        return path
    version = model.revision if model else _fingerprint(path)
    folder = home() / "sam" / f"{sam_name(sam)}-{version[:10]}-{_EXPORT_VERSION}"
    if _is_exported(folder):
        return folder

    require_extra("train", "onnxscript")
    if model:
        cure = "Check the connection, or give --sam a folder with its config.json and model.safetensors."
        path = _download(model, cure, progress.part(0, 0.6))
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".export-", dir=folder.parent) as scratch:
        staged = Path(scratch, "graphs")
        staged.mkdir()
        message = f"Preparing {sam_name(sam)}, which is needed only once"
        child.run("export", [path, staged], progress.part(0.6, 1), message, lambda: len(list(staged.iterdir())) / 3)
        if not _is_exported(folder):  # Another process may have been quicker.
            shutil.rmtree(folder, ignore_errors=True)
            staged.rename(folder)
    return folder


def grounding_dino_folder(folder: StrPath | None, progress: Progress) -> Path:
    """The user's folder of Grounding DINO, or else the one from the hub."""
    require_extra("train", "transformers")
    cure = "Use Crownsight's own detector with --detector asfyolo, or give --grounding-dino a folder with its files."
    if folder and not Path(folder).is_dir():
        raise InputError(f"{folder} is not a folder. {cure}")
    return Path(folder) if folder else _download(GROUNDING_DINO, cure, progress)


def _download(model: HubModel, cure: str, progress: Progress) -> Path:
    """The model's folder. `cure` tells a user who cannot get it what to do instead."""
    folder = home() / "downloads" / f"{Path(model.repository).name}-{model.revision[:10]}"
    complete = folder / ".complete"
    if not complete.exists():
        message = f"Downloading {model.repository} ({model.size_mb} MB)"
        arguments: list[StrPath] = [model.repository, model.revision, folder]
        try:
            child.run("hub", arguments, progress, message, lambda: _size_mb(folder) / model.size_mb)
        except InputError as error:
            raise InputError(f"Cannot download {model.repository} from Hugging Face ({error}). {cure}") from error
        complete.touch()
    return folder


def _is_exported(folder: Path) -> bool:
    return all((folder / name).is_file() for name in (ENCODER_FILE, DECODER_FILE))


def _fingerprint(path: Path) -> str:
    """It changes when the weights do, without reading them."""
    files = sorted(path.glob("*.safetensors")) if path.is_dir() else [path]
    facts = [(os.fspath(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def _size_mb(folder: Path) -> float:
    size = 0
    for file in folder.rglob("*"):
        with suppress(FileNotFoundError):  # The download renames its files as it goes.
            size += file.stat().st_size
    return size / 1e6
