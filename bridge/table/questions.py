"""A question is state: it waits on a card, survives a reload and blocks nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from bridge.protocol.base import Model
from bridge.table.text import Text, plain
from rules.clock import Clock, End
from rules.odds import Faces


@dataclass(slots=True)
class Option:
    id: str
    label: Text
    command: dict[str, Any] | None
    """What picking it runs. None only closes the question."""
    players: list[str]
    """Who may pick it, besides the GMs."""
    group: str = ""
    """Neighbouring options of one group share a row, under this heading."""


@dataclass(slots=True)
class Pick:
    value: str
    label: str
    players: list[str] | None = None
    """Who is offered it, besides the GMs. None is everyone."""


@dataclass(slots=True)
class Blank:
    """A field of the options' commands that whoever answers may fill in."""

    name: str
    label: Text
    type: Literal["number", "die", "one", "many"] = "number"
    value: int | None = None
    picks: list[Pick] = field(default_factory=list)
    folded: bool = False

    def picks_for(self, player: str | None) -> list[Pick]:
        return [p for p in self.picks if player is None or p.players is None or player in p.players]


@dataclass(slots=True)
class OddsBar:
    label: str
    faces: Faces


@dataclass(slots=True)
class Question:
    title: Text
    lines: list[Text]
    options: list[Option]
    blanks: list[Blank] = field(default_factory=list)
    odds: list[OddsBar] = field(default_factory=list)
    """For the GM alone."""
    whisper: list[str] | None = None
    ships: list[str] = field(default_factory=list)
    """It is dropped if one of these is deleted."""
    ends: End | None = None
    asked_at: Clock | None = None
    """The answer counts as given then, so dithering does not lengthen an effect."""
    standing: bool = False
    """It follows from the state of the fight, and is worked out afresh after every step."""

    def players(self) -> list[str]:
        return sorted({player for option in self.options for player in option.players})

    def options_for(self, player: str | None) -> list[Option]:
        """Those that this player may pick, or with None, that any player may."""
        open_to_players = (o for o in self.options if o.players and o.label.public)
        return [o for o in open_to_players if player is None or player in o.players]


def option(
    id: str, label: Text | str, command: Model | None, players: Iterable[str] = (), group: str = ""
) -> Option:
    stored = command.model_dump(mode="json", exclude_none=True) if command else None
    text = plain(label) if isinstance(label, str) else label
    return Option(id, text, stored, sorted(players), group)
