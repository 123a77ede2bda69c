import json
import shutil

import numpy as np
import pytest
import shapely
from rasterio.crs import CRS
from rasterio.warp import transform
from scipy import stats

import crownsight
from crownsight.errors import InputError
from crownsight.geo.vectors import Features, read_features, write_features
from crownsight.labels.annotations import read_annotations, read_reviewed
from crownsight.labels.reading import read_labels
from crownsight.survey.trained import ground_in_degrees
from support.annotations import box_m, make_annotations
from support.checks import edit, make_inventory, review_checks
from support.forests import write_geojson

NET_HA = 120 * 76 / 10_000


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return make_inventory(tmp_path_factory.mktemp("made"), answer="detections")


@pytest.fixture
def woods(made):
    return made[0]


@pytest.fixture
def inventory(made, tmp_path):
    return shutil.copytree(made[1], tmp_path / "inventory")


@pytest.fixture
def checks(tmp_path):
    return tmp_path / "checks.gpkg"


@pytest.fixture
def hidden(woods):
    """40 trees that the model cannot see, off the road."""
    return np.random.default_rng(5).uniform((0, 0), (120, 75), (40, 2)) + woods.bounds[:2]


def test_the_draw_is_stratified_repeatable_and_on_net_ground(woods, inventory, checks, tmp_path):
    summary = crownsight.check_plots(inventory, checks, strata="TYPE", plots=9, points=30)
    again = crownsight.check_plots(
        inventory, tmp_path / "again.gpkg", strata="type", plots=9, points=30, seed=summary["seed"], blind=True
    )

    file, other = read_annotations(checks), read_annotations(again["output"])
    assert shapely.equals(file.check_plots.geometries, other.check_plots.geometries).all()
    oak, net = box_m(woods, 40, 0, 80, 76).buffer(0.01), box_m(woods, 0, 0, 120, 76).buffer(0.01)
    plots = read_features(checks, "drawn_plots").geometries
    assert (oak.contains(plots).sum(), oak.contains(file.cover_points.geometries).sum()) == (3, 10)
    assert net.contains(plots).all()
    assert shapely.union_all(plots).area == pytest.approx(shapely.area(plots).sum())
    assert len(file.trees("proposed")) == shapely.contains_xy(shapely.union_all(plots), woods.tops).sum()
    assert len(other.crowns) == 0


def test_reviewing_all_the_ground_gives_the_true_total(woods, inventory, checks, hidden):
    drawn = crownsight.check_plots(inventory, checks, plots=100, points=0, seed=0)
    review_checks(checks, woods, hidden)
    result = crownsight.accuracy(inventory, checks=checks)

    seen = np.sum(woods.tops[:, 1] < woods.bounds[3] - 4)
    assert "all of it" in drawn["notes"][0]
    assert result["trees"] == seen
    assert [result[key] for key in ("corrected_trees", "trees_low", "trees_high")] == pytest.approx([seen + 40] * 3)
    assert result["bias_share"] == pytest.approx(-40 / (seen + 40))


def test_the_estimate_and_its_interval_against_the_textbook(woods, inventory, checks, hidden):
    crownsight.check_plots(inventory, checks, plots=12, points=0, seed=1)
    review_checks(checks, woods, hidden, plots=10)
    result = crownsight.accuracy(inventory, checks=checks)

    plots = read_features(checks, "drawn_plots").geometries[:10]
    missed = np.array([shapely.contains_xy(plot, hidden).sum() for plot in plots])
    margin = stats.t.ppf(0.975, 9) * 24 * np.sqrt((1 - 10 / 24) * (missed.var(ddof=1) / 10 + 1 / 10**2))
    total = result["trees"] + 24 * missed.mean()
    assert [result[key] for key in ("trees_low", "corrected_trees", "trees_high")] == pytest.approx(
        [total - margin, total, total + margin]
    )
    errors = [-missed.mean(), missed.mean(), np.sqrt(np.mean(missed**2))]
    assert [result[f"plot_{key}"] for key in ("bias", "mae", "rmse")] == pytest.approx(errors)
    assert result["plot_mean_count"] == np.mean(
        [shapely.contains_xy(plot, np.vstack([woods.tops, hidden])).sum() for plot in plots]
    )
    assert "2 of 12 check plots are not finished" in result["notes"][0]
    assert len(json.loads((inventory / "accuracy.json").read_text())["plot_counts"]) == 10


