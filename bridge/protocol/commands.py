"""What can be asked of the table. Cards, the panel, macros and scenarios all send these."""

from typing import Annotated, Literal

from pydantic import Field

from bridge.protocol.base import D20, D100, Heads, Id, Label, Model, Modifier, Quadrant
from bridge.protocol.figures import Figures
from bridge.protocol.rolls import CrewCheck, Damage, Nudge, OpenAction, OtherRoll, WeaponAttack
from rules.entry import RiderSize
from rules.systems import System
from rules.tactical import GridResult

Ids = Annotated[list[Id], Field(max_length=200)]


class Launch(Model):
    ship: Id
    target: Id
    size: Heads | None = None
    """None sends as many as may go."""
    officers: Ids = Field(default_factory=list)
    leader: Id | None = None
    id: Id | None = None


class Board(Launch):
    """Put a party aboard."""

    kind: Literal["board"] = "board"
    via: Literal["placed", "anchor", "ram", "pathogen"] = "placed"
    officer: Id | None = None
    """Who spends an open action to direct the party after a ram."""


class SkillCheck(Model):
    """A final `total`; or a `d20`, typed or else rolled, and a `bonus`, typed or else read."""

    d20: D20 | None = None
    bonus: Modifier | None = None
    total: Modifier | None = None


class LaunchPod(Launch, SkillCheck):
    kind: Literal["launch_pod"] = "launch_pod"
    pod: Id | None = None
    riders: RiderSize = "medium"
    quadrant: Quadrant = "forward"
    distance: Annotated[int, Field(ge=0, le=1_000)] | None = None
    """In hexes. None measures it on the map."""


class SteerPod(SkillCheck):
    kind: Literal["steer_pod"] = "steer_pod"
    party: Id
    quadrant: Quadrant | None = None


class ShootPod(SkillCheck):
    kind: Literal["shoot_pod"] = "shoot_pod"
    party: Id
    hold_fire: bool = False


class SetAnchor(Model):
    kind: Literal["set_anchor"] = "set_anchor"
    ship: Id
    target: Id
    holding: bool


class OfficerAction(Model):
    officer: Id | None = None
    """None for an NPC crew."""


class Lead(OfficerAction):
    """Lead a party each round from now on, or stand its leader down."""

    kind: Literal["lead"] = "lead"
    party: Id
    bonus: Modifier | None = None
    stand_down: bool = False


class Subdue(OfficerAction):
    kind: Literal["subdue"] = "subdue"
    ship: Id
    party: Id | None = None
    """None resists every attack, with half the bonus."""
    bonus: Modifier | None = None


class Reload(OfficerAction):
    kind: Literal["reload"] = "reload"
    ship: Id


class Weaken(OfficerAction, SkillCheck):
    kind: Literal["weaken"] = "weaken"
    ship: Id


class Combine(Model):
    kind: Literal["combine"] = "combine"
    parties: Ids
    apart: bool = False


class Withdraw(Model):
    kind: Literal["withdraw"] = "withdraw"
    party: Id
    how: Literal["retreat", "surrender"]


class RollDie(Model):
    """Fix the d20 for a party's next attack: a physical die, or else the bridge rolls."""

    kind: Literal["roll_die"] = "roll_die"
    party: Id
    d20: D20 | None = None


class Order(Model):
    """The GM's say over one attack. `lead` and `subdue` involve no tracked officer."""

    d20: D20 | None = None
    d100: Annotated[list[D100], Field(max_length=50)] = Field(default_factory=list)
    lead: Modifier | None = None
    system: System | None = None
    subdue: Modifier | None = None
    attack_adjustment: Modifier | None = None
    br_adjustment: Modifier | None = None


class Resolve(Model):
    """Roll every boarding attack that is due in a combat, or with no tracker."""

    kind: Literal["resolve"] = "resolve"
    combat: Id | None = None
    orders: Annotated[dict[Id, Order], Field(max_length=200)] = Field(default_factory=dict)
    first: Ids = Field(default_factory=list)
    """Parties to resolve before the rest, in this order. The first meets the loaded weapons."""
    br_base: Literal[0, 10] | None = None
    only: Ids | None = None
    """Leave every other party due."""
    skip: bool = False


