"""Inventories of generated forests, by tiny models that are right on them."""

from support.detectors import write_green_detector
from support.models import write_green_counter
from support.segmenters import write_green_segmenter


def write_green_models(folder, **detector_changes):
    """The arguments that name `crownsight.inventory`'s three models."""
    return {
        "model": write_green_detector(folder / "detector.onnx", **detector_changes),
        "counter": write_green_counter(folder / "counter.onnx"),
        "segmenter": write_green_segmenter(folder / "segmenter.onnx"),
    }
