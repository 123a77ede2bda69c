"""The backend's errors, notes and steps as templates, in which {0}, {1} and so on stand for what varies."""

import ast
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from string import Formatter

BACKEND = Path(__file__).resolve().parents[1] / "backend" / "crownsight"

# Their words go to the shell, into files or to developers, and never to QGIS's interface.
_SILENT = (
    *("__init__.py", "cli.py", "jobs/__init__.py", "jobs/sharing.py", "engine/packing.py", "labels/exporting.py"),
    *("reporting/charts.py", "reporting/page.py", "reporting/tables.py"),
)
_PROSE = re.compile(r"[A-Za-z]{2,} [a-z]{2}|^[A-Z][a-z]+ing($| [a-z{])|[a-z] \{\d\}.*\.$")
_CODE = re.compile(r"[<|#\n]|^image: |'crs'|[A-Z]{4,} [A-Z]{2,}|SELECT|PRAGMA")


def backend_messages() -> list[str]:
    """Every literal that reads as prose. A part of a message that is a literal of its own is translated on its own."""
    files = [file for file in sorted(BACKEND.rglob("*.py")) if file.relative_to(BACKEND).as_posix() not in _SILENT]
    templates = (template for file in files for template in _templates(ast.parse(file.read_bytes())))
    return list(dict.fromkeys(text for text in templates if _PROSE.search(text) and not _CODE.search(text)))


def _templates(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assign(targets=[ast.Name(id="_SHARED_HELP")]):
            pass
        case ast.Constant(value=str(text)) if text.count("{") == text.count("}"):
            yield _numbered(text)
        case ast.JoinedStr(values=parts):
            yield _numbered("".join(str(part.value) if isinstance(part, ast.Constant) else "{}" for part in parts))
            for part in parts:
                yield from _templates(part.value) if isinstance(part, ast.FormattedValue) else ()
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _templates(child)


def _numbered(text: str) -> str:
    numbers = count()
    return "".join(
        literal + ("" if name is None else f"{{{next(numbers)}}}") for literal, name, _, _ in Formatter().parse(text)
    )
