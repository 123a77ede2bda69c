import pytest

from support.processes import WorkerProcess


def is_under_way(event):
    return event["fraction"] > 0


def test_one_worker_answers_results_errors_and_cancels_in_turn(forest, endless_image, green_models, tmp_path):
    with WorkerProcess() as worker:
        worker.send(job="count", args={"image": tmp_path / "林.tif"})
        refusal = worker.until()
        assert (refusal["kind"], "林.tif" in refusal["message"]) == ("input", True)

        worker.send(job="count", args={"picture": forest.image})
        assert worker.until()["kind"] == "internal"

        for job, model in green_models.items():
            output = tmp_path / "out" / ("density.tif" if job == "count" else "trees.gpkg")
            arguments = {"image": endless_image, "output": output, "model": model, "checkpoint": output.parent}
            worker.send(job=job, args=arguments)
            assert worker.until(is_under_way)["event"] == "progress"
            worker.send(signal="cancel")
            assert worker.until()["kind"] == "cancelled"
            assert not list(output.parent.iterdir())

        worker.send(job="count", args={"image": forest.image, "model": green_models["count"]})
        assert worker.until()["summary"]["trees"] == pytest.approx(30, rel=0.01)
        worker.stdin.close()
        assert worker.wait() == 0


@pytest.mark.parametrize("closed", [["stdin"], ["stdout", "stdin"]], ids=str)
def test_the_worker_ends_with_its_host_and_keeps_the_checkpoint(closed, endless_image, green_counter, crownsight_home):
    with WorkerProcess() as worker:
        worker.send(job="count", args={"image": endless_image, "model": green_counter})
        worker.until(is_under_way)
        for stream in closed:
            getattr(worker, stream).close()
        assert worker.wait() == 0
    assert len(list(crownsight_home.glob("checkpoints/*"))) == 1
