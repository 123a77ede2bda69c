"""Scenes in memory, for the networks and the training loop."""

import numpy as np
import torch

from crownsight.labels.scene import NO_CROWN, Scene
from crownsight.training.atlas import Source
from crownsight.training.sampler import Sampler

CPU = torch.device("cpu")


def make_scene(side=256, trees=12, seed=0, name="plot", footprint=None):
    """Bright squares, 10 m tall, on dark ground. No square touches another or the edge."""
    squares = np.random.default_rng(seed).choice((side // 32) ** 2, trees, replace=False)
    corners = np.column_stack(np.divmod(squares, side // 32)) * 32 + 4
    crowns = np.full((side, side), NO_CROWN, np.int32)
    for index, (x, y) in enumerate(corners):
        crowns[y : y + 24, x : x + 24] = index
    everywhere = np.ones((side, side), bool)
    return Scene(
        name=name,
        site="site",
        gsd_m=0.1,
        rgb=np.stack([np.where(crowns >= 0, 200, 40).astype(np.uint8)] * 3),
        valid=everywhere,
        reviewed=everywhere,
        boxes_px=np.hstack([corners, corners + 24]).astype(np.float32),
        sized=np.ones(trees, bool),
        class_names=np.array(["tree"] * trees),
        heights_m=(crowns[::4, ::4] >= 0).astype(np.float32) * 10,
        crowns=crowns[::2, ::2],
        canopy=(crowns[::2, ::2] >= 0).astype(np.int8),
        footprint=footprint,
    )


def make_sampler(preset, scenes=None, variety=0.5, seed=0):
    torch.manual_seed(seed)
    return Sampler([Source(scenes or [make_scene()])], preset, preset.card.classes, CPU, variety, seed)
