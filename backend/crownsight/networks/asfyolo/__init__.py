"""ASFYOLO: a detector with one backbone for imagery and one for height, joined by alternate scanning fusion."""

from functools import partial

import torch

from crownsight.engine.card import Card
from crownsight.networks.asfyolo.compact import CompactAsfYolo
from crownsight.networks.asfyolo.paper import PaperAsfYolo
from crownsight.networks.family import Preset

_card = partial(Card, "asfyolo", task="detect", gsd_m=0.1, gsd_range_m=(0.01, 0.3), margin_px=64, height="optional")

PRESETS = {
    "paper": Preset(
        _card("paper", tile_px=640),
        lambda classes, _pretrained: PaperAsfYolo(classes, window_px=640),
        crop_px=640,
        batch_size=32,
        optimiser=partial(torch.optim.SGD, lr=0.01, momentum=0.94),
    ),
    "compact": Preset(
        _card("compact", tile_px=1152),
        partial(CompactAsfYolo, window_px=384),
        crop_px=384,
        batch_size=32,
    ),
}
