"""The trees of real plots in every variant of their files: ``PYTHONPATH=tests python -m benchmarks.variants``."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from benchmarks import tables
from benchmarks.jobs import JOBS
from benchmarks.scenes import PLOTS

import crownsight
from support.variants import VARIANTS, Clean, Variant


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.variants", description=__doc__)
    parser.add_argument("--plots", nargs="+", default=["TEAK_052", "NIWO_001"], help="Their trees are added up.")
    parser.add_argument("--jobs", nargs="+", default=["count", "detect", "segment"])
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS), metavar="NAME")
    chosen = parser.parse_args()
    tables.header("Variant", *chosen.jobs)
    clean = sum(_trees(plot, None, chosen.jobs) for plot in chosen.plots)
    tables.row("clean", *np.atleast_1d(clean).round(1))
    for name in chosen.variants:
        changes = sum(_trees(plot, name, chosen.jobs) for plot in chosen.plots) / clean - 1
        tables.row(name, *(f"{change:+.1%}" for change in np.atleast_1d(changes)))


def _trees(plot: str, name: str | None, jobs: list[str]) -> np.ndarray:
    with TemporaryDirectory() as folder:
        clean = Clean(PLOTS / f"{plot}.tif", folder)
        variant = VARIANTS[name](clean) if name else Variant(clean.image, clean.transform)
        runs = ((crownsight.load_job(job), Path(folder, str(JOBS[job].output))) for job in jobs)
        return np.array([run(variant.image, output, **variant.options)["trees"] for run, output in runs])


if __name__ == "__main__":
    main()
