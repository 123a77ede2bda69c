"""The options that the algorithms over imagery share."""

from __future__ import annotations

from ..styles import style_stands
from ..translation import tr
from .destinations import VectorOut
from .options import Choice, Model, Option, Text
from .sources import Features, Imagery, Raster


def heights() -> list[Option]:
    return [
        Raster("CHM", tr("Canopy height model"), tip=tr("Heights above ground. They make the results more accurate.")),
        Raster("DSM", tr("Surface model"), tip=tr("Elevations, instead of a canopy height model."), advanced=True),
        Raster("DTM", tr("Terrain model"), tip=tr("Without it, the ground under the DSM is estimated."), advanced=True),
    ]


def device() -> Option:
    labels = {"auto": tr("The GPU if there is one"), "cpu": tr("CPU"), "gpu": tr("GPU")}
    return Choice("DEVICE", tr("Run on"), labels, advanced=True)


def scan_options(model_label: str = "") -> list[Option]:
    """The imagery, its heights, the model, and where that runs."""
    return [
        Imagery(),
        *heights(),
        Model("MODEL", model_label or tr("Model")),
        device(),
        Text(
            "SCHEDULER",
            tr("Dask scheduler"),
            tip=tr("The address of a cluster whose workers see the same files at the same paths."),
            advanced=True,
        ),
    ]


def zones() -> Option:
    return Features("ZONES", tr("Stands or plots"), tip=tr("Each polygon gets its own figures. They may overlap."))


def zones_out() -> Option:
    return VectorOut("ZONES_OUT", tr("Stand figures"), style_stands, optional=True, by_default=True, needs="ZONES")


def tree_figures() -> dict[str, str]:
    return {"trees": tr("Visible trees"), "trees_per_ha": tr("Trees per hectare"), "area_ha": tr("Area in hectares")}
