"""What the equations give, in metric or US units."""

from __future__ import annotations

import math
from dataclasses import dataclass

METRES_PER_FOOT = 0.3048


@dataclass(frozen=True)
class Units:
    """The suffixes of the columns, and their sizes."""

    diameter: str
    length: str
    ground: str
    diameters_per_length: float
    ground_ha: float

    @property
    def tree_columns(self) -> tuple[str, str, str]:
        return f"dbh_{self.diameter}", f"basal_{self.length}2", f"volume_{self.length}3"

    @property
    def circle(self) -> str:
        """The expression for the cross-section of a round stem."""
        return f'pi() * ("{self.tree_columns[0]}" / {2 * self.diameters_per_length}) ^ 2'

    def diameter_of(self, basal_area: float) -> float:
        return 2 * math.sqrt(basal_area / math.pi) * self.diameters_per_length


METRIC = Units("cm", "m", "ha", 100, 1)
US = Units("in", "ft", "ac", 12, 0.40468564224)
