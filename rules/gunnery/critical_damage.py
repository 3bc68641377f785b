"""Where critical damage lands (CRB 321), from sabotage and from gunnery alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from rules.core.damage_tables import DamageTable, Row
from rules.core.dice import Roll
from rules.core.systems import WEAPONS_IN, Arc, Condition, System

Organ = Literal["brain", "maw"]

ORGAN_ROUNDS: dict[Organ, int] = {"brain": 1, "maw": 3}
"""For how many rounds after this one a hit on the organ hampers a creature (SOM 128)."""

CREW_REFLEX_DC = 20
"""Past a wrecked core, one of the crew takes the hull's damage, or half of it on this save."""

MOST_AT_ONCE = 30  # more than it takes to wreck every system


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


def bulkheads_hold(percent: int, roll: Roll) -> bool:
    """Reinforced bulkheads (SOM 21)."""
    return percent > 0 and roll(100, "bulkheads") <= percent
