"""A prompt on the ground in, a crown's outline out."""

from collections import OrderedDict
from dataclasses import dataclass, field, replace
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
_NEGATIVE_CONTEXT_PX = 32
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
    def crown_points(self) -> np.ndarray:
        """Those that say where the crown is."""
        return np.vstack([self.box, self.positive])

    @property
    def points(self) -> np.ndarray:
        return np.vstack([self.crown_points, self.negative])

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
        """None where SAM sees nothing. Negative points beyond the view are ignored."""
        if not (encoded := self.encode(view)).embedding:
            return None
        negative_px = self.pyramid.to_tile(view, prompt.negative)
        prompt = replace(prompt, negative=prompt.negative[((negative_px >= 0) & (negative_px <= TILE_PX)).all(axis=1)])
        points_px = self.pyramid.to_tile(view, prompt.points)
        masks = self._sam.decode(encoded.embedding, points_px, prompt.kinds, _context(points_px, prompt.kinds))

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
        missed = negative[_at(logits[best] > 0, negative)]
        allowed = allowed & _nearer(positive if len(positive) else box.mean(axis=0)[None], missed, allowed.shape)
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


def _context(points_px: np.ndarray, kinds: list[int]) -> Window:
    reach_px = _BOX_CONTEXT_PX if FIRST_CORNER in kinds else _POINT_CONTEXT_PX
    reaches_px = np.where(np.equal(kinds, NEGATIVE), _NEGATIVE_CONTEXT_PX, reach_px)[:, None]
    low_px, high_px = np.floor(points_px - reaches_px).min(axis=0), np.ceil(points_px + reaches_px).max(axis=0)
    return Window(*map(int, low_px), *map(int, high_px - low_px))


def _at(masks: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The (…, N) values of (…, H, W) masks at (N, 2) points."""
    cols, rows = points.clip(0, np.array(masks.shape[:-3:-1]) - 1).astype(int).T
    return masks[..., rows, cols]


def _nearer(wanted: np.ndarray, unwanted: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """The cells nearer to a `wanted` point than to any `unwanted` one, so a negative click counts if SAM ignores it."""
    cols, rows = np.arange(shape[1]) + 0.5, np.arange(shape[0])[:, None] + 0.5
    to_wanted, to_unwanted = (
        np.hypot(cols - x[:, None, None], rows - y[:, None, None]).min(axis=0, initial=np.inf)
        for x, y in (wanted.T, unwanted.T)
    )
    return to_wanted < to_unwanted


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
    sizes = inside.sum(axis=(1, 2))
    disobeyed = (~_at(inside, positive)).sum(axis=1) + _at(inside, negative).sum(axis=1)
    if boxed:
        return int(disobeyed.argmin())
    return int(np.lexsort((sizes, disobeyed, sizes < _LEAST_CLICKED_CELLS))[0])
