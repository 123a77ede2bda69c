"""Pre-annotate, correct, train, and run the new model."""

import json

import pytest
from qgis.core import Qgis

_MAKE_STAND = """
import json, sys
from pathlib import Path
from support.forests import make_forest
from support.green_sam import write_green_sam

folder = Path(sys.argv[1])
stand = make_forest(folder, trees=60, radius_m=1.6)
sam = write_green_sam(folder / "sam")
print(json.dumps([str(stand.image), str(sam), (stand.tops - stand.bounds[:2]).tolist()]))
"""


@pytest.mark.skipif(Qgis.versionInt() < 34400, reason="training is slow, and does not depend on the version of QGIS")
def test_corrections_train_a_model_that_runs(run, panel, open_in_panel, hand, in_backend, green_detector, tmp_path):
    image, sam, tops = json.loads(in_backend(_MAKE_STAND, tmp_path))
    missed = [top for top in tops if top[0] > 34]

    searched = hand.extent(0, 0, 34, 40)
    labels = run("preannotate", INPUT=image, EXTENT=searched, MODEL=green_detector, SAM=sam, OUTPUT=tmp_path / "a.gpkg")
    assert labels["TREES"] == len(tops) - len(missed) < len(tops)

    review = open_in_panel(labels["OUTPUT"])
    hand.press("D")
    for x, y in missed:
        hand.drag((x - 1.6, y), (x, y + 1.6), (x + 1.6, y), (x, y - 1.6))
    panel.workbench.classes.setEditText("pine")
    hand.press("J")
    hand.drag((-1, -1), (41, 41))
    hand.press("C N Return Return Return Return")
    assert +review.tally.classes == {"pine": len(tops)}

    to_train = []
    panel.train_requested.connect(to_train.append)
    panel.file_actions["train"].trigger()
    data = [str(path) for path in to_train]
    trained = run("train", MODEL="dent", DATA=data, MINUTES=0.01, OUTPUT=tmp_path / "pines.onnx")
    summary = trained["SUMMARY"]
    assert summary["trees"] + summary["validation_trees"] == len(tops)
    assert summary["steps"] > 0

    counted = run("count", INPUT=image, MODEL=trained["OUTPUT"], OUTPUT=tmp_path / "density.tif")
    assert counted["SUMMARY"]["model"] == "pines"
    assert 0 < counted["TREES"] != run("count", INPUT=image, MODEL="dent", OUTPUT=tmp_path / "before.tif")["TREES"]
