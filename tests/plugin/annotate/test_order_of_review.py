"""Patches, check plots and cover points."""

import pytest
from crownsight_qgis.plugin.annotate.summary import ProgressSummary


def areas(review):
    return [(area["purpose"], area["reviewed"]) for area in review.document.areas.getFeatures()]


def test_the_least_certain_patch_comes_first_and_all_come_once(start, hand):
    review = start()
    progress = ProgressSummary(review.tally)
    hand.press("N")
    for place in [(30, 30), (10, 30), (10, 10), (30, 10)]:
        assert review.patch.geometry.contains(hand.place(*place))
        assert review.view.visible().contains(review.patch.geometry)
        hand.press("Return")

    assert review.answers[-1] == "The whole image is reviewed."
    assert areas(review) == [("uncertain", True)] * 4
    assert progress.bar.text() == "Reviewed: 0.16 of 0.16 ha"
    assert progress.trees.text() == "Accepted: 5 · Proposed: 0 · Rejected: 0"


@pytest.mark.parametrize("layer", ["crowns", "areas"])
def test_qgis_undoes_a_whole_patch_from_either_layer(start, hand, contents, layer):
    review = start()
    before = contents(review.document)
    hand.press("N Return")
    after, stack = contents(review.document), getattr(review.document, layer).undoStack()

    stack.undo()
    assert contents(review.document) == before
    assert review.patch.geometry.contains(hand.place(30, 30))
    stack.redo()
    assert contents(review.document) == after != before


def test_a_patch_out_of_sight_is_shown_and_not_finished(start, hand):
    review = start()
    hand.press("N")
    hand.look_at(0, 0, 10, 10)
    hand.press("Return")
    assert areas(review) == []
    assert review.view.visible().contains(review.patch.geometry)


def test_ground_is_marked_within_the_image_and_taken_back(start, hand):
    review = start()
    hand.press("R")
    hand.drag((-1.5, -1.5), (20, 10))
    assert areas(review) == [("training", True)]
    assert review.tally.reviewed_ha == pytest.approx(0.02, rel=0.02)
    assert review.answers[-1].startswith("Still proposed there: 2.")
    hand.right_click(10, 8)
    assert (areas(review), review.tally.reviewed_ha) == ([], 0)


def test_a_sample_is_reviewed_in_its_own_order_and_stays_a_check(start, hand):
    review = start("check.gpkg")
    progress = ProgressSummary(review.tally)
    hand.press("N")
    assert review.patch.geometry.contains(hand.place(30, 10))
    hand.press("Return Return")
    assert areas(review) == [("check", True)] * 2
    assert +review.tally.statuses == {"accepted": 1}

    hand.press("Return Y Y")
    assert progress.bar.text() == "Plots: 2 of 2 · Cover points: 2 of 3"
    hand.undo()
    assert review.view.visible().centroid().distance(hand.spot(20, 20)) < 0.2
    hand.press("X Y")
    assert review.answers[-1].startswith("The whole sample is reviewed.")
    assert review.document.save()

    review = start("check.gpkg")
    assert [point["canopy"] for point in review.document.cover_points.getFeatures()] == [True, False, True]
    hand.look_at(0, 0, 40, 40)
    hand.press("R")
    hand.right_click(30, 10)
    assert areas(review) == [("check", False), ("check", True)]
