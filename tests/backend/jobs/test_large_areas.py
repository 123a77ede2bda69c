"""Tiles as one job, resuming after a kill, and a Dask cluster: each gives the answer of one plain run."""

import socket
import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pytest
import rasterio
import shapely

import crownsight
from crownsight.geo.vectors import read_features
from support.forests import make_forest, write_raster
from support.processes import WorkerProcess, wait_until

JOBS = ["count", "detect", "segment"]


@pytest.fixture(scope="module")
def wood(tmp_path_factory):
    return make_forest(tmp_path_factory.mktemp("wood"), size_m=(76, 150), trees=200)


@pytest.fixture(scope="module")
def arguments(wood, green_models):
    def of(job, folder, **changes):
        output = folder / ("density.tif" if job == "count" else "trees.gpkg")
        return {"image": wood.image, "chm": wood.chm, "output": output, "model": green_models[job]} | changes

    return of


@pytest.fixture(scope="module")
def expected(arguments, tmp_path_factory):
    return {job: content(getattr(crownsight, job)(**arguments(job, tmp_path_factory.mktemp(job)))) for job in JOBS}


def content(summary):
    if summary["output"].endswith(".tif"):
        with rasterio.open(summary["output"]) as raster:
            return raster.transform, raster.read().tobytes()
    trees = read_features(summary["output"])
    return shapely.to_wkt(trees.geometries, 4).tolist(), {name: list(column) for name, column in trees.fields.items()}


