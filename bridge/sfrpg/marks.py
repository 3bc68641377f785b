"""Effects as data for the module: token icons, and rules for its roll and statistic wrappers."""

from collections.abc import Iterator
from typing import Any

from pydantic.alias_generators import to_camel

from bridge.protocol import changes
from bridge.protocol.changes import Ending, Icon, Marks, Reversal, Rule
from bridge.sfrpg.actions import IDS, PUSH_IDS, VOLLEY_PENALTIES
from bridge.sfrpg.fields import PATHS, set_field
from bridge.table import repairs
from bridge.table.fight import Effect, Fight
from bridge.table.sheets import SHIELDS, Sheets
from bridge.table.step import Table
from rules.effects import ROLES, Bonus, Checks, DamageOnes, Stat, SteadyAim, Twice, stacking_group
from rules.systems import ARCS

_TAGS: dict[Checks, list[str]] = {
    **{role: [f"role:{to_camel(role)}"] for role in ROLES},
    "gunner": ["role:gunner", "attack"],
    "pilot": ["role:pilot", "initiative"],
    "any": [
        *(f"role:{to_camel(role)}" for role in (*ROLES, "minor_crew", "open_crew")),
        "attack",
        "initiative",
    ],
    "push": [f"action:{id}" for id in PUSH_IDS],
    "helm_order": ["initiative"],
    "divert": [f"action:{IDS['divert.engines']}"],
    "scan": [f"action:{IDS['scan']}"],
    "lock_on": [f"action:{IDS['lock_on']}"],
}

# sfrpg's roll dialog has its own tick box for each of these sources.
_TICK_BOXES = {
    "demand": "CaptainDemand",
    "encourage": "CaptainEncouragement",
    "lock_on": "ScienceOfficerLockOn",
}

_STAT_PATHS = {
    "ac": [f"system.quadrants.{arc}.ac" for arc in ARCS],
    "tl": [f"system.quadrants.{arc}.targetLock" for arc in ARCS],
    "speed": ["system.attributes.speed"],
    "turn": ["system.attributes.turn"],
}
_NEVER_NEGATIVE = ("speed", "turn")


def icons(fight: Fight) -> set[tuple[str, Icon]]:
    boarding: set[tuple[str, Icon]] = {
        (p.target, "boarded") for p in fight.parties.values() if p.fighting
    }
    boarding |= {(anchor.target, "anchored") for anchor in fight.anchors.values()}
    shown = {(ship, icon) for ship, icon in boarding if not fight.state_of(ship).closing}
    # An icon is there for all to see, so a private roll leaves none.
    public = (effect for effect in fight.effects.values() if effect.whisper is None)
    shown.update((effect.ship, "hampered" if effect.harmful else "boosted") for effect in public)
    return shown


def marks(table: Table, ship: str) -> Marks | None:
    effects = {id: effect for id, effect in table.fight.effects.items() if effect.ship == ship}
    rules = [rule for id, effect in effects.items() for rule in _rules(id, effect)]
    # A statistic stops at its least value after each rule, so what lowers it must come last.
    rules.sort(key=lambda rule: rule.change.kind == "stat" and rule.change.amount < 0)
    reversals = list(_reversals(table, ship, effects)) if ship in table.roster.ships else []
    return Marks(rules=rules, reversals=reversals) if rules or reversals else None


def _rules(id: str, effect: Effect) -> Iterator[Rule]:
    def rule(change: Any, group: str, strength: int = 1, suffix: str = "", **when: Any) -> Rule:
        return Rule(
            id=id + suffix,
            label=effect.label,
            change=change,
            ending=_ending(effect),
            group=group,
            strength=strength,
            once=effect.once,
            target=effect.target,
            weapon=effect.weapon,
            incoming=effect.incoming,
            **when,
        )

    match effect.change:
        case Stat(stats, amount) as change:
            group = stacking_group(change, effect.source)
            for stat in stats:
                least = 0 if stat in _NEVER_NEGATIVE else None
                shift = changes.StatChange(paths=_STAT_PATHS[stat], amount=amount, least=least)
                yield rule(shift, f"{stat} {group}", abs(amount), f".{stat}")
        case Bonus(checks, amount, phases=phases) as change:
            line = changes.BonusChange(amount=amount, replaces=_TICK_BOXES.get(effect.source))
            group = f"bonus {stacking_group(change, effect.source)}"
            yield rule(line, group, abs(amount), rolls=_TAGS[checks], phases=phases)
        case Twice(checks, keep):
            twice = changes.TwiceChange(button="advantage" if keep == "better" else "disadvantage")
            yield rule(twice, f"twice {id}", rolls=_TAGS[checks])
        case DamageOnes("maximum"):
            yield rule(changes.OnesChange(modifier="onemax"), "ones", 2, rolls=["damage"])
        case DamageOnes():
            yield rule(changes.OnesChange(modifier="min2"), "ones", rolls=["damage"])
        case SteadyAim():
            waiver = changes.WaiveChange(boxes=["FireAtWill", "Broadside"])
            yield rule(waiver, "waive", rolls=["attack"])
            for action, penalty in VOLLEY_PENALTIES.items():
                refund = changes.BonusChange(amount=-penalty)
                yield rule(refund, "waive", suffix=f".{action}", rolls=[f"action:{action}"])


def _ending(effect: Effect) -> Ending:
    return Ending(combat=effect.ends.combat, tick=effect.ends.tick, time=effect.ends.time)


def _reversals(table: Table, ship: str, effects: dict[str, Effect]) -> Iterator[Reversal]:
    maximum = table.roster.ship(ship).shield_max
    sheets, remaining = table.sheets, dict(effects)
    # Hold It Together lasts rounds and covers a patch that lasts hours, so it comes off first.
    for id, effect in sorted(effects.items(), key=lambda item: item[1].ends.time or 0):
        if effect.surplus:
            surplus = changes.SurplusReversal(
                paths=[PATHS[SHIELDS[arc]] for arc in ARCS],
                maximum=maximum,
                surplus=effect.surplus,
                first=ARCS.index(effect.quadrant) if effect.quadrant else None,
            )
            yield Reversal(ending=_ending(effect), change=surplus)
        elif id in remaining:
            sheets = Sheets(sheets)
            repairs.end(remaining, sheets, id, maximum)
            for write in map(set_field, sheets.writes()):
                field = changes.FieldReversal(
                    path=write.path, before=write.before, after=write.after
                )
                yield Reversal(ending=_ending(effect), change=field)
