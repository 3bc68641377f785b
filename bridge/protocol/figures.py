"""What the GM enters about a ship. It lives in the actor's flags, and travels with it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from bridge.protocol.base import Heads, Id, Label, Model, Quadrant
from rules.critical_damage import parse_table
from rules.ships import Training

FIGURES_FORMAT = 1

Count = Annotated[int, Field(ge=0, le=100)]


def _checked_table(text: str) -> str:
    parse_table(text)
    return text


class Antipersonnel(Model):
    level: Count = 0
    """0 stands for no weapon, so that a form can remove one."""
    heavy: bool = False


class Figures(Model):
    """Anything left as None comes from the sheet, the published figures or an estimate."""

    complement: Heads | None = None
    training: Training | None = None
    antipersonnel: Annotated[list[Antipersonnel], Field(max_length=20)] | None = None
    biometric_locks: bool | None = None
    countermeasures: Count | None = None
    defensive_countermeasures: Count | None = None
    medical_bay: bool | None = None
    bulkheads: Count | None = None
    """The percent chance to shrug off critical damage."""
    armed_arcs: Annotated[list[Quadrant], Field(max_length=4)] | None = None
    pods: Count | None = None
    spent_pods: Annotated[list[Id], Field(max_length=100)] | None = None
    critical_table: Annotated[Label, AfterValidator(_checked_table)] | None = None
    pathogen: bool | None = None
    """Whether its hits can inject a pathogen."""


class StoredFigures(Figures):
    format: Literal[1] = 1
    revealed: bool = False
