"""What the jobs that run a network over imagery have in common."""

from pathlib import Path

from crownsight.engine.scan import open_scan
from crownsight.errors import InputError
from crownsight.jobs import Job
from crownsight.jobs.sharing import with_shared_options
from crownsight.paths import StrPath


def scan_job[J: Job](job: J) -> J:
    """Give a job's ``**scan_options`` the options of `open_scan`."""
    return with_shared_options(job, open_scan)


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
