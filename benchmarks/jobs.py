"""The jobs that are timed, and their arguments on a scene."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.scenes import Scene

import crownsight


@dataclass(frozen=True)
class Job:
    """`source` is the first argument. It and the values of `files` are files of the scene."""

    command: str
    source: str | None
    output: str | None
    files: dict[str, str] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)

    def arguments(self, scene: Scene, folder: Path) -> tuple[list[str], dict[str, Any]]:
        """The positional arguments and the keywords, with any output in `folder`."""
        if self.source and self.source.startswith("inventory") and not Path(scene.file(self.source)).exists():
            crownsight.inventory(scene.file("image.tif"), scene.file("inventory"), zones=scene.file("stands.gpkg"))
        keywords = {name: scene.file(file) for name, file in self.files.items()} | self.settings
        output = {"output": str(folder / self.output)} if self.output else {}
        return [scene.file(self.source)] if self.source else [], keywords | output


_CHM, _STANDS = {"chm": "chm.tif"}, {"zones": "stands.gpkg"}

JOBS = {
    "count": Job("count", "image.tif", "density.tif"),
    "count-only": Job("count", "image.tif", None, settings={"count_only": True}),
    "count-chm": Job("count", "image.tif", "density.tif", _CHM),
    "count-zones": Job("count", "image.tif", "density.tif", {"zones": "many_zones.gpkg"}),
    "detect": Job("detect", "image.tif", "trees.gpkg"),
    "detect-chm": Job("detect", "image.tif", "trees.gpkg", _CHM),
    "segment": Job("segment", "image.tif", "crowns.gpkg"),
    "inventory": Job("inventory", "image.tif", "inventory", _STANDS),
    "cover": Job("cover", "chm.tif", "cover.tif", settings={"threshold": 2}),
    "height": Job("height", None, "chm.tif", {"dsm": "dsm.tif"}),
    "stand-table": Job("stand-table", "inventory", "stands.gpkg"),
    "report": Job("report", "inventory", "report.html"),
    "regeneration": Job("regeneration", "inventory/trees.gpkg", "survey.gpkg", _STANDS, {"spacing": 3}),
}
