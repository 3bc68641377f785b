"""One critical damage, onto the sheet. Sabotage and gunnery both come through here."""

from bridge.table import repairs
from bridge.table.fight import Effect
from bridge.table.sheets import CONDITION
from bridge.table.step import Step
from bridge.table.text import Text, plain, say
from rules.clock import End, tick_of
from rules.critical_damage import Locator, Row, bulkheads_hold
from rules.dice import Roll
from rules.effects import Permission
from rules.systems import SYSTEM_NAMES, System, worsened

# What a hit on these organs does, and for how many rounds after this one (SOM 128).
_ORGANS = {
    "brain": ("each of its actions next round has a 25% chance to fail", 1),
    "maw": ("it cannot use its maw for 3 rounds", 3),
}


def locator(step: Step, ship: str, roll: Roll) -> Locator:
    hull = step.roster.ship(ship)
    return Locator(hull.critical_table, hull.armed_arcs, step.sheets.conditions(ship), roll)


def locate(
    step: Step, ship: str, roll: Roll, *, system: System | None = None, d100: int | None = None
) -> Row | None:
    finder = locator(step, ship, roll)
    return finder.chosen(system) if system else finder.at_random(d100 or roll(100, "system"))


def inflict(step: Step, ship: str, row: Row | None, roll: Roll, hull_lost: int = 0) -> Text:
    """Returns what happened, for those who may know how that ship is faring."""
    return step.roster.secret(ship, _inflict(step, ship, row, roll, hull_lost))


def _inflict(step: Step, ship: str, row: Row | None, roll: Roll, hull_lost: int) -> Text:
    hull = step.roster.ship(ship)
    if hull.redundant_organs and f"{ship} redundancy" not in step.fight.acted:
        step.fight.acted[f"{ship} redundancy"] = step.clock(ship).end_of("combat")
        return plain("A redundant organ takes the first critical damage, to no effect.")
    if bulkheads_hold(hull.bulkheads, roll):
        return plain("The reinforced bulkheads hold: no critical damage.")
    if row is None or row == "weapons":
        return _past_the_core(step, ship, roll, hull_lost)
    if row == "brain" or row == "maw":
        return _hit_organ(step, ship, row)

    name = SYSTEM_NAMES[row].capitalize()
    stripped = repairs.strip_patch(step.fight.effects, step.sheets, ship, row)
    if stripped == "robust":
        return plain(f"{name}: the robust patch gives way, but takes the damage with it.")
    condition = worsened(step.sheets.condition(ship, row))
    step.sheets.write(ship, CONDITION[row], condition)
    return plain(f"{name}: now {condition}{', and the patch is gone' if stripped else ''}.")


def _past_the_core(step: Step, ship: str, roll: Roll, hull_lost: int) -> Text:
    """The crew takes what the hull took (CRB 321), which for sabotage is nothing."""
    if not hull_lost:
        return plain("Nothing there is left to break.")
    officers, able = step.officers_aboard(ship), step.able(ship)
    drawn = roll(able, "crew member") if able else 0
    victim = officers[drawn - 1].name if 0 < drawn <= len(officers) else "one of the crew"
    return say(
        "Nothing there is left to break, so {victim} takes {damage} damage: Reflex DC 20 for half.",
        victim=victim,
        damage=hull_lost,
    )


def _hit_organ(step: Step, ship: str, organ: str) -> Text:
    trouble, rounds = _ORGANS[organ]
    clock = step.clock(ship)
    reminder = Effect(
        ship,
        action=organ,
        label=f"Wounded {organ}",
        source=organ,
        change=Permission(trouble),
        ends=End(clock.combat, tick_of(clock.round + rounds + 1, 0)),
        harmful=True,
    )
    if clock.combat or ship in step.fight.ships:  # otherwise no round will pass to end it
        step.fight.effects[step.new_id("e")] = reminder
    return plain(f"Its {organ} is hit: {trouble}.")
