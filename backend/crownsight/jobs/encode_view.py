"""For the plugin's map tools: get SAM ready for clicks in a view."""

from collections.abc import Sequence

from crownsight.geo.imagery import Images
from crownsight.jobs import Summary
from crownsight.labels.sources import Sources
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress
from crownsight.prompting.live import live_outliner
from crownsight.prompting.weights import DEFAULT_SAM


def encode_view(
    image: Images,
    extent: Sequence[float],
    *,
    sam: StrPath = DEFAULT_SAM,
    bands: Sequence[int] | None = None,
    gsd: float | None = None,
    crs: str | None = None,
    progress: Progress = SILENT,
) -> Summary:
    """Start to encode `extent`, in the image's CRS, in the background, in place of any earlier view.

    It returns as soon as SAM is loaded, with the number of ``tiles`` to encode and how many are ``ready``.
    """
    live = live_outliner(Sources(image, bands=bands, gsd=gsd, crs=crs), sam, progress)
    whole = live.look_at(live.pyramid.area_m(extent))
    ready, tiles = live.readiness
    notes = [] if whole else ["The view is so wide that only its centre is prepared. Zoom in to outline crowns."]
    return {"tiles": tiles, "ready": ready, "device": live.sam.device, "notes": [*live.sam.notes, *notes]}
