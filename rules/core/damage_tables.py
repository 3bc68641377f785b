"""Which system each d100 damages, on a starship (CRB 321) and on each kind of creature."""

import re
from typing import Literal, cast, get_args

from rules.core.systems import System

Row = Literal[System, "weapons", "brain", "maw"]
DamageTable = tuple[tuple[int, Row], ...]
"""The highest d100 of each row, and what that row hits."""

TABLES: dict[str, DamageTable] = {
    "starship": (
        (10, "life_support"),
        (30, "sensors"),
        (60, "weapons"),
        (80, "engines"),
        (100, "power_core"),
    ),
    # A creature's organ stands in for the system that hampers the same role (SOM 128).
    "creature": ((30, "weapons"), (60, "engines"), (90, "power_core"), (100, "brain")),
    "vermelith": ((30, "weapons"), (60, "engines"), (90, "power_core"), (100, "life_support")),
    "tardigrade": ((20, "sensors"), (50, "weapons"), (80, "engines"), (100, "power_core")),
    "voraija": ((20, "sensors"), (50, "weapons"), (85, "engines"), (100, "brain")),
    "volocoth": ((10, "weapons"), (40, "weapons_forward"), (70, "power_core"), (100, "engines")),
    "sagolath": ((30, "weapons"), (60, "engines"), (90, "maw"), (100, "brain")),
}


def parse_table(text: str) -> DamageTable:
    """Read a table's name, or rows such as `30 weapons, 60 engines, 100 brain`."""
    wanted = text.strip().lower()
    if wanted in TABLES:
        return TABLES[wanted]
    rows: list[tuple[int, Row]] = []
    for part in wanted.split(","):
        match = re.fullmatch(r"\s*(?:\d+\s*[-\u2013]\s*)?(\d{1,3}):?\s+([a-z_ ]+?)\s*", part)
        row = match[2].replace(" ", "_") if match else None
        if not match or row not in get_args(Row):
            raise ValueError(
                f"'{part.strip()}' is neither a table ({', '.join(TABLES)}) nor a row: "
                f"a row is its highest d100 and one of {', '.join(get_args(Row))}"
            )
        rows.append((int(match[1]), cast(Row, row)))
    tops = [top for top, _ in rows]
    if tops != sorted(set(tops)) or tops[0] < 1 or tops[-1] != 100:
        raise ValueError("the rows must rise from 1 and end at 100")
    return tuple(rows)
