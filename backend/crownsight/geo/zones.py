"""Stand or plot polygons, and exact sums of rasters over them."""

from pathlib import Path

import numpy as np
import shapely

from crownsight.engine.boxes import runs
from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.vectors import Features, polygon_layer, read_features, write_driver, write_features
from crownsight.paths import StrPath


class Zones:
    """Polygons over an image. Each is measured alone, so they may overlap, or lie partly or wholly off the image."""

    def __init__(self, features: Features, grid: Grid) -> None:
        self.features = features.to_crs(grid.crs)
        self.polygons = shapely.orient_polygons(_polygons(self.features.geometries))
        self.area_ha = np.nan_to_num(shapely.area(self.polygons)) / abs(grid.transform.determinant) * grid.pixel_ha
        self._index = shapely.STRtree(self.polygons)

    def __len__(self) -> int:
        return len(self.polygons)

    def sums(self, cells: Grid, layers: np.ndarray) -> np.ndarray:
        """(K, zones) sums of (K, H, W) values on `cells`. A cell counts by the share of it that a zone covers."""
        totals = np.zeros((len(layers), len(self)))
        self.add_sums(totals, cells, layers)
        return totals

    def add_sums(self, totals: np.ndarray, cells: Grid, layers: np.ndarray) -> None:
        """Add `sums` to `totals`, in a time that does not depend on the zones elsewhere."""
        touched = self._index.query(shapely.box(*cells.bounds))
        if len(touched):
            totals[:, touched] += _integrate(self.polygons[touched], cells, layers)

    def containing(self, xy: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Index pairs (point, zone) for (N, 2) map coordinates. A point on a shared border goes to one side only."""
        nudged = xy + np.abs(xy).max(initial=1.0) * np.array([1e-13, 1.7e-13])
        points, zones = self._index.query(shapely.points(nudged))
        # The index's own predicate would prepare the points, and walk every vertex of a zone for each.
        shapely.prepare(self.polygons[zones])
        inside = shapely.intersects_xy(self.polygons[zones], nudged[points])
        return points[inside], zones[inside]

    def check_writable(self, path: Path) -> None:
        """Refuse, before the long work, a format that `write` would fail on."""
        write_driver(path)

    def write(self, path: Path, columns: dict[str, np.ndarray]) -> None:
        """The user's polygons and fields with our columns added."""
        zones = Features(self.polygons, self.features.fields, self.features.crs)
        write_features(path, zones.with_fields(columns), "zones", "MultiPolygon")


def read_zones(path: StrPath, grid: Grid) -> Zones:
    """The first layer of polygons in a file."""
    features = read_features(path, polygon_layer(path))
    if not (shapely.get_dimensions(features.geometries) == 2).any():
        raise InputError(f"{path} holds no polygons. Zones are stand or plot polygons.")
    zones = Zones(features, grid)
    if not shapely.intersects(zones.polygons, shapely.box(*grid.bounds)).any():
        raise InputError(f"No polygon of {path} touches the image. Check the layer and its CRS.")
    return zones


def ratio(amounts: np.ndarray, totals: np.ndarray) -> np.ndarray:
    """Zone by zone. Empty where the total is nothing, or only a sliver that rounding left."""
    return np.divide(amounts, totals, out=np.full(len(amounts), np.nan), where=totals > 1e-9)


def _polygons(geometries: np.ndarray) -> np.ndarray:
    """Each geometry's valid area, or None where it has none."""
    placed = np.isfinite(shapely.bounds(geometries)).all(axis=1)
    polygons = geometries.copy()
    polygons[~placed | (shapely.get_dimensions(geometries) != 2)] = None
    for row in np.flatnonzero(shapely.get_type_id(polygons) == shapely.GeometryType.GEOMETRYCOLLECTION):
        parts = shapely.get_parts(shapely.get_parts(polygons[row]))
        polygons[row] = shapely.multipolygons(parts[shapely.get_type_id(parts) == shapely.GeometryType.POLYGON])
    invalid = ~shapely.is_valid(polygons)
    polygons[invalid] = shapely.make_valid(polygons[invalid], method="structure", keep_collapsed=False)
    polygons[shapely.is_empty(polygons)] = None
    return polygons


def _integrate(polygons: np.ndarray, cells: Grid, layers: np.ndarray) -> np.ndarray:
    """Green's theorem: the sum inside a ring is the integral along it of each row's running sum, by dy."""
    parts, polygon_of_part = shapely.get_parts(polygons, return_index=True)
    rings, part_of_ring = shapely.get_rings(parts, return_index=True)
    xy, ring_of_vertex = shapely.get_coordinates(rings, return_index=True)
    xy = cells.to_pixels(xy)
    # Edges wholly above or below the cells add nothing, and they are most of a large zone's.
    in_rows = (np.maximum(xy[1:, 1], xy[:-1, 1]) > 0) & (np.minimum(xy[1:, 1], xy[:-1, 1]) < cells.height)
    is_edge = (ring_of_vertex[1:] == ring_of_vertex[:-1]) & in_rows
    starts, ends, edge = _split_at_cell_borders(xy[:-1][is_edge], xy[1:][is_edge], cells.width, cells.height)
    polygon = polygon_of_part[part_of_ring[ring_of_vertex[1:][is_edge][edge]]]

    x, y = ((starts + ends) / 2).T
    x = x.clip(0, cells.width)
    col, row = np.minimum(x.astype(int), cells.width - 1), y.clip(0, cells.height - 1).astype(int)
    dy = (ends - starts)[:, 1] * ((y >= 0) & (y < cells.height)) * np.sign(cells.transform.determinant)
    running = np.cumsum(layers, axis=2, dtype=np.float64)[:, row, col] - layers[:, row, col] * (col + 1 - x)
    return np.array([np.bincount(polygon, values * dy, len(polygons)) for values in running])


def _split_at_cell_borders(
    starts: np.ndarray, ends: np.ndarray, width: int, height: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Cut (N, 2) edges into pieces that each lie in one cell or off the grid, with the edge that each came from."""
    edges = np.arange(len(starts))
    owners, fractions = [edges, edges], [np.zeros(len(edges)), np.ones(len(edges))]
    for start, end, size in zip(starts.T, ends.T, (width, height), strict=True):
        first = np.maximum(np.floor(np.minimum(start, end)) + 1, 0)
        last = np.minimum(np.ceil(np.maximum(start, end)) - 1, size)
        owner, crossing = runs(np.maximum(last - first + 1, 0).astype(int))
        owners.append(owner)
        fractions.append((first[owner] + crossing - start[owner]) / (end - start)[owner])
    owner, fraction = np.concatenate(owners), np.concatenate(fractions)
    order = np.lexsort((fraction, owner))
    owner = owner[order]
    points = starts[owner] + fraction[order, None] * (ends - starts)[owner]
    same_edge = owner[1:] == owner[:-1]
    return points[:-1][same_edge], points[1:][same_edge], owner[1:][same_edge]
