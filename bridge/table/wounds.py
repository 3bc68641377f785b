"""Critical damage from gunnery, which takes effect once the phase ends (CRB 317)."""

from collections.abc import Sequence

from bridge.table import damage
from bridge.table.fight import Wound
from bridge.table.step import Step
from bridge.table.text import Text, count, say
from rules.clock import GUNNERY
from rules.systems import System

MAX_AT_ONCE = 30  # more than it takes to wreck every system


def deal(
    step: Step,
    about: tuple[str, ...],
    how_many: int,
    hull_lost: int,
    lines: list[Text],
    *,
    draws: Sequence[int] = (),
    aimed_at: System | None = None,
) -> None:
    """To the first ship in `about`. sfrpg's own `draws` are used before any die is rolled."""
    ship, how_many = about[0], min(how_many, MAX_AT_ONCE)
    clock = step.clock(ship)
    lands = clock.end_of("gunnery")
    wounds = [Wound(ship, lands, step.number, hull_lost) for _ in range(how_many)]
    if aimed_at:
        wounds[0].system = aimed_at
    for wound, d100 in zip((w for w in wounds if w.system is None), draws, strict=False):
        wound.d100 = d100

    if wounds and clock.phase == GUNNERY and not step.now.has_passed(lands):
        step.fight.wounds |= {step.new_id("w"): wound for wound in wounds}
        waiting = f"{count(how_many, 'critical hit')}, to take effect when Gunnery ends."
        lines = [*lines, _about(step, ship, step.roster.secret(ship, waiting))]
    else:
        lines = [*lines, *(_land(step, wound) for wound in wounds)]
    if lines:
        step.report("Critical damage", *lines, about=about)


def settle(step: Step) -> None:
    landed: dict[int, list[Wound]] = {}
    for id, wound in list(step.fight.wounds.items()):
        if wound.ship in step.roster.ships and step.now.has_passed(wound.lands):
            landed.setdefault(wound.step, []).append(step.fight.wounds.pop(id))
    for cause, wounds in landed.items():
        lines = [_land(step, wound) for wound in wounds]
        step.report("Critical damage", *lines, about=(wounds[0].ship,)).undoes = cause


def _land(step: Step, wound: Wound) -> Text:
    roll = step.dice.of(f"{wound.ship} {wound.step}")
    row = damage.locate(step, wound.ship, roll, system=wound.system, d100=wound.d100)
    return _about(step, wound.ship, damage.inflict(step, wound.ship, row, roll, wound.hull_lost))


def _about(step: Step, ship: str, news: Text) -> Text:
    return say("{ship}. {news}", ship=step.roster.name(ship), news=news)
