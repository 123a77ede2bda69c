from crownsight_qgis.plugin.dock.handover import FILLED_IN, hand_over
from crownsight_qgis.plugin.dock.inputs import Inputs
from crownsight_qgis.plugin.dock.memory import recall
from crownsight_qgis.plugin.dock.outputs import fresh_stem
from crownsight_qgis.plugin.dock.runner import Run, algorithm_named


def inputs_for(canvas, job="count"):
    inputs = Inputs(canvas)
    inputs.serve(algorithm_named(job))
    return inputs


def test_likely_layers_are_preselected(algorithms, qgis_canvas, forest, add_raster, add_strips):
    image, stands = add_raster(forest.image), add_strips("Stands 2026", (0, 40))
    surface, terrain = add_raster(forest.chm, "odm_dsm"), add_raster(forest.chm, "odm_dtm")
    add_strips("roads", (0, 5))
    add_strips("stands elsewhere", (5000, 5040))
    expected = {"INPUT": image.id(), "ZONES": stands.id()}
    inputs = inputs_for(qgis_canvas)
    assert inputs.parameters() == expected | {"DSM": surface.id(), "DTM": terrain.id()}
    heights = add_raster(forest.chm, "CHM")
    inputs.refresh()
    assert inputs.parameters() == expected | {"CHM": heights.id()}
    assert abs(inputs.pixel_m() - 0.1) < 0.001
    assert abs(inputs.hectares() - forest.area_ha) < 0.001


def test_choices_are_saved_with_the_project(algorithms, qgis_canvas, project, forest, add_raster, tmp_path):
    first, _, _ = add_raster(forest.image), add_raster(forest.image, "newer"), add_raster(forest.chm)
    inputs, chosen = inputs_for(qgis_canvas), first.id()
    inputs.imagery.choose(chosen)
    inputs.heights.widget.setCurrentIndex(0)
    inputs.heights.widget.activated.emit(0)
    project.write(str(tmp_path / "forest.qgz"))
    project.clear()
    project.read(str(tmp_path / "forest.qgz"))
    assert inputs_for(qgis_canvas).parameters() == {"INPUT": chosen}
    project.removeMapLayer(chosen)
    assert inputs_for(qgis_canvas).imagery.layer().name() == "newer"


def test_no_run_gets_the_name_of_earlier_files(tmp_path):
    (tmp_path / "Forêt_a_b_count_1_zones.gpkg").touch()
    assert fresh_stem(tmp_path, "../forêt a:b_count") == tmp_path / "forêt_a_b_count_2"


def test_a_new_inventory_drops_what_was_made_from_the_old_one(algorithms):
    def finish(job, output):
        hand_over(Run(algorithm_named(job), {}, print, outputs={"OUTPUT": output}), [])

    finish("inventory", "first")
    finish("stand_table", "corrected.gpkg")
    assert (recall("report/INPUT"), recall("report/TABLE")) == ("first", "corrected.gpkg")
    finish("inventory", "second")
    assert (recall("report/INPUT"), recall("report/TABLE")) == ("second", None)
    for job, name in (key.split("/") for key in FILLED_IN):
        assert algorithm_named(job).parameterDefinition(name) is not None
