"""SAM for a person at the map: it stays loaded between jobs, and encodes the view before the first click."""

import atexit
import json
import os
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import numpy as np
from onnxruntime import RunOptions

from crownsight.errors import InputError
from crownsight.labels.sources import Sources
from crownsight.paths import StrPath
from crownsight.progress import Progress
from crownsight.prompting.outliner import Outline, Outliner, Prompt
from crownsight.prompting.sam import Sam
from crownsight.prompting.views import Pyramid, View
from crownsight.prompting.weights import exported_sam

_CACHE_MB = 512
# With their wider views, these fit in the cache.
MOST_VIEWS_AHEAD = 16
_CROWNS_ACROSS_A_VIEW = 8


class LiveOutliner:
    def __init__(self, pyramid: Pyramid, sam: Sam) -> None:
        self.pyramid, self.sam, self._outliner = pyramid, sam, Outliner(pyramid, sam, _CACHE_MB)
        self._level = self.pyramid.usual_level
        self._ahead: list[View] = []
        self._plans: SimpleQueue[list[View] | None] = SimpleQueue()
        self._run = RunOptions()
        self._thread = Thread(target=self._encode_ahead, daemon=True)
        self._thread.start()

    @property
    def readiness(self) -> tuple[int, int]:
        """How many of the views to encode ahead are ready, and how many there are."""
        return sum(map(self._outliner.is_encoded, self._ahead)), len(self._ahead)

    def look_at(self, area_m: np.ndarray | None) -> bool:
        """Encode an area's (2, 2) corners in the background, from its centre. False if it is too wide to do whole."""
        self._ahead, whole = [], True
        if area_m is not None:
            self._level = self.pyramid.level_for(np.ptp(area_m, axis=0).max() / _CROWNS_ACROSS_A_VIEW)
            views = self.pyramid.nearest_views(area_m, self._level, MOST_VIEWS_AHEAD + 1)
            whole = len(views) <= MOST_VIEWS_AHEAD
            self._ahead = views[:MOST_VIEWS_AHEAD]
            # A crown too wide for its view is outlined in the level above. One view has no seams to cut it.
            if not self.pyramid.is_one_view(self._level):
                self._ahead += dict.fromkeys(map(self.pyramid.wider, self._ahead))
        self._plans.put(self._ahead)
        return whole

    def is_encoded(self, prompt: Prompt) -> bool:
        return self._outliner.is_encoded(self.pyramid.view_holding(prompt.crown_points, self._level))

    def outline(self, prompt: Prompt) -> Outline | None:
        view = self.pyramid.view_holding(prompt.crown_points, self._level)
        if not self._outliner.is_encoded(view):
            self._plans.put([])
            self._outliner.encode(view)
            self._plans.put(self._ahead)
        outline = self._outliner.outline(prompt, view)
        if outline and outline.cut:
            wider = self.pyramid.view_holding(prompt.crown_points, view.level + 1)
            if self._outliner.is_encoded(wider):
                return self._outliner.outline(prompt, wider) or outline
        return outline

    def close(self) -> None:
        self._run.terminate = True
        self._plans.put(None)
        self._thread.join()

    def _encode_ahead(self) -> None:
        while (views := self._plans.get()) is not None:
            for view in views:
                if not self._plans.empty():
                    break
                # A click on that ground meets the same error, and reports it.
                with suppress(InputError):
                    self._outliner.encode(view, self._run)


_open: dict[str, LiveOutliner] = {}


def live_outliner(sources: Sources, sam: StrPath, progress: Progress) -> LiveOutliner:
    """The one from the last call, unless the imagery or the SAM has changed."""
    folder = exported_sam(sam, progress)
    saved_ns = [Path(path).stat().st_mtime_ns for path in sources.images if Path(path).is_file()]
    key = json.dumps([sources.images, saved_ns, sources.settings, folder], default=os.fspath)
    if key not in _open:
        pyramid = Pyramid(sources.open_imagery())
        close_live_outliner()
        _open[key] = LiveOutliner(pyramid, Sam(folder))
    return _open[key]


@atexit.register
def close_live_outliner() -> None:
    while _open:
        _open.popitem()[1].close()
