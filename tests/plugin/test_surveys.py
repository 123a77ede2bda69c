import json
import shutil
from pathlib import Path

import pytest
from qgis.core import QgsProcessingException, QgsProject, QgsVectorLayer


@pytest.fixture(scope="module")
def made(tmp_path_factory, in_backend):
    folder = tmp_path_factory.mktemp("made")
    in_backend("import sys, pathlib, support.checks; support.checks.make_inventory(pathlib.Path(sys.argv[1]))", folder)
    return folder


@pytest.fixture
def inventory(made, tmp_path):
    return shutil.copytree(made / "inventory", tmp_path / "inventory")


def page_texts(layout, page):
    atlas = layout.atlas()
    atlas.beginRender()
    atlas.seekTo(page)
    texts = {item.id(): item.currentText() for item in layout.items() if hasattr(item, "currentText")}
    extent = layout.itemById("map").extent()
    atlas.endRender()
    return texts, extent


def test_regeneration_loads_labelled_stands_and_the_ground_to_replant(run, project, made):
    seedlings = QgsVectorLayer(str(made / "forest.geojson"))
    seedlings.setSubsetString("FID < 120")
    outputs = dict.fromkeys(("OUTPUT", "REPLANT"), "TEMPORARY_OUTPUT")
    result = run(
        "regeneration", True, INPUT=seedlings, ZONES=made / "stands.geojson", SPACING=4, ROW_SPACING=8, **outputs
    )

    assert result["SURVIVAL"] == pytest.approx(120 / 300, abs=0.001)
    [stands], [replant] = (project.mapLayersByName(name) for name in ("Regeneration", "Ground to replant"))
    assert stands.labelsEnabled()
    assert sum(patch["area_ha"] for patch in replant.getFeatures()) == pytest.approx(result["REPLANT_HA"], abs=1e-4)


def test_a_check_reaches_the_report_with_the_equations(run, project, inventory, tmp_path):
    checks = run(
        "check_plots", INPUT=inventory, STRATA="type", PLOTS=6, POINTS=0, BLIND=True, SEED=0, OUTPUT=tmp_path / "c.gpkg"
    )
    areas = QgsVectorLayer(f"{checks['OUTPUT']}|layername=areas")
    reviewed = {areas.fields().indexOf("reviewed"): True}
    assert areas.dataProvider().changeAttributeValues(dict.fromkeys(areas.allFeatureIds(), reviewed))
    result = run("accuracy", INPUT=inventory, CHECKS=checks["OUTPUT"])
    assert result["TREES_LOW"] == 0 < result["TREES_HIGH"]

    tables = {"TREES": f"{inventory}/trees.gpkg|layername=trees", "STANDS": f"{inventory}/stands.gpkg|layername=stands"}
    solved = run("equations", **tables, VOLUME="1000", OUTPUT="TEMPORARY_OUTPUT")["OUTPUT"]
    written = run(
        "report", INPUT=inventory, EQUATIONS=solved, OUTPUT="TEMPORARY_OUTPUT", SPREADSHEET=tmp_path / "t.xlsx"
    )
    page, first = Path(written["OUTPUT"]).read_text(encoding="utf-8"), next(solved.getFeatures())
    assert "Corrected by 6 check plots" in page
    assert f"<td>{first['trees_detected'] * 1000:,.0f}</td>" in page
    assert next(QgsVectorLayer(written["SPREADSHEET"]).getFeatures())["volume_m3"] == first["volume_m3"]


def test_the_atlas_has_a_page_for_each_stand_and_survives_saving(run, project, inventory, tmp_path):
    table = QgsVectorLayer(f"{inventory}/stands.gpkg|layername=stands")
    table.dataProvider().changeAttributeValues({3: {table.fields().indexOf("flags"): "partly_imaged, counts_disagree"}})
    result = run("atlas", INPUT=inventory, TITLE="Sale [% 1 + 1 %]", OUTPUT=tmp_path / "atlas.pdf")
    assert result["PAGES"] == (tmp_path / "atlas.pdf").read_bytes().count(b"/Type /Page\n") == 3

    project.write(str(tmp_path / "project.qgz"))
    reopened = QgsProject()
    reopened.read(str(tmp_path / "project.qgz"))
    layout = reopened.layoutManager().layoutByName(result["LAYOUT"])
    for page, stand in enumerate(table.getFeatures()):
        texts, extent = page_texts(layout, page)
        assert (texts["title"], texts["stand"]) == ("Sale [% 1 + 1 %]", f"Stand {page + 1} · {stand['name']}")
        assert (texts["name 4"], texts["figure 4"].strip()) == ("Visible trees", f"{stand['trees']:.0f}")
        assert extent.center().distance(stand.geometry().centroid().asPoint()) < 0.1
        assert texts["flags"].count(".") == (3 if page == 2 else 0)


def test_the_atlas_without_its_orthophoto_and_with_bad_input(run, project, inventory, made):
    record = json.loads((inventory / "inventory.json").read_text())
    record["inputs"]["image"] = [str(inventory / "gone.tif")]
    (inventory / "inventory.json").write_text(json.dumps(record))
    first, second = (run("atlas", INPUT=inventory)["LAYOUT"] for _ in range(2))
    assert second == f"{first} 2"
    assert project.layoutManager().layoutByName(first).itemById("map").layers()[-1].name() == "Canopy mask"

    layers = project.count()
    for message, given in {
        "no readable inventory": {"INPUT": made},
        "have no field": {"INPUT": inventory, "NAME_FIELD": "owner"},
        "not a Crownsight stand table": {"INPUT": inventory, "TABLE": made / "stands.geojson"},
    }.items():
        with pytest.raises(QgsProcessingException, match=message):
            run("atlas", **given)
    assert project.count() == layers
