"""The shell's door to the jobs. Each command's options are read from its job's signature."""

import argparse
import inspect
import json
import re
import signal
import sys
import types
import typing
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import partial
from typing import Any, Literal

from crownsight import __version__
from crownsight.errors import Cancelled, CrownsightError, Interrupted
from crownsight.jobs import JOBS, Job, Summary, load_job
from crownsight.progress import Progress

EXIT_BAD_INPUT = 2
EXIT_CANCELLED = 130
EXIT_INTERRUPTED = 143


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    arguments = vars(_parser(argv[0] if argv else None).parse_args(argv))
    job, as_json = load_job(arguments.pop("command")), arguments.pop("json")
    try:
        with _progress_bar() as progress, redirect_stdout(sys.stderr):
            signal.signal(signal.SIGTERM, partial(_interrupt, progress))
            if "progress" in inspect.signature(job).parameters:
                arguments["progress"] = progress
            summary = job(**arguments)
    except (Cancelled, KeyboardInterrupt):
        print("crownsight: cancelled", file=sys.stderr)
        return EXIT_CANCELLED
    except Interrupted:
        print("crownsight: interrupted. A long job goes on from its checkpoint when run again.", file=sys.stderr)
        return EXIT_INTERRUPTED
    except CrownsightError as error:
        print(f"crownsight: {error}", file=sys.stderr)
        return EXIT_BAD_INPUT
    text = json.dumps(summary) if as_json else "\n".join(_readable(summary))
    # A Windows pipe cannot encode every path.
    sys.stdout.buffer.write(f"{text}\n".encode(sys.stdout.encoding, "backslashreplace"))
    return 0


def _interrupt(progress: Progress, *_: object) -> None:
    progress.interrupt.set()
    raise Interrupted


def _parser(command: str | None) -> argparse.ArgumentParser:
    """Only the chosen command gets its options, because reading them imports the job."""
    parser = argparse.ArgumentParser(prog="crownsight", description="Trees, crowns and canopy cover from orthophotos.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, purpose in JOBS.items():
        subparser = commands.add_parser(name, help=purpose, description=purpose)
        if name == command:
            _add_options(subparser, load_job(name))
    return parser


def _add_options(parser: argparse.ArgumentParser, job: Job) -> None:
    # Or else a western --extent, such as -120,37,-119,38, would be taken for an option.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
    documented = (inspect.getdoc(job) or "").partition("Args:\n")[2]
    helps = dict(re.findall(r"^    (\w+): (.*(?:\n        .*)*)", documented, flags=re.MULTILINE))
    for name, parameter in inspect.signature(job, eval_str=True).parameters.items():
        if name == "progress":
            continue
        required = parameter.default is parameter.empty
        options = _value_options(parameter.annotation)
        options["help"] = helps[name].replace("%", "%%")
        if not required:
            options["default"] = parameter.default
            if parameter.default not in (None, False, ()):
                options["help"] += " Default: %(default)s."
        if name == "output":
            parser.add_argument("-o", "--output", required=required, **options)
        elif parameter.kind is parameter.KEYWORD_ONLY:
            parser.add_argument(f"--{name.replace('_', '-')}", required=required, **options)
        else:
            if not required:
                options.setdefault("nargs", "?")
            parser.add_argument(name, **options)
    parser.add_argument("--json", action="store_true", help="Print the summary as one JSON object.")


def _value_options(annotation: Any) -> dict[str, Any]:
    """How argparse reads a type: a list as several words, and a tuple or list of numbers as one word with commas."""
    is_union = typing.get_origin(annotation) in (types.UnionType, typing.Union)
    alternatives = typing.get_args(annotation) if is_union else (annotation,)
    for kind in alternatives:
        origin, inner = typing.get_origin(kind), typing.get_args(kind)
        if kind is bool:
            return {"action": "store_true"}
        if kind in (int, float):
            return {"type": kind}
        if origin is Literal:
            return {"choices": inner}
        if origin in (Sequence, tuple):
            return {"type": _comma_separated(inner[0])} if inner[0] in (int, float) else {"nargs": "+"}
    return {}


def _comma_separated(number: type) -> Any:
    def numbers(text: str) -> tuple[Any, ...]:
        return tuple(number(part) for part in text.split(","))

    return numbers


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield Progress()
        return
    from tqdm import tqdm

    with tqdm(total=1.0, leave=False, bar_format="{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}") as bar:

        def show(fraction: float, message: str, _detail: dict[str, Any]) -> None:
            bar.set_description_str(message or bar.desc, refresh=False)
            bar.update(fraction - bar.n)

        yield Progress(show)


def _readable(summary: Summary, indent: str = "") -> Iterator[str]:
    for key, value in summary.items():
        label, inner = f"{indent}{str(key).replace('_', ' ')}:", indent + "  "
        if value is None or value in ([], (), {}):
            continue
        if isinstance(value, dict):
            yield from (label, *_readable(value, inner))
        elif isinstance(value, list) and isinstance(value[0], dict):
            yield from (label, *(inner + line for line in _table(value)))
        elif key == "notes":
            yield from (f"{indent}note: {note}" for note in value)
        else:
            yield f"{label} {_text(value)}"


def _table(rows: list[Summary]) -> Iterator[str]:
    keys = dict.fromkeys(key for row in rows for key in row)
    columns = [[key.replace("_", " "), *(_text(row.get(key)) for row in rows)] for key in keys]
    widths = [max(map(len, column)) for column in columns]
    for cells in zip(*columns, strict=True):
        yield "  ".join(map(str.ljust, cells, widths)).rstrip()


def _text(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_text, value))
    return "" if value is None else str(round(value, 3) if isinstance(value, float) else value)
