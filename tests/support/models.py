"""Tiny model files, written in ONNX's text syntax."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import onnx.parser

from crownsight.engine.card import METADATA_KEY, Card
from crownsight.engine.inputs import HEIGHT_STRIDE

GREEN = """
    pixels = Cast<to = 1>(image)
    green_less_red = Constant<value = float[1, 3, 1, 1] {-1, 1, 0}>()
    greenness = Conv(pixels, green_less_red)
    sign = Sign(greenness)
    green = Relu(sign)
"""
"""Defines ``green`` (1, 1, T, T): 1 on the crowns of a generated forest, and 0 on its ground and on no-data."""


def make_card(task="count", **changes):
    return replace(Card("test", "tiny", task, 0.1, (0.01, 0.3), tile_px=256, margin_px=32), **changes)


def write_model(path, card, body, outputs, **constants):
    """`body` computes the float `outputs` from ``image``, the `constants`, and ``height`` if the card takes it."""
    side, cells = card.tile_px, card.tile_px // HEIGHT_STRIDE
    inputs = [f"uint8[1, 3, {side}, {side}] image"]
    if card.height != "none":
        inputs.append(f"float[1, 1, {cells}, {cells}] height")
    results = ", ".join(f"float[] {name}" for name in outputs)
    model = onnx.parser.parse_model(
        f'<ir_version: 10, opset_import: ["": 20]> tiny ({", ".join(inputs)}) => ({results}) {{ {body} }}'
    )
    model.graph.initializer.extend(onnx.numpy_helper.from_array(np.asarray(v), name) for name, v in constants.items())
    onnx.helper.set_model_props(model, {METADATA_KEY: card.to_json()})
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    onnx.save(model, path)
    return Path(path)


def write_green_counter(path, radius_m=2.0, stride=8, **card_changes):
    """Counts a tree for each crown's worth of green, as ``density`` and, like DENT, as ``counts``."""
    card = make_card("count", **card_changes)
    body = f"""{GREEN}
        core = Slice(green, starts, ends, axes)
        share = AveragePool<kernel_shape = [{stride}, {stride}], strides = [{stride}, {stride}]>(core)
        density = Mul(share, trees_per_cell)
        counts = ReduceSum(density, axes)
    """
    return write_model(
        path,
        card,
        body,
        ["density", "counts"],
        starts=[card.margin_px] * 2,
        ends=[card.tile_px - card.margin_px] * 2,
        axes=[2, 3],
        trees_per_cell=np.float32((stride * card.gsd_m) ** 2 / (np.pi * radius_m**2)),
    )
