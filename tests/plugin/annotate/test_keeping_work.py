"""Crashes, saving, second runs and the panel's life: a person's work is never lost, altered or doubled."""

import random
from collections import Counter
from pathlib import Path

import pytest
from crownsight_qgis.plugin.annotate.layers import open_table
from crownsight_qgis.plugin.annotate.merging import merge_proposals
from qgis.core import QgsProcessing, QgsProcessingUtils
from qgis.PyQt.QtCore import QCoreApplication, QLockFile


def correct(hand):
    """Edits of each kind: changed, added and deleted features, on three layers."""
    hand.click(5, 5)
    hand.press("M")
    hand.drag((30, 30), (34, 30))
    hand.press("S")
    hand.drag((12, 2), (12, 8))
    hand.press("P")
    hand.click(20, 20)
    hand.click(24, 20)
    hand.undo()
    hand.press("R")
    hand.drag((1, 1), (20, 10))


def test_unsaved_work_survives_one_crash_after_another(start, hand, contents, files):
    review = start()
    saved = contents(review.document)
    correct(hand)
    worked = contents(review.document)
    with (files / "first.gpkg.crowns.unsaved").open("a") as journal:
        journal.write('{"file": "cut sho')

    review = start()
    assert contents(review.document) == saved
    assert review.document.recover() == 7
    assert contents(review.document) == worked

    hand.right_click(5, 30)
    worked = contents(review.document)
    review = start()
    review.document.recover()
    assert contents(review.document) == worked


@pytest.mark.parametrize("seed", range(2))
def test_any_gestures_can_be_undone_in_order_and_survive_a_crash(start, hand, contents, seed):
    review, chance = start(), random.Random(seed)
    states = [contents(review.document)]
    for _ in range(60):
        hand.look_at(-2, -2, 42, 42)
        places = [(chance.uniform(0, 16), chance.uniform(0, 10)) for _ in range(chance.choice([1, 2, 4]))]
        if (key := chance.choice([*"JDDSSMPR", "Return", "undo", "undo", "save"])) == "undo":
            hand.undo()
            states = states[:-1] or states
        elif key == "save":
            assert review.document.save()
            states = states[-1:]
        else:
            steps = sum(layer.undoStack().index() for layer in review.document.layers)
            hand.press(f"Escape {key}" if key != "Return" else key)
            if key != "Return":
                hand.drag(*places)
            if sum(layer.undoStack().index() for layer in review.document.layers) > steps:
                states.append(contents(review.document))
            hand.canvas.mapTool().cancel()
        assert contents(review.document) == states[-1]
        trees = [*review.document.crowns.getFeatures(), *review.document.points.getFeatures()]
        assert +review.tally.statuses == Counter(tree["status"] for tree in trees)
        assert all(tree.geometry().isGeosValid() and not tree.geometry().isMultipart() for tree in trees)

    review = start()
    review.document.recover()
    assert contents(review.document) == states[-1]


def test_a_crash_just_after_saving_doubles_nothing(start, hand, contents, files):
    review = start()
    correct(hand)
    worked, journals = contents(review.document), {path: path.read_bytes() for path in files.glob("*.unsaved")}
    assert review.document.save()
    for path, content in journals.items():
        path.write_bytes(content)

    review = start()
    assert review.document.recover() == 0
    assert contents(review.document) == worked
    assert not list(files.glob("*.unsaved"))


def test_qgis_saves_all_layers_with_one(start, hand, contents):
    review = start()
    correct(hand)
    worked, counts = contents(review.document), +review.tally.statuses
    review.document.areas.commitChanges()
    QCoreApplication.processEvents()
    assert +review.tally.statuses == counts
    assert contents(start().document) == worked


def test_ground_whose_corrections_were_discarded_is_not_reviewed(start, hand):
    review = start()
    correct(hand)
    review.document.crowns.rollBack()
    assert review.tally.reviewed_ha == 0

    review = start()
    assert review.document.recover() == 1
    assert +review.tally.statuses == {"proposed": 5, "accepted": 1}


def test_a_second_run_replaces_only_what_nobody_touched(start, hand, contents, files):
    elsewhere = open_table(files / "first.gpkg", "crowns")
    elsewhere.startEditing()
    elsewhere.changeGeometry(3, elsewhere.getFeature(3).geometry().buffer(0.2, 2))
    assert elsewhere.commitChanges()
    review = start()
    hand.click(5, 5)
    hand.right_click(12, 5)
    hand.press("R")
    hand.drag((25, 2), (38, 14))
    before = contents(review.document)

    for _ in range(2):
        assert merge_proposals(review.document, files / "second.gpkg") == 3
        assert +review.tally.statuses == {"accepted": 1, "rejected": 1, "proposed": 4}
        assert len(set(before) - set(contents(review.document))) == 2
    for place, origin in [((5, 30), "first.gpkg"), ((30, 30), "second.gpkg"), ((14, 34), "second.gpkg")]:
        assert review.document.tree_at(hand.place(*place), 0.1).feature["origin"] == origin
    hand.undo()
    hand.undo()
    assert contents(review.document) == before


def test_a_project_brings_back_its_review_with_the_unsaved_edits(
    panel, open_in_panel, hand, files, project, contents, wait_until
):
    review = open_in_panel(files / "first.gpkg")
    correct(hand)
    worked, layers = contents(review.document), project.count()
    project.write(str(files / "survey.qgs"))
    project.clear()
    assert panel.path is None
    assert hand.canvas.mapTool() is None

    project.read(str(files / "survey.qgs"))
    wait_until(lambda: panel.review)
    assert contents(panel.review.document) == worked
    assert project.count() == layers
    assert hand.canvas.mapTool() is None
    assert panel.workbench.answer.text() == "Recovered unsaved edits: 7"


def test_a_file_that_cannot_be_reviewed_is_refused_with_the_cure(panel, files, forest, project, wait_until):
    lock = QLockFile(str(files / "first.gpkg.lock"))
    assert lock.tryLock(0)
    for path, cure in [(files / "first.gpkg", "Close it there"), (forest.labels, "Make one with")]:
        panel.open(path)
        wait_until(panel.problem.text)
        assert cure in panel.problem.text()
        assert (panel.path, project.count()) == (None, 0)


def test_a_detectors_result_is_reviewed_and_exported(run, panel, open_in_panel, hand, forest, green_detector, tmp_path):
    found = run("detect", INPUT=forest.image, MODEL=green_detector, OUTPUT=tmp_path / "trees.gpkg")["OUTPUT"]
    labels = run("review", INPUT=forest.image, TREES=found, OUTPUT=QgsProcessing.TEMPORARY_OUTPUT)["OUTPUT"]
    assert not Path(labels).is_relative_to(QgsProcessingUtils.tempFolder())

    review = open_in_panel(labels)
    assert +review.tally.statuses == {"proposed": forest.trees}
    assert {crown["origin"] for crown in review.document.crowns.getFeatures()} == {"green_boxes"}
    hand.press("N Return Return Return Return")
    assert panel.save()
    assert run("export_labels", INPUT=labels, OUTPUT=tmp_path / "coco.zip")["TREES"] == forest.trees
