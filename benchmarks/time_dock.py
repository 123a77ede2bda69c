"""Time a job through the panel of a real QGIS, from pressing Run until its styled layers are in the project.

python -m benchmarks.time_dock count ortho.tif [--chm chm.tif]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]


def time_dock(job: str, image: Path, chm: Path | None = None, qgis: Path = ROOT / ".tools/qgis-3.44") -> dict[str, Any]:
    """``seconds``, the job's ``summary``, the interface's ``longest_stall_s``, and the plugin's ``load_s``."""
    with tempfile.TemporaryDirectory() as scratch:
        plugins = Path(scratch, "profiles/default/python/plugins")
        plugins.mkdir(parents=True)
        (plugins / "crownsight_qgis").symlink_to(ROOT)
        request = {"job": job, "image": str(image.absolute()), "chm": chm and str(chm.absolute()), "folder": scratch}
        variables = {"TIME_DOCK": json.dumps(request), "CROWNSIGHT_PYTHON": sys.executable}
        # QGIS will not start without DISPLAY, though off screen it uses none.
        variables |= {"QT_QPA_PLATFORM": "offscreen", "DISPLAY": ""}
        options = ["--profiles-path", scratch, "--nologo", "--noversioncheck", "--code", ROOT / "benchmarks/in_dock.py"]
        command: list[str | Path] = ["micromamba", "run", "-p", qgis, "qgis", *options]
        subprocess.run(command, env=os.environ | variables, check=True, capture_output=True)
        timing = json.loads(Path(scratch, "timing.json").read_text(encoding="utf-8"))
    if "error" in timing:
        raise RuntimeError(timing["error"])
    return timing


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["count", "detect", "segment", "inventory"])
    parser.add_argument("image", type=Path)
    parser.add_argument("--chm", type=Path)
    print(json.dumps(time_dock(**vars(parser.parse_args())), indent=2))
