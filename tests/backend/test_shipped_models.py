"""The shipped weights keep the accuracy that docs/accuracy.md gives, within what processors differ by."""

import pytest

import crownsight


@pytest.mark.parametrize(
    ("model", "plots", "most_mae"),
    [("dent", "neon/test", 5.3), ("bcarnet", "neon/test", 4.1), ("adatreeformer", "naip/test", 14.5)],
)
def test_counters(real_data, model, plots, most_mae):
    assert crownsight.evaluate(model=model, data=real_data / plots)["count_mae"] <= most_mae


def test_the_detector(real_data):
    assert crownsight.evaluate(model="asfyolo", data=real_data / "neon/test")["f1"] >= 0.66


def test_crowns_and_cover(real_data):
    report = crownsight.evaluate(model="lgbunet", data=real_data / "neon/test")
    assert report["f1"] >= 0.7
    assert report["cover"]["rmse_points"] <= 5.3
