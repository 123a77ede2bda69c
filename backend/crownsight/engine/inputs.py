"""What every network takes in. Training and inference both follow this."""

import numpy as np

HEIGHT_STRIDE = 4
"""Image pixels to one cell of the height input."""

NO_HEIGHT = -1.0
"""The height input where it is unknown."""

NO_DATA_GREY = 114
"""The image where it is missing, and the level that networks centre it on."""


def network_inputs(rgb: np.ndarray, valid: np.ndarray, heights_m: np.ndarray | None) -> dict[str, np.ndarray]:
    """A batch of one from (3, T, T) bytes, their (T, T) mask, and (T/4, T/4) heights with NaN where unknown."""
    valid_cells = valid[HEIGHT_STRIDE // 2 :: HEIGHT_STRIDE, HEIGHT_STRIDE // 2 :: HEIGHT_STRIDE]
    height = np.full(valid_cells.shape, NO_HEIGHT, np.float32)
    if heights_m is not None:
        np.copyto(height, heights_m, where=valid_cells & ~np.isnan(heights_m))
    image = rgb if valid.all() else np.where(valid, rgb, np.uint8(NO_DATA_GREY))
    return {"image": image[None], "height": height[None, None]}


def valid_share(valid: np.ndarray, stride: int) -> np.ndarray:
    """The share of valid pixels in each cell of `stride` pixels."""
    rows, cols = valid.shape[0] // stride, valid.shape[1] // stride
    if valid.all():
        return np.ones((rows, cols), np.float32)
    by_rows = valid.reshape(rows, stride, -1).sum(axis=1, dtype=np.float32)
    return by_rows.reshape(rows, cols, stride).sum(axis=2) / stride**2
