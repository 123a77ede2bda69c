"""What ``--data`` names, as labelled images."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from crownsight.errors import InputError
from crownsight.geo.vectors import Features, read_features
from crownsight.labels.annotations import is_annotation_file, read_reviewed
from crownsight.labels.folders import read_folder
from crownsight.labels.labelled import Labelled, labelled
from crownsight.labels.sources import Sources
from crownsight.paths import StrPath, as_list


def read_labels(
    data: StrPath | Sequence[StrPath], given: Sources | None = None, reviewed: StrPath | None = None
) -> list[Labelled]:
    """Each path is a folder, an annotation file, or any point or polygon layer.

    A plain layer needs `given` imagery and `reviewed` areas. A folder takes its bands and pixel size from `given`.
    """
    given = given or Sources(image=())
    found = []
    for path in map(Path, as_list(data)):
        if not path.exists():
            raise InputError(f"{path} does not exist. Give an annotation file, a layer of trees or a folder.")
        if path.is_dir():
            found += read_folder(path, given.bands, given.gsd)
        elif is_annotation_file(path):
            found.append(_from_annotations(path, given))
        elif given.images and reviewed:
            found.append(labelled(path.stem, given, given.open_imagery(), read_features(path), read_features(reviewed)))
        else:
            raise InputError(
                f"{path} is not an annotation file, so it needs --image, and --reviewed with the polygons inside "
                "which every tree is labelled."
            )
    return found


def _from_annotations(path: Path, given: Sources) -> Labelled:
    """Heights that are given replace the file's own."""
    labels = read_reviewed(path)
    sources = labels.sources
    if given.chm or given.dsm:
        sources = replace(sources, chm=given.chm, dsm=given.dsm, dtm=given.dtm)
    return labelled(path.stem, sources, sources.open_imagery(), labels.trees, Features(labels.ground))
