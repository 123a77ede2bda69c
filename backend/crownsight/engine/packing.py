"""A digest's result as bytes and back, without pickle: a checkpoint on disk must not be able to run code."""

import io
import json
import sys
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np
from affine import Affine
from rasterio.crs import CRS


def pack(value: Any) -> bytes:
    """Takes numbers, text, arrays, geometries, grids, and containers, dataclasses and named tuples of ours."""
    arrays = io.BytesIO()
    return json.dumps(_flatten(value, arrays)).encode() + b"\n" + arrays.getvalue()


def unpack(content: bytes) -> Any:
    stream = io.BytesIO(content)
    return _restore(json.loads(stream.readline()), stream)


def _flatten(value: Any, arrays: io.BytesIO) -> Any:
    """A plain value, or a list of a kind and its parts. Arrays go to `arrays` in the order in which they are met."""
    kind = type(value)
    if isinstance(value, np.ndarray | np.generic) and value.dtype != object:
        np.save(arrays, value, allow_pickle=False)
        return ["array"]
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, CRS):
        return ["crs", value.to_wkt()]
    if isinstance(value, Affine):
        return ["affine", *map(float, value[:6])]
    if kind.__module__.startswith("shapely."):
        return ["geometry", value.wkb_hex]
    if kind in (list, tuple, dict, np.ndarray):
        name, parts = kind.__name__, value.items() if kind is dict else value
    elif kind.__module__.startswith("crownsight.") and _is_record(kind):
        name = f"{kind.__module__}:{kind.__name__}"
        parts = [getattr(value, entry.name) for entry in fields(value)] if is_dataclass(value) else value
    else:
        raise TypeError(f"A checkpoint cannot hold a {kind.__name__}.")
    return [name, *(_flatten(part, arrays) for part in parts)]


def _restore(flat: Any, arrays: io.BytesIO) -> Any:
    if not isinstance(flat, list):
        return flat
    name, parts = flat[0], [_restore(part, arrays) for part in flat[1:]]
    match name:
        case "array":
            return np.load(arrays, allow_pickle=False)[()]
        case "crs":
            return CRS.from_wkt(*parts)
        case "affine":
            return Affine(*parts)
        case "geometry":
            import shapely

            return shapely.from_wkb(*parts)
        case "ndarray":
            return np.fromiter(parts, object, len(parts))
        case "list" | "tuple" | "dict":
            return {"list": list, "tuple": tuple, "dict": dict}[name](parts)
    module, _, record = name.partition(":")
    kind = getattr(sys.modules.get(module), record, None)
    if not (isinstance(kind, type) and kind.__module__.startswith("crownsight.") and _is_record(kind)):
        raise ValueError(f"A checkpoint cannot hold a {name}.")
    return kind(*parts)


def _is_record(kind: type) -> bool:
    return is_dataclass(kind) or issubclass(kind, tuple)
