import json
import signal
import subprocess
import sys

import pytest

from crownsight.cli import main
from crownsight.jobs import JOBS
from support.processes import start_cli, wait_until
from support.variants import VARIANTS, Clean


@pytest.fixture
def cli(capsys):
    handler = signal.getsignal(signal.SIGTERM)
    yield lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())
    signal.signal(signal.SIGTERM, handler)


@pytest.mark.parametrize("command", JOBS)
def test_every_command_documents_its_options(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert "--json" in capsys.readouterr().out


def test_json_is_one_object_on_standard_output(cli, forest, green_counter, tmp_path):
    code, out, err = cli("count", forest.image, "-o", tmp_path / "d.tif", "--model", green_counter, "--json")
    assert (code, err) == (0, "")
    assert {"trees", "area_ha", "model", "device", "seconds"} <= set(json.loads(out))
    assert json.loads(out)["trees"] == pytest.approx(30, rel=0.01)


def test_the_summary_reads_as_text(cli, forest, green_counter):
    _, out, _ = cli("count", forest.image, "--model", green_counter, "--bands", "1,2,3", "--gsd", "0.2")
    assert "area ha: 0.16\nmodel: green\n" in out
    assert "note: --gsd was not used" in out


def test_an_extent_may_start_with_a_minus(cli, forest, green_counter, tmp_path):
    image = VARIANTS["degrees"](Clean(forest.image, tmp_path)).image
    code, out, _ = cli("count", image, "--model", green_counter, "--extent", "-119.5,49,-118,51", "--json")
    assert (code, round(json.loads(out)["trees"])) == (0, 30)


def test_bad_input_exits_with_2_and_one_message(forest, green_counter, tmp_path):
    (image := tmp_path / "Forêt 林.tif").write_bytes(forest.image.read_bytes()[:90_000])
    with start_cli("count", image, "-o", tmp_path / "d.tif", "--model", green_counter) as process:
        out, err = process.communicate()
    assert (process.returncode, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"crownsight: Cannot read {image}")
    assert list(tmp_path.iterdir()) == [image]


def test_a_raster_that_was_cut_short_is_not_passed_off_as_whole(forest, green_counter, tmp_path):
    resource = pytest.importorskip("resource")
    quota = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500))}
    with start_cli("count", forest.image, "-o", tmp_path / "d.tif", "--model", green_counter, **quota) as process:
        _, err = process.communicate()
    assert (process.returncode, "disk is full" in err) == (2, True)
    assert not list(tmp_path.iterdir())


def test_counting_imports_nothing_slow(forest, green_counter, tmp_path):
    arguments = ["count", str(forest.image), "-o", str(tmp_path / "d.tif"), "--model", str(green_counter)]
    script = f"import sys, crownsight.cli; crownsight.cli.main({arguments}); print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "onnxruntime" in imported
    assert not {"torch", "onnx", "scipy", "skimage", "pyogrio", "shapely", "tqdm"}.intersection(imported)


def test_onnx_runtime_is_told_to_send_nothing_before_it_loads(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    script = "import os, sys, crownsight; print(os.environ['ORT_DISABLE_TELEMETRY'], 'onnxruntime' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["1", "False"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(("sent", "code", "checkpoints"), [(signal.SIGINT, 130, 0), (signal.SIGTERM, 143, 1)])
def test_a_signal_leaves_no_partial_file(sent, code, checkpoints, endless_image, green_counter, tmp_path):
    arguments = ["-o", tmp_path / "out" / "d.tif", "--model", green_counter, "--checkpoint", tmp_path / "kept"]
    # A shell starts its background jobs deaf to SIGINT.
    hearing = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with start_cli("count", endless_image, *arguments, **hearing) as process:
        wait_until(lambda: list(tmp_path.glob("out/*/d.tif")))
        process.send_signal(sent)
        _, err = process.communicate()
    assert (process.returncode, "Traceback" in err) == (code, False)
    assert not list((tmp_path / "out").iterdir())
    assert len(list((tmp_path / "kept").iterdir())) == checkpoints
