"""A model's errors on a sample, and the totals that they correct."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import shapely

from crownsight.errors import InputError
from crownsight.evaluation.regression import count_errors
from crownsight.geo.vectors import Features
from crownsight.survey.design import Design
from crownsight.survey.estimator import FEWEST_A_STRATUM, Correction, estimate_correction
from crownsight.survey.field_plots import FieldPlots
from crownsight.survey.inventory import Inventory
from crownsight.survey.samples import SLIVER, Sample, share_in
from crownsight.survey.strata import without

Figures = dict[str, Any]

_ENOUGH_PLOTS = 20


@dataclass
class Check:
    """The correction is for the strata's untrained ground. Each method gives no figures if its sample is too small."""

    inventory: Inventory
    trained: shapely.Geometry
    notes: list[str] = field(default_factory=list)

    def drawn_plots(self, design: Design, plots: Sample) -> Figures:
        strata = design.strata
        share = self._untrained_ha(strata) / self.inventory.zones(strata.geometries).area_ha
        kept = np.minimum(share / np.maximum(strata.fields["sampled_share"], 1e-9), 1)
        cells = np.rint(strata.fields["cells"] * kept)
        plots = self._usable(plots, strata, np.minimum(cells, FEWEST_A_STRATUM), "check plots")
        if not plots:
            return {}
        size = np.maximum(np.bincount(plots.stratum, minlength=len(strata)), 1)
        cells = np.maximum(cells, size)
        return self._count(plots, strata, (cells / size)[plots.stratum], 1 - size / cells, "check plots")

    def field_plots(self, strata: Features, measured: FieldPlots, imaged: shapely.Geometry) -> Figures:
        middles = shapely.get_coordinates(shapely.centroid(measured.circles))
        plot, stratum = self.inventory.zones(strata.geometries).containing(middles)
        plots = Sample(measured.circles[plot], measured.names[plot], stratum, measured.counts[plot])
        if not plots:
            raise InputError(
                "No field plot lies in an imaged stand. Check their coordinates, and name their CRS (--crs)."
            )
        plots = plots.take(share_in(plots.geometries, imaged) > 1 - SLIVER)
        if left_out := [name for name in measured.names if name not in plots.names]:
            self.notes.append(
                f"Field plots outside the stands or partly off the imagery do not count: {_some(left_out)}."
            )
        area_ha = self._untrained_ha(strata)
        plots = self._usable(plots, strata, np.where(area_ha > 0, FEWEST_A_STRATUM, 0), "field plots")
        if not plots:
            return {}
        weights = self._share_of(area_ha, plots) / self.inventory.zones(plots.geometries).area_ha
        return self._count(plots, strata, weights, np.ones(len(strata)), "field plots")

    def cover_points(self, design: Design, points: Sample) -> Figures:
        strata, mapped = design.strata, self.inventory.canopy_at(shapely.get_coordinates(points.geometries))
        area_ha = np.where(strata.fields["cells"] > 0, self._untrained_ha(strata), 0)
        points = points.take(~np.isnan(mapped))
        points = self._usable(points, strata, np.where(area_ha > 0, FEWEST_A_STRATUM, 0), "cover points")
        if not points:
            return {}
        errors = points.truth - self.inventory.canopy_at(shapely.get_coordinates(points.geometries))
        weights = self._share_of(area_ha, points) / self.inventory.zones(strata.geometries).area_ha.sum()
        correction = estimate_correction(errors, weights, points.stratum, np.ones(len(strata)))
        cover = self.inventory.record.totals["canopy_cover"]
        corrected, low, high = _corrected(cover, correction, 1)
        return {
            "points": len(points),
            "canopy_cover": cover,
            "corrected_cover": corrected,
            "cover_low": low,
            "cover_high": high,
            "point_agreement": float(np.average(errors == 0, weights=weights)),
        }

    def _count(self, plots: Sample, strata: Features, weights: np.ndarray, unseen: np.ndarray, kind: str) -> Figures:
        counted = self.inventory.trees_in(self.inventory.zones(plots.geometries))
        correction = estimate_correction(plots.truth - counted, weights, plots.stratum, unseen)
        trees, errors = self.inventory.record.totals["trees"], count_errors(counted, plots.truth)
        corrected, low, high = _corrected(trees, correction, np.inf)
        if len(plots) < _ENOUGH_PLOTS and unseen.any():
            self.notes.append(f"With fewer than {_ENOUGH_PLOTS} plots, the interval is only a rough guide.")
        names, size = strata.fields["stratum"], np.bincount(plots.stratum, minlength=len(strata))
        return {
            "reference": kind,
            "plots": len(plots),
            "trees": trees,
            "corrected_trees": corrected,
            "trees_low": low,
            "trees_high": high,
            "bias_share": trees / corrected - 1 if corrected else None,
            **{f"plot_{name}": errors[name] for name in ("mean_count", "bias", "mae", "rmse")},
            "strata": [
                {"stratum": name, "plots": number, "correction": total}
                for name, number, total in zip(names, size.tolist(), correction.by_stratum.tolist(), strict=True)
            ],
            "plot_counts": [
                {"plot": name, "stratum": stratum, "counted": truth, "model": model}
                for name, stratum, truth, model in zip(
                    plots.names, names[plots.stratum], plots.truth.tolist(), counted.tolist(), strict=True
                )
            ],
        }

    def _usable(self, sample: Sample, strata: Features, fewest: np.ndarray, kind: str) -> Sample:
        """Those that are finished and off the trained ground, or none if a stratum has too few."""
        is_point = shapely.get_dimensions(sample.geometries) == 0
        trained = shapely.intersects(sample.geometries, self.trained)
        trained[~is_point] = share_in(sample.geometries[~is_point], self.trained) > SLIVER
        waiting = np.isnan(sample.truth) & ~trained
        if trained.any():
            self.notes.append(
                f"{trained.sum()} of {len(sample)} {kind} are on ground used in training, and do not count."
            )
        if waiting.any():
            self.notes.append(f"{waiting.sum()} of {len(sample)} {kind} are not finished, and do not count.")
        usable = sample.take(~trained & ~waiting)
        lacking = np.bincount(usable.stratum, minlength=len(strata)) < fewest
        if len(usable) and lacking.any():
            self.notes.append(
                f"The {kind} give no estimate: each stratum needs {FEWEST_A_STRATUM}, and these have fewer: "
                f"{_some(list(strata.fields['stratum'][lacking]))}. Finish more, or use fewer strata."
            )
        return usable.take(np.full(len(usable), not lacking.any()))

    def _untrained_ha(self, strata: Features) -> np.ndarray:
        """A sliver is none."""
        whole, left = (
            self.inventory.zones(one).area_ha for one in (strata.geometries, without(strata.geometries, self.trained))
        )
        return np.where(left > SLIVER * whole, left, 0)

    @staticmethod
    def _share_of(area_ha: np.ndarray, sample: Sample) -> np.ndarray:
        """The hectares that each unit stands for."""
        return area_ha[sample.stratum] / np.bincount(sample.stratum)[sample.stratum]


def _corrected(value: float, correction: Correction, most: float) -> list[float]:
    """The estimate and the ends of its interval, within what is possible."""
    return np.clip(value + correction.total + correction.margin * np.array([0, -1, 1]), 0, most).tolist()


def _some(names: list[str]) -> str:
    return ", ".join(names[:10]) + (f" and {len(names) - 10} more" if len(names) > 10 else "")
