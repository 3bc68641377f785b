"""Printing. Names come from users, so nothing is ever read as markup or as an escape code."""

import json
import re
import sys
from collections.abc import Iterable, Sequence

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def say(line: str = "") -> None:
    print(printable(line), flush=True)


def complain(error: Exception) -> None:
    print(printable(explained(error)), file=sys.stderr)


def explained(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return str(error)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    # Rich takes as long to import as a command takes to run, so only tables load it.
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    Console(width=None if sys.stdout.isatty() else 140).print(table)


def printable(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)
