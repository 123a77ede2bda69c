import base64
import csv
import io
import re
import shutil
import zipfile
from html.parser import HTMLParser

import numpy as np
import pytest
import rasterio
import shapely
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import crownsight
from crownsight.errors import InputError
from crownsight.geo.vectors import read_features
from crownsight.reporting.charts import histogram
from support.checks import edit, make_inventory, review_checks
from support.forests import GROUND_RGB, make_forest, write_geojson, write_raster
from support.inventories import write_green_models


class Page(HTMLParser):
    """What a browser would find: the elements, the text, and each table's rows."""

    def __init__(self, path):
        super().__init__()
        self.elements, self.text, self.tables, self._in_cell = [], "", [], False
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, name, attributes):
        self.elements.append((name, dict(attributes)))
        self._in_cell = name in ("td", "th")
        if name == "table":
            self.tables.append([])
        elif name == "tr":
            self.tables[-1].append([])
        elif self._in_cell:
            self.tables[-1][-1].append("")

    def handle_data(self, text):
        self.text += f"{text}|"
        if self._in_cell:
            self.tables[-1][-1][-1] += text

    def column(self, table, heading):
        return [row[self.tables[table][0].index(heading)] for row in self.tables[table][1:]]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return make_inventory(tmp_path_factory.mktemp("made"), answer="detections")


@pytest.fixture
def inventory(made, tmp_path):
    return shutil.copytree(made[1], tmp_path / "inventory")


@pytest.fixture
def write(inventory, tmp_path):
    def write_report(folder=inventory, **options):
        summary = crownsight.report(folder, tmp_path / "report.html", overwrite=True, **options)
        return Page(tmp_path / "report.html"), summary

    return write_report


