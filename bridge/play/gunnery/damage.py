"""Damage that sfrpg has applied, and what follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bridge.engine.acting import end
from bridge.engine.audience import GMS, Audience
from bridge.engine.commands import Command
from bridge.engine.questions import Question, option
from bridge.engine.sheets import HIT_POINTS
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase, Result, Secret, Text
from bridge.play.gunnery import critical_hits, hits
from bridge.play.gunnery.hits import Consequences, Hit
from bridge.protocol.base import D100, MAX_HEADS, Id, Quadrant
from rules.gunnery.damage import absorb, finds_weak_spot, thresholds_crossed

HullPoints = Annotated[int, Field(ge=-MAX_HEADS, le=MAX_HEADS)]


@dataclass(frozen=True, slots=True)
class HullRammed:
    """News of a ram that reached the hull. The audience is that of the roll to ram."""

    ship: str
    target: str
    audience: Audience


class RammedHarder(Result):
    damage: int


class WeakSpotFound(Result): ...


class WeakSpotMissed(Result): ...


class Damage(Command):
    """sfrpg applied damage to a ship, whether or not any reached the hull."""

    kind: Literal["damage"] = "damage"
    ship: Id
    hull_before: HullPoints
    hull_after: HullPoints
    quadrant: Quadrant | None = None
    """The quadrant whose shields or ablative armor dropped, if any did."""
    critical: bool = False
    """Whether the damage was marked as a critical hit."""
    draws: Annotated[list[D100], Field(max_length=100)] = Field(default_factory=list)
    """The d100s that sfrpg rolled on its critical damage table for this damage."""
    hit: Id | None = None
    """The attack behind it. The module leaves this empty, and the bridge works it out."""

    @property
    def hull_lost(self) -> int:
        return self.hull_before - self.hull_after

    def crews(self, situation: Situation) -> Sequence[str]:
        return [self.ship]

    def matters(self, situation: Situation) -> bool:
        suspects = hits.suspects(situation, self.ship)
        return self.hull_lost > 0 or any(hit.extra_damage for hit in suspects)

    def summary(self, situation: Situation) -> Text:
        return Phrase("summary-damage", ship=situation.roster.name(self.ship), hull=self.hull_lost)

    def run(self, step: Step) -> None:
        step.roster.ship(self.ship)
        every = hits.suspects(step, self.ship).items()
        suspects = {hit: brings for hit, brings in every if self.hit in (hit.id, None)}
        if self.critical:
            suspects = {hit: it for hit, it in suspects.items() if it.critical} or suspects
        if len(set(suspects.values())) > 1:
            self._ask_whose(step, list(suspects))
        elif suspects:
            self._credit(step, *suspects.popitem())
        else:
            self._deal_critical_damage(step, Consequences(), self.hull_lost, [], [self.ship])

    def _credit(self, step: Step, hit: Hit, brings: Consequences) -> None:
        step.fight.drop(hit)
        step.follows(hit, *brings.aim)
        lines: list[Text] = []
        hull_lost = self.hull_lost
        if brings.extra_damage:
            hull_lost += self._ram_harder(step, brings.extra_damage)
            harder = RammedHarder(damage=brings.extra_damage)
            lines.append(step.roster.secret(hit.attacker or "", harder))
        spent = [*brings.aim, *(brings.weak_spot if hull_lost > 0 else ())]
        if hit.ram:
            spent += hits.benefits(step, hit.attacker, self.ship, "ram_damage")
        end(step, [effect for effect in spent if effect.once])
        if hull_lost > 0 and brings.rammed_by:
            step.announce(HullRammed(brings.rammed_by, self.ship, hit.audience))
        if hit.audience.players is not None:
            lines = [Secret(line) for line in lines]
        self._deal_critical_damage(step, brings, hull_lost, lines, [self.ship, *hit.ships])

    def _deal_critical_damage(
        self, step: Step, brings: Consequences, hull_lost: int, lines: list[Text], about: list[str]
    ) -> None:
        ship, rulings = step.roster.ship(self.ship), step.rulings
        if hull_lost <= 0 or (rulings.criticals == "off" and not rulings.ordinary_effects):
            if lines:
                step.report(Phrase("title-ramming"), *lines, about=[ship.id])
            return
        after = self.hull_before - hull_lost
        due = thresholds_crossed(ship.hull_max, ship.critical_threshold, self.hull_before, after)
        due = max(due + (self.critical or brings.critical), len(self.draws))
        aimed_at = brings.aimed_at if due else None
        if brings.weak_spot:
            found = finds_weak_spot(step.dice.of(ship.id)(100, "weak spot"))
            line: Text = WeakSpotFound() if found else WeakSpotMissed()
            public = any(effect.audience.players is None for effect in brings.weak_spot)
            lines.append(line if public else Secret(line))
            due += found
        dealt = critical_hits.aimed(due, self.draws, aimed_at)
        critical_hits.deal(step, about if lines else [ship.id], dealt, hull_lost, lines)

    def _ram_harder(self, step: Step, extra: int) -> int:
        """Returns how much of it reached the hull."""
        points, hull = step.sheets.shields(self.ship), step.sheets.number(self.ship, HIT_POINTS)
        shielded = self.quadrant if self.hull_lost == 0 else None
        taken = absorb(extra, points[shielded] if shielded else 0, hull)
        if shielded:
            points[shielded] -= taken.by_shields
            step.sheets.set_shields(self.ship, points)
        step.sheets.write(self.ship, HIT_POINTS, hull - taken.by_hull)
        return taken.by_hull

    def _ask_whose(self, step: Step, suspects: list[Hit]) -> None:
        options = [
            option(id, label, self.model_copy(update={"hit": id}))
            for id, label in (
                *((hit.id, hit.label) for hit in reversed(suspects)),
                ("none", Phrase("option-none-of-these")),
            )
        ]
        name = step.roster.name(self.ship)
        question = Question(
            ends=step.present.end_of_combat(self.ship),
            title=Phrase("title-whose-hit"),
            lines=(Phrase("ask-whose-hit", ship=name, hull=self.hull_lost),),
            options=tuple(options),
            about=(self.ship,),
            put_to=GMS,
            asked_at=step.clock(self.ship),
            default="none",
            holds_up=step.request.delayed,
        )
        step.add(question)
