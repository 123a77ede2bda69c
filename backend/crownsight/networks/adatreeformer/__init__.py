"""AdaTreeFormer ("Few Shot Domain Adaptation for Tree Counting from a Single High-Resolution Image")."""

from functools import partial

import torch

from crownsight.engine.card import Card
from crownsight.networks.adatreeformer.decoder import DecoderShape
from crownsight.networks.adatreeformer.losses import DistributionMatching
from crownsight.networks.adatreeformer.network import AdaTreeFormer, Shape
from crownsight.networks.family import Preset

_PAPER = Shape(
    swin="swin_base_patch4_window7_224.ms_in1k",
    depths=(2, 2, 18, 2),
    last_width=None,
    decoder=DecoderShape(
        window_cells=(8, 16, 32),
        key_widths=(1024, 512, 256),
        widths=(512, 256, 128),
        heads=4,
        head_widths=(128, 64),
        density_stride=4,
        shortcuts=False,
    ),
    matching=DistributionMatching(),
    sigma_px=6.0,
    discriminator_stages=((64, 64), (128, 128), (256, 256, 256), (512, 512, 512), (512, 512, 512)),
    discriminator_hidden=4096,
    margin_px=32,
)
_COMPACT = Shape(
    swin="swin_tiny_patch4_window7_224.ms_in1k",
    depths=(2, 2, 1, 1),
    last_width=96,
    decoder=DecoderShape(
        window_cells=(4, 4, 4),
        key_widths=(64, 64, 64),
        widths=(128, 96, 64),
        heads=2,
        head_widths=(48, 24),
        density_stride=2,
        shortcuts=True,
    ),
    matching=DistributionMatching(
        count_weight=0.025, transport_weight=0.0005, variation_weight=0.01, poisson_weight=0.1, sinkhorn_steps=20
    ),
    sigma_px=3.0,
    discriminator_stages=((8,), (16,), (32,), (32,), (32,)),
    discriminator_hidden=64,
    margin_px=32,
)

PRESETS = {
    "paper": Preset(
        Card("adatreeformer", "paper", "count", 0.2, (0.1, 1.0), tile_px=256, margin_px=_PAPER.margin_px),
        lambda _classes, pretrained: AdaTreeFormer(_PAPER, pretrained),
        crop_px=256,
        batch_size=8,
        optimiser=partial(torch.optim.Adam, lr=1e-4, weight_decay=1e-5),
        schedule=lambda _progress: 1.0,
        augmentation="flips",
    ),
    "compact": Preset(
        Card("adatreeformer", "compact", "count", 0.4, (0.3, 1.0), tile_px=512, margin_px=_COMPACT.margin_px),
        lambda _classes, pretrained: AdaTreeFormer(_COMPACT, pretrained),
        crop_px=256,
        batch_size=32,
        # At the full rate, a few thousand trees would overwrite what the first three stages learnt from ImageNet.
        module_rates={"encoder": 0.15, "encoder.merges.3": 1.0, "encoder.blocks.3": 1.0},
        bf16_on_cpu=True,
    ),
}
