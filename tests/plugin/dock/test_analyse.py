from pathlib import Path

import pytest
from crownsight_qgis.plugin.dock.form import is_optional
from qgis.core import QgsApplication, QgsRectangle


def trees_in(page):
    return int(page.result.headline.text().rpartition(" ")[2])


def test_a_count_adds_a_styled_layer_on_top_and_a_preview_keeps_nothing(
    panel, press, wait_until, project, forest, add_raster, qgis_canvas, tmp_path
):
    page, image = panel.analyse, add_raster(forest.image)
    page.job.choose("count")
    page.picker.form.fields["count"].choose("green")
    wait_until(page.picker.note.text)
    assert "green suits pixels of up to 30\N{NO-BREAK SPACE}cm" in page.picker.note.text()
    assert "0.16 ha will take about" in page.picker.note.text()

    qgis_canvas.setDestinationCrs(image.crs())
    qgis_canvas.setExtent(QgsRectangle(*forest.bounds).scaled(0.4))
    press(page, page.preview_button)
    assert 0 < trees_in(page) < forest.trees
    assert not (tmp_path / "Crownsight").exists()

    press(page, page.run_button)
    assert trees_in(page) == pytest.approx(forest.trees, abs=1)
    group, _ = project.layerTreeRoot().children()
    density = group.children()[0].layer()
    assert (group.name(), density.name()) == ("Count trees 1", "Tree density")
    assert Path(density.source()) == tmp_path / "Crownsight" / "forest_count_1.tif"
    assert "trees/ha" in density.renderer().legendSymbologyItems()[-1][0]


def test_only_the_selected_stands_are_counted(panel, press, forest, add_raster, add_strips, messages):
    page, _, stands = panel.analyse, add_raster(forest.image), add_strips("stands", (0, 10), (10, 30), (30, 40))
    panel.use_model("green_boxes")
    page.inputs.area.choose("selection")
    press(page, page.run_button)
    assert messages() == ["Choose a layer of stands, and select some of them on the map."]
    stands.selectByIds([1, 3])
    press(page, page.run_button)
    assert trees_in(page) == sum(not 10 < x - forest.bounds[0] < 30 for x, _ in forest.tops)
    assert messages() == []


def test_a_refusal_names_its_cure_and_a_cancel_leaves_nothing(
    panel, press, wait_until, forest, add_raster, messages, tmp_path
):
    page, _ = panel.analyse, add_raster(forest.image)
    panel.use_model("green")
    page.run_button.click()
    assert not page.run_button.isVisible()
    press(page, page.runner.cancel_button)
    assert (page.problem.text(), messages()) == ("Cancelled.", [])
    assert not any((tmp_path / "Crownsight").iterdir())

    page.inputs.imagery.choose(add_raster(forest.image, "<b>odd</b>").id())
    page.saving.fields["folder"].choose(f"{forest.image}/<i>")
    press(page, page.run_button)
    assert "&lt;i&gt;" in messages()[0]
    assert page.problem.text().endswith("Choose another folder.")


def test_seedlings_never_run_on_a_tree_model(panel, wait_until, forest, add_raster):
    page, _ = panel.analyse, add_raster(forest.image)
    page.job.choose("detect")
    page.form.fields["TARGET"].choose(1)
    assert not page.run_button.isEnabled()
    assert not page.preview_button.isEnabled()
    page.mark_button.click()
    wait_until(lambda: panel.review.tools.path)
    assert panel.tabs.currentWidget() is panel.review
    assert panel.review.tools.imagery == [Path(forest.image)]


def test_every_job_has_a_form_that_fits_and_asks_for_all_it_needs(panel):
    page, offered = panel.analyse, set()
    for place in range(page.job.widget.count()):
        page.job.widget.setCurrentIndex(place)
        page.job.widget.activated.emit(place)
        offered.add(page.algorithm.name())
        needed = {
            definition.name()
            for definition in page.algorithm.parameterDefinitions()
            if not (is_optional(definition) or definition.isDestination()) and definition.defaultValue() is None
        }
        assert needed <= {*page.form.fields, *(page.inputs.fields if page.inputs.isVisible() else ())}
        assert panel.minimumSizeHint().height() < 500
        assert page.choices.minimumSizeHint().width() < panel.parent().minimumWidth()
    provider = QgsApplication.processingRegistry().providerById("crownsight")
    assert offered == {found.name() for found in provider.algorithms() if found.groupId() in ("analyse", "report")}
