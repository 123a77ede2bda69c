import time
from threading import Event

import numpy as np
import pytest
import shapely

from crownsight.errors import InputError
from crownsight.geo.imagery import open_imagery
from crownsight.jobs.encode_view import encode_view
from crownsight.jobs.outline_crown import outline_crown
from crownsight.prompting.live import close_live_outliner
from crownsight.prompting.outliner import Outliner
from crownsight.prompting.sam import Sam
from crownsight.prompting.views import Pyramid
from support.annotations import box_m
from support.forests import make_forest


@pytest.fixture(autouse=True)
def closed_afterwards():
    yield
    close_live_outliner()


@pytest.fixture(scope="module")
def strip(tmp_path_factory):
    """Twenty tiles in a row."""
    return make_forest(tmp_path_factory.mktemp("strip"), size_m=(800, 8), trees=40)


def encode_fully(forest, extent, sam):
    deadline = time.monotonic() + 60
    while (summary := encode_view(forest.image, extent, sam=sam))["ready"] < summary["tiles"]:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return summary


@pytest.mark.parametrize("prompt", ["box", "positive"])
def test_a_click_or_a_box_gives_the_crown_under_it(forest, green_sam, prompt):
    prompts = {"box": forest.boxes[3].tolist(), "positive": [forest.tops[3].tolist()]}
    summary = outline_crown(forest.image, sam=green_sam, **{prompt: prompts[prompt]})
    assert shapely.from_wkb(summary["wkb"]).bounds == pytest.approx(forest.boxes[3], abs=0.25)
    assert (summary["origin"], summary["score"]) == ("green", pytest.approx(0.9))


def test_a_negative_click_counts_even_where_the_mask_ignores_it(forest, green_sam):
    top, rim = forest.tops[3], forest.tops[3] + (0.8 * forest.radii_m[3], 0)
    crown = shapely.from_wkb(outline_crown(forest.image, positive=[top], negative=[rim], sam=green_sam)["wkb"])
    assert shapely.contains_xy(crown, *np.transpose([top, 2 * top - rim, rim])).tolist() == [True, True, False]


def test_bare_ground_gives_no_crown_and_a_click_off_the_image_a_message(forest, green_sam):
    corner = np.array(forest.bounds[:2])
    assert outline_crown(forest.image, positive=[corner + 0.1], sam=green_sam)["wkb"] is None
    with pytest.raises(InputError, match="outside the image"):
        outline_crown(forest.image, positive=[corner - 1], sam=green_sam)


def test_only_the_view_is_encoded_ahead_and_a_preview_never_encodes(strip, green_sam):
    assert encode_fully(strip, box_m(strip, 0, 0, 70, 8).bounds, green_sam)["notes"] == []
    near, far = (strip.tops[[pick(strip.tops[:, 0])]] for pick in (np.argmin, np.argmax))
    assert outline_crown(strip.image, positive=near, encoded_only=True, sam=green_sam)["wkb"]
    assert not outline_crown(strip.image, positive=far, encoded_only=True, sam=green_sam)["encoded"]
    assert outline_crown(strip.image, positive=far, sam=green_sam)["wkb"]


def test_a_view_too_wide_is_prepared_from_its_centre(strip, green_sam):
    assert "Zoom in" in encode_fully(strip, strip.bounds, green_sam)["notes"][0]
    centre, end = (box_m(strip, x, 3, x + 1, 4).bounds for x in (400, 1))
    assert outline_crown(strip.image, box=centre, encoded_only=True, sam=green_sam)["encoded"]
    assert not outline_crown(strip.image, box=end, encoded_only=True, sam=green_sam)["encoded"]


def test_clicks_are_answered_while_other_ground_is_being_encoded(strip, green_sam, monkeypatch):
    top = strip.tops[[strip.tops[:, 0].argmin()]]
    outline_crown(strip.image, positive=top, sam=green_sam)
    started, release, encode = Event(), Event(), Sam.encode
    monkeypatch.setattr(Sam, "encode", lambda *given: started.set() or (release.wait(60) and encode(*given)))
    try:
        assert encode_view(strip.image, box_m(strip, 700, 0, 710, 8).bounds, sam=green_sam)["ready"] == 0
        assert started.wait(60)
        assert outline_crown(strip.image, positive=top, sam=green_sam)["wkb"]
    finally:
        release.set()


def test_imagery_that_was_replaced_is_read_again(tmp_path, green_sam):
    forest = make_forest(tmp_path, size_m=(10, 10), trees=1)
    assert outline_crown(forest.image, positive=forest.tops, sam=green_sam)["wkb"]
    make_forest(tmp_path, size_m=(10, 10), trees=0)
    assert outline_crown(forest.image, positive=forest.tops, sam=green_sam)["wkb"] is None


def test_the_cache_drops_the_embedding_used_longest_ago(strip, green_sam):
    pyramid = Pyramid(open_imagery(strip.image))
    # Each of the stand-in's embeddings takes 0.52 MB.
    outliner = Outliner(pyramid, Sam(green_sam), cache_mb=1.2)
    views = pyramid.views_over(pyramid.area_m(None), 0)[:3]
    for index in (0, 1, 0, 2):
        outliner.encode(views[index])
    assert [outliner.is_encoded(view) for view in views] == [True, False, True]
