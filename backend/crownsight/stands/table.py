"""The stand table, from an inventory's finished files."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from crownsight.engine.boxes import centres
from crownsight.geo.cover import cover_in_zones
from crownsight.geo.zones import Zones, ratio
from crownsight.progress import Progress
from crownsight.stands.flags import flag_counts, flag_notes, raise_flags
from crownsight.stands.rasters import raster_grid, sum_in_zones
from crownsight.stands.record import Record
from crownsight.stands.stands import Stands
from crownsight.stands.tally import TreeTally, stocking_columns
from crownsight.stands.trees import Trees
from crownsight.stands.units import Columns, in_units


@dataclass(frozen=True)
class StandTable:
    """`columns` are in the record's units."""

    stands: Stands
    columns: Columns
    record: Record

    def write(self, path: Path) -> None:
        self.stands.write(path, self.columns)
        self.record.stamp(path)

    def summary(self) -> dict[str, Any]:
        record, flags = self.record, flag_counts(self.columns["flags"])
        return record.totals | {
            "stands": len(self.stands),
            "exclusions": len(self.stands.excluded),
            "count_source": record.count_source,
            "corrected": record.corrected,
            "flags": flags,
            "notes": flag_notes(flags, len(self.stands)),
        }


def make_table(
    stands: Stands,
    trees: Iterable[Trees],
    files: dict[str, Path],
    record: Record,
    height_columns: Columns,
    progress: Progress,
) -> StandTable:
    """`record` gains what only the table can tell. `height_columns` are the scan's check of heights, if known."""
    tally, fingerprint = _tally(stands.net, trees, record, progress.part(0, 0.2))
    corrected = record.trees_fingerprint not in ("", fingerprint)
    answer = record.settings["answer"]
    if answer == "auto":
        answer = "detections" if corrected else record.count_source
    record = replace(record, count_source=answer, corrected=corrected, trees_fingerprint=fingerprint)

    measured = _measure(stands, tally, files, record, progress.part(0.2, 0.9))
    columns = {"stand_no": np.arange(1, len(stands) + 1), "area_ha": stands.gross.area_ha}
    columns |= {name: values[: len(stands)] for name, values in measured.items()} | height_columns
    unfamiliar = np.zeros(len(stands), bool)
    if "novelty" in files:
        balance = sum_in_zones(files["novelty"], stands.net, progress.part(0.9, 1), lambda cells: np.sign(cells - 1))
        unfamiliar = balance[: len(stands)] > 1e-9
    columns = in_units(columns | {"flags": raise_flags(columns, unfamiliar, record)}, record.settings["units"])
    return StandTable(stands, columns, replace(record, columns=list(columns), totals=_totals(stands, measured)))


def _tally(zones: Zones, trees: Iterable[Trees], record: Record, progress: Progress) -> tuple[TreeTally, str]:
    tally, fingerprint = TreeTally(zones, record.models["detector"]["card"]["classes"]), 0
    for batch in trees:
        progress.update(0, "Reading the trees")
        tally.add(centres(batch.boxes), batch.classes, batch.widths_m, batch.heights_m)
        fingerprint = (fingerprint + batch.fingerprint()) % 2**64
    return tally, f"{fingerprint:016x}"


def _measure(stands: Stands, tally: TreeTally, files: dict[str, Path], record: Record, progress: Progress) -> Columns:
    """In metric units, for every row of `stands.net`."""
    cell_m = raster_grid(files["canopy"], record.metres_per_unit).gsd_m
    cover = cover_in_zones(files["canopy"], stands.net, progress.part(0, 0.8), gsd_m=cell_m)
    imaged_ha, detected = np.minimum(cover["imaged_ha"], stands.net.area_ha), tally.trees
    known = np.where(imaged_ha > 1e-9, 1, np.nan)
    density = sum_in_zones(files["density"], stands.net, progress.part(0.8, 1)).clip(min=0)
    trees = (np.rint(density) if record.count_source == "density" else detected) * known
    counts = tally.class_columns()
    shares = {name: ratio(values, detected) if len(counts) > 1 else 1 for name, values in counts.items()}
    return {
        "net_ha": stands.net.area_ha,
        "imaged_ha": imaged_ha,
        "imaged_share": ratio(imaged_ha, stands.net.area_ha),
        **stocking_columns(trees, imaged_ha),
        **{name: np.where(trees == 0, 0, share * trees) for name, share in shares.items()},
        "count_source": np.full(len(trees), record.count_source, object),
        "trees_detected": detected * known,
        "trees_density": density * known,
        "canopy_cover": cover["canopy_cover"],
        **tally.size_columns(imaged_ha),
    }


def _totals(stands: Stands, measured: Columns) -> dict[str, Any]:
    """Over the imaged net ground of all stands. Ground that several share counts once."""

    def total(values: np.ndarray) -> float:
        return float(np.nansum(values[stands.distinct]))

    area_ha, trees = total(measured["imaged_ha"]), round(total(measured["trees"]))
    return {
        "trees": trees,
        "trees_per_ha": trees / area_ha if area_ha else None,
        "area_ha": area_ha,
        "net_ha": total(measured["net_ha"]),
        "canopy_cover": total(measured["canopy_cover"] * measured["imaged_ha"]) / area_ha if area_ha else None,
        "trees_detected": round(total(measured["trees_detected"])),
        "trees_density": total(measured["trees_density"]),
    }
