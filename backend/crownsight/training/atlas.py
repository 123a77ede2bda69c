"""All training scenes side by side in one image on the training device, so that a batch is one resampling."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np
import torch
from torch import Tensor

from crownsight.engine.inputs import HEIGHT_STRIDE, NO_DATA_GREY
from crownsight.engine.tiling import Window
from crownsight.labels.scene import LABEL_STRIDE, NO_CROWN, NOT_OUTLINED, Scene
from crownsight.networks.family import IMAGE_SPREAD

_SPOT_STRIDE = 16
# Scenes that touch teach seams; gaps teach the edge of the imagery.
_GAPS_PX = (0, 0, 0, 32, 96, 192)


@dataclass(frozen=True)
class Source:
    """Scenes that are sampled alike."""

    scenes: Sequence[Scene]
    share: float = 1.0
    """Of the crops, against the other sources' shares."""
    completeness: float = 1.0
    """The weight of unmarked ground as background. It is low where the labeller missed many trees."""
    until: float = 1.0
    """The progress after which it is no longer sampled."""


class Atlas:
    """The planes are (1, C, H, W) at their strides, and are zero off the scenes."""

    def __init__(
        self, sources: Sequence[Source], classes: Sequence[str], device: torch.device, rng: np.random.Generator
    ) -> None:
        self.sources, self.device = sources, device
        entries = [
            (index, source.scenes[position])
            for index, source in enumerate(sources)
            for position in rng.permutation(len(source.scenes)).tolist()
        ]
        places = _shelve([scene.window for _, scene in entries], rng)
        self.width = max(place.col + place.width for place in places)
        self.height = max(place.row + place.height for place in places)
        self.image = self._plane(4, 1)
        """Normalised red, green and blue, then validity."""
        self.heights = self._plane(2, HEIGHT_STRIDE)
        """Metres, and whether they are known."""
        self.labels = self._plane(3, LABEL_STRIDE)
        """1 - known; 1 + the index into `boxes_px` of the crown, or -1 if not outlined; 1 + canopy."""

        boxes: list[np.ndarray] = []
        spots: list[list[np.ndarray]] = [[] for _ in sources]
        for (index, scene), place in zip(entries, places, strict=True):
            self._paint(scene, place, sources[index].completeness, first_tree=sum(map(len, boxes)))
            boxes.append(scene.boxes_px + np.tile(place[:2], 2))
            reviewed = (scene.reviewed & scene.valid)[::_SPOT_STRIDE, ::_SPOT_STRIDE]
            spots[index].append(np.argwhere(reviewed)[:, ::-1] * _SPOT_STRIDE + place[:2])
        self.spots_px = [np.concatenate(source_spots) for source_spots in spots]
        """For each source, points all over its reviewed ground."""

        names = np.concatenate([scene.class_names for _, scene in entries])
        self.boxes_px = self._tensor(np.concatenate(boxes)).float()
        self.sized = self._tensor(np.concatenate([scene.sized for _, scene in entries]))
        self.classes = self._tensor(np.array([classes.index(name) if len(classes) > 1 else 0 for name in names]))

    def _paint(self, scene: Scene, place: Window, completeness: float, first_tree: int) -> None:
        def put(plane: Tensor, stride: int, *bands: Tensor) -> None:
            plane[0, :, *place.coarsened(stride).slices_in(Window(0, 0, 0, 0))] = torch.stack(
                [b.float() for b in bands]
            )

        valid = self._tensor(scene.valid)
        put(self.image, 1, *((self._tensor(scene.rgb).float() - NO_DATA_GREY) / IMAGE_SPREAD * valid), valid)
        if scene.heights_m is not None:
            metres = self._tensor(scene.heights_m)
            known = ~metres.isnan() & valid[::HEIGHT_STRIDE, ::HEIGHT_STRIDE]
            put(self.heights, HEIGHT_STRIDE, metres.nan_to_num() * known, known)

        valid = valid[::LABEL_STRIDE, ::LABEL_STRIDE]
        unsure = (1 - self._tensor(scene.reviewed[::LABEL_STRIDE, ::LABEL_STRIDE]) * completeness) * valid
        crowns = torch.full_like(unsure, NOT_OUTLINED) if scene.crowns is None else self._tensor(scene.crowns).float()
        canopy = torch.full_like(unsure, -1) if scene.canopy is None else self._tensor(scene.canopy)
        crowns = torch.where(crowns > NO_CROWN, crowns + first_tree, crowns)
        put(self.labels, LABEL_STRIDE, unsure, (crowns + 1) * valid, (canopy + 1) * valid)

    def _plane(self, bands: int, stride: int) -> Tensor:
        return torch.zeros(1, bands, self.height // stride, self.width // stride, device=self.device)

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(np.ascontiguousarray(array)).to(self.device)


def _shelve(sizes: Sequence[Window], rng: np.random.Generator) -> list[Window]:
    """Places in rows that fill a rough square."""
    row_px = 1.2 * sqrt(sum(size.width * size.height for size in sizes))
    places, col, row, bottom = [], 0, 0, 0
    for size in sizes:
        if col > row_px:
            col, row = 0, bottom + int(rng.choice(_GAPS_PX))
        places.append(size._replace(col=col, row=row))
        col, bottom = col + size.width + int(rng.choice(_GAPS_PX)), max(bottom, row + size.height)
    return places
