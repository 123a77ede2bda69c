"""The values in a user's fields, however they were typed."""

import numpy as np

from crownsight.errors import InputError


def find_field(fields: dict[str, np.ndarray], name: str, layer: object) -> np.ndarray:
    """In any case. One of theirs that gave way to a column of ours has ``_input`` after its name."""
    lowered = {key.lower(): values for key, values in fields.items()}
    for key in (f"{name.lower()}_input", name.lower()):
        if key in lowered:
            return lowered[key]
    raise InputError(f"{layer} has no field '{name}'. Choose one of: {', '.join(fields) or 'none'}.")


def as_text(values: np.ndarray) -> list[str]:
    """Empty where there is no value, and a whole number without its point."""
    return [
        "" if value is None or value != value else f"{value:.12g}" if isinstance(value, float) else str(value).strip()
        for value in values.tolist()
    ]


def as_numbers(values: np.ndarray, name: str, layer: object) -> np.ndarray:
    """NaN where empty or infinite. Text may have a decimal comma, unless that could also separate thousands."""
    numbers = []
    for row, text in enumerate(as_text(values), 1):
        whole, _, decimals = text.partition(",")
        ambiguous = len(decimals) == 3 and 0 < len(whole.lstrip("-0")) <= 3
        try:
            numbers.append(float(text if ambiguous else text.replace(",", ".") or "nan"))
        except ValueError as error:
            raise InputError(
                f"'{text}' in row {row} of the field '{name}' of {layer} is not clearly a number. Write it without a "
                "unit or a thousands separator, and with a decimal point."
            ) from error
    return np.where(np.isinf(numbers), np.nan, numbers)
