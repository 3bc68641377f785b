"""Everything that the bridge owns about a world. The journal stores it after each step."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from bridge.table.questions import Question
from rules.clock import End
from rules.effects import EffectKind
from rules.hexes import Hex
from rules.systems import Arc, Condition, Patch, System


@dataclass(slots=True)
class Officiant:
    """Someone taking an open action. An NPC crew has no actor."""

    bonus: int
    officer: str | None = None


@dataclass(slots=True)
class ShipState:
    combat: str | None = None
    fallen: int = 0
    spent_weapons: int = 0
    subduer: Officiant | None = None
    subdued_party: str | None = None
    undefended: Literal["taken", "fight_on"] | None = None
    fought_on_grid: bool = False
    closing: bool = False
    """The combat is over, and the aftermath waits only for the players' answers."""


@dataclass(slots=True)
class Flight:
    quadrant: Arc
    distance: int
    at: Hex | None = None
    stage: Literal["flying", "under_fire", "closing"] = "flying"
    waits_for: End | None = None
    round: int = 0
    """Of its latest check."""
    step: int = 0


@dataclass(slots=True)
class Party:
    id: str
    number: int
    home: str
    target: str
    kind: Literal["crew", "robots", "pathogen"]
    tier: int
    training: int
    original: int
    able: int
    status: Literal["flying", "aboard", "returned", "surrendered", "adrift", "lost"] = "aboard"
    combat: str | None = None
    next_round: int = 0
    """The round of its next attack."""
    officers: list[str] = field(default_factory=list)
    leader: Officiant | None = None
    group: str | None = None
    lost_allies: int = 0
    """The original size of its group's parties that are wiped out, which still counts."""
    d20: int | None = None
    weakened_until: End | None = None
    pod: str | None = None
    pod_spent: bool = False
    flight: Flight | None = None
    on_grid: bool = False

    @property
    def fighting(self) -> bool:
        return self.status == "aboard" and self.able > 0


@dataclass(slots=True)
class Anchor:
    ship: str
    target: str
    judged: End | None = None
    """The end of the last gunnery phase that it was judged for."""
    alongside: bool = False


@dataclass(slots=True)
class Fate:
    ship: str
    party: str | None
    fate: Literal["captured", "defiant", "dead", "fallen"]


@dataclass(frozen=True, slots=True)
class Effect:
    ship: str
    action: str
    label: str
    source: str
    change: Annotated[EffectKind, Field(discriminator="kind")]
    ends: End
    once: bool = False
    incoming: bool = False
    harmful: bool = False
    by_players: bool = False
    """The players caused it, so they may know of it even on a hidden ship."""
    whisper: list[str] | None = None
    target: str | None = None
    weapon: str | None = None
    system: System | None = None
    patch_beneath: Patch = "unpatched"
    condition_beneath: Condition = "nominal"
    surplus: int = 0
    quadrant: Arc | None = None


@dataclass(slots=True)
class Hit:
    """An attack whose damage has not been seen yet."""

    attacker: str
    target: str | None
    name: str
    ends: End
    d20: int | None = None
    ram: bool = False


@dataclass(slots=True)
class Wound:
    """Critical damage from gunnery, which waits for the phase to end (CRB 317)."""

    ship: str
    lands: End
    step: int
    hull_lost: int
    d100: int | None = None
    system: System | None = None


@dataclass(slots=True)
class Fight:
    ships: dict[str, ShipState] = field(default_factory=dict)
    parties: dict[str, Party] = field(default_factory=dict)
    anchors: dict[str, Anchor] = field(default_factory=dict)
    fates: dict[str, Fate] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    hits: dict[str, Hit] = field(default_factory=dict)
    lapsed_edges: dict[str, Effect] = field(default_factory=dict)
    """Ended, but kept like old hits, since damage from their time may still be on its way."""
    wounds: dict[str, Wound] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    acted: dict[str, End] = field(default_factory=dict)
    """Used up until then: an officer, by id, or `<ship> <thing>`, such as an open action."""
    combats: list[str] = field(default_factory=list)
    """The starship combats that were running at the last step."""
    free_round: int = 1
    """The round, for ships that are in no combat."""
    base_10_offered: bool = False

    def state_of(self, ship: str) -> ShipState:
        """For reading. A ship that is not in the fight gets a blank that is not kept."""
        return self.ships.get(ship) or ShipState()

    def away(self, ship: str) -> int:
        """Crew who left in a party and have not come back."""
        return sum(
            party.original - (party.able if party.status == "returned" else 0)
            for party in self.parties.values()
            if party.home == ship and party.kind == "crew"
        )

    def party_of(self, officer: str) -> Party | None:
        for party in self.parties.values():
            if officer in party.officers and party.status != "returned":
                return party
        return None

    def mentioned_ships(self) -> set[str]:
        return {
            *self.ships,
            *(effect.ship for effect in self.effects.values()),
            *(wound.ship for wound in self.wounds.values()),
            *(ship for question in self.questions.values() for ship in question.ships),
        }
