"""Judging a crew action's check (SOM 42)."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bridge.engine.errors import RefusedError
from bridge.engine.reports import Detail
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import HIDDEN, Phrase, Result, Text, listed, named
from bridge.play import terms
from bridge.play.crew import granting, grants, officers, repairs
from bridge.play.crew.choices import Choices, OpenChoiceError
from bridge.play.crew.rolls import Check
from bridge.protocol.base import Id
from rules.core.systems import System
from rules.core.terms import Term, total
from rules.crew.actions import ACTIONS, MINOR_ACTION, CrewAction
from rules.crew.difficulty import SYSTEM_USED_BY, WORKS_WHEN_WRECKED


@dataclass(frozen=True)
class CheckJudged(Detail, kind="check"):
    round: int
    ship: str
    action: str
    dc: int | None
    success: bool
    critical: bool


@dataclass(frozen=True, slots=True)
class ActionRolled:
    """News for the features that build on a crew action. `success` is None with no DC here."""

    check: "CrewCheck"
    success: bool | None


class TwentyFellShort(Result): ...


class TwentyOnWreckedSystem(Result):
    system: Text


class CrewCheck(Check):
    """A roll from the Actions tab of a ship's sheet."""

    kind: Literal["crew_check"] = "crew_check"
    action: Id
    """The action's compendium id, or its key."""
    variant: Annotated[int, Field(ge=0, le=99)] = 0
    """The index of the chosen sub-formula, because names get translated."""
    picks: grants.Picks = Field(default_factory=list)
    """Answers to the action's choices. The module leaves this empty, and the bridge asks."""
    always_judge: bool = False
    """Ask for whatever the DC needs, even when no effect hangs on the check."""

    def matters(self, situation: Situation) -> bool:
        if self.action not in ACTIONS:
            return False
        return self._may_be_critical(situation) or situation.rulings.ordinary_effects

    def summary(self, situation: Situation) -> Text:
        if self.action not in ACTIONS:
            return super().summary(situation)
        ship, action = situation.roster.name(self.ship), named("action", self.action)
        return Phrase("summary-check", ship=ship, action=action, d20=self.d20, total=self.total)

    def run(self, step: Step) -> None:
        step.roster.ship(self.ship)
        action = ACTIONS.get(self.action)
        self.spend_bonuses(step, action.role if action else "gunner")
        if self.crew and self.action != MINOR_ACTION:
            officers.use(step, self.ship, self.crew)
        if action is None:
            step.announce(ActionRolled(self, None))
            return
        try:
            self._judge(step, action)
        except OpenChoiceError as choice:
            title = grants.title(action, critical=self._may_be_critical(step))
            grants.ask(step, self, self.ship, self.picks, title, choice)

    def _judge(self, step: Step, action: CrewAction) -> None:
        choices = Choices(step, self.ship, self.target, self.picks)
        twenty, matters = self._may_be_critical(step), self.matters(step)
        wrecked = _wrecked_system(step, self.ship, action)
        try:
            dc_terms = _dc(step, self.ship, action, choices)
        except (OpenChoiceError, RefusedError):
            if (matters and not wrecked) or self.always_judge:
                raise
            return  # Nothing hangs on this check, so nobody is asked.

        dc = total(dc_terms) if action.dc else None
        success = not wrecked and (dc is None or self.total >= dc)
        grant = grants.GrantAction(
            ship=self.ship, action=action.key, target=self.target, picks=self.picks, critical=twenty
        )
        if success and matters:
            report = grant.give(step, choices)
        else:
            why = (
                TwentyOnWreckedSystem(system=named("system", wrecked))
                if wrecked
                else TwentyFellShort()
            )
            report = step.report(named("action", action.key), *[why] * twenty, about=[self.ship])
            report.undoes = None
        round = step.clock(self.ship).round
        report.detail = CheckJudged(round, self.ship, action.key, dc, success, success and twenty)
        if action.dc and report.lines:
            source = choices.target() if action.dc.needs_target else self.ship
            report.working = [self._working(step, source, dc_terms)]
        if action.dc is None and self.d20 == 20 and step.rulings.criticals != "off":
            self._offer_critical(step, action)
        step.announce(ActionRolled(self, success))

    def _may_be_critical(self, situation: Situation) -> bool:
        allowed = situation.rulings.allows_critical(by_pc=situation.roster.is_pc(self.crew))
        return self.d20 == 20 and ACTIONS[self.action].dc is not None and allowed

    def _working(self, step: Step, source: str, dc_terms: list[Term]) -> Text:
        reasons = listed(
            Phrase("term-part", feature=terms.label(term), value=term.value) for term in dc_terms
        )
        working = Phrase(
            "working-check",
            d20=self.d20,
            total=self.total,
            dc=step.roster.secret(source, total(dc_terms), HIDDEN),
            reasons=step.roster.secret(source, reasons, HIDDEN),
        )
        return step.roster.secret(self.ship, working)

    def _offer_critical(self, step: Step, action: CrewAction) -> None:
        names = {"ship": step.roster.name(self.ship), "action": named("action", action.key)}
        grant = grants.GrantAction(ship=self.ship, action=action.key)
        grant.offer(step, Phrase("ask-grant", **names), step.clock(self.ship).end_of("round"))


def _dc(step: Step, ship: str, action: CrewAction, choices: Choices) -> list[Term]:
    if action.dc is None:
        return []
    system = granting.damaged_system(step, ship, choices) if action.dc.scale == "damage" else None
    source = choices.target() if action.dc.needs_target else ship
    return action.dc.terms(
        step.as_seen(source),
        shielded=any(step.sheets.shields(source).values()),
        damage=repairs.state_of(step, ship, system).treated_as if system else "nominal",
    )


def _wrecked_system(situation: Situation, ship: str, action: CrewAction) -> System | None:
    system = SYSTEM_USED_BY.get(action.role)
    if system is None or action.key in WORKS_WHEN_WRECKED:
        return None
    return system if repairs.state_of(situation, ship, system).effective == "wrecked" else None
