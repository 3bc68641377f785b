"""Boarding over a tether (SOM 12-13, 40)."""

from bridge.protocol.commands import SetAnchor
from bridge.table.fight import Anchor
from bridge.table.step import Step, Table
from bridge.table.text import Text, plain, say
from rules.clock import GUNNERY
from rules.entry import break_free_dc


def set_anchor(step: Step, command: SetAnchor) -> None:
    ship, target = step.roster.ship(command.ship).id, step.roster.ship(command.target).id
    names = {"ship": step.roster.name(ship), "target": step.roster.name(target)}
    if not command.holding:
        if step.fight.anchors.pop(_key(ship, target), None):
            step.report("Anchor", say("{target} is free of {ship}.", **names), about=(ship, target))
        return
    clock = step.clock(ship)
    judged = clock.end_of("gunnery") if clock.phase == GUNNERY else None
    anchor = step.fight.anchors[_key(ship, target)] = Anchor(ship, target, judged)
    step.enlist(ship)
    step.enlist(target)
    step.report(
        "Anchored",
        say("{ship} ensnares {target}.", **names),
        breaking_free(step, anchor),
        plain("If Gunnery begins with the two adjacent, a successful Shoot sends boarders."),
        about=(ship, target),
    )


def breaking_free(table: Table, anchor: Anchor) -> Text:
    dc = break_free_dc(table.roster.ship(anchor.ship).tier)
    # The ensnared crew must know what to roll against, hidden tier or not.
    return plain(f"Breaking free: Engineering action or Piloting stunt, DC {dc}.")


def find(table: Table, ship: str, target: str) -> Anchor | None:
    return table.fight.anchors.get(_key(ship, target))


def is_alongside(step: Step, anchor: Anchor) -> bool:
    """Whether this is a gunnery phase that the two ships began anchored and adjacent."""
    clock = step.clock(anchor.ship)
    if clock.combat is None:
        return step.then.may_be_adjacent(anchor.ship, anchor.target)
    _judge(step, anchor)
    return clock.phase == GUNNERY and anchor.judged == clock.end_of("gunnery") and anchor.alongside


def settle(step: Step) -> None:
    for anchor in step.fight.anchors.values():
        _judge(step, anchor)


def _judge(step: Step, anchor: Anchor) -> None:
    """Note whether the ships are adjacent, at the first sight of each gunnery phase."""
    clock = step.then.clock(anchor.ship)
    if clock.phase == GUNNERY and not (anchor.judged and clock.is_before(anchor.judged)):
        anchor.judged = clock.end_of("gunnery")
        anchor.alongside = step.then.may_be_adjacent(anchor.ship, anchor.target)


def _key(ship: str, target: str) -> str:
    return f"{ship} {target}"
