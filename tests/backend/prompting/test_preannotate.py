from threading import Event

import numpy as np
import pytest
import rasterio
import shapely
from rasterio.crs import CRS

from crownsight.errors import Cancelled, InputError
from crownsight.geo.vectors import Features
from crownsight.jobs.preannotate import preannotate
from crownsight.labels.annotations import read_annotations
from crownsight.progress import Progress
from crownsight.prompting.sam import Sam
from support.annotations import box_m, make_annotations
from support.detectors import write_green_detector
from support.forests import make_forest, north_up, write_geojson, write_raster


@pytest.fixture
def propose(green_sam, tmp_path):
    def run(image, **options):
        summary = preannotate(image, tmp_path / "labels.gpkg", **{"sam": green_sam, "overwrite": True} | options)
        return summary, read_annotations(tmp_path / "labels.gpkg").crowns

    return run


@pytest.fixture(scope="module")
def wide_forest(tmp_path_factory):
    """Six tiles, with crowns on their seams."""
    return make_forest(tmp_path_factory.mktemp("wide"), size_m=(90, 50), trees=60)


def discs(forest):
    return shapely.buffer(shapely.points(forest.tops), forest.radii_m)


def assert_one_crown_a_tree(polygons, trees, least_iou=0.85):
    crown, tree = shapely.STRtree(shapely.centroid(trees)).query(polygons, "contains")
    assert sorted(crown) == sorted(tree) == list(range(len(trees))) == list(range(len(polygons)))
    pairs = polygons[crown], trees[tree]
    assert (shapely.area(shapely.intersection(*pairs)) / shapely.area(shapely.union(*pairs))).min() > least_iou


def test_boxes_give_editable_proposals_and_each_tile_is_encoded_once(propose, wide_forest, monkeypatch):
    tiles, encode = [], Sam.encode
    monkeypatch.setattr(Sam, "encode", lambda sam, rgb, run: tiles.append(rgb.tobytes()) or encode(sam, rgb, run))
    summary, crowns = propose(wide_forest.image, prompts=wide_forest.labels)
    assert_one_crown_a_tree(crowns.geometries, discs(wide_forest))
    assert shapely.is_valid(crowns.geometries).all()
    assert shapely.get_num_coordinates(crowns.geometries).max() <= 30
    assert (set(crowns.fields["status"]), set(crowns.fields["origin"])) == ({"proposed"}, {"prompts+green"})
    assert (summary["trees"], summary["prompts"], summary["dropped"]) == (60, 60, {})
    assert len(tiles) == len(set(tiles)) <= 6


def test_a_detector_gives_each_tree_once_across_seams(propose, wide_forest, tmp_path):
    summary, crowns = propose(wide_forest.image, detector=write_green_detector(tmp_path / "finder.onnx"))
    assert_one_crown_a_tree(crowns.geometries, discs(wide_forest))
    assert summary["model"] == "finder+green"


def test_a_part_gives_the_same_outlines_as_the_whole(propose, wide_forest):
    _, whole = propose(wide_forest.image, prompts=wide_forest.labels)
    part = box_m(wide_forest, 31, 7, 58, 33)
    _, crowns = propose(wide_forest.image, prompts=wide_forest.labels, extent=part.bounds)
    assert len(crowns) == shapely.contains_xy(part, *wide_forest.tops.T).sum() > 0
    assert set(shapely.to_wkb(crowns.geometries)) < set(shapely.to_wkb(whole.geometries))


def test_points_in_degrees_keep_their_classes_and_repeats_are_dropped(propose, forest, tmp_path):
    points = shapely.points([*forest.tops, forest.tops[0] + 0.3, np.add(forest.bounds[:2], -50)])
    degrees = Features(points, crs=CRS.from_user_input(forest.crs)).to_crs(CRS.from_epsg(4326)).geometries
    layer = write_geojson(tmp_path / "tops.geojson", degrees, "EPSG:4326", **{"class": ["oak", "ash"] * 16})
    summary, crowns = propose(forest.image, prompts=layer)
    assert_one_crown_a_tree(crowns.geometries, discs(forest))
    assert list(crowns.fields["class"]) == ["oak", "ash"] * 15
    assert summary["dropped"] == {"duplicate": 1}
    assert any("left out" in note for note in summary["notes"])


