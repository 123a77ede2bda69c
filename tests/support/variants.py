"""One clean RGB orthophoto, saved again in the ways that users' files come."""

import math
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import rasterio
import rasterio.shutil
from affine import Affine
from rasterio.enums import ColorInterp, Resampling
from rasterio.warp import reproject

from support.forests import write_raster

COLLAR_PX = 120
US_FOOT_M = 1200 / 3937
VARIANTS = {}


@dataclass(frozen=True)
class Variant:
    """`transform` takes the clean image's pixels to the variant's map. `lossy` pixels were resampled or compressed."""

    image: object
    transform: Affine
    lossy: bool = False
    options: dict = field(default_factory=dict)


class Clean:
    def __init__(self, image, folder):
        self.image, self.folder = image, Path(folder)
        with rasterio.open(image) as raster:
            self.rgb, self.transform, self.crs = raster.read(), raster.transform, raster.crs

    def save(self, values=None, name="image.tif", *, lossy=False, collar_px=0, edit=None, **profile):
        transform, crs = profile.pop("transform", self.transform), profile.pop("crs", self.crs)
        corner = transform @ Affine.translation(-collar_px, -collar_px)
        path = write_raster(self.folder / name, self.rgb if values is None else values, corner, crs, **profile)
        if edit:
            with rasterio.open(path, "r+") as raster:
                edit(raster)
        return Variant(path, transform, lossy)

    def copy(self, name, lossy=False, **options):
        rasterio.shutil.copy(self.image, self.folder / name, **options)
        return Variant(self.folder / name, self.transform, lossy)

    def collared(self, values, fill, **profile):
        return self.save(_padded(values, fill), collar_px=COLLAR_PX, **profile)

    def resampled(self, pixel, **profile):
        """`pixel` takes the new pixels to the clean ones."""
        height, width = self.rgb.shape[1:]
        corners = np.array([~pixel @ (col, row) for col in (0, width) for row in (0, height)]).round(6)
        cols, rows = np.ceil(np.ptp(corners, axis=0)).astype(int)
        transform = self.transform @ pixel @ Affine.translation(*corners.min(axis=0))
        values = np.zeros((3, rows, cols), np.uint8)
        method = Resampling.average if abs(pixel.determinant) > 1.5 else Resampling.cubic
        frames = {"src_crs": self.crs, "dst_crs": self.crs, "src_transform": self.transform}
        reproject(self.rgb, values, dst_transform=transform, resampling=method, **frames)
        return Variant(self.save(values, transform=transform, **profile).image, self.transform, lossy=True)

    def moved(self, crs, corner, units_per_m):
        """The same pixels, of the same size on the ground, elsewhere on Earth."""
        across, down = np.broadcast_to(units_per_m, 2) * (self.transform.a, self.transform.e)
        return self.save(transform=Affine(across, 0, corner[0], 0, down, corner[1]), crs=crs)

    @property
    def infrared(self):
        return (self.rgb[1:2] // 2 + self.rgb[:1] // 4 + 40).astype(np.uint8)


def variant(make):
    VARIANTS[make.__name__] = make
    return make


def _padded(values, fill):
    return np.pad(values, ((0, 0), (COLLAR_PX,) * 2, (COLLAR_PX,) * 2), constant_values=fill)


def _radii_m(latitude):
    """WGS 84's radii of curvature along the parallel and along the meridian."""
    bulge = 1 - 0.00669438 * math.sin(math.radians(latitude)) ** 2
    return np.array([6378137 / bulge**0.5, 6378137 * (1 - 0.00669438) / bulge**1.5])


def _setting(**attributes):
    return lambda raster: [setattr(raster, name, value) for name, value in attributes.items()]


@variant
def rgba(clean):
    """What lies under the transparent collar looks like forest."""
    beneath = np.pad(clean.rgb, ((0, 0), (COLLAR_PX,) * 2, (COLLAR_PX,) * 2), mode="reflect")
    alpha = _padded(np.full_like(clean.rgb[:1], 255), 0)
    return clean.save(np.vstack([beneath, alpha]), collar_px=COLLAR_PX)


@variant
def near_infrared_tagged_as_alpha(clean):
    return clean.save(np.vstack([clean.rgb, clean.infrared]))


@variant
def near_infrared(clean):
    return clean.save(np.vstack([clean.rgb, clean.infrared]), photometric="rgb", alpha="unspecified")


@variant
def bgr(clean):
    return clean.save(
        clean.rgb[::-1], edit=_setting(colorinterp=[ColorInterp.blue, ColorInterp.green, ColorInterp.red])
    )


@variant
def five_named_bands(clean):
    names = ("Blue", "Green", "Red", "Red edge", "NIR")
    return clean.save(np.vstack([clean.rgb[::-1], clean.infrared, clean.infrared]), edit=_setting(descriptions=names))


@variant
def five_bands_named_by_the_user(clean):
    saved = clean.save(np.vstack([clean.infrared, clean.rgb[::-1], clean.infrared]))
    return Variant(saved.image, saved.transform, options={"bands": (4, 3, 2)})


@variant
def eleven_bits(clean):
    return clean.save(clean.rgb.astype(np.uint16) * 8)


@variant
def twelve_bits(clean):
    return clean.save(clean.rgb.astype(np.uint16) * 16)


@variant
def sixteen_bits_with_alpha(clean):
    values = np.vstack([clean.rgb, np.full_like(clean.rgb[:1], 255)]).astype(np.uint16) * 257
    return clean.collared(values, 0, photometric="rgb", alpha="yes")


@variant
def float_reflectance(clean):
    return clean.save(clean.rgb / np.float32(640))


@variant
def no_data_value(clean):
    return clean.collared(clean.rgb, 255, nodata=255)


@variant
def no_data_far_below_zero(clean):
    return clean.collared(clean.rgb.astype(np.float32), -32767, nodata=-32767)


@variant
def no_data_nan(clean):
    return clean.collared(clean.rgb / np.float32(255), np.nan)


@variant
def mask(clean):
    shown = _padded(np.ones_like(clean.rgb[:1], bool), False)[0]
    return clean.collared(clean.rgb, 90, edit=lambda raster: raster.write_mask(shown))


@variant
def black_collar(clean):
    return clean.collared(clean.rgb, 0)


@variant
def white_collar(clean):
    return clean.collared(clean.rgb, 255)


@variant
def compressed_black_collar(clean):
    return clean.collared(clean.rgb, 0, lossy=True, compress="jpeg", photometric="ycbcr", jpeg_quality=90, tiled=True)


@variant
def one_strip_a_row(clean):
    return clean.save(blockysize=1, compress="lzw", interleave="band")


@variant
def jpeg_compressed(clean):
    return clean.save(lossy=True, compress="jpeg", photometric="ycbcr", tiled=True)


@variant
def cog(clean):
    return clean.copy("cog.tif", driver="COG", blocksize=128)


@variant
def jpeg_2000(clean):
    return clean.copy("image.jp2", lossy=True, driver="JP2OpenJPEG")


@variant
def vrt(clean):
    return clean.copy("image.vrt", driver="VRT")


def _with_world_file(clean, name, lossy, **options):
    saved = clean.copy(name, lossy, worldfile="yes", **options)
    (clean.folder / f"{name}.aux.xml").unlink()
    return saved


@variant
def png_with_a_world_file(clean):
    return _with_world_file(clean, "image.png", False, driver="PNG")


@variant
def jpeg_with_a_world_file(clean):
    return _with_world_file(clean, "image.jpg", True, driver="JPEG", quality=90)


@variant
def no_georeference(clean):
    saved = clean.save(transform=Affine.identity(), crs=None)
    return Variant(saved.image, Affine.scale(1, -1), options={"gsd": clean.transform.a})


@variant
def pixels_of_1_cm(clean):
    values = clean.rgb.repeat(10, axis=1).repeat(10, axis=2)
    return Variant(clean.save(values, transform=clean.transform @ Affine.scale(0.1)).image, clean.transform, True)


@variant
def pixels_of_3_7_cm(clean):
    return clean.resampled(Affine.scale(0.37), tiled=True)


@variant
def pixels_of_20_cm(clean):
    return clean.resampled(Affine.scale(2))


@variant
def oblong_pixels(clean):
    return clean.resampled(Affine.scale(0.5, 1.25))


@variant
def rotated_pixels(clean):
    return clean.resampled(Affine.rotation(25) @ Affine.scale(0.7))


@variant
def south_up(clean):
    flipped = clean.transform @ Affine.translation(0, clean.rgb.shape[1]) @ Affine.scale(1, -1)
    return Variant(clean.save(clean.rgb[:, ::-1], transform=flipped).image, clean.transform)


@variant
def degrees(clean):
    return clean.moved("EPSG:4326", (-119, 50), np.degrees(1 / _radii_m(50) / (math.cos(math.radians(50)), 1)))


@variant
def web_mercator_at_60_north(clean):
    return clean.moved("EPSG:3857", (2_000_000, 8_399_738), 2 * 6378137 / _radii_m(60))


@variant
def us_survey_feet(clean):
    return clean.moved("EPSG:2227", (6_500_000, 2_000_000), 1 / US_FOOT_M)


@variant
def southern_hemisphere(clean):
    return clean.moved("EPSG:32755", (400_000, 5_800_000), 1)


@variant
def compound_crs(clean):
    return clean.moved("EPSG:25832+7837", (400_000, 5_500_000), 1)


@variant
def northing_first(clean):
    return clean.moved("EPSG:2193", (1_600_000, 5_400_000), 1)


@variant
def crs_given_by_the_user(clean):
    saved = clean.moved(None, (6_500_000, 2_000_000), 1 / US_FOOT_M)
    return Variant(saved.image, saved.transform, options={"crs": "EPSG:2227"})


@variant
def awkward_path(clean):
    return clean.save(name="Forêt d'été [1] & 森林 #2/100% ortho.tif")


@variant
def folder_of_tiles(clean):
    """They overlap, and each has a black collar that must not cover its neighbour."""
    height, width = clean.rgb.shape[1:]
    for number, (left, right) in enumerate([(0, width // 3 + 20), (width // 3, width)]):
        for top, bottom in [(0, height // 2), (height // 2, height)]:
            corner = clean.transform @ Affine.translation(left, top)
            tile = np.pad(clean.rgb[:, top:bottom, left:right], ((0, 0), (0, 40), (0, 40)))
            clean.save(tile, f"tuiles é & 林/{9 - number}_{top}.tif", transform=corner)
    return Variant(clean.folder / "tuiles é & 林", clean.transform)
