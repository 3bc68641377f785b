"""Divert and Balance, onto the sheet."""

from dataclasses import replace

from bridge.table.fight import Effect
from bridge.table.step import Step
from bridge.table.text import Text, count
from rules import shields
from rules.effects import Shields
from rules.systems import ARCS


def placements(change: Shields) -> dict[str, str]:
    if not change.balanced:
        return {"even": "Spread evenly", **{arc: arc.capitalize() for arc in ARCS}}
    if change.percent_of_pcu == 0:
        return {"even": "Level all four", "forward": "I will move them by hand"}
    return {"even": "Level all four", **{arc: f"Gain {arc}, then move by hand" for arc in ARCS}}


def restore(
    step: Step, effect: Effect, change: Shields, placement: str | None, *, timeless: bool
) -> Text:
    ship = step.roster.ship(effect.ship)
    points = step.sheets.shields(ship.id)
    if timeless or step.now.has_passed(effect.ends):
        change = replace(change, surplus=False)
    gained = shields.restored(change, ship, points)
    quadrant = next((arc for arc in ARCS if arc == placement), None)
    if quadrant:
        points[quadrant] += gained
    elif change.balanced:
        points = shields.spread(sum(points.values()) + gained)
    else:
        points = {arc: points[arc] + share for arc, share in shields.spread(gained).items()}
    step.sheets.set_shields(ship.id, points)

    news = f"{count(gained, 'Shield Point')} restored ({shields.listed(points)})"
    if (surplus := min(gained, sum(points.values()) - ship.shield_max)) > 0:
        step.fight.effects[step.new_id("e")] = replace(effect, surplus=surplus, quadrant=quadrant)
        news += f". The {surplus} above the maximum last until the next Engineering phase"
    return step.roster.secret(ship.id, f"{news}.")
