"""Giving an action's effects, and asking for the choices that they need."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from bridge.engine.acting import end
from bridge.engine.audience import EVERYONE, GMS
from bridge.engine.commands import Command
from bridge.engine.errors import RefusedError
from bridge.engine.questions import Question, option
from bridge.engine.reports import Report
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase, Result, Text, named
from bridge.play.crew import granting
from bridge.play.crew.choices import TARGET, Choices, OpenChoiceError
from bridge.play.crew.effects import Effect
from bridge.protocol.base import Id, Label
from rules.core.clock import End
from rules.crew.actions import ACTIONS, CrewAction
from rules.crew.effects import Shields

Picks = Annotated[list[Label], Field(max_length=9)]


class ShieldsLeftToGm(Result): ...


class NothingToWorkOn(Result): ...


class GrantAction(Command):
    """Apply an action's critical effect with no check, as Full Power needs."""

    kind: Literal["grant"] = "grant"
    ship: Id
    action: Id
    target: Id | None = None
    picks: Picks = Field(default_factory=list)
    critical: bool = True
    late: bool = False
    """The effect is already over, so only its lasting sheet changes are wanted."""

    def check(self, situation: Situation) -> Iterable[Text]:
        situation.roster.ship(self.ship)
        if self.action not in ACTIONS:
            raise RefusedError("refused-unknown-action", action=self.action)
        return ()

    def run(self, step: Step) -> None:
        action = ACTIONS[self.action]
        if action.dc is None:
            # With no check its ordinary effect came first, and the critical takes that one's place.
            end(
                step, [e for e in step.all(Effect) if (e.ship, e.action) == (self.ship, action.key)]
            )
        try:
            self.give(step, Choices(step, self.ship, self.target, self.picks))
        except OpenChoiceError as choice:
            ask(step, self, self.ship, self.picks, title(action, critical=self.critical), choice)

    def give(self, step: Step, choices: Choices) -> Report:
        action, clock = ACTIONS[self.action], step.clock(self.ship)
        parts = action.critical if self.critical else action.ordinary
        planned = list(granting.plan(step, self.ship, parts, choices))
        shields = [one for one in planned if isinstance(one.grant.change, Shields)]
        overdue = clock.combat and step.present.has_passed(clock.end_of("round"))
        lines: list[Text] = []
        if self.late:
            planned = shields
        elif shields and overdue and not step.request.approved:
            planned = [one for one in planned if one not in shields]
            lines.append(ShieldsLeftToGm())
            prompt = Phrase("ask-late-shields", ship=step.roster.name(self.ship))
            late = self.model_copy(update={"late": True})
            late.offer(step, prompt, step.present.end_of_combat(self.ship))

        lines += granting.apply(step, self.ship, action, planned, critical=self.critical)
        if parts and not lines:
            lines.append(NothingToWorkOn())
        hampered = (one.target for one in planned if one.target and one.grant.on == "target")
        return step.report(
            title(action, critical=self.critical), *lines, about=(self.ship, *hampered)
        )

    def offer(self, step: Step, prompt: Text, ends: End) -> None:
        """Leave it to the GM whether this is given."""
        question = Question(
            ends=ends,
            title=named("action", self.action),
            lines=(prompt,),
            options=(
                option("yes", Phrase("option-apply-it"), self),
                option("no", Phrase("option-leave-it"), None),
            ),
            about=(self.ship,),
            put_to=GMS,
            asked_at=step.clock(self.ship),
        )
        step.add(question)


def title(action: CrewAction, *, critical: bool) -> Text:
    name = named("action", action.key)
    return Phrase("title-critical", action=name) if critical else name


def ask(
    step: Step, command: Command, ship: str, picks: list[str], title: Text, choice: OpenChoiceError
) -> None:
    """Each option is the same command again, with one more of its choices made."""
    players = step.roster.players_of(ship)

    def answered(id: str) -> Command:
        made = {"target": id} if choice.choice == TARGET else {"picks": [*picks, id]}
        return command.model_copy(update=made)

    options = [option(id, label, answered(id), players) for id, label in choice.options]
    prompt = Phrase(
        "ask-choice", ship=step.roster.name(ship), prompt=named("choice", choice.choice)
    )
    question = Question(
        ends=step.present.end_of_combat(ship),
        title=title,
        lines=(prompt,),
        options=(*options, option("nothing", Phrase("option-do-nothing"), None, players)),
        about=(ship,),
        put_to=EVERYONE if players else GMS,
        asked_at=step.clock(ship),
        holds_up=step.request.delayed,
        approved=step.request.approved,
    )
    step.add(question)
