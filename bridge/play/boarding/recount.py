"""The GM's corrections to a head count."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from bridge.engine.commands import Command
from bridge.engine.errors import RefusedError
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase, Result, Text
from bridge.play.boarding import parties
from bridge.play.crew import presence
from bridge.protocol.base import Heads, Id, Modifier


class PartyRecounted(Result):
    party: Text
    tier: int
    training: int
    able: int


class CrewRecounted(Result):
    ship: Text
    able: int


class Recount(Command):
    """Correct how many are fit to fight, in a party or else on a ship."""

    kind: Literal["recount"] = "recount"
    ship: Id
    party: Id | None = None
    able: Heads | None = None
    tier: Annotated[int, Field(ge=0, le=100)] | None = None
    training: Modifier | None = None

    def check(self, situation: Situation) -> Iterable[Text]:
        if self.party:
            original = parties.find(situation, self.party).original
            if (self.able or 0) > original:
                raise RefusedError("refused-more-than-set-out", original=original)
        elif (self.able or 0) > (present := self._present(situation)):
            raise RefusedError("refused-more-than-present", present=present)
        return ()

    def run(self, step: Step) -> None:
        result = self._recount_party(step, self.party) if self.party else self._recount_crew(step)
        step.report(Phrase("title-head-count"), result, about=())

    def _recount_party(self, step: Step, id: str) -> Text:
        typed = self.model_dump(include={"able", "tier", "training"}, exclude_none=True)
        party = step.fight.put(replace(parties.find(step, id), **typed))
        label = parties.label(step, party)
        return PartyRecounted(
            party=label, tier=party.tier, training=party.training, able=party.able
        )

    def _recount_crew(self, step: Step) -> Text:
        able = presence.able(step, self.ship) if self.able is None else self.able
        fallen = self._present(step) - able
        parties.save_defence(
            step, replace(parties.defence_of(step, self.ship), fallen=fallen, undefended=None)
        )
        return CrewRecounted(ship=step.roster.name(self.ship), able=able)

    def _present(self, situation: Situation) -> int:
        return presence.able(situation, self.ship) + parties.defence_of(situation, self.ship).fallen
