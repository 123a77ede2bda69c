"""What the jobs that run a network over imagery have in common."""

from pathlib import Path

from crownsight.engine.scan import open_scan
from crownsight.errors import InputError
from crownsight.jobs.sharing import J, with_shared_options
from crownsight.paths import StrPath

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
    """Give a job's ``**scan_options`` the options of `open_scan`."""
    return with_shared_options(job, open_scan, _SHARED_HELP)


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