def test_cover_points_correct_the_cover(woods, inventory, checks):
    crownsight.check_plots(inventory, checks, plots=0, points=400, strata="type", seed=2)
    crowns = shapely.union_all(shapely.buffer(shapely.points(woods.tops), woods.radii_m))
    truth = crowns.union(box_m(woods, 0, 0, 30, 80)).intersection(box_m(woods, 0, 0, 120, 76))
    review_checks(checks, woods, canopy=truth)
    result = crownsight.accuracy(inventory, checks=checks)

    assert result["canopy_cover"] < result["cover_low"] < truth.area / 10_000 / NET_HA < result["cover_high"]
    assert result["cover_high"] - result["cover_low"] < 0.09
    assert result["point_agreement"] == pytest.approx(
        1 - (result["corrected_cover"] - result["canopy_cover"]), abs=0.03
    )


def test_check_plots_never_train_and_chosen_patches_never_check(woods, inventory, checks, hidden):
    crownsight.check_plots(inventory, checks, plots=6, points=0, seed=3)
    review_checks(checks, woods, hidden)
    before = crownsight.accuracy(inventory, checks=checks)
    assert len(read_reviewed(checks).ground) == 0

    everywhere = Features(np.array([shapely.box(*woods.bounds)] * 3), crs=CRS.from_string(woods.crs))
    purposes = {"purpose": np.array(["uncertain", "training", "uncertain"], object), "reviewed": np.ones(3, bool)}
    write_features(checks, everywhere.with_fields(purposes), "areas", "Polygon", append=True)
    plots = shapely.union_all(read_features(checks, "drawn_plots").geometries)
    assert shapely.union_all(read_reviewed(checks).ground).intersection(plots).area < 1e-6
    edit(checks, "UPDATE areas SET purpose = 'check' WHERE fid = (SELECT max(fid) FROM areas)")
    after = crownsight.accuracy(inventory, checks=checks, overwrite=True)
    assert (after["plots"], after["corrected_trees"]) == (6, before["corrected_trees"])


def test_ground_used_in_training_is_never_drawn_and_never_counts(woods, inventory, checks, tmp_path, hidden):
    west = box_m(woods, 0, 0, 60, 80)
    labels = make_annotations(tmp_path / "labels.gpkg", woods, areas=[(west, "training", True)])
    crownsight.check_plots(inventory, checks, plots=100, points=0, seed=0)
    review_checks(checks, woods, hidden)
    named = crownsight.accuracy(inventory, checks=checks, training=labels)

    record = json.loads((inventory / "inventory.json").read_text())
    elsewhere = shapely.box(170, -40, 171, -39).wkt
    record["models"]["detector"]["card"]["training"]["ground"] = [elsewhere, *ground_in_degrees(read_labels(labels))]
    (inventory / "inventory.json").write_text(json.dumps(record))
    remembered = crownsight.accuracy(inventory, checks=checks, overwrite=True)
    for result in (named, remembered):
        assert result["notes"][0] == "12 of 24 check plots are on ground used in training, and do not count."
        assert result["corrected_trees"] == pytest.approx(result["trees"] + np.sum(~shapely.contains_xy(west, hidden)))

    crownsight.check_plots(inventory, checks, plots=100, points=50, seed=0, overwrite=True)
    file = read_annotations(checks)
    assert not west.buffer(-0.05).intersects(np.append(file.check_plots.geometries, file.cover_points.geometries)).any()


def test_accepting_every_proposal_does_not_prove_a_perfect_model(woods, inventory, checks):
    crownsight.check_plots(inventory, checks, plots=8, points=0, seed=0)
    review_checks(checks, woods)
    result = crownsight.accuracy(inventory, checks=checks)
    assert result["trees_low"] < result["corrected_trees"] == result["trees"] < result["trees_high"]
    assert "drawn blind" in result["notes"][-1]


def test_the_density_count_is_checked_when_it_is_the_answer(woods, inventory, checks):
    record = json.loads((inventory / "inventory.json").read_text())
    true_total, record["count_source"] = record["totals"]["trees"], "density"
    record["totals"]["trees"] = record["totals"]["trees_density"]
    (inventory / "inventory.json").write_text(json.dumps(record))
    crownsight.check_plots(inventory, checks, plots=100, points=0, seed=0)
    review_checks(checks, woods)
    result = crownsight.accuracy(inventory, checks=checks)
    assert result["plot_mae"] > 0.1
    assert result["corrected_trees"] == pytest.approx(true_total, abs=0.1)


@pytest.fixture
def crew(woods, hidden):
    """Six plots' x, y, radius and count, and the total that they give by hand."""
    middles = np.array([(x, y) for x in (20, 60, 100) for y in (20, 55)]) + np.array(woods.bounds[:2])
    radii_m = np.array([10, 12.5, 10, 12.5, 10, 12.5])
    seen, missed = (
        (np.linalg.norm(trees - middles[:, None], axis=2) < radii_m[:, None]).sum(axis=1)
        for trees in (woods.tops, hidden)
    )
    correction = np.mean(missed / (np.pi * radii_m**2)) * NET_HA * 10_000
    return list(zip(*middles.T.tolist(), radii_m.tolist(), (seen + missed).tolist(), strict=True)), correction


