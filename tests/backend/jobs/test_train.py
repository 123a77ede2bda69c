import pytest

import crownsight
from crownsight.engine.model import load_model
from crownsight.errors import Cancelled, InputError
from crownsight.progress import Progress
from support.forests import CORNER, make_forest

ONE_STEP = 1e-6


def make_plots(folder, plots, **options):
    for number in range(plots):
        make_forest(folder, f"plot_{number}", seed=number, corner=(CORNER[0] + 500 * number, CORNER[1]), **options)
    return folder


@pytest.fixture(scope="module")
def plots(tmp_path_factory):
    return make_plots(tmp_path_factory.mktemp("plots"), 4, size_m=(25, 25), trees=12)


@pytest.fixture(scope="module")
def coarse_plots(tmp_path_factory):
    return make_plots(tmp_path_factory.mktemp("coarse"), 4, size_m=(60, 60), gsd_m=0.6, trees=10, radius_m=4)


def test_a_trained_model_runs_and_scores_as_its_summary_says(plots, tmp_path, crownsight_home):
    output = tmp_path / "mine.onnx"
    summary = crownsight.train(output, model="dent", data=plots, minutes=ONE_STEP, device="cpu")
    assert (summary["trees"], summary["validation_trees"], summary["steps"]) == (36, 12, 1)
    assert summary["better"] == (summary["after"] < summary["before"])
    assert not list(crownsight_home.rglob("*.pt"))

    card = load_model(output).card
    assert card.training["started_from"] == "dent"
    assert card.training["data"][:-1] == load_model("dent").card.training["data"]
    for model, score in (("dent", summary["before"]), (output, summary["after"])):
        plots_scored = crownsight.evaluate(model=model, data=plots)["by_plot"]
        assert pytest.approx(score, abs=0.01) in [abs(plot["predicted"] - 12) for plot in plots_scored]
    counted = crownsight.count(plots / "plot_0.tif", tmp_path / "density.tif", model=output)
    assert counted["trees"] == pytest.approx(plots_scored[0]["predicted"], abs=0.01)


def test_a_model_trained_without_heights_ignores_them(tmp_path):
    plots, output = make_plots(tmp_path / "plots", 4, size_m=(25, 25), trees=12), tmp_path / "mine.onnx"
    for chm in plots.glob("*_chm.tif"):
        chm.rename(tmp_path / chm.name)
    crownsight.train(output, model="bcarnet", data=plots, minutes=ONE_STEP)
    with_heights = crownsight.count(plots / "plot_0.tif", model=output, chm=tmp_path / "plot_0_chm.tif")
    assert with_heights["trees"] == crownsight.count(plots / "plot_0.tif", model=output)["trees"]
    assert any("does not use heights" in note for note in with_heights["notes"])


def test_too_few_labels_get_the_number_that_is_missing(forest, tmp_path):
    with pytest.raises(InputError, match="Label 10 more"):
        crownsight.train(tmp_path / "mine.onnx", model="dent", data=forest.image.parent)
    assert not list(tmp_path.iterdir())


def test_cancelling_leaves_nothing(plots, tmp_path, crownsight_home):
    progress = Progress(lambda _fraction, _message, detail: "curve" in detail and progress.cancel.set())
    with pytest.raises(Cancelled):
        crownsight.train(tmp_path / "mine.onnx", model="dent", data=plots, minutes=ONE_STEP, progress=progress)
    assert not [*tmp_path.iterdir(), *crownsight_home.rglob("*.pt")]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"minutes": 0}, "--minutes"),
        ({"minutes": float("nan")}, "--minutes"),
        ({"preset": "paper", "model": "no such"}, "no model"),
        ({"data": "nowhere"}, "does not exist"),
    ],
)
def test_bad_options_are_refused(plots, tmp_path, options, cause):
    with pytest.raises(InputError, match=cause):
        crownsight.train(tmp_path / "mine.onnx", **{"model": "dent", "data": plots} | options)


def test_coarse_imagery_is_sent_to_adatreeformer(coarse_plots, tmp_path):
    with pytest.raises(InputError, match="start from adatreeformer"):
        crownsight.train(tmp_path / "mine.onnx", model="dent", data=coarse_plots)


@pytest.mark.parametrize("with_source", [False, True])
def test_adapting_says_which_method_ran(coarse_plots, tmp_path, with_source):
    source = tmp_path / "source"
    make_forest(source, size_m=(60, 60), gsd_m=0.6, corner=(CORNER[0], CORNER[1] + 900))
    output = tmp_path / "adapted.onnx"
    summary = crownsight.adapt(output, data=coarse_plots, source=source if with_source else None, minutes=ONE_STEP)
    assert summary["method"] == ("full" if with_source else "target only")
    assert any("patches alone" in note for note in summary["notes"]) != with_source
    assert output.stat().st_size < 1.05 * load_model("adatreeformer").path.stat().st_size


def test_only_adatreeformer_adapts(plots, tmp_path):
    with pytest.raises(InputError, match="with `train`"):
        crownsight.adapt(tmp_path / "adapted.onnx", model="dent", data=plots)
