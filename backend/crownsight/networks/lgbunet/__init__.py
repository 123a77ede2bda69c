"""LGBU-Net, the Lightweight Ghost-Boundary U-Net, which maps canopy and crowns from RGB."""

from functools import partial

import torch

from crownsight.engine.card import Card
from crownsight.networks.family import Preset
from crownsight.networks.lgbunet.network import CompactLGBUNet, LGBUNet

_card = partial(Card, family="lgbunet", task="segment", gsd_m=0.1, gsd_range_m=(0.01, 0.3), margin_px=64)

PRESETS = {
    "paper": Preset(
        _card(preset="paper", tile_px=512),
        lambda _classes, pretrained: LGBUNet(pretrained),
        crop_px=512,
        batch_size=16,
        optimiser=partial(torch.optim.Adam, lr=1e-4, weight_decay=5e-4),
        schedule=lambda _progress: 1.0,
    ),
    "compact": Preset(
        _card(preset="compact", tile_px=1152),
        lambda _classes, pretrained: CompactLGBUNet(pretrained),
        crop_px=384,
        batch_size=16,
    ),
}
