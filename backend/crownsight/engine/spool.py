"""Tiles of a map kept on disk, so that any window of it can be read back without holding it in memory."""

from pathlib import Path

import numpy as np

from crownsight.engine.tiling import Window, tiles_over


class Spool:
    """(bands, side, side) tiles on a grid anchored to cell (0, 0). Where none was put, the map reads as `fill`."""

    def __init__(self, folder: Path, side: int, fill: np.ndarray) -> None:
        self._folder, self._side, self._fill = folder, side, fill
        self._files: dict[Window, Path] = {}

    def put(self, cells: Window, values: np.ndarray) -> None:
        self._files[cells] = self._folder / f"{cells.row}_{cells.col}.npy"
        np.save(self._files[cells], values)

    def read(self, window: Window) -> np.ndarray:
        values = np.empty((len(self._fill), window.height, window.width), self._fill.dtype)
        values[:] = self._fill[:, None, None]
        for tile in tiles_over(window, self._side, 0):
            if tile.core in self._files and (part := tile.core.intersection(window)):
                values[:, *part.slices_in(window)] = np.load(self._files[tile.core])[:, *part.slices_in(tile.core)]
        return values

    def forget_above(self, row: int) -> None:
        for cells in [cells for cells in self._files if cells.row + cells.height <= row]:
            self._files.pop(cells).unlink()
