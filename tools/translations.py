"""Bring i18n up to date with the code's strings, and name the translations that are missing or unsafe."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

from backend_messages import backend_messages

ROOT = Path(__file__).resolve().parents[1]
CONTEXT = "Crownsight"
_ORIGIN = " Machine translation. No native speaker has checked it. "


def source_strings() -> list[str]:
    """The literals in calls of ``tr``, file by file. Anything but a literal could never be translated."""
    strings = []
    for file in sorted({*(ROOT / "plugin").rglob("*.py")} - {ROOT / "plugin" / "translation.py"}):
        calls = [node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match call:
                case ast.Call(func=ast.Name(id="tr"), args=[ast.Constant(value=str(text))]):
                    strings.append(text)
                case ast.Call(func=ast.Name(id="tr")):
                    raise ValueError(f"{file}:{call.lineno}: tr() takes one string literal.")
    return list(dict.fromkeys(strings))


def read_catalogue(file: Path) -> dict[str, str]:
    messages = ElementTree.parse(file).iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write_catalogue(file: Path, translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=file.stem.removeprefix("crownsight_"), sourcelanguage="en")
    root.append(ElementTree.Comment(_ORIGIN))  # type: ignore[arg-type]
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source, translation in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    ElementTree.indent(root)
    file.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def placeholders(text: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def faults(translations: dict[str, str]) -> Iterator[str]:
    for source, translation in translations.items():
        if not translation:
            yield f"missing: {source!r}"
        elif placeholders(translation) != placeholders(source):
            yield f"other placeholders than in {source!r}"


def main() -> int:
    messages, found = backend_messages(), []
    strings = list(dict.fromkeys([*source_strings(), *messages]))
    (ROOT / "i18n" / "backend_messages.json").write_text(json.dumps(messages, indent=0) + "\n", "utf-8")
    for file in sorted((ROOT / "i18n").glob("*.ts")):
        known = read_catalogue(file)
        translations = {source: known.get(source, "") for source in strings}
        write_catalogue(file, translations)
        found += [f"{file.name}: {fault}" for fault in faults(translations)]
    print(*found, f"{len(strings)} strings, {len(found)} faults", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