def test_two_points_on_one_mask_share_it_whatever_the_extent(propose, forest, tmp_path):
    points = shapely.points(forest.tops[0] + [(-1, 0), (1, 0)])
    layer = write_geojson(tmp_path / "twins.geojson", points)
    left, right = propose(forest.image, prompts=layer)[1].geometries
    assert left.area == pytest.approx(right.area, rel=0.2)
    assert left.area + right.area == pytest.approx(discs(forest)[0].area, rel=0.15)
    _, alone = propose(forest.image, prompts=layer, extent=points[0].buffer(0.5).bounds)
    assert alone.geometries[0].area == pytest.approx(left.area, rel=0.05)


@pytest.mark.parametrize(("gsd_m", "size_m", "radius_m"), [(0.02, 8, 0.2), (0.5, 60, 4.0), (0.1, 80, 9.0)])
def test_seedlings_coarse_imagery_and_crowns_wider_than_a_margin(propose, tmp_path, gsd_m, size_m, radius_m):
    forest = make_forest(tmp_path, size_m=(size_m, size_m), gsd_m=gsd_m, trees=9, radius_m=radius_m)
    assert_one_crown_a_tree(propose(forest.image, prompts=forest.labels)[1].geometries, discs(forest), 0.75)


def test_crowns_outside_the_area_limits_and_boxes_on_bare_ground_are_dropped(propose, forest, tmp_path):
    summary, crowns = propose(forest.image, prompts=forest.labels, min_area=11, max_area=14)
    assert summary["dropped"].keys() == {"too_small", "too_large"}
    assert 11 <= shapely.area(crowns.geometries).min() <= shapely.area(crowns.geometries).max() <= 14
    bare = make_forest(tmp_path, trees=0)
    summary, _ = propose(bare.image, prompts=forest.labels)
    assert (summary["dropped"], summary["notes"]) == ({"no_mask": 30}, ["No new crown was found in the area."])


def test_no_data_is_never_encoded(propose, forest, tmp_path, monkeypatch):
    monkeypatch.delattr(Sam, "encode")
    blank = write_raster(tmp_path / "blank.tif", np.zeros((3, 400, 400), np.uint8), north_up(0.1), nodata=0)
    assert propose(blank, prompts=forest.labels)[0]["dropped"] == {"no_mask": 30}


def test_a_second_run_leaves_out_what_a_person_marked(propose, forest, tmp_path):
    trees, reviewed = discs(forest), box_m(forest, 0, 0, 40, 10)
    first, second, third = np.flatnonzero(~shapely.intersects(reviewed, trees))[:3]
    marks = [(trees[first], "accepted", "oak"), (trees[second], "rejected", "tree")]
    marks.append((trees[third].centroid, "accepted", "tree"))
    file = make_annotations(tmp_path / "mine.gpkg", forest, trees=marks, areas=[(reviewed, "training", True)])
    before = file.read_bytes()
    summary, crowns = propose(forest.image, prompts=forest.labels, annotations=file)
    is_new = ~shapely.contains_xy(reviewed, *forest.tops.T)
    is_new[[first, second, third]] = False
    assert_one_crown_a_tree(crowns.geometries, trees[is_new])
    assert summary["dropped"] == {"already_marked": np.count_nonzero(~is_new)}
    assert file.read_bytes() == before


def test_cancelling_leaves_no_file(propose, forest, tmp_path):
    cancel = Event()
    progress = Progress(lambda fraction, *_: fraction > 0.5 and cancel.set(), cancel)
    with pytest.raises(Cancelled):
        propose(forest.image, prompts=forest.labels, progress=progress)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"text": "tree", "detector": "asfyolo"}, "only one of"),
        ({"box_threshold": 25}, "thresholds are scores"),
        ({"min_area": 5, "max_area": 2}, "smaller one first"),
        ({"crown_width": 0}, "in metres"),
        ({"extent": (0, 0, 10, 10)}, "misses the image"),
        ({"sam": "sam9"}, "sam2.1-tiny, sam-vit-b"),
        ({"text": "tree", "grounding_dino": "nowhere"}, "--detector asfyolo"),
    ],
)
def test_bad_settings_name_their_cure(propose, forest, options, message):
    with pytest.raises(InputError, match=message):
        propose(forest.image, **options)


def test_an_area_past_the_limit_is_refused(propose, forest, tmp_path):
    shape = {"width": 100_000, "height": 100_000, "count": 3, "dtype": "uint8", "blockxsize": 2048, "blockysize": 2048}
    huge = tmp_path / "huge.tif"
    rasterio.open(huge, "w", transform=north_up(0.1), crs=forest.crs, tiled=True, sparse_ok=True, **shape).close()
    with pytest.raises(InputError, match=r"too large.*--extent"):
        propose(huge)
