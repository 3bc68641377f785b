"""The scenario file. docs/command-line.md describes it."""

import tomllib
import unicodedata
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationError, model_validator

from bridge.files import read_text
from bridge.problems import ProblemError, describe
from bridge.protocol.base import D20, Heads, Id, Label, Model, Modifier, Quadrant
from bridge.protocol.commands import Command, Order
from bridge.protocol.figures import Figures
from rules.crew_actions import ACTIONS
from rules.rulings import Rulings
from rules.systems import Condition, System

# These keys take one of a few fixed words, which people type in any case, and with spaces.
_CHOICES = {
    *("action", "armed_arcs", "casualty_rounding", "complement", "criticals", "how", "kind"),
    *("quadrant", "result", "riders", "security_rounding", "system", "systems"),
    *("training", "via"),
}


def _fraction(value: object) -> object:
    try:
        return float(Fraction(value.replace(" ", ""))) if isinstance(value, str) else value
    except (ValueError, ZeroDivisionError):
        raise ValueError('a tier is a number, or a fraction such as "1/3"') from None


class CastOfficer(Model):
    name: Label | None = None
    pc: bool = True
    key_modifier: Modifier = 0
    resolve: Heads = 4


class CastShip(Figures):
    file: Path | None = None
    name: Label | None = None
    tier: Annotated[float, BeforeValidator(_fraction), Field(ge=0, le=100)] | None = None
    officers: dict[Id, CastOfficer] = Field(default_factory=dict)
    systems: dict[System, Condition] = Field(default_factory=dict)
    shields: dict[Quadrant, Heads] = Field(default_factory=dict)
    ac: Modifier = 10
    tl: Modifier | None = None

    @model_validator(mode="after")
    def _has_enough(self) -> Self:
        if self.file is None and self.tier is None:
            raise ValueError("a ship needs a tier, or a file")
        if self.file is None and self.complement is None and not self.officers:
            raise ValueError("a ship needs a complement, or a file")
        return self


class CastParty(Model):
    id: Id
    home: Id = Field(alias="from")
    aboard: Id
    size: Heads | None = None
    pathogen: bool = False
    officers: list[Id] = Field(default_factory=list)
    leader: Id | None = None
    combined_with: Id | None = None


class Attack(Order):
    party: Id


class Action(Model):
    ship: Id
    action: Id
    d20: D20
    total: Modifier
    target: Id | None = None
    officer: Id | None = None
    picks: list[Label] = Field(default_factory=list)

    @model_validator(mode="after")
    def _is_known(self) -> Self:
        if self.action not in ACTIONS:
            raise ValueError(
                f"no action is called '{self.action}'. The `criticals` command lists them"
            )
        return self


class Round(Model):
    reload: list[Id] = Field(default_factory=list)
    subdue_all: dict[Id, Modifier] = Field(default_factory=dict)
    attacks: list[Attack] = Field(default_factory=list)
    actions: list[Action] = Field(default_factory=list)
    before_attacks: list[Command] = Field(default_factory=list)
    after_attacks: list[Command] = Field(default_factory=list)
    in_gunnery: list[Command] = Field(default_factory=list)


class Scenario(Model):
    seed: int | None = None
    rulings: Rulings = Rulings()
    ships: Annotated[dict[Id, CastShip], Field(min_length=1, max_length=200)]
    parties: Annotated[list[CastParty], Field(max_length=200)] = Field(default_factory=list)
    rounds: Annotated[list[Round], Field(max_length=1_000)] = Field(default_factory=list)

    @model_validator(mode="after")
    def _names_its_own_ships(self) -> Self:
        named = [
            (f"parties[{place}].{key}", ship)
            for place, party in enumerate(self.parties, 1)
            for key, ship in (("from", party.home), ("aboard", party.aboard))
        ]
        for number, round in enumerate(self.rounds, 1):
            acting = (ship for a in round.actions for ship in (a.ship, a.target) if ship)
            named += [
                (f"rounds[{number}]", ship) for ship in (*round.reload, *round.subdue_all, *acting)
            ]
            attackers = [attack.party for attack in round.attacks]
            if len(set(attackers)) < len(attackers):
                raise ValueError(f"rounds[{number}].attacks: a party attacks once a round")
        for place, ship in named:
            if ship not in self.ships:
                raise ValueError(f"{place}: no ship is called '{ship}' ({', '.join(self.ships)})")
        return self


def read_scenario(path: Path) -> Scenario:
    try:
        text = unicodedata.normalize("NFC", read_text(path))
        return Scenario.model_validate(_tidied(tomllib.loads(text)))
    except ValidationError as error:
        raise ProblemError(f"{path}: {describe(error)}.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ProblemError(f"{path}: this is not valid TOML: {error}.") from error


def _tidied(value: Any, *, choice: bool = False) -> Any:
    match value:
        case dict():
            return {
                key: _tidied(inner, choice=choice or _is_choice(key, inner))
                for key, inner in value.items()
            }
        case list():
            return [_tidied(inner, choice=choice) for inner in value]
        case str() if choice:
            return "_".join(value.lower().replace("-", " ").split())
        case _:
            return value


def _is_choice(key: str, value: object) -> bool:
    """A ship may be called `training`, so a table counts only where it is a table of choices."""
    return key in _CHOICES and (key == "systems") == isinstance(value, dict)
