"""A file, a list of tiles or a folder of them, as one raster."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from affine import Affine
from rasterio.crs import CRS
from rasterio.dtypes import dtype_rev, typename_fwd
from rasterio.enums import MaskFlags

from crownsight.errors import InputError
from crownsight.geo.grid import Grid, is_north_up
from crownsight.geo.rasters import Mosaic, RasterFile
from crownsight.paths import StrPath, as_list
from crownsight.progress import SILENT, Progress

Rasters = StrPath | Sequence[StrPath]

_TILE_SUFFIXES = {".tif", ".tiff", ".jp2", ".jpg", ".jpeg", ".png", ".img", ".asc"}


@dataclass(frozen=True)
class _Band:
    dtype: str
    colour: str
    description: str
    unit: str


@dataclass(frozen=True)
class _Tile:
    path: str
    grid: Grid
    bands: tuple[_Band, ...]
    nodata: float | None
    masked: bool
    scale: float
    offset: float


def open_raster(rasters: Rasters, colour: bool = False, progress: Progress = SILENT) -> RasterFile:
    """A folder gives its rasters of several bands if `colour`, and else those of one. Later tiles lie on top."""
    names = as_list(rasters)
    if len(names) == 1 and not Path(names[0]).is_dir():
        return RasterFile(names[0])
    tiles = []
    for name in names:
        in_folder = Path(name).is_dir()
        for path in _rasters_in(Path(name)) if in_folder else [name]:
            progress.update(0, "Finding the tiles")
            tile = _describe(path)
            if not in_folder or (len(tile.bands) > 1) == colour:
                tiles.append(tile)
    if not tiles:
        where = ", ".join(map(str, names)) or "an empty list"
        raise InputError(f"There is no {'imagery' if colour else 'height raster'} in {where}. Give a raster file.")
    if len(tiles) == 1:
        return RasterFile(tiles[0].path)
    _check_alike(tiles)
    return RasterFile(names[0], _mosaic(tiles))


def _rasters_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.suffix.lower() in _TILE_SUFFIXES and path.name[0] != ".")


def _describe(path: StrPath) -> _Tile:
    file = RasterFile(path)
    with file.reading() as dataset:
        if not dataset.count:
            raise InputError(f"{path} holds no raster band. Leave it out.")
        described = zip(dataset.dtypes, dataset.colorinterp, dataset.descriptions, dataset.units, strict=True)
        return _Tile(
            file.path,
            Grid(dataset.crs, dataset.transform, dataset.width, dataset.height, (math.nan, math.nan)),
            tuple(_Band(dtype, colour.name, text or "", unit or "") for dtype, colour, text, unit in described),
            dataset.nodata,
            MaskFlags.per_dataset in dataset.mask_flag_enums[0],
            dataset.scales[0],
            dataset.offsets[0],
        )


def _check_alike(tiles: list[_Tile]) -> None:
    first = tiles[0]
    for tile in tiles:
        if not is_north_up(tile.grid.transform):
            raise InputError(
                f"{tile.path} is rotated or has no georeference, so it cannot join other tiles. Run it alone."
            )
        if tile.grid.crs != first.grid.crs:
            raise InputError(f"{tile.path} and {first.path} have different CRSs. Reproject one, or run them apart.")
        if _layout(tile) != _layout(first):
            raise InputError(f"{tile.path} and {first.path} have different bands, types or units. Run them apart.")


def _layout(tile: _Tile) -> list[object]:
    """What must agree. Heights become floats, so their types may differ."""
    return [tile.bands[0].unit] if len(tile.bands) == 1 else [(band.dtype, band.colour) for band in tile.bands]


def _mosaic(tiles: list[_Tile]) -> Mosaic:
    lefts, bottoms, rights, tops = zip(*(tile.grid.bounds for tile in tiles), strict=True)
    finest = min((tile.grid for tile in tiles), key=lambda grid: grid.transform.a)
    transform = Affine(finest.transform.a, 0, min(lefts), 0, finest.transform.e, max(tops))
    grid = Grid(finest.crs, transform, 0, 0, finest.pixel_m)
    whole = grid.window_around((min(lefts), min(bottoms), max(rights), max(tops)))
    bands = "".join(_band_xml(number, tiles, grid) for number in range(1, len(tiles[0].bands) + 1))
    vrt = (
        f'<VRTDataset rasterXSize="{whole.width}" rasterYSize="{whole.height}">{_crs_xml(grid.crs)}'
        f"<GeoTransform>{', '.join(map(str, transform.to_gdal()))}</GeoTransform>{bands}</VRTDataset>"
    )
    footprints = tuple(grid.window_around(tile.grid.bounds) for tile in tiles)
    return Mosaic(vrt, tuple(tile.path for tile in tiles), footprints)


def _crs_xml(crs: CRS | None) -> str:
    return f"<SRS>{escape(crs.to_wkt())}</SRS>" if crs else ""


def _band_xml(number: int, tiles: list[_Tile], grid: Grid) -> str:
    band = tiles[0].bands[number - 1]
    if len(tiles[0].bands) == 1:
        dtype, nodata = "float32", "nan"
    else:
        shared = {str(tile.nodata) for tile in tiles} - {"None"}
        # Without a no-data value, the gaps between tiles are black, which imagery takes as missing too.
        dtype, nodata = band.dtype, shared.pop() if len(shared) == 1 else ""
    return (
        f'<VRTRasterBand band="{number}" dataType="{typename_fwd[dtype_rev[dtype]]}">'
        f"<ColorInterp>{band.colour}</ColorInterp><Description>{escape(band.description)}</Description>"
        f"<UnitType>{escape(band.unit)}</UnitType>{nodata and f'<NoDataValue>{nodata}</NoDataValue>'}"
        f"{''.join(_source_xml(number, tile, grid, nodata) for tile in tiles)}</VRTRasterBand>"
    )


def _source_xml(number: int, tile: _Tile, grid: Grid, fill: str) -> str:
    """What a tile lacks is transparent, so that its collar does not cover its neighbour."""
    (left, bottom), (right, top) = (~grid.transform @ corner for corner in (tile.grid.bounds[:2], tile.grid.bounds[2:]))
    place = [round(value, 4) for value in (left, top, right - left, bottom - top)]
    if tile.masked:
        values = "<UseMaskBand>true</UseMaskBand>"
    elif tile.nodata is not None:
        values = f"<NODATA>{tile.nodata!r}</NODATA>"
    else:
        values = "" if fill else "<NODATA>0</NODATA>"
    if len(tile.bands) == 1:
        values += f"<ScaleOffset>{tile.offset!r}</ScaleOffset><ScaleRatio>{tile.scale!r}</ScaleRatio>"
    width, height, dtype = tile.grid.width, tile.grid.height, typename_fwd[dtype_rev[tile.bands[0].dtype]]
    return (
        f"<ComplexSource><SourceFilename>{escape(tile.path)}</SourceFilename><SourceBand>{number}</SourceBand>"
        f'<SourceProperties RasterXSize="{width}" RasterYSize="{height}" DataType="{dtype}"/>'
        f'<SrcRect xOff="0" yOff="0" xSize="{width}" ySize="{height}"/>'
        f'<DstRect xOff="{place[0]}" yOff="{place[1]}" xSize="{place[2]}" ySize="{place[3]}"/>{values}</ComplexSource>'
    )
