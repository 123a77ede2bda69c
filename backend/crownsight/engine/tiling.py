"""Pixel windows, and the grid of overlapping tiles that a model sees."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Window(NamedTuple):
    """A rectangle of pixels, which may reach outside its raster."""

    col: int
    row: int
    width: int
    height: int

    @property
    def ranges(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """Row and column ranges, as rasterio takes them."""
        return (self.row, self.row + self.height), (self.col, self.col + self.width)

    def intersection(self, other: "Window") -> "Window | None":
        col, row = max(self.col, other.col), max(self.row, other.row)
        width = min(self.col + self.width, other.col + other.width) - col
        height = min(self.row + self.height, other.row + other.height) - row
        return Window(col, row, width, height) if width > 0 and height > 0 else None

    def slices_in(self, outer: "Window") -> tuple[slice, slice]:
        """Where this window lies in an array that covers `outer`."""
        col, row = self.col - outer.col, self.row - outer.row
        return slice(row, row + self.height), slice(col, col + self.width)

    def relative_to(self, outer: "Window") -> "Window":
        """This window, counted from the corner of `outer`."""
        return self._replace(col=self.col - outer.col, row=self.row - outer.row)

    def grown(self, margin: int) -> "Window":
        return Window(self.col - margin, self.row - margin, self.width + 2 * margin, self.height + 2 * margin)

    def coarsened(self, stride: int) -> "Window":
        """The cells of `stride` pixels that cover this window."""
        col, row = self.col // stride, self.row // stride
        right, bottom = -(-(self.col + self.width) // stride), -(-(self.row + self.height) // stride)
        return Window(col, row, right - col, bottom - row)


@dataclass(frozen=True, slots=True)
class Tile:
    """A network sees `window` and answers for `core`. The cores of a raster's tiles cover each pixel once."""

    core: Window
    margin: int

    @property
    def window(self) -> Window:
        return self.core.grown(self.margin)


def tiles_over(area: Window, tile_px: int, margin_px: int) -> list[Tile]:
    """The tiles whose cores touch `area`, row by row. They are anchored to pixel (0, 0), wherever the area lies."""
    core_px = tile_px - 2 * margin_px
    cells = area.coarsened(core_px)
    return [
        Tile(Window(col * core_px, row * core_px, core_px, core_px), margin_px)
        for row in range(*cells.ranges[0])
        for col in range(*cells.ranges[1])
    ]


def runs_of(tiles: Iterable[Tile], longest: int) -> list[list[Tile]]:
    """The tiles, row by row and each once, in runs of up to `longest` neighbours of one row."""
    runs: list[list[Tile]] = []
    for tile in sorted(set(tiles), key=lambda tile: (tile.core.row, tile.core.col)):
        on_the_left = tile.core._replace(col=tile.core.col - tile.core.width)
        if runs and len(runs[-1]) < longest and runs[-1][-1].core == on_the_left:
            runs[-1].append(tile)
        else:
            runs.append([tile])
    return runs
