import json

import numpy as np
import pytest

import crownsight
from crownsight.evaluation.masks import cover_errors, hausdorff_95, mask_figures, outline_figures
from support.forests import make_forest
from support.segmenters import write_green_segmenter

KNOWN = np.ones((20, 100), bool)


def first_columns(count):
    return np.indices(KNOWN.shape)[1] < count


def test_mask_figures_count_only_known_cells():
    scored = mask_figures([(first_columns(30), first_columns(40), first_columns(50))])
    assert scored == pytest.approx({"iou": 0.75, "accuracy": 0.8, "f1": 6 / 7})
    assert mask_figures([(~KNOWN, ~KNOWN, KNOWN)]) == {"iou": None, "accuracy": 1, "f1": None}


def test_cover_errors_by_density_class():
    scored = cover_errors([(first_columns(a), first_columns(b), KNOWN) for a, b in ((13, 10), (26, 30), (90, 100))])
    assert scored["bias_points"] == pytest.approx(-11 / 3)
    assert scored["density_classes"] == {
        "open": pytest.approx({"plots": 2, "rmse_points": 12.5**0.5, "bias_points": -0.5}),
        "high": pytest.approx({"plots": 1, "rmse_points": 10, "bias_points": -10}),
    }


def test_crowns_match_above_half_their_union():
    found, true = np.zeros((2, *KNOWN.shape), int)
    true[5:15, 10:20], true[5:15, 40:50] = 1, 2
    found[5:15, 12:22], found[5:15, 45:55], found[5:15, 80:90] = 3, 1, 2
    scored = outline_figures([(found, true, KNOWN)], cell_m=0.2)
    assert [scored[name] for name in ("object_f1", "matched_iou", "matched_hd95_m")] == pytest.approx([0.4, 2 / 3, 0.4])


def test_hd95_ignores_a_stray_point():
    line = np.column_stack([np.arange(100), np.zeros(100)])
    assert hausdorff_95(line, np.vstack([line + np.array([0, 3]), [50, 90]])) == 3


def test_evaluate_scores_a_model_that_is_right(tmp_path):
    make_forest(tmp_path / "plots")
    summary = crownsight.evaluate(model=write_green_segmenter(tmp_path / "green.onnx"), data=[tmp_path / "plots"])
    assert json.loads(json.dumps(summary))["f1"] == 1
    assert summary["canopy"]["iou"] > 0.85
    assert summary["cover"]["density_classes"]["open"]["rmse_points"] < 1.5
