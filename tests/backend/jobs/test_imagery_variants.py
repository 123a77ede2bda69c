"""However an orthophoto was saved, every job gives the answer of the clean file."""

import numpy as np
import pytest
import rasterio
import shapely

import crownsight
from crownsight.engine.scan import open_scan
from crownsight.geo.imagery import open_imagery
from crownsight.geo.vectors import read_features
from crownsight.progress import SILENT
from support.forests import CORNER, make_forest
from support.green_sam import write_green_sam
from support.variants import VARIANTS, Clean, Variant

REAL_PLOT = "neon/train/TEAK_052.tif"


@pytest.fixture(scope="module")
def small_forest(tmp_path_factory):
    return make_forest(tmp_path_factory.mktemp("forest"), size_m=(24, 18), trees=9)


@pytest.fixture(scope="module")
def green_sam(tmp_path_factory):
    return write_green_sam(tmp_path_factory.mktemp("sam"))


def run(job, variant, folder, model=None):
    output = folder / f"{job}.{'tif' if job == 'count' else 'gpkg'}"
    return getattr(crownsight, job)(variant.image, output, model=model, **variant.options)


def in_clean_pixels(variant, xy):
    return np.transpose(~variant.transform @ np.transpose(xy))


def centres(layer):
    return shapely.bounds(read_features(layer).geometries).reshape(-1, 2, 2).mean(axis=1)


def centre_of_mass(density):
    with rasterio.open(density) as raster:
        trees = np.nan_to_num(raster.read(1))
        rows, cols = np.indices(trees.shape) + 0.5
        return [raster.transform @ (np.average(cols, weights=trees), np.average(rows, weights=trees))]


@pytest.mark.parametrize("name", VARIANTS)
def test_every_job_finds_the_same_trees_in_the_same_place(name, small_forest, green_models, tmp_path):
    clean = Clean(small_forest.image, tmp_path)
    variant, tops_px = VARIANTS[name](clean), in_clean_pixels(clean, small_forest.tops)
    summaries = {job: run(job, variant, tmp_path, model) for job, model in green_models.items()}

    for summary in summaries.values():
        assert summary["trees"] == pytest.approx(small_forest.trees, rel=0.1 if variant.lossy else 0.03)
        assert summary["area_ha"] == pytest.approx(small_forest.area_ha, rel=0.03 if variant.lossy else 0.003)
    for job in ("detect", "segment"):
        found_px = in_clean_pixels(variant, centres(summaries[job]["output"]))
        # The test models answer in cells of two pixels, which adds a pixel of their own.
        assert np.abs(found_px[:, None] - tops_px).max(axis=2).min(axis=0).max() <= 2
    middle_px = np.average(tops_px, axis=0, weights=small_forest.radii_m**2)
    assert in_clean_pixels(variant, centre_of_mass(summaries["count"]["output"]))[0] == pytest.approx(middle_px, abs=1)


@pytest.mark.parametrize(
    "name",
    [
        "degrees",
        "crs_given_by_the_user",
        "no_georeference",
        "rotated_pixels",
        "awkward_path",
        "five_bands_named_by_the_user",
        "folder_of_tiles",
        "sixteen_bits_with_alpha",
    ],
)
def test_the_jobs_built_on_those_agree_too(name, small_forest, green_models, green_sam, tmp_path):
    variant = VARIANTS[name](Clean(small_forest.image, tmp_path))
    models = dict(zip(("counter", "model", "segmenter"), green_models.values(), strict=True))
    inventory = crownsight.inventory(variant.image, tmp_path / "inventory", **models, **variant.options)
    assert inventory["trees"] == pytest.approx(small_forest.trees, rel=0.1 if variant.lossy else 0.03)
    assert inventory["area_ha"] == pytest.approx(small_forest.area_ha, rel=0.03 if variant.lossy else 0.005)

    cover = crownsight.cover(tmp_path / "inventory" / "canopy.tif", tmp_path / "cover.tif", gsd=0.2)
    assert cover["canopy_cover"] == pytest.approx(9 * np.pi * 2**2 / (24 * 18), rel=0.1)

    labels, finders = tmp_path / "labels.gpkg", {"detector": green_models["detect"], "sam": green_sam}
    crownsight.preannotate(variant.image, labels, **finders, **variant.options)
    found_px, tops_px = in_clean_pixels(variant, centres(labels)), (small_forest.tops - CORNER) / (0.1, -0.1)
    assert len(found_px) == small_forest.trees
    assert np.abs(found_px[:, None] - tops_px).max(axis=2).min(axis=0).max() <= 2


@pytest.fixture(scope="module")
def real_count(real_data, tmp_path_factory):
    return run("count", Variant(real_data / REAL_PLOT, None), tmp_path_factory.mktemp("clean"))


@pytest.mark.parametrize("name", VARIANTS)
def test_the_shipped_counter_gives_a_real_plot_the_same_count(name, real_data, real_count, tmp_path):
    variant = VARIANTS[name](Clean(real_data / REAL_PLOT, tmp_path))
    summary = run("count", variant, tmp_path)
    assert summary["trees"] == pytest.approx(real_count["trees"], rel=0.1 if variant.lossy else 0.03)
    assert summary["area_ha"] == pytest.approx(real_count["area_ha"], rel=0.03 if variant.lossy else 0.003)


@pytest.mark.parametrize("factor", [np.uint16(4), np.uint16(8), np.uint16(16), np.uint16(257), np.float32(1 / 255)])
def test_imagery_that_fills_its_bits_reads_as_the_same_bytes(factor, small_forest, tmp_path):
    clean = Clean(small_forest.image, tmp_path)
    imagery = open_imagery(clean.save(clean.rgb * factor).image)
    assert np.array_equal(imagery.read(imagery.grid, imagery.grid.window)[0], clean.rgb)


def test_a_collar_does_not_move_the_tiles_of_a_small_image(small_forest, green_counter, tmp_path):
    clean = Clean(small_forest.image, tmp_path)
    collared = VARIANTS["white_collar"](clean).image
    plain, moved = (open_scan("count", image, model=green_counter) for image in (clean.image, collared))
    seen = [
        [block.tobytes() for block in scan.map(lambda block: block.rgb * block.valid, SILENT)]
        for scan in (plain, moved)
    ]
    assert seen[0] == seen[1]
    with rasterio.open(collared) as raster:
        assert moved.grid.crop(moved.area).bounds == pytest.approx(raster.bounds)


def test_one_stretch_serves_the_whole_job(small_forest, tmp_path):
    clean = Clean(small_forest.image, tmp_path)
    shaded = clean.rgb.astype(np.uint16) * np.repeat([4, 16], 120).astype(np.uint16)
    imagery = open_imagery(clean.save(shaded).image)
    left, right = (imagery.read(imagery.grid, imagery.grid.window._replace(col=col, width=120))[0] for col in (0, 120))
    assert np.array_equal(np.concatenate([left, right], axis=2), imagery.read(imagery.grid, imagery.grid.window)[0])
    assert left.mean() < 0.6 * right.mean()
