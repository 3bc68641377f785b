"""The commands that the module builds itself, from what it sees at the table.

Every other command is written into a card or the panel by the bridge, and comes back in a `Form`.
"""

from typing import Annotated, Literal

from pydantic import Field

from bridge.protocol.base import D20, D100, Id, Label, Model, Modifier, Quadrant


class Nudge(Model):
    """The tracker, world time or a setting moved, or a document was deleted."""

    kind: Literal["nudge"] = "nudge"


class ShipRoll(Model):
    """A roll that sfrpg made for a ship."""

    ship: Id
    mode: Label | None = None
    """Foundry's name for the roll's visibility. The bridge turns it into `whisper`."""
    whisper: Annotated[list[Id], Field(max_length=200)] | None = None
    """None for a public roll. Otherwise the users, besides the GMs, who may see its result."""
    used: Annotated[list[Id], Field(max_length=200)] = Field(default_factory=list)
    """The ids of the once-only rules that this roll spent."""


class Check(ShipRoll):
    d20: D20
    """The kept die."""
    total: Modifier
    crew: Id | None = None
    """The crew member's actor, or None for an NPC crew."""
    target: Id | None = None
    """The one ship that the roller had targeted."""
    ticked: Annotated[list[Id], Field(max_length=50)] = Field(default_factory=list)
    """The ids of sfrpg's own boxes that were left ticked, such as CaptainEncouragement."""


class CrewCheck(Check):
    """A roll from the Actions tab of a ship's sheet."""

    kind: Literal["crew_check"] = "crew_check"
    action: Id
    """The action's compendium id."""
    variant: Annotated[int, Field(ge=0, le=99)] = 0
    """The index of the chosen sub-formula, because names get translated."""
    picks: Annotated[list[Label], Field(max_length=9)] = Field(default_factory=list)
    """Answers to the action's choices. The module leaves this empty, and the bridge asks."""
    always_judge: bool = False
    """Ask for whatever the DC needs, even when no effect hangs on the check."""


class WeaponAttack(Check):
    kind: Literal["weapon_attack"] = "weapon_attack"
    weapon: Id
    """The weapon's item id."""
    quadrant: Quadrant = "forward"


class OtherRoll(ShipRoll):
    """A damage roll or piloting check. It is sent only when it spent a rule."""

    kind: Literal["other_roll"] = "other_roll"


class Damage(Model):
    """sfrpg applied damage to a ship, whether or not any reached the hull."""

    kind: Literal["damage"] = "damage"
    ship: Id
    hull_before: int
    hull_after: int
    quadrant: Quadrant | None = None
    """The quadrant whose shields or ablative armor dropped, if any did."""
    critical: bool = False
    """Whether the damage was marked as a critical hit."""
    draws: Annotated[list[D100], Field(max_length=100)] = Field(default_factory=list)
    """The d100s that sfrpg rolled on its critical damage table for this damage."""
    hit: Id | None = None
    """The attack behind it. The module leaves this empty, and the bridge works it out."""


class OpenAction(Model):
    """Someone pressed sfrpg's own Lead Boarding Party or Subdue Boarding Party button."""

    kind: Literal["open_action"] = "open_action"
    ship: Id
    action: Id
