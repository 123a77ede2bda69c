"""What the plugin needs to know to open an annotation file."""

from crownsight.jobs import Summary
from crownsight.labels.annotations import read_settings, read_sources
from crownsight.paths import StrPath


def describe_labels(labels: StrPath) -> Summary:
    """The file's id, its sources as a job's arguments, and the place and scale of its imagery."""
    sources = read_sources(labels)
    grid = sources.open_imagery().grid
    return {
        "id": read_settings(labels)["id"],
        "sources": vars(sources),
        "bounds": grid.bounds,
        "metres_per_unit": grid.metres_per_unit,
        "gsd_m": grid.gsd_m,
    }
