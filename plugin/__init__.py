"""The part of Crownsight that runs in QGIS's Python, which may be as old as 3.9."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
