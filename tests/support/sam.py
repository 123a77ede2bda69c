"""One export of the default SAM for all tests. It is kept in the checkout, because making it takes half a minute.

QGIS's Python imports this too, so it needs only the standard library.
"""

from pathlib import Path


def sam_home():
    """The ``CROWNSIGHT_HOME`` to set. The first job that needs SAM downloads and exports it there."""
    return Path(__file__).parents[2] / ".tools" / "sam-home"
