"""Train on one generated plantation and survey another: ``PYTHONPATH=tests python -m benchmarks.seedlings``."""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

import crownsight
from crownsight.geo.vectors import read_features
from support.seedlings import make_plantation, score_seedlings


def survey(folder: Path, minutes: float) -> dict[str, Any]:
    taught, other = make_plantation(folder / "taught", 24, seed=0), make_plantation(folder / "other", 40, seed=1)
    model, labels = folder / "seedlings.onnx", {"data": taught.labels, "reviewed": taught.reviewed}
    trained = crownsight.train(
        model, model="asfyolo", image=taught.image, dsm=taught.dsm, bands=(4, 1, 2), minutes=minutes, **labels
    )
    figures = {"training": {name: trained[name] for name in ("trees", "validation_trees", "steps", "gsd_m", "after")}}
    for name, dsm in (("with the DSM", other.dsm), ("without", None)):
        crownsight.detect(other.image, folder / f"{name}.gpkg", model=model, dsm=dsm, target="seedlings")
        figures[name] = score_seedlings(other, read_features(folder / f"{name}.gpkg"))
        errors_m = figures[name].pop("height_errors_m")
        if dsm:
            figures[name]["height_mae_m"] = float(np.abs(errors_m).mean())
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=3.0)
    with TemporaryDirectory() as scratch:
        print(json.dumps(survey(Path(scratch), parser.parse_args().minutes), indent=1))
