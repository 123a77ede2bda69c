"""What the plugin adds to QGIS's start, and how fast a million crowns pan.

make qgis ARGS="--code benchmarks/in_desktop.py"
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from crownsight_qgis.plugin.runtime.installation import backend_python
from crownsight_qgis.plugin.runtime.variables import child_variables
from crownsight_qgis.plugin.styles import style_crowns
from qgis.core import QgsPointXY, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QEventLoop, QTimer
from qgis.utils import iface, plugin_times

# 400 trees a hectare on 25 km2, with 24 corners each.
WRITE_CROWNS = """
import sys
from pathlib import Path
import numpy as np, shapely
from rasterio.crs import CRS
from crownsight.geo.vectors import Features, write_features

tops = np.mgrid[0:5000:5, 0:5000:5].reshape(2, -1, 1).transpose(1, 2, 0) + (500_000.0, 3_300_000.0)
turn = np.linspace(0, 2 * np.pi, 24, endpoint=False)
crowns = shapely.polygons(tops + 2.2 * np.column_stack([np.cos(turn), np.sin(turn)]))
write_features(Path(sys.argv[1]), Features(crowns, crs=CRS.from_epsg(32617)), "crowns", "Polygon")
"""


def pan_seconds(layer: QgsVectorLayer, scale: float) -> float:
    """The median time from a pan by a whole view until the map is drawn."""
    canvas, loop, seconds = iface.mapCanvas(), QEventLoop(), []
    canvas.zoomScale(scale)
    canvas.mapCanvasRefreshed.connect(loop.quit)
    for step in range(7):
        centre, started = layer.extent().center(), time.perf_counter()
        canvas.setCenter(QgsPointXY(centre.x(), centre.y() + step % 2 * canvas.extent().height()))
        canvas.refresh()
        loop.exec()
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)


def measure() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "crowns.gpkg"))
        subprocess.run([backend_python(), "-c", WRITE_CROWNS, path], env=child_variables(), check=True)
        layer, started = QgsVectorLayer(path, "Crowns"), time.perf_counter()
        style_crowns(layer)
        QgsProject.instance().addMapLayer(layer)
        figures = {
            "start_s": float(plugin_times["crownsight_qgis"].rstrip("s")),
            "crowns": layer.featureCount(),
            "load_s": time.perf_counter() - started,
            "canvas_px": [iface.mapCanvas().width(), iface.mapCanvas().height()],
            "pan_s": {f"1:{scale:.0f}": pan_seconds(layer, scale) for scale in (500, layer.minimumScale() - 1, 25_000)},
        }
    print(json.dumps(figures), file=sys.__stdout__, flush=True)
    os._exit(0)


iface.mainWindow().setGeometry(iface.mainWindow().screen().availableGeometry())
QTimer.singleShot(3000, measure)
