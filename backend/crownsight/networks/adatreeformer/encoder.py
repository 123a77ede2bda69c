"""Section 3.2.1: hierarchical tree feature extraction with a Swin transformer."""

from typing import cast

import timm
import torch.nn.functional as F
from timm.models.swin_transformer import SwinTransformer, SwinTransformerStage
from torch import Tensor, nn

Scales = list[list[Tensor]]
"""At strides 4, 8, 16 and 32, the (B, C, h, w) output of each of that scale's layers."""

_WINDOW_CELLS = 8


class SwinEncoder(nn.Module):
    """The first `depths` layers of each of a timm model's stages. A `last_width` makes the fourth stage a new one."""

    def __init__(self, name: str, depths: tuple[int, ...], last_width: int | None, pretrained: bool) -> None:
        super().__init__()
        swin = cast(
            SwinTransformer,
            timm.create_model(
                name, pretrained, img_size=256, window_size=_WINDOW_CELLS, strict_img_size=False, drop_path_rate=0.2
            ),
        )
        stages = cast(list[SwinTransformerStage], list(swin.layers))
        self.widths = [stage.dim * (2 if index else 1) for index, stage in enumerate(stages)]
        if last_width:
            self.widths[3] = last_width
            stages[3] = SwinTransformerStage(
                self.widths[2], last_width, (16, 16), depths[3], num_heads=3, window_size=_WINDOW_CELLS
            )
        self.embedding = swin.patch_embed
        self.merges = nn.ModuleList(stage.downsample for stage in stages)
        self.blocks = nn.ModuleList(stage.blocks[:depth] for stage, depth in zip(stages, depths, strict=True))

    def forward(self, image: Tensor) -> Scales:
        tokens = self.embedding(image)
        scales: Scales = []
        for merge, blocks, width in zip(self.merges, self.blocks, self.widths, strict=True):
            tokens = merge(tokens)
            scales.append([])
            for block in blocks.children():
                tokens = block(tokens)
                scales[-1].append(F.layer_norm(tokens, [width]).permute(0, 3, 1, 2))
        return scales
