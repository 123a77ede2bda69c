"""SAM in ONNX Runtime: encode a tile once, and prompt it often."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime

from crownsight.engine.session import Device, first_working, open_graph
from crownsight.engine.tiling import Window
from crownsight.errors import InputError

ENCODER_FILE, DECODER_FILE = "encoder.onnx", "decoder.onnx"
PADS_BOXES = "pads_boxes"
"""The decoder's metadata: whether a padding point follows a box, as in SAM 2, or only follows bare points."""

TILE_PX = 512
INPUT_PX = 1024
"""SAM's own input. Tiles are enlarged to it, because a mask has only a quarter of its resolution."""
CELL_PX = 8
"""Tile pixels to one cell of the coarsest feature map."""
MASK_PX = 2
"""Tile pixels to one cell of a mask."""

NEGATIVE, POSITIVE, FIRST_CORNER, SECOND_CORNER, PADDING = range(5)

Embedding = dict[str, np.ndarray]
"""A tile's feature maps (1, C, H, W) by name."""

_CELLS = Window(0, 0, TILE_PX // CELL_PX, TILE_PX // CELL_PX)


@dataclass(frozen=True)
class Masks:
    """SAM's single answer and then its three alternatives, over a `window` of the tile."""

    logits: np.ndarray
    """(4, H / MASK_PX, W / MASK_PX), positive inside."""
    scores: np.ndarray
    window: Window


class Sam:
    """`device` names what really runs the encoder, and `notes` say why if that is not the GPU.

    The decoder is small, and stays on the CPU so that clicks never wait for a tile. It may run in several threads.
    """

    def __init__(self, folder: Path, device: Device = "auto") -> None:
        try:
            self._decoder = open_graph(folder / DECODER_FILE, "cpu")
            self._pads_boxes = self._decoder.get_modelmeta().custom_metadata_map[PADS_BOXES] == str(True)
            self.notes = first_working(device, partial(self._load_encoder, folder / ENCODER_FILE))
        except InputError:
            raise
        except Exception as error:  # ONNX Runtime's errors share no other base.
            raise InputError(
                f"The graphs in {folder} are damaged, or Crownsight did not export them. Delete that folder to have "
                "them made again, or choose another SAM."
            ) from error

    def encode(self, rgb: np.ndarray, run: onnxruntime.RunOptions | None = None) -> Embedding:
        """From (3, TILE_PX, TILE_PX) bytes. Another thread can stop it through `run`."""
        names = [output.name for output in self._encoder.get_outputs()]
        try:
            return dict(zip(names, self._encoder.run(names, {"rgb": rgb}, run), strict=True))
        except Exception as error:
            cure = "choose a smaller SAM" if self.device == "cpu" else "use --device cpu"
            raise InputError(f"SAM failed on {self.device} ({error}). Free some memory, or {cure}.") from error

    def decode(self, embedding: Embedding, points_px: np.ndarray, kinds: list[int], window: Window) -> Masks:
        """The masks for (N, 2) points of the given kinds.

        The decoder sees only the features in `window`. A crown is a small part of a tile, and cost follows area.
        """
        cells = window.coarsened(CELL_PX).intersection(_CELLS) or _CELLS
        if self._pads_boxes or FIRST_CORNER not in kinds:
            points_px, kinds = np.vstack([points_px, [0, 0]]), [*kinds, PADDING]
        centres = np.stack(np.meshgrid(np.arange(*cells.ranges[1]), np.arange(*cells.ranges[0])), axis=-1) + 0.5
        inputs = {
            "points": (points_px / TILE_PX).astype(np.float32),
            "kinds": np.array(kinds, np.int64),
            "cells": (centres / _CELLS.width).astype(np.float32),
        }
        for name, features in embedding.items():
            scale = features.shape[-1] // _CELLS.width
            (top, bottom), (left, right) = scale * np.array(cells.ranges)
            inputs[name] = np.ascontiguousarray(features[..., top:bottom, left:right])
        logits, scores = self._decoder.run(None, inputs)
        return Masks(logits, scores.clip(0, 1), Window(*(CELL_PX * side for side in cells)))

    def _load_encoder(self, path: Path, device: str) -> None:
        self._encoder, self.device = open_graph(path, device), device
        if device != "cpu":
            # Drivers often fail only at the first run.
            features = self._encoder.run(None, {"rgb": np.zeros((3, TILE_PX, TILE_PX), np.uint8)})
            if any(np.isnan(values).any() for values in features):
                raise RuntimeError("its answer was not a number")
