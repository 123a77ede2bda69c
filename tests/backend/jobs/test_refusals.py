"""Bad input gets a message that names its cause, from every job that reads imagery, and leaves no file."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest
import shapely
from affine import Affine

import crownsight
from crownsight.engine.scan import Scan
from support.forests import CORNER, north_up, write_geojson, write_raster, write_stretched
from support.segmenters import write_green_segmenter
from support.variants import Clean

X, Y = CORNER


@pytest.fixture(params=["count", "detect", "segment"])
def job(request):
    return request.param


@pytest.fixture
def output(job, tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / ("result.tif" if job == "count" else "result.gpkg")


@pytest.fixture
def refuses(job, output, green_models, forest):
    def check(cause, **changes):
        before = {path: path.read_bytes() for path in output.parent.iterdir()}
        with pytest.raises(crownsight.InputError, match=cause):
            getattr(crownsight, job)(**{"image": forest.image, "output": output, "model": green_models[job]} | changes)
        assert {path: path.read_bytes() for path in output.parent.iterdir()} == before

    return check


@pytest.fixture
def clean(forest, tmp_path):
    return Clean(forest.image, tmp_path)


def test_imagery_that_cannot_be_placed(refuses, clean):
    refuses("no georeference.*--gsd", image=clean.save(transform=Affine.identity(), crs=None).image)
    refuses("no CRS.*--crs", image=clean.save(transform=north_up(1e-6, (8, 50)), crs=None).image)
    refuses("do not fit its CRS", image=clean.save(crs="EPSG:4326").image)
    refuses("too coarse", image=clean.save(transform=north_up(0.6)).image)
    refuses("not a known CRS", crs="EPSG:99999999")
    refuses("--gsd is a pixel's size", gsd=0)


def test_bands_that_give_no_colour(refuses, clean, forest):
    refuses("one band.*--chm", image=forest.chm)
    five = np.vstack([clean.rgb, clean.rgb[:2]])
    refuses("which of its 5 bands.*--bands", image=clean.save(five, photometric="minisblack").image)
    refuses("which of its 5 bands.*--bands", image=clean.save(five).image)
    refuses("three numbers from 1 to 3", bands=(1, 2, 4))


@pytest.mark.parametrize("name", ["image.tif", "image.png", "image.jpg", "image.jp2"])
def test_a_truncated_file(name, refuses, clean):
    drivers = {"tif": "GTiff", "png": "PNG", "jpg": "JPEG", "jp2": "JP2OpenJPEG"}
    image = clean.copy(name, driver=drivers[name[-3:]]).image
    os.truncate(image, image.stat().st_size * 2 // 3)
    refuses(f"Cannot read .*{name}.*complete", image=image)


def test_files_that_are_no_imagery(refuses, forest, tmp_path):
    refuses("Cannot read .*nowhere.tif", image=tmp_path / "nowhere.tif")
    refuses("Cannot read .* as a raster", image=forest.labels)
    refuses("no imagery in", image=tmp_path / "out")


def test_a_vrt_whose_source_is_gone(refuses, clean, tmp_path):
    source = Clean(clean.save().image, tmp_path)
    image = source.copy("image.vrt", driver="VRT").image
    source.image.unlink()
    refuses("Cannot read .*image.vrt", image=image)


@pytest.mark.parametrize("fill", [np.uint8(0), np.uint8(255), np.uint16(0), np.float32("nan")])
def test_an_image_with_no_valid_pixel(fill, refuses, clean):
    refuses("no valid pixel", image=clean.save(np.full(clean.rgb.shape, fill)).image)


def test_tiles_that_do_not_go_together(refuses, clean, forest):
    refuses("different CRSs", image=[forest.image, clean.save(crs="EPSG:32618").image])
    refuses("different bands", image=[forest.image, clean.save(clean.rgb.astype(np.uint16)).image])


def test_extents_and_zones_that_miss(refuses, tmp_path):
    refuses("misses the image", extent=(0, 0, 10, 10))
    refuses("four numbers", extent=(X + 10, Y - 10, X, Y))
    refuses("touches the image", zones=write_geojson(tmp_path / "z.geojson", [shapely.box(0, 0, 9, 9)]))
    refuses("no polygons", zones=write_geojson(tmp_path / "z.geojson", [shapely.Point(X + 5, Y - 5)]))
    refuses("as a vector layer", zones=tmp_path / "nowhere.gpkg")
    refuses("needs polygons", zones_out=tmp_path / "zones.gpkg")


def test_models_that_cannot_do_the_job(refuses, job, green_models, tmp_path):
    refuses(f"Choose one for `{job}`", model=green_models["detect" if job == "count" else "count"])
    refuses("There is no model oak", model="oak")
    (tmp_path / "cut.onnx").write_bytes(green_models[job].read_bytes()[:-200])
    refuses("damaged", model=tmp_path / "cut.onnx")
    refuses("newer Crownsight", model=write_green_segmenter(tmp_path / "new.onnx", format_version=99))


def test_an_area_past_the_limit(refuses, forest, tmp_path):
    refuses("too large for one job.*--extent", image=write_stretched(tmp_path / "vast.vrt", forest.image, 999_999))


def test_outputs_that_must_not_be_replaced(refuses, forest, output):
    output.write_text("earlier")
    refuses("exists.*--overwrite")
    (folder := output.parent.parent / output.name).mkdir()
    refuses("is a folder", output=folder, overwrite=True)
    refuses("Cannot write", output=output / output.name)
    shutil.copy(forest.image, output)
    refuses("also an input", image=output, output=output.parent / ".." / "out" / output.name, overwrite=True)
    refuses("also an input", image=Clean(output, output.parent).copy("mosaic.vrt", driver="VRT").image, overwrite=True)


def test_an_output_of_the_wrong_kind(refuses, job, output):
    refuses("extension", output=output.with_suffix(".gpkg" if job == "count" else ".tif"))


def test_a_geopackage_that_is_open_for_editing(refuses, forest, output):
    zones_out = output.with_name("zones.gpkg")
    with closing(sqlite3.connect(zones_out)) as editor:
        editor.executescript("PRAGMA journal_mode = WAL; CREATE TABLE edits (id)")
        refuses("locked", zones=forest.labels, zones_out=zones_out, overwrite=True)


def test_a_full_disk(refuses, output, monkeypatch):
    output.write_text("earlier")

    def fail(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Scan, "_account", fail)
        refuses("disk is full", overwrite=True)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    refuses("no room", overwrite=True)


def test_a_gpu_that_is_not_there(refuses, monkeypatch):
    monkeypatch.setattr("crownsight.engine.session.offered_gpus", list)
    refuses("No usable GPU.*--device cpu", device="gpu")


def test_complex_numbers(refuses, clean, tmp_path):
    refuses("complex", image=write_raster(tmp_path / "radar.tif", clean.rgb.astype(np.complex64), clean.transform))
