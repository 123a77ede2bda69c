"""From a file's bands and values to red, green and blue bytes, and which pixels are missing."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from rasterio.io import DatasetReader

from crownsight.errors import InputError

_COLOURS = ("red", "green", "blue")
_INFRARED = re.compile(r"infra|edge|\bnir\b|\bir\b")

# Where the bright end of the training plots lies, and the darkest that their median gets.
_BRIGHT_PERCENTILE, _BRIGHT_BYTE, _DARKEST_MEDIAN_BYTE = 99.5, 243.0, 105.0
_FULL_SCALES = [2**bits for bits in (0, 8, 10, 11, 12, 14, 16)]
# Compression leaves a collar a little off pure black or white.
_BLACK, _WHITE = 2, 253
_COLLAR_PX = 32
# JPEG smears the imagery into its collar, by up to this many levels and half a collar's width.
_SMEAR = 16


def colour_bands(dataset: DatasetReader, path: str, chosen: Sequence[int] | None) -> tuple[tuple[int, ...], bool]:
    """The numbers of the red, green and blue bands, and whether they had to be assumed."""
    if chosen:
        if len(chosen) != 3 or not all(1 <= number <= dataset.count for number in chosen):
            raise InputError(
                f"--bands takes the red, green and blue of {path}: three numbers from 1 to {dataset.count}."
            )
        return tuple(chosen), False
    if dataset.count < 3:
        raise InputError(
            f"{path} has {('no bands', 'one band', 'two bands')[dataset.count]}, and trees are found in red, green "
            "and blue. Give a colour orthophoto; a height raster goes in --chm or --dsm."
        )
    # A GeoTIFF's first three bands are tagged as RGB by default, so names that someone typed count for more.
    named = [_colour_named(text or "") for text in dataset.descriptions]
    declared = named if any(named[:3]) else [colour.name for colour in dataset.colorinterp]
    if all(declared.count(colour) == 1 for colour in _COLOURS):
        return tuple(declared.index(colour) + 1 for colour in _COLOURS), False
    if dataset.count > 4 or any(named[:3]):
        raise InputError(
            f"{path} does not say which of its {dataset.count} bands are red, green and blue. "
            "Name them with --bands, such as --bands 3,2,1."
        )
    return (1, 2, 3), True


def _colour_named(description: str) -> str:
    words = re.findall("[a-z]+", description.lower())
    if _INFRARED.search(" ".join(words)):
        return "infrared"
    return next((colour for colour in _COLOURS if colour in words or description.lower() == colour[0]), "")


def has_data(values: np.ndarray, nodata: float | None) -> np.ndarray:
    """Which pixels of (3, …) values are there. Sunlit ones reach the no-data value in some bands, so all must."""
    present = np.isfinite(values).all(axis=0) if values.dtype.kind == "f" else np.ones(values.shape[1:], bool)
    if nodata is not None:
        present &= (values != (np.float32(nodata) if values.dtype == np.float32 else nodata)).any(axis=0)
    return present


def is_transparency(alpha: np.ndarray) -> bool:
    """Whether samples of a band tagged as alpha are that, and not near infrared under a default tag."""
    return bool(np.mean((alpha == 0) | (alpha == alpha.max())) > 0.8)


@dataclass(frozen=True)
class Stretch:
    """One curve for all bands of a whole job, so that hues stay and no tile differs from the next."""

    bright: float
    exponent: float = 1.0

    def to_bytes(self, values: np.ndarray) -> np.ndarray:
        share = np.fmax(values, 0, dtype=np.float32) * np.float32(1 / self.bright)
        if self.exponent != 1:
            share **= self.exponent
        # Rounding down drops the low bits, and the nudge keeps a whole number from falling just short.
        return np.fmin(share * _BRIGHT_BYTE + 0.001, 255).astype(np.uint8)


def fit_stretch(samples: np.ndarray, nodata: float | None) -> Stretch | None:
    """The stretch that exposes (3, N) sampled pixels like the training imagery. None if they show nothing."""
    samples = samples[:, has_data(samples, nodata)]
    # Undeclared collars and fill values are the same in every band, which the ground hardly ever is.
    samples = samples[:, (samples.min(axis=0) < samples.max(axis=0)) & (samples.max(axis=0) > 0)]
    if not samples.size:
        return None
    median, bright = np.percentile(samples.astype(np.float64), [50, _BRIGHT_PERCENTILE]).tolist()
    full = next((full for full in _FULL_SCALES if samples.max() <= full), math.inf)
    # Imagery that fills its bits and is not dark was exposed for the eye already, like any image of bytes.
    if bright > full / 2 and (median > full / 5 or full == 256):
        return Stretch(full * _BRIGHT_BYTE / 256)
    # Reflectance is linear, so a few roofs would leave the forest black.
    darkness = math.log(min(max(median / bright, 0.01), 0.99))
    return Stretch(bright, min(1.0, math.log(_DARKEST_MEDIAN_BYTE / _BRIGHT_BYTE) / darkness))


def without_collar(rgb: np.ndarray, valid: np.ndarray) -> np.ndarray:
    """`valid` less the black and white areas. Those too small for a collar are shadows and highlights, and stay."""
    brightest, darkest = rgb.max(axis=0), rgb.min(axis=0)
    plain = valid & ((brightest <= _BLACK) | (darkest >= _WHITE))
    if not plain.any():
        return valid
    # What is missing already, or lies outside, counts towards the size, so a thin collar along it goes too.
    fits = _all_in_squares(np.pad(plain | ~valid, _COLLAR_PX - 1, constant_values=True))
    collar = plain & ~_all_in_squares(~fits)
    if not collar.any():
        return valid
    if np.count_nonzero(collar) >= _COLLAR_PX**2:
        from scipy.ndimage import binary_dilation

        # A ragged collar has tongues that no square fits in, and they look like crowns.
        collar = binary_dilation(collar, iterations=_COLLAR_PX, mask=plain)
    faint = (brightest <= _BLACK + _SMEAR) | (darkest >= _WHITE - _SMEAR)
    around = np.pad(collar, 1)
    rim = valid & ~collar & (around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:])
    # Beside a clean collar lies the imagery itself, and beside a compressed one mostly its smear.
    if 2 * np.count_nonzero(faint & rim) <= max(int(np.count_nonzero(rim)), _COLLAR_PX):
        return valid & ~collar
    near = ~_all_in_squares(np.pad(~collar, (_COLLAR_PX // 2, _COLLAR_PX // 2 - 1), constant_values=True))
    return valid & ~(near & faint)


def _all_in_squares(mask: np.ndarray) -> np.ndarray:
    """For each place of a square of `_COLLAR_PX` inside the mask, whether all of it is true."""
    for doubling in range(_COLLAR_PX.bit_length() - 1):
        step = 1 << doubling
        mask = mask[step:] & mask[:-step]
        mask = mask[:, step:] & mask[:, :-step]
    return mask
