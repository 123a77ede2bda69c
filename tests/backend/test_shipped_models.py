"""The shipped weights keep the accuracy that docs/accuracy.md gives, within what processors differ by."""

import pytest

import crownsight


@pytest.mark.parametrize(
    ("model", "plots", "most_mae"),
    [("dent", "neon/test", 3.9), ("bcarnet", "neon/test", 4.0), ("adatreeformer", "naip/test", 7.9)],
)
def test_counters(real_data, model, plots, most_mae):
    assert crownsight.evaluate(model=model, data=real_data / plots)["count_mae"] <= most_mae


@pytest.mark.parametrize(("without_height", "least_f1"), [(False, 0.75), (True, 0.72)])
def test_the_detector(real_data, without_height, least_f1):
    report = crownsight.evaluate(model="asfyolo", data=real_data / "neon/test", without_height=without_height)
    assert report["f1"] >= least_f1


def test_crowns_and_cover(real_data):
    report = crownsight.evaluate(model="lgbunet", data=real_data / "neon/test")
    assert report["f1"] >= 0.7
    assert report["cover"]["rmse_points"] <= 5.3
