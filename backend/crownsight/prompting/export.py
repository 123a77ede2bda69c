"""SAM's encoder and decoder as ONNX graphs. It runs once for each set of weights, in a process of its own."""

from pathlib import Path
from typing import Any

import torch
from onnx_ir.passes.common import CommonSubexpressionEliminationPass, DeduplicateHashedInitializersPass
from torch import Tensor, nn
from transformers import Sam2Model, SamModel

from crownsight.prompting import child
from crownsight.prompting.checkpoints import load_sam
from crownsight.prompting.sam import DECODER_FILE, ENCODER_FILE, INPUT_PX, PADDING, PADS_BOXES, TILE_PX

_IMAGENET_MEAN = (123.675, 116.28, 103.53)
_IMAGENET_STD = (58.395, 57.12, 57.375)


class Encoder(nn.Module):
    """(3, T, T) bytes to feature maps (1, C, H, W), the coarsest first."""

    def __init__(self, sam: SamModel | Sam2Model) -> None:
        super().__init__()
        self.sam = sam

    def forward(self, rgb: Tensor) -> list[Tensor]:
        mean, std = (torch.tensor(values).view(3, 1, 1) for values in (_IMAGENET_MEAN, _IMAGENET_STD))
        pixels = nn.functional.interpolate(((rgb.float() - mean) / std)[None], size=INPUT_PX, mode="bilinear")
        features: Any = self.sam.get_image_embeddings(pixels)
        return features[::-1] if isinstance(self.sam, Sam2Model) else [features]


class Decoder(nn.Module):
    """One prompt on any crop of the features, to four masks (4, 4h, 4w) of logits and their (4,) scores.

    The first mask is SAM's single answer, and the others are its alternatives for an ambiguous prompt. `points` (N, 2)
    and `cells` (h, w, 2), the centres of the crop's cells, are x and y as shares of the tile.
    """

    def __init__(self, sam: SamModel | Sam2Model) -> None:
        super().__init__()
        self.sam = sam
        prompts = sam.prompt_encoder
        kinds = [*prompts.point_embed.parameters(), prompts.not_a_point_embed.weight]
        self.kinds = nn.Embedding.from_pretrained(torch.cat(kinds))
        sam.mask_decoder.dynamic_multimask_via_stability = False

    def forward(self, points: Tensor, kinds: Tensor, cells: Tensor, features: list[Tensor]) -> tuple[Tensor, Tensor]:
        prompts = self.sam.prompt_encoder
        tokens = prompts.shared_embedding(points) * (kinds != PADDING)[:, None] + self.kinds(kinds)
        inputs = {
            "image_embeddings": features[0],
            "image_positional_embeddings": self.sam.shared_image_embedding(cells).permute(2, 0, 1)[None],
            "sparse_prompt_embeddings": tokens[None, None],
            "dense_prompt_embeddings": prompts.no_mask_embed.weight.view(1, -1, 1, 1),
        }
        if isinstance(self.sam, Sam2Model):
            inputs["high_resolution_features"] = features[:0:-1]
        # The two calls differ only in their last slice, and `export` merges the rest.
        single, several = (self.sam.mask_decoder(**inputs, multimask_output=many) for many in (False, True))
        return torch.cat([single[0], several[0]], dim=2)[0, 0], torch.cat([single[1], several[1]], dim=2)[0, 0]


@torch.no_grad()
def export(weights: str, folder: str) -> None:
    sam = load_sam(Path(weights))
    channels = sam.mask_decoder.hidden_size
    maps = {"coarse": (channels, 1)}
    if isinstance(sam, Sam2Model):
        maps |= {"medium": (channels // 4, 2), "fine": (channels // 8, 4)}

    tile = torch.zeros(3, TILE_PX, TILE_PX, dtype=torch.uint8)
    encoder: Any = torch.onnx.export(Encoder(sam).eval(), (tile,), output_names=list(maps), verbose=False)
    encoder.save(Path(folder, ENCODER_FILE), external_data=True)

    count, rows, cols = torch.export.dims("count", "rows", "cols", min=2, max=1024)
    features = [torch.zeros(1, depth, 5 * scale, 6 * scale) for depth, scale in maps.values()]
    decoder: Any = torch.onnx.export(
        Decoder(sam).eval(),
        (torch.zeros(3, 2), torch.zeros(3, dtype=torch.int64), torch.zeros(5, 6, 2), features),
        input_names=["points", "kinds", "cells", *maps],
        output_names=["logits", "scores"],
        dynamic_shapes=(
            {0: count},
            {0: count},
            {0: rows, 1: cols},
            [{2: rows, 3: cols}] + [{2: scale * rows, 3: scale * cols} for _, scale in list(maps.values())[1:]],
        ),
        verbose=False,
    )
    DeduplicateHashedInitializersPass()(decoder.model)
    CommonSubexpressionEliminationPass()(decoder.model)
    decoder.model.metadata_props[PADS_BOXES] = str(isinstance(sam, Sam2Model))
    decoder.save(Path(folder, DECODER_FILE))


if __name__ == "__main__":
    child.serve(export)
