"""For the plugin's map tools: one crown from a box or clicks."""

from collections.abc import Sequence

import numpy as np
import shapely

from crownsight.errors import InputError
from crownsight.geo.imagery import Images
from crownsight.jobs import Summary
from crownsight.labels.sources import Sources
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress
from crownsight.prompting.live import live_outliner
from crownsight.prompting.outliner import Prompt
from crownsight.prompting.views import Pyramid
from crownsight.prompting.weights import DEFAULT_SAM, sam_name

Points = Sequence[Sequence[float]]


def outline_crown(
    image: Images,
    *,
    box: Sequence[float] | None = None,
    positive: Points = (),
    negative: Points = (),
    encoded_only: bool = False,
    sam: StrPath = DEFAULT_SAM,
    bands: Sequence[int] | None = None,
    gsd: float | None = None,
    crs: str | None = None,
    progress: Progress = SILENT,
) -> Summary:
    """The crown in `box` that holds the `positive` points and not the `negative` ones, all in the image's CRS.

    ``wkb`` is a polygon in hexadecimal, or None where SAM sees nothing. With `encoded_only`, ground that is not yet
    encoded is answered at once, with ``encoded`` false.
    """
    live = live_outliner(Sources(image, bands=bands, gsd=gsd, crs=crs), sam, progress)
    box_m = live.pyramid.area_m(box) if box else None
    prompt = Prompt(
        np.empty((0, 2)) if box_m is None else box_m,
        _on_image(positive, live.pyramid),
        _on_image(negative, live.pyramid),
    )
    if box_m is None and not len(prompt.positive):
        raise InputError("That is outside the image. Click a crown on the image, or drag a box around one.")
    encoded = not encoded_only or live.is_encoded(prompt)
    summary: Summary = {"wkb": None, "score": None, "encoded": encoded, "origin": sam_name(sam)}
    if encoded and (outline := live.outline(prompt)):
        summary |= {
            "wkb": shapely.transform(outline.shape.polygon, live.pyramid.to_map).wkb_hex,
            "score": outline.score,
        }
    return summary


def _on_image(points: Points, pyramid: Pyramid) -> np.ndarray:
    points_m = pyramid.to_ground(np.reshape(points, (-1, 2)))
    return points_m[((points_m >= 0) & (points_m <= pyramid.size_m)).all(axis=1)]
