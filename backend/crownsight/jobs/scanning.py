"""What the jobs that run a network over imagery have in common."""

import inspect
from pathlib import Path
from typing import TypeVar

from crownsight.engine.scan import open_scan
from crownsight.errors import InputError
from crownsight.jobs import Job
from crownsight.paths import StrPath

J = TypeVar("J", bound=Job)

_SHARED_HELP = {
    "image": "The orthophoto: one raster, or several tiles, or a folder of them.",
    "zones": "Stand or plot polygons to report on.",
    "zones_out": "Where to write the zones with their figures. By default beside the output.",
    "overwrite": "Replace existing outputs.",
    "chm": "A canopy height model: heights above ground.",
    "dsm": "A surface model: elevations. Without --dtm, the ground is estimated.",
    "dtm": "A terrain model to go with --dsm.",
    "model": "A model's name or file. By default the best shipped one for the inputs.",
    "extent": "Only this area, as xmin,ymin,xmax,ymax in the image's CRS.",
    "bands": "The red, green and blue bands, such as 3,2,1.",
    "gsd": "The pixel size in metres, for imagery without a georeference.",
    "crs": "The imagery's CRS, where its file has none or a wrong one.",
    "device": "Where to run the network.",
    "checkpoint": "The folder for the checkpoint that a killed job resumes from. By default in Crownsight's home.",
    "scheduler": "The address of a Dask scheduler whose workers see the same files. It needs the cluster extra.",
}


def scan_job(job: J) -> J:
    """Spell out a job's ``**scan_options`` as the options of `open_scan`, and document the shared arguments.

    The job's docstring must end with its ``Args:`` section.
    """
    signature = inspect.signature(job)
    own = {name: entry for name, entry in signature.parameters.items() if entry.kind is not entry.VAR_KEYWORD}
    shared = [entry for entry in inspect.signature(open_scan).parameters.values() if entry.kind is entry.KEYWORD_ONLY]
    parameters = [*own.values(), *(entry for entry in shared if entry.name not in own)]
    doc = inspect.getdoc(job) or ""
    undocumented = [entry.name for entry in parameters if f"\n    {entry.name}: " not in doc]
    job.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    job.__doc__ = inspect.cleandoc(doc).replace("\n", "\n    ") + "".join(
        f"\n        {name}: {_SHARED_HELP[name]}" for name in undocumented if name in _SHARED_HELP
    )
    return job


def zones_output(output: StrPath | None, zones: StrPath | None, zones_out: StrPath | None) -> Path | None:
    """Where a job writes its zones, if it has any."""
    if not zones:
        if zones_out:
            raise InputError("--zones-out needs polygons to report on. Give them as --zones.")
        return None
    if zones_out:
        return Path(zones_out)
    if not output:
        raise InputError("Name the file for the zones' figures with --zones-out.")
    return Path(output).parent / f"{Path(output).stem}_zones.gpkg"
