"""HTML and SVG in which every plain string is escaped."""

import html
from collections.abc import Iterable, Sequence


class Markup(str):
    """Text that is already HTML."""


Content = str | Iterable["Content"]


def tag(name: str, /, *content: Content, **attributes: object) -> Markup:
    """An attribute's underscores become hyphens, and a last one is dropped, as in ``class_``."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{html.escape(_text(value))}"' for key, value in attributes.items()
    )
    return Markup(f"<{name}{written}>{joined(content)}</{name}>")


def joined(content: Content) -> Markup:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else Markup(html.escape(content))
    return Markup("".join(map(joined, content)))


def table(
    headings: Sequence[Content], rows: Iterable[Sequence[Content]], texts: int = 1, total: Sequence[str] = ()
) -> Markup:
    """The first `texts` columns are words, and the others numbers."""

    def row(kind: str, cells: Sequence[Content]) -> Markup:
        return tag(
            "tr", [tag(kind, cell, **{"class": "text"} if place < texts else {}) for place, cell in enumerate(cells)]
        )

    body = [row("td", cells) for cells in rows]
    return tag("table", tag("thead", row("th", headings)), tag("tbody", body, [row("th", total)] if total else []))


def _text(value: object) -> str:
    return f"{value:.1f}" if isinstance(value, float) else str(value)
