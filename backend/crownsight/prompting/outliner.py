"""A prompt on the ground in, a crown's outline out."""

from collections import OrderedDict
from dataclasses import dataclass, field
from threading import Lock

import numpy as np
import shapely
from onnxruntime import RunOptions

from crownsight.engine.tiling import Window
from crownsight.prompting.sam import (
    FIRST_CORNER,
    MASK_PX,
    NEGATIVE,
    POSITIVE,
    SECOND_CORNER,
    TILE_PX,
    Embedding,
    Sam,
)
from crownsight.prompting.shapes import Shape, trace
from crownsight.prompting.views import Pyramid, View

# How far around a prompt the decoder looks.
_BOX_CONTEXT_PX = 80
_POINT_CONTEXT_PX = 112
# A crown may pass its box by this share of the box's side.
_BOX_SLACK = 0.05
# SAM is unsure of a crown's shaded side, which a box vouches for.
_BOX_BIAS = 0.7
_LEAST_CLICKED_CELLS = 9


def _no_points() -> np.ndarray:
    return np.empty((0, 2))


@dataclass(frozen=True)
class Prompt:
    """(N, 2) points in ground metres. It has a box, as its low and high corner, or a positive point, or both."""

    box: np.ndarray = field(default_factory=_no_points)
    positive: np.ndarray = field(default_factory=_no_points)
    negative: np.ndarray = field(default_factory=_no_points)

    @property
    def points(self) -> np.ndarray:
        return np.vstack([self.box, self.positive, self.negative])

    @property
    def kinds(self) -> list[int]:
        corners = [FIRST_CORNER, SECOND_CORNER][: len(self.box)]
        return corners + [POSITIVE] * len(self.positive) + [NEGATIVE] * len(self.negative)


@dataclass(frozen=True)
class Outline:
    shape: Shape
    """In ground metres."""
    score: float
    """SAM's estimate of the mask's IoU with the object."""
    cut: bool
    """Whether it reaches the edge of what SAM saw, so that a wider view may show more of it."""


@dataclass(frozen=True)
class _Encoded:
    embedding: Embedding
    """Empty for a view without imagery."""
    valid: np.ndarray

    @property
    def size_mb(self) -> float:
        return sum(array.nbytes for array in (*self.embedding.values(), self.valid)) / 1e6


class Outliner:
    """SAM on one image, for any thread. It keeps the embeddings last used: up to `cache_mb`, and at least one."""

    def __init__(self, pyramid: Pyramid, sam: Sam, cache_mb: float = 0) -> None:
        self.pyramid, self._sam, self._cache_mb = pyramid, sam, cache_mb
        self._cache: OrderedDict[View, _Encoded] = OrderedDict()
        self._caching, self._encoding = Lock(), Lock()

    def is_encoded(self, view: View) -> bool:
        return self._cached(view) is not None

    def encode(self, view: View, run: RunOptions | None = None) -> _Encoded:
        if encoded := self._cached(view):
            return encoded
        with self._encoding:
            return self._cached(view) or self._encode(view, run)

    def outline(self, prompt: Prompt, view: View) -> Outline | None:
        """None where SAM sees nothing."""
        encoded, points_px = self.encode(view), self.pyramid.to_tile(view, prompt.points)
        if not encoded.embedding:
            return None
        low_px, high_px = points_px.min(axis=0).astype(int), np.ceil(points_px.max(axis=0)).astype(int)
        around = Window(*low_px.tolist(), *(high_px - low_px).tolist())
        context_px = _BOX_CONTEXT_PX if len(prompt.box) else _POINT_CONTEXT_PX
        masks = self._sam.decode(encoded.embedding, points_px, prompt.kinds, around.grown(context_px))

        corner_px = np.array(masks.window[:2])
        box, positive, negative = np.split(
            (points_px - corner_px) / MASK_PX, np.cumsum([len(prompt.box), len(prompt.positive)])
        )
        allowed = encoded.valid[masks.window.slices_in(Window(0, 0, TILE_PX, TILE_PX))][::MASK_PX, ::MASK_PX]
        logits = masks.logits
        if len(box):
            allowed = allowed & _near_box(np.vstack([box, positive]), allowed.shape)
            logits = logits + _BOX_BIAS
        best = _best_mask(logits > 0, bool(len(box)), positive, negative)
        if not (shape := trace(logits[best], allowed, positive)):
            return None
        cut = not len(box) and not shapely.box(1, 1, allowed.shape[1] - 1, allowed.shape[0] - 1).contains(shape.polygon)
        polygon = shapely.transform(shape.polygon, lambda xy: self.pyramid.from_tile(view, xy * MASK_PX + corner_px))
        return Outline(Shape(polygon, shape.main_share), float(masks.scores[best]), cut)

    def _cached(self, view: View) -> _Encoded | None:
        with self._caching:
            if view in self._cache:
                self._cache.move_to_end(view)
            return self._cache.get(view)

    def _encode(self, view: View, run: RunOptions | None) -> _Encoded:
        rgb, valid = self.pyramid.read(view)
        encoded = _Encoded(self._sam.encode(rgb, run) if valid.any() else {}, valid)
        with self._caching:
            self._cache[view] = encoded
            while len(self._cache) > 1 and sum(kept.size_mb for kept in self._cache.values()) > self._cache_mb:
                self._cache.popitem(last=False)
        return encoded


def _near_box(points: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """The cells in or just around the bounds of (N, 2) points."""
    low, high = points.min(axis=0), points.max(axis=0)
    reach = (high - low) * (0.5 + _BOX_SLACK) + 0.5
    across, down = (abs(np.arange(shape[1 - axis]) + 0.5 - (low + high)[axis] / 2) < reach[axis] for axis in (0, 1))
    return down[:, None] & across


def _best_mask(inside: np.ndarray, boxed: bool, positive: np.ndarray, negative: np.ndarray) -> int:
    """Of the (4, H, W) masks that best obey the clicks, SAM's single answer for a box, and else the smallest.

    SAM's own scores favour a whole group of trees over the one that was clicked.
    """
    cols, rows = np.vstack([positive, negative]).clip(0, np.array(inside.shape[:0:-1]) - 1).astype(int).T
    sizes = inside.sum(axis=(1, 2))
    disobeyed = (inside[:, rows, cols] != (np.arange(len(rows)) < len(positive))).sum(axis=1)
    if boxed:
        return int(disobeyed.argmin())
    return int(np.lexsort((sizes, disobeyed, sizes < _LEAST_CLICKED_CELLS))[0])