class Sabotage(Model):
    """A leader's pick after a successful attack. No `system` leaves it to the dice."""

    kind: Literal["sabotage"] = "sabotage"
    ship: Id
    system: System | None = None
    twice: bool = False


class Fall(Model):
    kind: Literal["fall"] = "fall"
    officer: Id
    ship: Id
    party: Id | None = None
    fate: Literal["captured", "defiant", "fallen"]
    temporary_resolve: Annotated[int, Field(ge=0, le=2)] = 0


class TakeShip(Model):
    """Settle a ship that has no defenders left."""

    kind: Literal["take_ship"] = "take_ship"
    ship: Id
    fight_on: bool = False


class GoTactical(Model):
    kind: Literal["go_tactical"] = "go_tactical"
    party: Id
    every_pc: bool = False


class EndTactical(Model):
    kind: Literal["end_tactical"] = "end_tactical"
    party: Id
    result: GridResult | None = None
    """None calls the encounter off."""


class Recount(Model):
    """The GM's correction of how many are fit to fight, in a party or else on a ship."""

    kind: Literal["recount"] = "recount"
    ship: Id
    party: Id | None = None
    able: Heads | None = None
    tier: Annotated[int, Field(ge=0, le=100)] | None = None
    training: Modifier | None = None


class EndBoarding(Model):
    kind: Literal["end_boarding"] = "end_boarding"


class SetFigures(Model):
    """Replace what the GM has entered about a ship."""

    kind: Literal["set_figures"] = "set_figures"
    ship: Id
    figures: Figures = Field(default_factory=Figures)


class Reveal(Model):
    kind: Literal["reveal"] = "reveal"
    ship: Id
    revealed: bool


class GrantAction(Model):
    """Apply an action's critical effect with no check, as Full Power needs."""

    kind: Literal["grant"] = "grant"
    ship: Id
    action: Id
    target: Id | None = None
    picks: Annotated[list[Label], Field(max_length=9)] = Field(default_factory=list)
    critical: bool = True
    late: bool = False
    """The effect is already over, so only its lasting sheet changes are wanted."""


class EndEffect(Model):
    kind: Literal["end_effect"] = "end_effect"
    effect: Id


class Answer(Model):
    """Pick one of a question's options. The other fields fill in the blanks that it shows."""

    kind: Literal["answer"] = "answer"
    question: Id
    option: Id
    size: Heads | None = None
    officers: Ids | None = None
    leader: Id | None = None
    officer: Id | None = None
    d20: D20 | None = None
    bonus: Modifier | None = None
    quadrant: Quadrant | None = None
    orders: Annotated[dict[Id, Order], Field(max_length=200)] | None = None
    first: Ids | None = None


class Rewind(Model):
    step: Annotated[int, Field(ge=0, le=2**53)]
    confirmed: bool | list[str] = False
    """The warnings that the GM has accepted, of later steps and edited fields. True is any."""
    keep_edits: bool = False


class Undo(Rewind):
    kind: Literal["undo"] = "undo"


class Amend(Rewind):
    """Resolve a step's attacks again, with the same dice and one order changed."""

    kind: Literal["amend"] = "amend"
    party: Id
    order: Order = Field(default_factory=Order)


Command = Annotated[
    Nudge
    | CrewCheck
    | WeaponAttack
    | OtherRoll
    | Damage
    | OpenAction
    | Board
    | LaunchPod
    | SteerPod
    | ShootPod
    | SetAnchor
    | Lead
    | Subdue
    | Reload
    | Weaken
    | Combine
    | Withdraw
    | RollDie
    | Resolve
    | Sabotage
    | Fall
    | TakeShip
    | GoTactical
    | EndTactical
    | Recount
    | EndBoarding
    | SetFigures
    | Reveal
    | GrantAction
    | EndEffect
    | Answer
    | Undo
    | Amend,
    Field(discriminator="kind"),
]
