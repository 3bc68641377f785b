"""A step's writes to the sheets, each with the value that it replaces."""

from dataclasses import dataclass
from typing import cast

from bridge.protocol.changes import Value
from bridge.protocol.figures import StoredFigures
from bridge.table.roster import Roster
from rules.shields import Points
from rules.systems import ARCS, SYSTEMS, Condition, Patch, System

HIT_POINTS = "hit_points"  # a ship's Hull Points too
RESOLVE = "resolve"
FIGURES = "figures"
CONDITION = {system: f"condition.{system}" for system in SYSTEMS}
PATCH = {system: f"patch.{system}" for system in SYSTEMS}
SHIELDS = {arc: f"shields.{arc}" for arc in ARCS}


def spoken(field: str) -> str:
    """`condition.power_core` is the power core condition."""
    return " ".join(reversed(field.split("."))).replace("_", " ")


@dataclass(slots=True)
class Write:
    actor: str
    field: str
    before: Value
    after: Value


class Sheets:
    """The roster's stored values, under the writes made so far. The roster itself never changes."""

    def __init__(self, beneath: "Roster | Sheets") -> None:
        self._beneath = beneath
        self._written: dict[tuple[str, str], Value] = {}

    def read(self, actor: str, field: str) -> Value:
        if (actor, field) in self._written:
            return self._written[actor, field]
        return self._original(actor, field)

    def write(self, actor: str, field: str, value: Value) -> None:
        self._written[actor, field] = value

    def writes(self) -> list[Write]:
        """Against the layer just beneath."""
        every = (Write(*key, self._original(*key), value) for key, value in self._written.items())
        return [write for write in every if write.before != write.after]

    def net_writes(self) -> list[Write]:
        """Against the roster, through every layer."""
        if isinstance(self._beneath, Roster):
            return self.writes()
        flattened = Sheets(self._beneath._beneath)
        flattened._written = self._beneath._written | self._written
        return flattened.net_writes()

    def number(self, actor: str, field: str) -> int:
        return int(self.read(actor, field) or 0)

    def condition(self, ship: str, system: System) -> Condition:
        return cast(Condition, self.read(ship, CONDITION[system]) or "nominal")

    def conditions(self, ship: str) -> dict[System, Condition]:
        return {system: self.condition(ship, system) for system in SYSTEMS}

    def patch(self, ship: str, system: System) -> Patch:
        return cast(Patch, self.read(ship, PATCH[system]) or "unpatched")

    def shields(self, ship: str) -> Points:
        return {arc: self.number(ship, field) for arc, field in SHIELDS.items()}

    def set_shields(self, ship: str, points: Points) -> None:
        for arc, value in points.items():
            if value != self.number(ship, SHIELDS[arc]):
                self.write(ship, SHIELDS[arc], value)

    def figures(self, ship: str) -> StoredFigures:
        return StoredFigures.model_validate_json(str(self.read(ship, FIGURES) or "{}"))

    def set_figures(self, ship: str, figures: StoredFigures) -> None:
        blank = figures == StoredFigures()
        self.write(ship, FIGURES, None if blank else figures.model_dump_json(exclude_none=True))

    def _original(self, actor: str, field: str) -> Value:
        if isinstance(self._beneath, Sheets):
            return self._beneath.read(actor, field)
        sheet = self._beneath.ships.get(actor) or self._beneath.characters.get(actor)
        return sheet.stored.get(field) if sheet else None
