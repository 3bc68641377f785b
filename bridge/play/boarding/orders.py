"""What a party can do besides attack: combine, roll its die, retreat, surrender or take a ship."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from pydantic import Field

from bridge.engine.acting import end
from bridge.engine.audience import GMS
from bridge.engine.commands import Command
from bridge.engine.errors import RefusedError
from bridge.engine.questions import Question, option
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase, Result, Text
from bridge.play.boarding import anchors, matchups, modifiers, parties
from bridge.play.boarding.state import Party
from bridge.protocol.base import D20, Id, Ids


class PartiesCombined(Result):
    force: Text


class PartiesSplit(Result):
    force: Text


class DieRolled(Result):
    user: str
    how: str
    d20: int
    force: Text


class PartySurrendered(Result):
    party: Text
    target: Text


class PartyRetreated(Result):
    party: Text
    target: Text


class PartyRescued(Result):
    party: Text


class ShipTaken(Result):
    ship: Text


class WreckingGoesOn(Result):
    ship: Text


class Combine(Command):
    """Make parties aboard one ship attack as one, or apart again."""

    kind: Literal["combine"] = "combine"
    parties: Ids = Field(default_factory=list)
    apart: bool = False

    def crews(self, situation: Situation) -> Sequence[str]:
        return [parties.find(situation, id).home for id in self.parties]

    def check(self, situation: Situation) -> Iterator[Text]:
        chosen = self._chosen(situation)
        if len(chosen) < 2 or len({party.target for party in chosen}) > 1:
            raise RefusedError("refused-too-few-to-combine")
        if len({party.members == "pathogen" for party in chosen}) > 1:
            raise RefusedError("refused-pathogen-combining")
        if any(party.on_grid for party in chosen):
            raise RefusedError("refused-still-on-grid")
        if modifiers.rolled_die(situation, chosen):
            yield Phrase("objection-combining-late")

    def run(self, step: Step) -> None:
        chosen = self._chosen(step)
        arranged = modifiers.arranged_for(step, chosen)
        end(step, [die for die in arranged if isinstance(die, modifiers.RolledDie)])
        group = None if self.apart else f"g{step.new_id()}"
        # A force attacks once a round, so it waits for any member that has had this round's turn.
        together, known = max(party.next_round for party in chosen), parties.audience(chosen)
        for party in chosen:
            joined = party if self.apart else replace(party, next_round=together, audience=known)
            step.fight.put(replace(joined, group=group, lost_allies=0))
        force = parties.label(step, *chosen)
        result = PartiesSplit(force=force) if self.apart else PartiesCombined(force=force)
        parties.report_to_own_side(step, chosen, Phrase("title-parties"), result)

    def _chosen(self, situation: Situation) -> list[Party]:
        return [parties.find_fighting(situation, id) for id in dict.fromkeys(self.parties)]


class RollDie(parties.PartyCommand):
    """Fix the d20 for a party's next attack: a physical die, or else the bridge rolls."""

    kind: Literal["roll_die"] = "roll_die"
    d20: D20 | None = None

    def crews(self, situation: Situation) -> Sequence[str]:
        return [parties.find(situation, self.party).home]

    def check(self, situation: Situation) -> Iterator[Text]:
        force = parties.force_of(situation, self.party)
        if force[0].on_grid:
            raise RefusedError("refused-still-on-grid")
        if modifiers.rolled_die(situation, force):
            yield Phrase("objection-die-rolled")

    def run(self, step: Step) -> None:
        force = parties.force_of(step, self.party)
        first = force[0]
        if earlier := modifiers.rolled_die(step, force):
            step.fight.drop(earlier)
        d20 = self.d20 or step.dice.of(first.id)(20, "attack")
        how = "physical" if self.d20 else "rolled"
        rolled = DieRolled(user=step.user.name, how=how, d20=d20, force=parties.label(step, *force))
        report = parties.report_to_own_side(step, force, Phrase("title-die"), rolled)
        report.d20 = d20
        step.follows(*force)
        step.add(
            modifiers.RolledDie(
                ends=first.ends,
                audience=report.audience,
                party=first.id,
                ship=first.target,
                d20=d20,
            )
        )


