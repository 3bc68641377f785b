"""The one place where the GM corrects a ship's figures."""

from dataclasses import dataclass

from bridge.table.roster import ShipSheet
from bridge.table.step import Table
from rules.boarding import Defenders, resistance_terms
from rules.critical_damage import TABLES
from rules.entry import party_limit
from rules.ships import TRAINING_MODIFIERS
from rules.systems import ARCS
from rules.terms import total

_SOURCES = {
    "entered": "entered by the GM",
    "crew": "its assigned crew",
    "published": "published",
    "frame": "from its frame",
    "estimate": "a guess",
    "none": "it has no crew",
}
_YES_OR_NO = {"true": "yes", "false": "no"}


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    label: str
    in_use: str
    entered: str
    hint: str
    numeric: bool
    choices: dict[str, str]


@dataclass(frozen=True, slots=True)
class Figures:
    facts: list[str]
    fields: list[Field]
    hideable: bool
    call_sign: str | None
    """What the players read in place of its name."""


def of(table: Table, sheet: ShipSheet) -> Figures:
    ship, security = sheet.ship, sheet.ship.security

    def box(name: str, label: str, value: object, hint: str = "", **choices: str) -> Field:
        if isinstance(value, bool):
            value, choices = "yes" if value else "no", _YES_OR_NO
        entered = "" if getattr(sheet.figures, name) is None else str(value)
        return Field(name, label, str(value), entered, hint, isinstance(value, int), choices)

    weapons = (f"{'heavy' if w.heavy else 'longarm'} {w.level}" for w in security.antipersonnel)
    table_name = next((name for name, rows in TABLES.items() if rows == ship.critical_table), None)
    br = total(resistance_terms(Defenders(ship, ship.complement), table.rulings))
    facts = [f"BR {br}", f"Complement {ship.complement:,} ({_SOURCES[sheet.complement_source]})"]
    if ship.complement:
        facts.append(f"Parties of up to {party_limit(ship.complement):,}")
    known_as = table.roster.name(ship.id).public
    return Figures(
        facts,
        fields=[
            box("complement", "Complement", ship.complement),
            box("training", "Training", ship.training, "", **{t: t for t in TRAINING_MODIFIERS}),
            box("biometric_locks", "Biometric locks", security.biometric_locks),
            box("countermeasures", "Computer countermeasures", security.countermeasures),
            box(
                "defensive_countermeasures",
                "Defensive countermeasures",
                ship.defensive_countermeasures,
            ),
            box("bulkheads", "Bulkheads (percent)", ship.bulkheads),
            box("medical_bay", "Medical bay", ship.medical_bay),
            box(
                "pods",
                "Breaching pods",
                len(ship.pods) if sheet.figures.pods is None else sheet.figures.pods,
            ),
            box("pathogen", "Injects a pathogen", ship.pathogen),
            box(
                "antipersonnel",
                "Antipersonnel weapons",
                ", ".join(weapons) or "none",
                "Kind and level, such as: longarm 6, heavy 4",
            ),
            box(
                "armed_arcs",
                "Armed arcs",
                ", ".join(ship.armed_arcs) or "none",
                f"Any of: {', '.join(ARCS)}",
            ),
            box(
                "critical_table",
                "Critical damage table",
                sheet.figures.critical_table or table_name,
                f"One of {', '.join(TABLES)}; or rows, such as: 30 weapons, 90 engines, 100 brain",
            ),
        ],
        hideable=not table.roster.players_of(ship.id),
        call_sign=None if known_as == ship.name else known_as,
    )
