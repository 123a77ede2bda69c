"""Markdown tables, printed a row at a time so that a long run can be watched."""


def header(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