def cut_in_four(path, folder, suffix=""):
    with rasterio.open(path) as raster:
        rows, cols = ([0, size // 2, size] for size in raster.shape)
        for row, col in np.ndindex(2, 2):
            corner = raster.transform @ rasterio.Affine.translation(cols[col], rows[row])
            values = raster.read(window=(rows[row : row + 2], cols[col : col + 2]))
            yield write_raster(folder / f"{row}{col}{suffix}.tif", values, corner)


@pytest.mark.parametrize("job", JOBS)
def test_tiles_of_imagery_and_heights_give_one_seamless_result(job, wood, arguments, expected, tmp_path):
    folder = tmp_path / "tiles"
    images, heights = list(cut_in_four(wood.image, folder)), list(cut_in_four(wood.chm, folder, "_chm"))
    inputs = {"image": folder, "chm": folder} if job == "detect" else {"image": images[::-1], "chm": heights}
    summary = getattr(crownsight, job)(**arguments(job, tmp_path, **inputs))
    assert summary["trees"] == pytest.approx(wood.trees, rel=0.002)
    assert content(summary) == expected[job]


def test_tiles_far_apart_cost_only_their_own_area(forest, green_counter, tmp_path):
    far = make_forest(tmp_path, corner=(550_000, 3_250_000), trees=10)
    summary = crownsight.count([forest.image, far.image], tmp_path / "density.tif", model=green_counter)
    assert (summary["trees"], summary["area_ha"]) == pytest.approx((40, 0.32), rel=0.01)
    assert (tmp_path / "density.tif").stat().st_size < 2_000_000


def test_hectares_are_true_far_from_the_middle_of_a_web_mercator_mosaic(green_counter, tmp_path):
    at_60_north, at_56_north = (2_000_000, 8_399_738), (2_000_000, 7_558_416)
    tiles = [
        make_forest(tmp_path, name, size_m=(80, 80), gsd_m=0.2, radius_m=4, crs="EPSG:3857", corner=corner)
        for name, corner in (("north", at_60_north), ("south", at_56_north))
    ]
    with pytest.raises(crownsight.InputError, match=r"hectares at its edge.*--extent"):
        crownsight.count(tmp_path, model=green_counter)
    summary = crownsight.count(tmp_path, model=green_counter, extent=tiles[0].bounds)
    assert (summary["trees"], summary["area_ha"]) == pytest.approx((30, 0.16), rel=0.02)


def test_a_long_count_only_job_prunes_its_graph_to_the_same_total(green_counter, tmp_path):
    longer = make_forest(tmp_path, size_m=(150, 150), trees=100)
    assert crownsight.count(longer.image, model=green_counter, count_only=True)["trees"] == pytest.approx(
        100, rel=0.002
    )


@pytest.mark.parametrize("job", JOBS)
def test_a_killed_job_harms_no_earlier_output_and_resumes(job, arguments, expected, tmp_path):
    given = arguments(job, tmp_path, checkpoint=tmp_path / "kept", overwrite=True)
    given["output"].write_text("earlier")
    # The job stops itself dead, as in a power cut, so that the test is no race.
    texts = {name: str(value) for name, value in given.items()}
    script = f"""
import os, crownsight
dying = crownsight.Progress(lambda fraction, *_: fraction > 0.4 and os._exit(9))
crownsight.{job}(**{texts}, progress=dying)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert given["output"].read_text() == "earlier"

    summary = getattr(crownsight, job)(**given)
    assert any("went on from there" in note for note in summary["notes"])
    assert content(summary) == expected[job]
    assert sorted(tmp_path.rglob("*")) == sorted([given["output"], tmp_path / "kept"])


def interrupted(arguments):
    progress = crownsight.Progress(lambda fraction, *_: fraction > 0.2 and progress.interrupt.set())
    with pytest.raises(crownsight.errors.Interrupted):
        crownsight.count(**arguments, progress=progress)


def test_a_checkpoint_of_other_imagery_is_not_used(arguments, tmp_path):
    image = make_forest(tmp_path, trees=30).image
    given = arguments("count", tmp_path, image=image, chm=None, checkpoint=tmp_path / "kept")
    interrupted(given)
    make_forest(tmp_path, trees=5)
    assert crownsight.count(**given)["trees"] == pytest.approx(5, rel=0.01)


def test_a_damaged_checkpoint_is_refused_once(arguments, expected, tmp_path):
    given = arguments("count", tmp_path, checkpoint=tmp_path / "kept")
    interrupted(given)
    [database] = tmp_path.glob("kept/*/*.sqlite")
    database.write_bytes(database.read_bytes()[:5000] + bytes(9000))
    with pytest.raises(crownsight.InputError, match="checkpoint"):
        crownsight.count(**given)
    assert content(crownsight.count(**given)) == expected["count"]


def test_the_same_job_runs_in_two_windows_at_once(arguments, expected, tmp_path):
    mine, theirs = (arguments("count", tmp_path / name, checkpoint=tmp_path / "kept") for name in ("a", "b"))
    theirs["output"], answers = mine["output"].with_name("theirs.tif"), []

    def meanwhile(fraction, *_):
        if fraction > 0.5 and not answers:
            with WorkerProcess() as worker:
                worker.send(job="count", args=theirs)
                answers.append(worker.until()["summary"])

    answers.append(crownsight.count(**mine, progress=crownsight.Progress(meanwhile)))
    assert [content(summary) for summary in answers] == [expected["count"]] * 2


@pytest.fixture
def cluster(tmp_path):
    """A scheduler on loopback, and a function that adds a worker process to it."""
    distributed = pytest.importorskip("distributed")
    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with ExitStack() as stack:
        local = stack.enter_context(distributed.LocalCluster(n_workers=0, host="127.0.0.1", **quiet))

        def add_worker():
            options = ["--host=127.0.0.1", "--nthreads=1", "--no-nanny", "--no-dashboard"]
            command = [sys.executable, "-m", "distributed.cli.dask_worker", local.scheduler_address, *options]
            worker = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL))
            stack.callback(worker.kill)
            return worker

        yield local, add_worker


def test_a_cluster_that_loses_a_worker_matches_one_process(cluster, arguments, expected, tmp_path):
    local, add_worker = cluster
    with pytest.raises(crownsight.InputError, match="has no workers"):
        crownsight.count(**arguments("count", tmp_path, scheduler=local.scheduler_address))
    workers = [add_worker(), add_worker()]
    wait_until(lambda: len(local.scheduler.workers) == 2)

    def kill_one(fraction, *_):
        if fraction > 0.3:
            workers[0].kill()

    for job in ("detect", "count", "segment"):
        given = arguments(job, tmp_path / job, scheduler=local.scheduler_address)
        assert content(getattr(crownsight, job)(**given, progress=crownsight.Progress(kill_one))) == expected[job]
    assert [worker.poll() is None for worker in workers] == [False, True]

    closing = crownsight.Progress(lambda fraction, *_: fraction > 0.1 and local.close())
    with pytest.raises(crownsight.InputError, match="went away"):
        crownsight.count(**arguments("count", tmp_path, scheduler=local.scheduler_address), progress=closing)


def test_a_scheduler_that_does_not_answer(arguments, tmp_path):
    pytest.importorskip("distributed")
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(crownsight.InputError, match="No Dask scheduler answers"):
            crownsight.count(**arguments("count", tmp_path, scheduler=f"127.0.0.1:{ours.getsockname()[1]}"))
