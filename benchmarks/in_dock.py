"""The half of `time_dock` that QGIS runs with ``--code``."""

import json
import os
import time
import traceback
from itertools import pairwise
from pathlib import Path
from typing import Any

from qgis import utils
from qgis.core import QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import QEventLoop, QTimer
from qgis.PyQt.QtWidgets import QDockWidget

_TICK_MS = 10
# The panel lists and times the models once a layer is picked, while a person reaches for the button.
_SETTLING_MS = 5000


def wait_ms(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def measure(job: str, image: str, chm: str | None, folder: str) -> dict[str, Any]:
    started = time.perf_counter()
    utils.loadPlugin("crownsight_qgis")
    utils.startPlugin("crownsight_qgis")
    load_s = time.perf_counter() - started

    page = utils.iface.mainWindow().findChild(QDockWidget, "CrownsightDock").panel.analyse
    page.job.choose(job)
    page.saving.fields["folder"].choose(folder)
    for field, path in ((page.inputs.imagery, image), (page.inputs.heights, chm)):
        field.choose(path and QgsProject.instance().addMapLayer(QgsRasterLayer(path, "input")).id())
    wait_ms(_SETTLING_MS)

    ticks = [time.perf_counter()]
    page.run_button.click()
    run = page.runner.run
    while page.runner.run:
        ticks.append(time.perf_counter())
        wait_ms(_TICK_MS)
    ticks.append(time.perf_counter())
    if page.problem.text():
        return {"error": page.problem.text()}
    stall_s = max(later - earlier for earlier, later in pairwise(ticks))
    return {"seconds": ticks[-1] - ticks[0], "longest_stall_s": stall_s, "load_s": load_s, "summary": run.summary}


def main() -> None:
    request = json.loads(os.environ["TIME_DOCK"])
    try:
        timing = measure(**request)
    except Exception:  # QGIS would show it in a dialog that nobody can close.
        timing = {"error": traceback.format_exc()}
    Path(request["folder"], "timing.json").write_text(json.dumps(timing), encoding="utf-8")
    os._exit(0)


QTimer.singleShot(0, main)