def lines(rows, mark=","):
    return "".join(mark.join(map(str, row)) + "\n" for row in rows)


def test_field_plots_in_the_forms_that_crews_save(woods, inventory, crew, tmp_path):
    rows, correction = crew
    x, y, radii_m, counts = map(list, zip(*rows, strict=True))
    degrees = transform(woods.crs, "EPSG:4326", x, y)
    texts = {
        "plain.csv": "x,y,radius,count\n" + lines(rows),
        "excel.csv": "\ufeffSurvey;;;\n\nEasting;Northing;Radius (m);Trees\n"
        + lines(rows, ";").replace(".", ",")
        + ";;;55\n",
        "gps.txt": "lat\tlon\tradius_ft\tstems\n"
        + lines(zip(*degrees[::-1], np.divide(radii_m, 0.3048), counts, strict=True), "\t"),
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    write_geojson(tmp_path / "layer.geojson", shapely.points(*degrees), "EPSG:4326", Radius=radii_m, Count=counts)
    columns = dict(zip(("x", "y", "radius", "count"), map(np.array, (x, y, radii_m, counts)), strict=True))
    write_features(tmp_path / "book.xlsx", Features(np.full(6, None), columns), "plots", "Unknown")

    for name in (*texts, "layer.geojson", "book.xlsx"):
        result = crownsight.accuracy(inventory, field_plots=tmp_path / name, overwrite=True)
        assert result["corrected_trees"] - result["trees"] == pytest.approx(correction, rel=0.002), name
    stratified = crownsight.accuracy(inventory, field_plots=tmp_path / "plain.csv", strata="type", overwrite=True)
    assert [(one["stratum"], one["plots"]) for one in stratified["strata"]] == [("oak", 2), ("pine", 4)]


def test_field_plots_off_the_imagery_do_not_count(woods, inventory, crew, tmp_path):
    left, bottom = woods.bounds[:2]
    rows = [*crew[0], (left + 2, bottom + 30, 10, 99), (left - 50, bottom, 10, 99)]
    (tmp_path / "plots.csv").write_text("x,y,radius,count\n" + lines(rows))
    result = crownsight.accuracy(inventory, field_plots=tmp_path / "plots.csv")
    assert result["plots"] == 6
    assert result["notes"][0].endswith("do not count: 7, 8.")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no field 'count'"),
        ("x,y,radius,number\n1,2,3,4", "--count-field"),
        ("x,y,count\n1,2,4", "--radius"),
        ("plot,x,y,radius,count\nA7,1,2,10,", "plot “A7” .* Write 0"),
        ("x,y,radius,count\n1,2,400,4", "no radius from 1 to 100 m"),
        ("x,y,radius,count\n1,,10,4", "no centre"),
        ("x,y,radius,count\n1,2,10,4\n1,2,10,6", "same centre"),
        ("x,y,radius,count\n1,2,12,5,4", "longer than its header"),
        ("x,y,radius,count\n1,2,10 m,4", "'10 m' in row 1"),
        ("x,y,radius,count\n-81,29.8,10,4", "name their CRS"),
    ],
)
def test_bad_field_plots_are_refused(inventory, tmp_path, text, message):
    (tmp_path / "plots.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        crownsight.accuracy(inventory, field_plots=tmp_path / "plots.csv")
    assert not (inventory / "accuracy.json").exists()


def test_what_cannot_give_an_honest_estimate_is_refused(woods, inventory, checks, tmp_path):
    with pytest.raises(InputError, match="--plots must be at least 6"):
        crownsight.check_plots(inventory, checks, strata="name", plots=5)
    chosen = make_annotations(tmp_path / "labels.gpkg", woods, areas=[(box_m(woods, 0, 0, 20, 20), "uncertain", True)])
    with pytest.raises(InputError, match="no random draw"):
        crownsight.accuracy(inventory, checks=chosen)

    crownsight.check_plots(inventory, checks, strata="type", plots=8, points=0, seed=0)
    edit(checks, "UPDATE areas SET reviewed = 1")
    with pytest.raises(InputError, match="8 of 8 check plots are not finished"):
        crownsight.accuracy(inventory, checks=checks)
    edit(checks, "UPDATE areas SET reviewed = 0")
    review_checks(checks, woods, plots=3)
    with pytest.raises(InputError, match="these have fewer: pine"):
        crownsight.accuracy(inventory, checks=checks)

    edit(checks, "DELETE FROM strata WHERE stratum = 'pine'")
    with pytest.raises(InputError, match="other ground"):
        crownsight.accuracy(inventory, checks=checks)
    edit(inventory / "trees.gpkg", "DELETE FROM trees WHERE fid = 1")
    with pytest.raises(InputError, match=r"trees\.gpkg was edited"):
        crownsight.accuracy(inventory, checks=checks)
