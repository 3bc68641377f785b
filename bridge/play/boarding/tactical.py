"""Handing a boarding over to the 5-foot grid, and bringing the result back (SOM 41)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, get_args

from bridge.engine.audience import GMS
from bridge.engine.errors import RefusedError
from bridge.engine.questions import Question, option
from bridge.engine.sheets import HIT_POINTS
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase, Result, Secret, Text, listed
from bridge.play import terms
from bridge.play.boarding import matchups, modifiers, outcomes, parties
from bridge.play.boarding.parties import Force
from bridge.play.crew.shields import by_quadrant
from rules.boarding.tactical import GridResult, challenge_rating, challenge_terms, grid_outcome


class MovedToGrid(Result):
    force: Text
    target: Text


class ChallengeRated(Result):
    rating: str
    reasons: Text
    modifier: int
    br: int


class ChallengeMirrored(Result):
    rating: str


class ShipStatus(Result):
    ship: Text
    where: Text
    hull: int
    shields: Text


class GridCalledOff(Result): ...


class GoTactical(parties.PartyCommand):
    """Play a party's next attack out on the grid."""

    kind: Literal["go_tactical"] = "go_tactical"
    every_pc: bool = False

    def check(self, situation: Situation) -> Iterable[Text]:
        if any(party.on_grid for party in parties.force_of(situation, self.party)):
            raise RefusedError("refused-already-on-grid")
        return ()

    def run(self, step: Step) -> None:
        force = parties.force_of(step, self.party)
        target = force[0].target
        moved = MovedToGrid(force=parties.label(step, *force), target=step.roster.name(target))
        challenge = map(Secret, self._challenge(step, force))
        report = parties.report(step, force, Phrase("title-tactical"), moved, *challenge)
        report.working = [_status(step, ship) for ship in (target, *step.now.others_near(target))]
        for party in force:
            step.fight.put(replace(party, on_grid=True))

    def _challenge(self, step: Step, force: Force) -> Iterator[Text]:
        matchup = matchups.matchup(step, force)
        modifier, br = matchup.modifier(step.rulings), matchup.br(step.rulings)
        attacking, every_pc = _pcs_attack(step, force), self.every_pc
        tier = math.floor(matchup.defenders.ship.tier) if attacking else matchup.boarders.tier
        if attacking and (pcs := {o.id for o in step.roster.officers(force[0].home) if o.is_pc}):
            every_pc = every_pc or pcs <= {id for party in force for id in party.officers}

        printed = challenge_terms(tier, br - modifier, every_pc=every_pc)
        reasons = listed(
            Phrase("term-reason", term=terms.label(term), value=term.value) for term in printed
        )
        yield ChallengeRated(
            rating=challenge_rating(printed), reasons=reasons, modifier=modifier, br=br
        )
        mirrored = challenge_terms(tier, br - modifier, every_pc=every_pc, mirrored=True)
        if attacking and mirrored != printed:
            yield ChallengeMirrored(rating=challenge_rating(mirrored))


class EndTactical(parties.PartyCommand):
    """Bring the grid's result back."""

    kind: Literal["end_tactical"] = "end_tactical"
    result: GridResult | None = None
    """None calls the encounter off."""

    def check(self, situation: Situation) -> Iterable[Text]:
        if not any(party.on_grid for party in parties.force_of(situation, self.party)):
            raise RefusedError("refused-not-on-grid")
        return ()

    def run(self, step: Step) -> None:
        force = [
            step.fight.put(replace(p, on_grid=False)) for p in parties.force_of(step, self.party)
        ]
        if self.result is None:
            parties.report(step, force, Phrase("title-tactical"), GridCalledOff())
            return
        target, clock = force[0].target, step.now.clock_of(force[0].combat)
        outcome = grid_outcome(self.result, pcs_attacking=_pcs_attack(step, force))
        # The encounter stands in for the next roll, and for any others that it held up.
        next_round = max(force[0].next_round, clock.round) + 1 if clock.combat else clock.round
        toll = outcomes.carry_out(
            step, matchups.matchup(step, force), outcome, outcomes.Aim(), next_round
        )
        step.fight.put(replace(parties.defence_of(step, target), fought_on_grid=True))
        if clock.combat is None:
            _use_up_subdue(step, force)
        title = Phrase("title-grid-result", result=self.result)
        step.report(title, *toll.lines, about=(target, force[0].home))


def questions(situation: Situation) -> Iterator[Question]:
    for force in parties.forces(party for party in parties.fighting(situation) if party.on_grid):
        id, attacking = force[0].id, _pcs_attack(situation, force)
        options = [
            option(
                result,
                Phrase("option-grid-result", result=result),
                EndTactical(party=id, result=result),
            )
            for result in get_args(GridResult)
            if attacking or result != "all_fell"
        ]
        side, target = (
            "attacking" if attacking else "defending",
            situation.roster.name(force[0].target),
        )
        yield Question(
            id=f"grid {id}",
            title=Phrase("title-back-from-grid"),
            lines=(Phrase("ask-grid-result", side=side, target=target),),
            options=(*options, option("off", Phrase("option-call-it-off"), EndTactical(party=id))),
            put_to=GMS,
        )


def _use_up_subdue(step: Step, force: Force) -> None:
    """With no tracker the round does not move on, so nothing else would end it."""
    ids = {party.id for party in force}
    others = [party for party in parties.fighting(step) if party.id not in ids]
    for subdual in modifiers.subduals(step, force):
        if not any(map(subdual.is_aimed_at, others)):
            step.fight.drop(subdual)


def _pcs_attack(situation: Situation, force: Force) -> bool:
    with_pcs = any(situation.roster.is_pc(id) for party in force for id in party.officers)
    return with_pcs or not situation.roster.players_of(force[0].target)


def _status(step: Step, ship: str) -> Text:
    position = step.now.positions.get(ship)
    where = Phrase("off-the-map")
    if position:
        where = Phrase("at-hex", q=position.hexes[0][0], r=position.hexes[0][1])
    status = ShipStatus(
        ship=step.roster.name(ship),
        where=where,
        hull=step.sheets.number(ship, HIT_POINTS),
        shields=by_quadrant(step.sheets.shields(ship)),
    )
    return step.roster.secret(ship, status)
