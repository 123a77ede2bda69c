"""Graphs that stand in for SAM's on generated forests, for tests that are not about SAM itself."""

from pathlib import Path

import numpy as np
import onnx
import onnx.parser

from crownsight.prompting.sam import CELL_PX, DECODER_FILE, ENCODER_FILE, MASK_PX, PADS_BOXES, TILE_PX
from support.models import GREEN

_HEADER = '<ir_version: 10, opset_import: ["": 20]> green '
_FARTHEST_CELLS = 60


def write_green_sam(folder):
    """Its four masks are all the patch of green under the middle of a box, or under the first click."""
    encoder = f"""(uint8[3, {TILE_PX}, {TILE_PX}] rgb) => (float[] fine) {{
        image = Unsqueeze(rgb, first)
        {GREEN}
        fine = AveragePool<kernel_shape = [{MASK_PX}, {MASK_PX}], strides = [{MASK_PX}, {MASK_PX}]>(green)
    }}"""
    spreading = "".join(
        f"""pooled{step} = MaxPool<kernel_shape = [3, 3], pads = [1, 1, 1, 1]>(reach{step})
            reach{step + 1} = Min(pooled{step}, fine)
        """
        for step in range(_FARTHEST_CELLS)
    )
    decoder = f"""(float[N, 2] points, int64[N] kinds, float[h, w, 2] cells, float[1, 1, H, W] fine)
        => (float[] logits, float[] scores) {{
        ends = Gather(last_by_kind, kinds)
        end = Gather(ends, first)
        one = Gather(points, first)
        other = Gather(points, end)
        seed = Mean(one, other)
        offsets = Sub(cells, seed)
        distances = ReduceL2(offsets, third)
        least = ReduceMin(distances)
        is_seed = Equal(distances, least)
        seeds = Cast<to = 1>(is_seed)
        planes = Transpose<perm = [2, 0, 1]>(seeds)
        coarse = Unsqueeze(planes, first)
        reach0 = Resize(coarse, , finer)
        {spreading}
        centred = Sub(reach{_FARTHEST_CELLS}, half)
        masks = Mul(centred, sureness)
        logits = Squeeze(masks, first)
        scores = Constant<value = float[4] {{0.9, 0.9, 0.9, 0.9}}>()
    }}"""
    Path(folder).mkdir(parents=True, exist_ok=True)
    _write(Path(folder, ENCODER_FILE), encoder, first=[0])
    _write(
        Path(folder, DECODER_FILE),
        decoder,
        first=[0],
        third=[2],
        last_by_kind=[0, 0, 1, 0, 0],
        finer=np.float32([1, 1, CELL_PX / MASK_PX, CELL_PX / MASK_PX]),
        half=np.float32(0.5),
        sureness=np.full((1, 4, 1, 1), 10, np.float32),
    )
    return Path(folder)


def _write(path, graph, **constants):
    model = onnx.parser.parse_model(_HEADER + graph)
    model.graph.initializer.extend(onnx.numpy_helper.from_array(np.asarray(v), name) for name, v in constants.items())
    onnx.helper.set_model_props(model, {PADS_BOXES: str(True)})
    onnx.save(model, path)
