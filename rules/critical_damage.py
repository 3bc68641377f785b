"""Where critical damage lands (CRB 321), from sabotage and from gunnery alike."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, cast, get_args

from rules.dice import Roll
from rules.systems import WEAPONS_IN, Arc, Condition, System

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


@dataclass(frozen=True, slots=True)
class Locator:
    """Finds what a hit damages on one ship. None means that it fell off the end of the table."""

    table: DamageTable
    armed_arcs: Sequence[Arc]
    conditions: Mapping[System, Condition]
    roll: Roll

    def at_random(self, d100: int) -> Row | None:
        return self._from_row(next(i for i, (top, _) in enumerate(self.table) if d100 <= top))

    def chosen(self, system: System) -> Row | None:
        """A wrecked pick moves down the table like any other hit."""
        if self.conditions[system] != "wrecked":
            return system
        rows = [row for _, row in self.table]
        for name in (system, "weapons" if system in WEAPONS_IN.values() else None):
            if name in rows:
                return self._from_row(rows.index(name))
        return None

    def other_than(self, first: Row | None) -> Row | None:
        """An additional system (SOM 43), so the die is rolled again while it finds the first."""
        if all(set(self._candidates(start)) <= {first} for start in range(len(self.table))):
            return None
        while (found := self.at_random(self.roll(100, "system"))) == first and first is not None:
            pass
        return found

    def _from_row(self, start: int) -> Row | None:
        candidates = self._candidates(start)
        if len(candidates) > 1:
            return candidates[self.roll(len(candidates), "arc") - 1]
        return candidates[0] if candidates else None

    def _candidates(self, start: int) -> Sequence[Row]:
        """The first row, from `start` down, that has something left to break."""
        for _, row in self.table[start:]:
            if row == "brain" or row == "maw":
                return [row]
            systems = [WEAPONS_IN[arc] for arc in self.armed_arcs] if row == "weapons" else [row]
            if intact := [system for system in systems if self.conditions[system] != "wrecked"]:
                return intact
        return []


def thresholds_crossed(hull_max: int, threshold: int, before: int, after: int) -> int:
    """Each multiple of the Critical Threshold that total damage passes is one critical damage."""
    if threshold <= 0:
        return 0
    return max(0, (hull_max - after) // threshold - (hull_max - before) // threshold)


def bulkheads_hold(percent: int, roll: Roll) -> bool:
    """Reinforced bulkheads (SOM 21)."""
    return percent > 0 and roll(100, "bulkheads") <= percent