def seen_by_stand(forest):
    seen = forest.tops[:, 1] < forest.bounds[3] - 4
    return seen, np.bincount((forest.tops[seen, 0] - forest.bounds[0]).astype(int) // 40)


def test_the_page_holds_the_forests_own_figures(made, write):
    forest, (page, summary) = made[0], write(fields=["TYPE"])
    seen, counts = seen_by_stand(forest)

    assert page.column(0, "Trees") == [*map(str, counts), str(seen.sum())]
    assert page.column(0, "Net (ha)") == ["0.30", "0.30", "0.30", "0.91"]
    assert page.column(2, "TYPE") == ["pine", "oak", "pine"]
    means = [float(mean) for mean in re.findall(rf"{seen.sum()} single trees, with a mean of ([\d.]+) m", page.text)]
    assert means == pytest.approx([forest.heights_m[seen].mean(), 2 * forest.radii_m[seen].mean()], rel=0.07)
    assert "It was not measured" in page.text
    assert (summary["checked"], summary["notes"]) == (False, [])


def test_the_page_stands_alone_and_users_text_stays_text(write, inventory):
    page, _ = write(title='</title><script>alert("x")</script>')

    assert page.column(0, "Stand")[:3] == ["1 · North <b>", "2 · =1+1", "3 · Épinière"]
    assert not {name for name, _ in page.elements} & {"script", "link", "iframe", "img", "a"}
    [photo] = [value for _, attributes in page.elements for key, value in attributes.items() if key in ("href", "src")]
    pixels = np.array(Image.open(io.BytesIO(base64.b64decode(photo.removeprefix("data:image/jpeg;base64,")))))
    assert np.median(pixels, axis=(0, 1)) == pytest.approx(np.subtract(GROUND_RGB, 10), abs=8)
    assert str(inventory.parent.parent) not in page.text


def test_the_maps_stands_lie_on_its_photo(write):
    page, _ = write()
    [photo] = [attributes for name, attributes in page.elements if name == "image"]
    [border] = [attributes["d"] for _, attributes in page.elements if attributes.get("class") == "border"]
    corners = np.array(re.findall(r"[\d.]+", border), float).reshape(-1, 2)
    place = [float(photo[key]) for key in ("x", "y", "width", "height")]
    assert [*corners.min(axis=0), *np.ptp(corners, axis=0)] == pytest.approx(place, abs=1)


def test_the_spreadsheets_hold_every_column_and_no_formula(made, write, inventory, tmp_path):
    for name in ("table.xlsx", "table.csv"):
        write(spreadsheet=tmp_path / name)
    table = read_features(inventory / "stands.gpkg").fields
    rows = list(csv.DictReader((tmp_path / "table.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert list(rows[0]) == list(table)
    assert [row["name"] for row in rows] == ["North <b>", "'=1+1", "Épinière"]
    assert [float(row["trees"]) for row in rows] == seen_by_stand(made[0])[1].tolist()
    with zipfile.ZipFile(tmp_path / "table.xlsx") as book:
        sheet, words = (book.read(f"xl/{part}.xml").decode() for part in ("worksheets/sheet1", "sharedStrings"))
    assert "<f>" not in sheet
    assert "<t>=1+1</t>" in words
    assert f"<v>{table['trees_per_ha'][0]}</v>" in sheet


def test_the_measured_accuracy_is_shown_only_with_its_own_inventory(made, write, inventory, tmp_path):
    crownsight.check_plots(inventory, tmp_path / "checks.gpkg", strata="type", plots=8, points=40, seed=0)
    review_checks(tmp_path / "checks.gpkg", made[0], made[0].tops[::5] + 1)
    result = crownsight.accuracy(inventory, checks=tmp_path / "checks.gpkg")
    page, _ = write()
    assert all(statement in page.text for statement in result["statements"])
    assert f"{result['corrected_trees']:.0f}|trees after checking" in page.text

    edit(inventory / "trees.gpkg", "DELETE FROM trees WHERE fid % 2 = 0")
    assert "Recompute it" in write()[1]["notes"][0]
    table = crownsight.stand_table(inventory, tmp_path / "table.gpkg", units="us")
    page, summary = write(table=table["output"])
    assert (page.column(0, "Trees")[-1], page.column(0, "Net (ac)")[-1]) == (str(table["trees"]), "2.26")
    assert "Height (ft)" in page.text
    assert "after checking" not in page.text
    assert "not of the recomputed table" in page.text

    record = inventory / "inventory.json"
    record.write_text(record.read_text().replace('"count_source": "detections"', '"count_source": "density"'))
    page, summary = write()
    assert "It was not measured" in page.text
    assert "another inventory" in summary["notes"][0]


def test_a_treeless_inventory_without_heights_or_its_photo_and_a_stand_off_the_image(write, tmp_path):
    forest = make_forest(tmp_path / "bare", trees=0, size_m=(20, 20))
    stand = shapely.box(*forest.bounds)
    zones = write_geojson(tmp_path / "zones.geojson", [stand, shapely.affinity.translate(stand, 5000), None])
    crownsight.inventory(forest.image, tmp_path / "none", zones=zones, **write_green_models(tmp_path))
    forest.image.unlink()
    page, summary = write(tmp_path / "none")

    assert page.column(0, "Trees") == ["0", "\N{EN DASH}", "\N{EN DASH}", "0"]
    assert "No tree has a measured height" in page.text
    assert "Stands with no imagery: |2.|" in page.text
    assert "no orthophoto" in summary["notes"][0]


@pytest.mark.parametrize("crs", [None, "EPSG:4326"])
def test_the_whole_path_without_a_georeference_and_in_degrees(forest, write, tmp_path, crs):
    with rasterio.open(forest.image) as source:
        place = rasterio.Affine(1.795e-6, 0, 10, 0, -0.8976e-6, 60) if crs else None
        image = write_raster(tmp_path / "photo.tif", source.read(), place, crs)
    crownsight.inventory(image, tmp_path / "other", gsd=None if crs else 0.1, **write_green_models(tmp_path))
    drawn = crownsight.check_plots(tmp_path / "other", tmp_path / "checks.gpkg", points=10, seed=0)
    review_checks(drawn["output"], forest)
    result = crownsight.accuracy(tmp_path / "other", checks=drawn["output"])
    page, _ = write(tmp_path / "other")

    assert (drawn["plots"], result["corrected_trees"]) == (4, 30)
    assert page.column(0, "Area (ha)") == ["0.16"]
    assert ("N ↑" in page.text) == bool(crs)


@given(st.lists(st.floats(0, 300), min_size=1, max_size=60))
def test_a_histogram_holds_every_tree_inside_its_frame(values):
    chart = histogram(np.array(values), "Height (m)")
    bars = np.array(re.findall(r'<rect x="(.*?)" y="(.*?)" width="(.*?)".*?: (\d+) trees', chart), float)
    assert bars[:, 3].sum() == len(values)
    assert (bars[:, 0] + bars[:, 2]).max() <= 340
    assert bars[:, 1].min() >= 19.9


def test_bad_input_is_refused_and_leaves_nothing(made, inventory, tmp_path):
    page = tmp_path / "out" / "report.html"
    for message, output, options in [
        ("extension .html", page.with_suffix(".pdf"), {}),
        (".xlsx or .csv", page, {"spreadsheet": page.with_suffix(".xls")}),
        ("no field 'owner'", page, {"name_field": "owner"}),
        ("no field 'age'", page, {"fields": ["age"]}),
        ("Cannot read", page, {"table": made[0].labels}),
        ("with equations", page, {"equations": inventory / "stands.gpkg"}),
        ("result of `crownsight accuracy`", page, {"accuracy": inventory / "inventory.json"}),
    ]:
        with pytest.raises(InputError, match=message):
            crownsight.report(inventory, output, **options)
    assert not list(page.parent.iterdir())
