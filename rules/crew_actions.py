"""Each crew action's DC, ordinary effect and critical effect (SOM 42-43), one row apiece.

`critical` is all that a critical gives. Most rows spell it as the ordinary effect plus more.
"""

from dataclasses import dataclass
from typing import Literal

from rules.clock import ENGINEERING, GUNNERY, HELM, PILOTING_CHECK, Duration
from rules.difficulty import Dc
from rules.effects import (
    ROLES,
    Bonus,
    DamageOnes,
    Edge,
    Grant,
    OneOf,
    Parts,
    Permission,
    Repair,
    Role,
    Shields,
    Stat,
    SteadyAim,
    Twice,
    WithPanelAccess,
)


@dataclass(frozen=True, slots=True)
class CrewAction:
    key: str
    name: str
    role: Role
    dc: Dc | None
    summary: str
    """What the critical adds."""
    ordinary: Parts = ()
    plus: Parts = ()
    instead: Parts = ()
    push: bool = False
    listed_as: str | None = None
    """The row that the book lists this critical under, if it shares one."""

    @property
    def critical(self) -> Parts:
        return self.instead or self.ordinary + self.plus

    @property
    def applied(self) -> Literal["automatic", "permission"]:
        parts = self.instead or self.plus
        only_permits = all(isinstance(p, Grant) and p.change.kind == "permission" for p in parts)
        return "permission" if only_permits else "automatic"


def _may(text: str, until: Duration = "round") -> Parts:
    return (Grant(Permission(text), until),)


def _aid(amount: int, source: str) -> Parts:
    helped = {
        role.replace("_", " ").capitalize(): (Grant(Bonus(role, amount), once=True, source=source),)
        for role in ROLES
        if role != "captain"
    }
    return (OneOf("Whose check does it help?", helped),)


def _taunt(*phases: int) -> Parts:
    return tuple(
        Grant(Bonus(checks, amount, phases=phases or None), "1d4", on="target")
        for checks, amount in _TAUNT_PENALTIES
    )


def _evade(amount: int) -> Parts:
    return (Grant(Stat(("ac", "tl"), amount, "circumstance"), source="stunt.evade"),)


def _turn(amount: int) -> Parts:
    return (Grant(Stat(("turn",), amount)),)


def _diverted(system: str) -> Parts:
    return _DIVERT[system][0]


def _divert(key: str, system: str, summary: str) -> CrewAction:
    ordinary, critical = _DIVERT[system]
    others = {other: _diverted(other) for other in _DIVERT if other != system}
    second = WithPanelAccess((OneOf("Which second system gets power?", others),))
    return CrewAction(
        f"divert.{key}",
        f"Divert: {system.lower()}",
        "engineer",
        Dc(10),
        summary,
        (*ordinary, second),
        instead=(*critical, second),
    )


def _overpower(*systems: str) -> Parts:
    """Power for all of these with panel access, and otherwise for all but one."""

    def feed(without: str | None) -> Parts:
        return tuple(part for name in systems if name != without for part in _diverted(name))

    leave_out = OneOf("Which system goes without?", {name: feed(name) for name in systems})
    return (WithPanelAccess(feed(None), otherwise=(leave_out,)),)


_TAUNT_PENALTIES: tuple[tuple[Literal["any", "push"], int], ...] = (("any", -2), ("push", -4))
_MORE_SPEED = Grant(Stat(("speed",), 2), source="divert")
_SCIENCE_BONUS = Grant(Bonus("science_officer", 2), source="divert")
_DIVERT: dict[str, tuple[Parts, Parts]] = {
    "Engines": ((_MORE_SPEED,), (_MORE_SPEED, Grant(Stat(("turn",), -1), source="divert"))),
    "Science equipment": ((_SCIENCE_BONUS,), (_SCIENCE_BONUS, Grant(Twice("science_officer")))),
    "Weapons": ((Grant(DamageOnes("two")),), (Grant(DamageOnes("maximum")),)),
    "Shields": ((Grant(Shields(5)),), (Grant(Shields(10, surplus=True), "next_engineering"),)),
}
_WEAK_SPOT = (Grant(Edge("weak_spot"), "combat", once=True, on="against_target", source="scan"),)
_AIMED_ONCE = (Grant(Edge("aimed"), "combat", once=True, on="against_target"),)
_AIMED_ALL_ROUND = (Grant(Edge("aimed"), on="against_target"),)
_JAMMED = (Grant(Bonus("gunner", -2), on="target", source="ecm"),)
_HAZE = (
    Grant(Twice("scan", "worse"), "next_round", on="incoming"),
    Grant(Twice("lock_on", "worse"), "next_round", on="incoming"),
)
_SENSOR_DC = Dc(5, "enemy_and_countermeasures")

