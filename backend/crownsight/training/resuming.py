"""Where a training job keeps its checkpoint, so that the same job goes on after a crash."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from crownsight.errors import CrownsightError
from crownsight.labels.scene import Scene
from crownsight.paths import home


@contextmanager
def checkpoint_for(scenes: Sequence[Scene], *settings: object) -> Iterator[Path]:
    """The file is named by the labels and settings. It is removed unless the job crashes."""
    digest = hashlib.sha256(repr(settings).encode())
    for scene in scenes:
        for array in (scene.rgb, scene.reviewed, scene.boxes_px, scene.class_names, scene.heights_m, scene.crowns):
            digest.update(b"" if array is None else array.tobytes())
    path = home() / "checkpoints" / f"{digest.hexdigest()[:24]}.pt"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield path
    except CrownsightError:
        path.unlink(missing_ok=True)
        raise
    path.unlink(missing_ok=True)
