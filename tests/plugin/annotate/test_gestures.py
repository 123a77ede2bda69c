"""The map tools, driven by mouse and key events."""

import math
import shutil

import pytest
from qgis.core import QgsGeometry
from qgis.gui import QgsMapToolEdit, QgsRubberBand


def crown_at(review, hand, x, y):
    (crown,) = review.document.crowns_touching(hand.spot(x, y))
    return crown


def statuses(review):
    return dict(+review.tally.statuses)


def test_add_refine_split_merge_undo_save_and_reopen(
    real_sam, panel, open_in_panel, hand, files, forest, contents, wait_until
):
    review = open_in_panel(files / "first.gpkg")
    crowns, sam = review.document.crowns, panel.controls.tools["add"]
    tops = [(x - forest.bounds[0], y - forest.bounds[1]) for x, y in forest.tops]
    (x, y), (x2, y2) = [top for top in tops if 10 < top[1] < 25][:2]
    states = [contents(review.document)]

    def one_step_was_made():
        wait_until(lambda: not sam.is_busy)
        states.append(contents(review.document))
        assert crowns.undoStack().index() == len(states) - 1, panel.problem.text() + panel.workbench.answer.text()

    hand.press("A")
    hand.click(x, y)
    one_step_was_made()
    added = crown_at(review, hand, x, y)
    assert added.geometry.centroid().distance(hand.spot(x, y)) < 0.2
    assert math.pi * 1.5**2 < added.geometry.area() < math.pi * 2.5**2
    assert (added.status, added.feature["origin"]) == ("accepted", "sam2.1-tiny")

    hand.hover(x2, y2)
    on_map = QgsGeometry.fromPointXY(hand.canvas.mapSettings().layerToMapCoordinates(crowns, hand.place(x2, y2)))
    bands = [item for item in hand.canvas.scene().items() if isinstance(item, QgsRubberBand)]
    wait_until(lambda: any(band.asGeometry().contains(on_map) for band in bands))
    assert contents(review.document) == states[-1]

    hand.drag((x2 - 2.4, y2 - 2.4), (x2 + 2.4, y2 + 2.4))
    one_step_was_made()
    assert crown_at(review, hand, x2, y2).geometry.centroid().distance(hand.spot(x2, y2)) < 0.2

    hand.click(x, y)
    hand.click(x + 2.8, y, shift=True)
    one_step_was_made()
    grown = crown_at(review, hand, x, y)
    assert grown.fid == added.fid
    assert not grown.geometry.equals(added.geometry)
    hand.right_click(x + 2.6, y + 1)
    one_step_was_made()
    assert not crowns.getFeature(added.fid).geometry().contains(hand.place(x + 2.6, y + 1))

    whole = crown_at(review, hand, x2, y2).geometry
    hand.press("S")
    hand.drag((x2, y2 - 2.6), (x2, y2), (x2, y2 + 2.6))
    one_step_was_made()
    halves = [crown_at(review, hand, x2 + side, y2).geometry.area() for side in (-1, 1)]
    assert halves == pytest.approx([whole.area() / 2] * 2, rel=0.15)

    hand.press("M")
    hand.drag((x2 - 1, y2), (x2 + 1, y2))
    one_step_was_made()
    assert crown_at(review, hand, x2, y2).geometry.area() == pytest.approx(whole.area(), rel=0.02)

    for state in reversed(states[:-1]):
        hand.undo()
        assert contents(review.document) == state
    for state in states[1:]:
        crowns.undoStack().redo()
        assert contents(review.document) == state

    panel.file_actions["save"].trigger()
    assert not list(files.glob("*.unsaved"))
    assert panel.close_file()
    assert contents(open_in_panel(files / "first.gpkg").document) == states[-1]
    assert panel.workbench.progress.trees.text() == "Accepted: 2 · Proposed: 5 · Rejected: 0"


def test_trees_are_judged_by_click_by_key_and_by_view(start, hand):
    review = start()
    hand.click(5, 5)
    hand.right_click(12, 5)
    hand.hover(5, 30)
    hand.press("Delete")
    assert statuses(review) == {"accepted": 1, "rejected": 2, "proposed": 2}

    hand.look_at(0, 0, 31, 33)
    hand.press("V")
    assert statuses(review) == {"accepted": 2, "rejected": 2, "proposed": 1}
    assert crown_at(review, hand, 35, 30).status == "proposed"


