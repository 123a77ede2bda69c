import numpy as np
import pytest

import crownsight
from crownsight.engine.model import load_model
from crownsight.geo.vectors import read_features
from support.detectors import write_green_detector
from support.seedlings import GSD_M, make_plantation, score_seedlings


@pytest.fixture(scope="module")
def plantation(tmp_path_factory):
    return make_plantation(tmp_path_factory.mktemp("plantation"), side_m=14)


def test_a_raw_dsm_tells_seedlings_from_weeds_on_a_furrowed_slope(plantation, tmp_path):
    card = {"gsd_m": GSD_M, "crown_range_m": (0.4, 0.7), "training": {"with_height": True}}
    model = write_green_detector(tmp_path / "plants.onnx", widest_m=1, tall_m=0.25, **card)
    summary = crownsight.detect(
        plantation.image, tmp_path / "a.gpkg", dsm=plantation.dsm, model=model, target="seedlings"
    )
    found = read_features(summary["output"])
    scored = score_seedlings(plantation, found.take(found.fields["class"] == "tall"))
    assert (scored["f1"], scored["weeds_taken"], summary["classes"]["short"]) == (1, 0, scored["weeds"])
    assert np.abs(scored["height_errors_m"]).max() < 0.2

    blind = crownsight.detect(plantation.image, tmp_path / "b.gpkg", model=model, target="seedlings")
    assert "may take weeds for seedlings" in blind["notes"][-1]


def test_training_makes_a_seedling_model_of_the_tree_model(plantation, tmp_path):
    """A few steps show that the route holds together. What it learns in minutes is in docs/seedlings.md."""
    inputs = {"image": plantation.image, "dsm": plantation.dsm}
    labels = {"data": plantation.labels, "reviewed": plantation.reviewed}
    crownsight.train(tmp_path / "mine.onnx", model="asfyolo", bands=(4, 1, 2), minutes=0.03, **inputs, **labels)
    card = load_model(tmp_path / "mine.onnx").card
    assert (card.gsd_m, card.classes) == (pytest.approx(GSD_M, abs=0.002), ("pine", "spruce"))

    options = inputs | {"model": tmp_path / "mine.onnx", "target": "seedlings"}
    summary = crownsight.detect(output=tmp_path / "a.gpkg", **options)
    assert summary["smallest_crown_m"] == pytest.approx(0.4, abs=0.05)
    assert summary["classes"].keys() == {"pine", "spruce"}
    assert any("4,1,2" in note.replace(" ", "") for note in summary["notes"])
