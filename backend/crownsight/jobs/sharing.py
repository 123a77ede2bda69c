"""Options that several jobs take, declared and documented once."""

import inspect
from collections.abc import Callable
from typing import Any

from crownsight.jobs import Job

_HELP = {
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


def with_shared_help[J: Job](job: J, **more_help: str) -> J:
    """Document the arguments that a job's docstring leaves out. It must end with its ``Args:`` section."""
    doc, helps = inspect.getdoc(job) or "", _HELP | more_help
    undocumented = [name for name in inspect.signature(job).parameters if f"\n    {name}: " not in doc]
    job.__doc__ = doc.replace("\n", "\n    ") + "".join(
        f"\n        {name}: {helps[name]}" for name in undocumented if name in helps
    )
    return job


def with_shared_options[J: Job](job: J, receiver: Callable[..., Any], **more_help: str) -> J:
    """Spell out a job's ``**options`` as the keyword options of their `receiver`."""
    signature = inspect.signature(job)
    own = {name: entry for name, entry in signature.parameters.items() if entry.kind is not entry.VAR_KEYWORD}
    shared = [entry for entry in inspect.signature(receiver).parameters.values() if entry.kind is entry.KEYWORD_ONLY]
    parameters = [*own.values(), *(entry for entry in shared if entry.name not in own)]
    job.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return with_shared_help(job, **more_help)
