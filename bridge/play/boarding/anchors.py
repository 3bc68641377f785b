"""Tethers between ships (SOM 12-13, 40)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from bridge.engine.audience import EVERYONE
from bridge.engine.commands import Command
from bridge.engine.errors import RefusedError
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase, Result, Text
from bridge.play.boarding.state import Anchor
from bridge.protocol.base import Id
from rules.boarding.ways_aboard import break_free_dc
from rules.core.clock import GUNNERY


class ShipAnchored(Result):
    ship: Text
    target: Text


class ShipReleased(Result):
    ship: Text
    target: Text


class MayBreakFree(Result):
    dc: int


class MayCrossTether(Result): ...


class SetAnchor(Command):
    """Tether one ship to another, or let it go."""

    kind: Literal["set_anchor"] = "set_anchor"
    ship: Id
    target: Id
    holding: bool

    def crews(self, situation: Situation) -> Sequence[str] | None:
        return None if self.holding else [self.ship]

    def check(self, situation: Situation) -> Iterable[Text]:
        if situation.roster.ship(self.ship) is situation.roster.ship(self.target):
            raise RefusedError("refused-own-ship")
        return ()

    def run(self, step: Step) -> None:
        ship, target = step.roster.name(self.ship), step.roster.name(self.target)
        about = self.ship, self.target
        if earlier := find(step, self.ship, self.target):
            step.fight.drop(earlier)
        if self.holding:
            clock = step.clock(self.ship)
            judged = clock.end_of("gunnery") if clock.phase == GUNNERY else None
            ends = clock.end_of("combat")
            anchor = step.add(Anchor(ends=ends, ship=self.ship, target=self.target, judged=judged))
            lines = ShipAnchored(ship=ship, target=target), breaking_free(step, anchor)
            step.report(Phrase("title-anchored"), *lines, MayCrossTether(), about=about)
        elif earlier:
            released = ShipReleased(ship=ship, target=target)
            step.report(Phrase("title-anchor"), released, about=about, within=earlier.audience)


def breaking_free(situation: Situation, anchor: Anchor) -> Text:
    """The ensnared crew must know what to roll against, hidden tier or not."""
    return MayBreakFree(dc=break_free_dc(situation.roster.ship(anchor.ship).tier))


def reveal(step: Step, ship: str, target: str) -> None:
    """Whoever sees boarders cross a tether now knows of it."""
    anchor = find(step, ship, target)
    if anchor and anchor.audience != EVERYONE == step.request.audience:
        step.fight.put(replace(anchor, audience=EVERYONE))
        held = ShipAnchored(ship=step.roster.name(ship), target=step.roster.name(target))
        step.report(Phrase("title-anchored"), held, breaking_free(step, anchor), about=anchor.ships)


def find(situation: Situation, ship: str, target: str) -> Anchor | None:
    return next((one for one in situation.all(Anchor) if one.ships == (ship, target)), None)


def is_alongside(situation: Situation, anchor: Anchor) -> bool:
    """Whether this is a gunnery phase that the two ships began anchored and adjacent."""
    clock = situation.now.clock(anchor.ship)
    if clock.combat is None:
        return situation.now.may_be_adjacent(*anchor.ships)
    return clock.phase == GUNNERY and anchor.judged == clock.end_of("gunnery") and anchor.alongside


def note_who_is_alongside(step: Step) -> None:
    """At the first sight of each gunnery phase."""
    for anchor in step.all(Anchor):
        clock = step.now.clock_of(anchor.combat)
        if clock.phase == GUNNERY and not (anchor.judged and clock.is_before(anchor.judged)):
            alongside = step.now.may_be_adjacent(*anchor.ships)
            step.fight.put(replace(anchor, judged=clock.end_of("gunnery"), alongside=alongside))