# fmt: off
_ROWS = (
    # Captain (CRB 322-323)
    CrewAction(
        "demand", "Demand", "captain", Dc(15),
        "The captain may make one more Demand of that character in this combat.",
        _aid(4, "demand"), plus=_may("one more Demand of the same character", "combat"),
    ),
    CrewAction(
        "encourage", "Encourage", "captain", Dc(15, "flat"),
        "The bonus is +4 in place of +2.",
        _aid(2, "encourage"), instead=_aid(4, "encourage"),
    ),
    CrewAction(
        "encourage.same_skill", "Encourage", "captain", Dc(10, "flat"),
        "The bonus is +4 in place of +2.",
        _aid(2, "encourage"), instead=_aid(4, "encourage"), listed_as="encourage",
    ),
    CrewAction(
        "moving_speech", "Moving Speech", "captain", Dc(20),
        "The crew also gets Encourage's +2 on every check this phase.",
        (Grant(Twice("any"), "phase"),),
        plus=(Grant(Bonus("any", 2), "phase", source="encourage"),),
    ),
    CrewAction(
        "orders", "Orders", "captain", Dc(15),
        "The captain gets one more action this round.",
        _may("the ordered crew member takes two different actions"),
        plus=_may("one more captain action, other than Orders"), push=True,
    ),
    CrewAction(
        "taunt", "Taunt", "captain", Dc(15, "enemy"),
        "The enemy's penalty covers all three phases, for 1d4 rounds.",
        (OneOf("Which phase does the taunt spoil?", {
            "Engineering": _taunt(ENGINEERING),
            "Helm": _taunt(PILOTING_CHECK, HELM),
            "Gunnery": _taunt(GUNNERY),
        }),),
        instead=_taunt(), push=True,
    ),
    # Chief mate (COM 146-148)
    CrewAction(
        "hard_turn", "Hard Turn", "chief_mate", Dc(10),
        "Maneuverability is a step better for the whole round.",
        _may("one turn at a step better maneuverability"),
        instead=(
            Grant(Stat(("turn",), -1), unless_perfect=True),
            Grant(Bonus("pilot", 1), unless_perfect=True),
        ),
        push=True,
    ),
    CrewAction(
        "maintenance_panel_access", "Maintenance Panel Access", "chief_mate", Dc(10),
        "The next Divert check is rolled twice.",
        _may("Divert feeds two systems, or Overpower four"),
        plus=(Grant(Twice("divert"), "combat", once=True),),
    ),
    CrewAction(
        "manual_realignment", "Manual Realignment", "chief_mate", Dc(10),
        "The next Scan check is rolled twice.",
        _may("a successful Scan learns one more fact"),
        plus=(Grant(Twice("scan"), "combat", once=True),),
    ),
    CrewAction(
        "maximize_speed", "Maximize Speed", "chief_mate", Dc(20),
        "The +2 speed lasts through next round.",
        (Grant(Stat(("speed",), 2)),),
        instead=(Grant(Stat(("speed",), 2), "next_round"),), push=True,
    ),
    CrewAction(
        "targeting_aid", "Targeting Aid", "chief_mate", Dc(15),
        "No gunner takes the Fire at Will or Broadside penalty against one chosen ship.",
        _may("one gunner ignores the Fire at Will or Broadside penalty"),
        plus=(Grant(SteadyAim(), on="against_target"),), push=True,
    ),
    # Engineer (CRB 323-324)
    _divert("engines", "Engines", "Turn distance also drops by 1 this round."),
    _divert("science_equipment", "Science equipment", "Science officers also roll twice."),
    _divert("shields", "Shields", "Shields regain 10% of PCU. A surplus lasts until Engineering."),
    _divert("weapons", "Weapons", "Damage dice that show 1 count as their maximum this round."),
    CrewAction(
        "hold_it_together", "Hold It Together", "engineer", Dc(15),
        "The system stays two steps better for 1d4 rounds.",
        (Grant(Repair("held_together")),), instead=(Grant(Repair("held_together"), "1d4"),),
    ),
    CrewAction(
        "overpower", "Overpower", "engineer", Dc(15),
        "One of the powered systems gets its Divert critical.",
        _overpower(*_DIVERT),
        instead=(OneOf("Which system gets the critical?", {
            name: (*critical, *_overpower(*(other for other in _DIVERT if other != name)))
            for name, (_, critical) in _DIVERT.items()
        }),),
        push=True,
    ),
    CrewAction(
        "patch", "Patch", "engineer", Dc(10, "damage"),
        "The next critical damage to that system only strips the patch.",
        (Grant(Repair("patched"), "combat"),), instead=(Grant(Repair("robust"), "combat"),),
    ),
    CrewAction(
        "quick_fix", "Quick Fix", "engineer", Dc(20),
        "The system works as if undamaged for a day, not an hour.",
        (Grant(Repair("quick_fix"), "hour"),), instead=(Grant(Repair("quick_fix"), "day"),),
    ),
    # Magic officer (COM 148)
    CrewAction(
        "eldritch_shot", "Eldritch Shot", "magic_officer", Dc(10),
        "On that weapon's next attack, damage dice that show 1 count as 2.",
        _may("one weapon gains 5 hexes of range for one attack"),
        plus=(Grant(DamageOnes("two"), once=True, one_weapon=True),), push=True,
    ),
    CrewAction(
        "mystic_haze", "Mystic Haze", "magic_officer", Dc(15),
        "The haze gives +2, to TL as well as AC.",
        (Grant(Stat(("ac",), 1, "enhancement"), "next_round"), *_HAZE),
        instead=(Grant(Stat(("ac", "tl"), 2, "enhancement"), "next_round"), *_HAZE), push=True,
    ),
    CrewAction(
        "precognition", "Precognition", "magic_officer", Dc(10),
        "The bonus for helm order is +4 in place of +2.",
        (Grant(Bonus("helm_order", 2, "circumstance")),),
        instead=(Grant(Bonus("helm_order", 4, "circumstance")),),
    ),
    CrewAction(
        "psychic_currents", "Psychic Currents", "magic_officer", Dc(20),
        "Speed also rises by 2 this round.",
        _turn(-1), plus=(Grant(Stat(("speed",), 2)),),
    ),
    CrewAction(
        "scrying", "Scrying", "magic_officer", _SENSOR_DC,
        "The next hull damage to that ship has a 25% chance of extra critical damage.",
        plus=_WEAK_SPOT,
    ),
    # Pilot (CRB 319-320, 324; SOM 17)
    CrewAction(
        "audacious_gambit", "Audacious Gambit", "pilot", Dc(20),
        "AC and TL rise by 4 this round.",
        (*_turn(-2), *_may("fly through enemies safely, and end with any facing")),
        plus=(Grant(Stat(("ac", "tl"), 4, "circumstance")),),
    ),
    CrewAction(
        "full_power", "Full Power", "pilot", None,
        "Turn distance rises by only 1. There is no check, so the GM grants it with a button.",
        (*_may("move half again the ship's speed"), *_turn(2)),
        instead=(*_may("move half again the ship's speed"), *_turn(1)), push=True,
    ),
    CrewAction(
        "maneuver", "Maneuver", "pilot", Dc(15),
        "The ship also gets Evade's +2 to AC and TL.",
        _turn(-1), plus=_evade(2),
    ),
    CrewAction(
        "stunt.back_off", "Back Off", "pilot", Dc(10),
        "The ship may back off at full speed, and turn.",
        _may("move astern at half speed, without turning"),
        instead=_may("move astern at full speed, turning as usual"), push=True,
    ),
    CrewAction(
        "stunt.barrel_roll", "Barrel Roll", "pilot", Dc(10),
        "The ship also gets Evade's +2 to AC and TL.",
        _may("port and starboard weapons and shields swap sides"), plus=_evade(2), push=True,
    ),
    CrewAction(
        "stunt.evade", "Evade", "pilot", Dc(10),
        "The bonus to AC and TL is +4 in place of +2.",
        _evade(2), instead=_evade(4), push=True,
    ),
    CrewAction(
        "stunt.flip_and_burn", "Flip and Burn", "pilot", Dc(15),
        "The ship may cover its full speed before it flips.",
        _may("move straight at half speed, then face about"),
        instead=_may("move straight at full speed, then face about"), push=True,
    ),
    CrewAction(
        "stunt.flyby", "Flyby", "pilot", Dc(15, "enemy"),
        "The flyby's gunnery check gets +2.",
        _may("one arc fires at any quadrant, at range 1"),
        plus=(Grant(Bonus("gunner", 2, "circumstance"), once=True, on="against_target"),),
        push=True,
    ),
    CrewAction(
        "stunt.ramming_speed", "Ramming Speed", "pilot", Dc(15),
        "The check to ram gets +2, and the ram deals extra damage equal to the ship's tier.",
        _may("ram a ship that has already moved"),
        plus=(
            Grant(Bonus("gunner", 2, "circumstance"), once=True),
            Grant(Edge("ram_damage"), once=True),
        ),
        push=True,
    ),
    CrewAction(
        "stunt.slide", "Slide", "pilot", Dc(10),
        "The ship may turn once at the end of the slide.",
        _may("move obliquely forward, keeping the ship's facing"),
        plus=_may("one turn at the end of the slide"), push=True,
    ),
    # Science officer (CRB 324-325; SOM 15)
    CrewAction(
        "activate_ecm", "Activate ECM", "science_officer", Dc(0, "target_lock"),
        "The target's gunners take -2 this round. Rapid Jam does the same.",
        plus=_JAMMED,
    ),
    CrewAction(
        "rapid_jam", "Rapid Jam", "science_officer", Dc(0, "target_lock"),
        "The target's gunners take -2 this round.",
        plus=_JAMMED, push=True, listed_as="activate_ecm",
    ),
    CrewAction(
        "balance", "Balance", "science_officer", Dc(10),
        "Shields first regain 5% of PCU, up to their maximum.",
        (Grant(Shields(0, balanced=True)),), instead=(Grant(Shields(5, balanced=True)),),
    ),
    CrewAction(
        "improve_countermeasures", "Improve Countermeasures", "science_officer", _SENSOR_DC,
        "The target's gunners also take -2 this round.",
        (Grant(Twice("gunner", "worse"), on="target"),),
        plus=(Grant(Bonus("gunner", -2), on="target"),),
    ),
    CrewAction(
        "insidious_electronics", "Insidious Electronics", "science_officer", Dc(0, "target_lock"),
        "The officer picks the critical of Activate ECM, Scan or Target System.",
        _may("one Scan fact, or the benefit of Target System"),
        plus=(OneOf("Which critical does it bring?", {
            "Activate ECM": _JAMMED,
            "Scan": _WEAK_SPOT,
            "Target System": _AIMED_ONCE + _AIMED_ALL_ROUND,
        }),),
        push=True,
    ),
    CrewAction(
        "lock_on", "Lock On", "science_officer", _SENSOR_DC,
        "The ship's hits are critical on 19 or 20 this round.",
        (Grant(Bonus("gunner", 2), on="against_target"),),
        plus=(Grant(Edge("critical_on_19")),), push=True,
    ),
    CrewAction(
        "recall_beacon", "Recall Beacon", "science_officer", Dc(15),
        "The ship may arrive with any facing.",
        _may("jump to the warp puck before moving"), plus=_may("take any facing on arrival"),
    ),
    CrewAction(
        "scan", "Scan", "science_officer", _SENSOR_DC,
        "The next hull damage to that ship has a 25% chance of extra critical damage.",
        plus=_WEAK_SPOT,
    ),
    CrewAction(
        "target_system", "Target System", "science_officer", _SENSOR_DC,
        "Every hit this round benefits, not only the first.",
        _AIMED_ONCE, plus=_AIMED_ALL_ROUND, push=True,
    ),
)
# fmt: on

ACTIONS = {action.key: action for action in _ROWS}


@dataclass(frozen=True, slots=True)
class Critical:
    action: str
    name: str
    role: str
    summary: str
    applied: Literal["automatic", "permission"]


CRITICALS = (
    *(
        Critical(row.key, row.name, row.role.replace("_", " "), row.summary, row.applied)
        for row in _ROWS
        if row.listed_as is None
    ),
    # It has no check of its own, so the boarding attack's d20 decides it.
    Critical(
        "lead_boarding_party",
        "Lead Boarding Party",
        "open action",
        "A successful attack on a natural 20 damages a second system, at random.",
        "automatic",
    ),
)
