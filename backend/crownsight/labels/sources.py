"""The rasters that labels were drawn on, and how to find them again when a folder has moved."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from crownsight.errors import InputError
from crownsight.geo.imagery import Imagery, Images, open_imagery
from crownsight.paths import StrPath, as_list

_HEIGHT_ROLES = ("chm", "dsm", "dtm")


@dataclass(frozen=True)
class Sources:
    """The fields are named like the arguments of the jobs."""

    image: Images
    chm: StrPath | None = None
    dsm: StrPath | None = None
    dtm: StrPath | None = None
    bands: Sequence[int] | None = None
    gsd: float | None = None
    crs: str | None = None

    @property
    def images(self) -> list[StrPath]:
        return as_list(self.image)

    @property
    def paths(self) -> list[StrPath]:
        return [path for _, path in self.by_role()]

    @property
    def settings(self) -> dict[str, Any]:
        """How the imagery is read."""
        return {"bands": list(self.bands) if self.bands else None, "gsd": self.gsd, "crs": self.crs}

    def by_role(self) -> Iterator[tuple[str, StrPath]]:
        yield from (("image", path) for path in self.images)
        yield from ((role, path) for role in _HEIGHT_ROLES if (path := getattr(self, role)))

    def open_imagery(self) -> Imagery:
        return open_imagery(self.image, self.bands, self.gsd, self.crs)


def remember(source: StrPath, folder: Path) -> tuple[str, str]:
    """A source's path from `folder`, and its absolute one. A name such as ``/vsizip/…`` has only the latter."""
    if not Path(source).exists():
        return "", os.fspath(source)
    absolute = Path(source).resolve()
    same_drive = absolute.drive == folder.drive
    return (Path(os.path.relpath(absolute, folder)) if same_drive else absolute).as_posix(), absolute.as_posix()


def find(relative: str, absolute: str, labels: Path) -> str:
    """Where a remembered source is now: moved with the labels, left where it was, or put beside them."""
    if not relative:
        return absolute
    name = PureWindowsPath(absolute).name
    for place in (labels.parent / relative, Path(absolute), labels.parent / name):
        if place.exists():
            return str(place.resolve())
    raise InputError(f"{labels.name} was drawn on {absolute}, which is not there. Put {name} in {labels.parent}.")
