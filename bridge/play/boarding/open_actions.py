"""sfrpg's own Lead and Subdue buttons, as a card with each legal way to take that action."""

from collections.abc import Iterator, Sequence
from typing import Literal

from bridge.engine.audience import Audience
from bridge.engine.buttons import refusal
from bridge.engine.commands import Command
from bridge.engine.errors import RefusedError
from bridge.engine.questions import FormField, Option, Question, option
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase, Text, named
from bridge.play.boarding import parties
from bridge.play.boarding.defending import Subdue
from bridge.play.boarding.leading import Lead
from bridge.play.boarding.state import Party
from bridge.play.crew import presence
from bridge.protocol.base import Id
from rules.boarding.attack import lead_bonus, subdue_bonus
from rules.core.ships import Officer
from rules.crew.actions import LEAD_BOARDING_PARTY

_Way = tuple[Officer | None, Text, Lead | Subdue]


class OpenAction(Command):
    """Someone pressed sfrpg's own Lead Boarding Party or Subdue Boarding Party button."""

    kind: Literal["open_action"] = "open_action"
    ship: Id
    action: Id

    def crews(self, situation: Situation) -> Sequence[str]:
        return [self.ship]

    def run(self, step: Step) -> None:
        step.roster.ship(self.ship)
        leading = self.action == LEAD_BOARDING_PARTY
        ways = list(_ways_to_lead(step, self.ship) if leading else _ways_to_subdue(step, self.ship))
        refusals = [refusal(step, way[2].model_copy(update={"bonus": 0})) for way in ways]
        legal = [way for way, why_not in zip(ways, refusals, strict=True) if why_not is None]
        if not legal:
            if why_not := next(iter(refusals), None):
                raise RefusedError(why_not.key, **why_not.values)
            raise RefusedError("refused-none-can-lead" if leading else "refused-none-can-subdue")
        players = [] if step.user.gm else [step.user.id]
        options = [_option(way, players) for way in legal]
        typed = any(officer is None or officer.key_modifier is None for officer, *_ in legal)
        question = Question(
            id=f"open {self.action} {self.ship} {step.user.id}",
            ends=step.clock(self.ship).end_of("round"),
            title=named("action", LEAD_BOARDING_PARTY if leading else "subdue_boarding_party"),
            lines=(Phrase("ask-who-leads") if leading else Phrase("ask-who-subdues"),),
            options=(*options, option("no", Phrase("option-never-mind"), None, players)),
            fields=(FormField("bonus", Phrase("field-key-modifier")),) if typed else (),
            about=(self.ship,),
            put_to=Audience.of(players),
        )
        step.add(question)


def _ways_to_lead(situation: Situation, ship: str) -> Iterator[_Way]:
    for party in situation.all(Party):
        if party.home == ship and party.members != "pathogen" and (party.fighting or party.flight):
            for officer in _candidates(situation, ship, parties.officers_in(situation, party)):
                lead = Lead(party=party.id, officer=officer and officer.id)
                yield officer, parties.label(situation, party), lead


def _ways_to_subdue(situation: Situation, ship: str) -> Iterator[_Way]:
    forces = parties.forces(parties.boarding(situation, ship))
    for officer in _candidates(situation, ship, presence.officers_aboard(situation, ship)):
        id = officer and officer.id
        for force in forces:
            against = Phrase("option-against", force=parties.label(situation, *force))
            yield officer, against, Subdue(ship=ship, officer=id, party=force[0].id)
        if len(forces) > 1:
            yield officer, Phrase("option-against-all"), Subdue(ship=ship, officer=id)


def _candidates(situation: Situation, ship: str, present: list[Officer]) -> list[Officer | None]:
    """None stands for an NPC crew's nameless officer."""
    if not situation.roster.officers(ship):
        return [None]
    return [officer for officer in present if situation.user_owns(officer.id)]


def _option(way: _Way, players: list[str]) -> Option:
    officer, label, command = way
    if officer and (modifier := officer.key_modifier) is not None:
        subduing = isinstance(command, Subdue)
        against_all = command.party is None
        bonus = (
            subdue_bonus(modifier, against_all=against_all) if subduing else lead_bonus(modifier)
        )
        label = Phrase("option-with-bonus", what=label, bonus=bonus)
        command = command.model_copy(update={"bonus": modifier})
    row = officer.name if officer else None
    return option(f"{command.officer} {command.party}", label, command, players, row)
