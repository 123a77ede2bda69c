"""BCAR-Net ("A Bidirectional Cross-Attention Network with Auxiliary Reconstruction for Tree Counting")."""

from dataclasses import replace
from functools import partial

import torch

from crownsight.engine.card import Card
from crownsight.networks.bcarnet.losses import Objective
from crownsight.networks.bcarnet.network import CompactBcarNet, PaperBcarNet
from crownsight.networks.family import Preset

_COMPACT = Card("bcarnet", "compact", "count", 0.1, (0.01, 0.3), tile_px=1152, margin_px=64, height="optional")
_PAPER = replace(_COMPACT, preset="paper", tile_px=768)
_COMPACT_OBJECTIVE = Objective(map_weight=0.01, count_weight=0.025, poisson_weight=0.1, first_stage=0.04)

PRESETS = {
    "paper": Preset(
        _PAPER,
        lambda _classes, pretrained: PaperBcarNet(_PAPER.margin_px, Objective(), pretrained),
        crop_px=384,
        batch_size=8,
        optimiser=partial(torch.optim.Adam, lr=1e-5, weight_decay=1e-4),
        schedule=lambda progress: 0.5 ** max(0, int(progress * 4) - 1),
        augmentation="flips",
    ),
    "compact": Preset(
        _COMPACT,
        lambda _classes, pretrained: CompactBcarNet(_COMPACT.margin_px, _COMPACT_OBJECTIVE, pretrained),
        crop_px=384,
        batch_size=32,
    ),
}
