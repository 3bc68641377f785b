"""How an effect ends: spent by a roll, removed by hand, or out of time."""

from bridge.protocol.commands import EndEffect
from bridge.table import repairs, wording
from bridge.table.errors import RefusedError
from bridge.table.step import Step, Table
from bridge.table.text import say
from rules.effects import Edge


def spend(step: Step, ship: str, used: list[str]) -> None:
    for effects in (step.fight.effects, step.fight.lapsed_edges):
        for id in used:
            if id in effects and effects[id].once and effects[id].ship == ship:
                del effects[id]


def end_effect(step: Step, command: EndEffect) -> None:
    effect = step.fight.effects.get(command.effect)
    if effect is None:
        raise RefusedError("That effect has already ended.")
    end(step, command.effect)
    line = say("{label} ends: {what}.", label=effect.label, what=wording.what(step, effect))
    report = step.report(step.roster.name(effect.ship), line, about=(effect.ship,))
    report.keep_private(effect.whisper)


def end(table: Table, id: str) -> None:
    ship = table.roster.ships[table.fight.effects[id].ship].ship
    repairs.end(table.fight.effects, table.sheets, id, ship.shield_max)


def settle(step: Step) -> None:
    fight = step.fight
    for id, effect in list(fight.effects.items()):
        over = effect.ship in step.roster.ships and step.now.has_passed(effect.ends)
        if over and id in fight.effects:
            end(step, id)
            if isinstance(effect.change, Edge):
                fight.lapsed_edges[id] = effect