class Withdraw(parties.PartyCommand):
    """Take a party home, or give it up. The GM can also bring home one that is adrift or held."""

    kind: Literal["withdraw"] = "withdraw"
    how: Literal["retreat", "surrender"]

    def crews(self, situation: Situation) -> Sequence[str] | None:
        party = parties.find(situation, self.party)
        return None if _is_stranded(party) else [party.home]

    def check(self, situation: Situation) -> Iterator[Text]:
        party = parties.find(situation, self.party)
        if not _is_stranded(party):
            parties.find_fighting(situation, self.party)
        pcs = (one for one in parties.officers_in(situation, party) if one.is_pc)
        if not all(situation.user_owns(pc.id) for pc in pcs):
            raise RefusedError("refused-mixed-party")
        if party.members == "pathogen":
            yield Phrase("objection-pathogen-withdrawing")
        if self.how == "retreat":
            situation.roster.ship(party.home)
            if not _is_stranded(party) and not _can_retreat(situation, party):
                yield Phrase("objection-no-way-back")

    def run(self, step: Step) -> None:
        party = parties.find(step, self.party)
        label, target = parties.label(step, party), step.roster.name(party.target)
        left = replace(party, leader=None, group=None, on_grid=False)
        if self.how == "surrender":
            step.fight.put(replace(left, status="surrendered"))
            result: Text = PartySurrendered(party=label, target=target)
        else:
            step.fight.put(replace(left, status="returned", cause=step.ref))
            stranded = _is_stranded(party)
            result = (
                PartyRescued(party=label)
                if stranded
                else PartyRetreated(party=label, target=target)
            )
        parties.report(step, [party], Phrase("title-withdraw", how=self.how), result)


class TakeShip(Command):
    """Settle a ship that has no defenders left."""

    kind: Literal["take_ship"] = "take_ship"
    ship: Id
    fight_on: bool = False

    def check(self, situation: Situation) -> Iterable[Text]:
        situation.roster.ship(self.ship)
        return ()

    def run(self, step: Step) -> None:
        defence, name = parties.defence_of(step, self.ship), step.roster.name(self.ship)
        parties.save_defence(
            step, replace(defence, undefended="fight_on" if self.fight_on else "taken")
        )
        result = WreckingGoesOn(ship=name) if self.fight_on else ShipTaken(ship=name)
        homes = [party.home for party in parties.boarding(step, self.ship)]
        step.report(Phrase("title-no-defenders"), result, about=(self.ship, *homes))


def questions(situation: Situation) -> Iterator[Question]:
    for ship in dict.fromkeys(party.target for party in parties.fighting(situation)):
        if (
            matchups.is_undefended(situation, ship)
            and not parties.defence_of(situation, ship).undefended
        ):
            yield Question(
                id=f"undefended {ship}",
                title=Phrase("title-no-defenders"),
                lines=(Phrase("ask-no-defenders", ship=situation.roster.name(ship)),),
                options=(
                    option("take", Phrase("option-take-ship"), TakeShip(ship=ship)),
                    option("on", Phrase("option-keep-rolling"), TakeShip(ship=ship, fight_on=True)),
                ),
                put_to=GMS,
            )


def _is_stranded(party: Party) -> bool:
    return party.status in ("adrift", "surrendered")


def _can_retreat(situation: Situation, party: Party) -> bool:
    """The book has no retreat, so it takes a tether between adjacent ships."""
    home, target = party.home, party.target
    tether = anchors.find(situation, home, target) or anchors.find(situation, target, home)
    known = tether is not None and tether.audience.includes(situation.user)
    return known and situation.now.may_be_adjacent(home, target)