def test_a_selection_takes_a_class_in_one_step(start, hand):
    review = start()
    review.class_name = "épicéa"
    hand.drag((1, 1), (16, 9))
    hand.press("C")
    assert +review.tally.classes == {"épicéa": 2, "tree": 3}
    hand.undo()
    assert +review.tally.classes == {"tree": 5}


def test_a_point_counts_a_tree_once_and_only_on_the_image(start, hand):
    review = start()
    hand.press("P")
    for place in [(20, 20), (20.1, 20), (5, 5), (-1, 20)]:
        hand.click(*place)

    (point,) = review.document.points.getFeatures()
    assert point.geometry().distance(hand.spot(20, 20)) < 0.1
    assert point["origin"] == "person"
    assert statuses(review) == {"accepted": 2, "proposed": 4}
    assert "outside the image" in review.answers[-1]

    hand.press("D")
    hand.drag((18, 18), (22, 18), (22, 22), (18, 22))
    assert statuses(review) == {"accepted": 2, "proposed": 4}
    assert review.document.points.featureCount() == 0


def test_a_drawn_crown_stops_at_its_neighbour_and_rejects_what_it_covers(start, hand):
    review = start()
    hand.press("D")
    hand.drag((1, 1), (11, 1), (11, 9), (1, 9), (1, 2))

    drawn, neighbour = crown_at(review, hand, 5, 5), crown_at(review, hand, 10.5, 5)
    assert drawn.feature["origin"] == "person"
    assert drawn.geometry.intersection(neighbour.geometry).area() < 1e-6
    assert statuses(review) == {"accepted": 1, "rejected": 1, "proposed": 4}


def test_boxes_stay_boxes(start, hand):
    review = start()
    hand.press("D")
    hand.drag((16, 16), (24, 16.2), (23.9, 20.2), (15.9, 20))
    hand.press("S")
    hand.drag((19, 15), (21, 21))
    assert crown_at(review, hand, 17, 18).geometry.isAxisParallelRectangle(1e-6)
    hand.press("M")
    hand.drag((17, 18), (23, 18))
    whole = crown_at(review, hand, 20, 18).geometry
    assert whole.isAxisParallelRectangle(1e-6)
    assert whole.area() == pytest.approx(8.1 * 4.2, rel=0.05)


@pytest.mark.parametrize("tool", "SMR")
def test_a_gesture_that_misses_says_why_and_leaves_no_step(start, hand, tool):
    review = start()
    hand.press(tool)
    hand.drag((-1.8, 10), (-0.5, 20))
    assert review.answers[-1].startswith("Drag")
    assert not any(layer.undoStack().count() for layer in review.document.layers)


def test_qgis_editing_tools_keep_their_keys_and_mark_what_they_touch(start, hand):
    review = start()
    crowns, crown = review.document.crowns, crown_at(review, hand, 5, 5)
    hand.canvas.setMapTool(vertex_tool := QgsMapToolEdit(hand.canvas))
    hand.press("V J")
    assert hand.canvas.mapTool() is vertex_tool
    assert statuses(review) == {"proposed": 5}

    crowns.beginEditCommand("Moved vertex")
    crowns.changeGeometry(crown.fid, crown.geometry.buffer(0.5, 2))
    crowns.endEditCommand()
    assert crowns.getFeature(crown.fid)["touched"]


def test_a_failing_backend_loses_no_work_and_the_other_tools_go_on(start, hand, monkeypatch, wait_until):
    review, errors = start(), []
    review.outliner.failed.connect(errors.append)
    hand.click(5, 5)
    monkeypatch.setenv("CROWNSIGHT_PYTHON", shutil.which("false"))
    hand.press("A")
    hand.click(20, 20)
    sam = hand.canvas.mapTool()
    wait_until(lambda: not sam.is_busy)
    assert errors[0].kind == "crashed"

    hand.press("J")
    hand.click(12, 5)
    assert statuses(review) == {"accepted": 2, "proposed": 3}
