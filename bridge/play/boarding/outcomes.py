"""Casualties and sabotage, whether the dice or the grid gave the outcome (SOM 40)."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from bridge.engine.acting import end
from bridge.engine.audience import EVERYONE, GMS
from bridge.engine.commands import Command
from bridge.engine.questions import Option, Question, option
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import HIDDEN, Phrase, Result, Secret, Text, named
from bridge.play.boarding import modifiers, parties
from bridge.play.boarding.matchups import Matchup
from bridge.play.boarding.parties import Force
from bridge.play.boarding.state import Party
from bridge.play.crew import officers, presence, repairs
from bridge.play.gunnery import systems
from bridge.protocol.base import Id
from rules.boarding.attack import SUCCESSES, Defenders, Outcome, losses
from rules.boarding.casualties import split_losses
from rules.core.systems import System


class Aim(NamedTuple):
    """How the system to sabotage is settled."""

    system: System | None = None
    ask: bool = False
    natural_20: bool = False


class Toll(NamedTuple):
    lines: list[Text]
    boarders_lost: int
    defenders_lost: int


class BoardersAttacked(Result):
    outcome: str
    home: Text
    target: Text


class PathogenAttacked(Result):
    outcome: str
    home: Text
    target: Text


class DefendersFell(Result):
    lost: int
    left: int


class BoardersFell(Result):
    lost: int
    left: int


class StrainsDied(Result):
    lost: int
    left: int


class LeaderWillPick(Result):
    leader: Text


class SystemTargeted(Result):
    ship: Text
    system: Text


class SecondSystemHit(Result): ...


class Sabotage(Command):
    """A leader's pick after a successful attack. No `system` leaves it to the dice."""

    kind: Literal["sabotage"] = "sabotage"
    ship: Id
    system: System | None = None
    twice: bool = False

    def check(self, situation: Situation) -> Iterable[Text]:
        situation.roster.ship(self.ship)
        return ()

    def summary(self, situation: Situation) -> Text:
        return Phrase("summary-sabotage", ship=situation.roster.name(self.ship))

    def run(self, step: Step) -> None:
        lines = _sabotage(step, self.ship, self.ship, self.system, twice=self.twice)
        system = named("system", self.system or "nearest")
        aim = SystemTargeted(ship=step.roster.name(self.ship), system=system)
        homes = [party.home for party in step.all(Party) if party.target == self.ship]
        step.report(Phrase("title-sabotage"), aim, *lines, about=(self.ship, *homes))


def carry_out(step: Step, matchup: Matchup, outcome: Outcome, aim: Aim, next_round: int) -> Toll:
    force, boarders, defenders = matchup
    target, ship = force[0].target, defenders.ship
    able = presence.able(step, target)
    boarders_lost, defenders_lost = losses(outcome, boarders, Defenders(ship, able), step.rulings)
    attacked = PathogenAttacked if boarders.pathogen else BoardersAttacked
    home = parties.home_name(step, force[0])
    lines: list[Text] = [attacked(outcome=outcome, home=home, target=step.roster.name(target))]
    if outcome in SUCCESSES:
        lines += _succeed(step, matchup, aim)

    defence = parties.defence_of(step, target)
    fallen, weapons = defence.fallen + defenders_lost, len(ship.security.antipersonnel)
    parties.save_defence(step, replace(defence, fallen=fallen, spent_weapons=weapons))
    if defenders_lost:
        fell = DefendersFell(lost=defenders_lost, left=able - defenders_lost)
        lines.append(step.roster.secret(target, fell))
    if boarders_lost:
        kind = StrainsDied if boarders.pathogen else BoardersFell
        lost = kind(lost=boarders_lost, left=boarders.able - boarders_lost)
        lines.append(lost if parties.is_revealed(step, force) else Secret(lost))

    end(step, modifiers.arranged_for(step, force))
    for party in _after_losses(force, boarders_lost):
        # However quietly it came aboard, a party that has attacked is known.
        step.fight.put(replace(party, next_round=next_round, audience=EVERYONE))
    return Toll(lines, boarders_lost, defenders_lost)


def _after_losses(force: Force, lost: int) -> Force:
    if not lost:
        return force
    shares = split_losses(lost, [party.able for party in force])
    force = [replace(p, able=p.able - share) for p, share in zip(force, shares, strict=True)]
    wiped_out = sum(party.original + party.lost_allies for party in force if not party.able)
    survivor = next((party for party in force if party.able), None)
    return [
        replace(p, lost_allies=p.lost_allies + wiped_out) if p is survivor else p for p in force
    ]


def _succeed(step: Step, matchup: Matchup, aim: Aim) -> list[Text]:
    led = next((party for party in matchup.force if party.leader), None)
    officer = led.leader.officer if led and led.leader else None
    allowed = step.rulings.allows_critical(by_pc=step.roster.is_pc(officer))
    twice = aim.natural_20 and matchup.boarders.lead is not None and allowed
    party = led or matchup.force[0]
    if aim.system is None and (led or aim.ask):
        return [_ask_leader(step, party, officer, twice=twice)]
    return _sabotage(step, party.target, matchup.force[0].id, aim.system, twice=twice)


def _sabotage(
    step: Step, ship: str, subject: str, system: System | None, *, twice: bool
) -> list[Text]:
    roll = step.dice.of(subject)
    first = systems.locate(step, ship, roll, system)
    lines = [systems.damage(step, ship, first, roll)]
    if twice:
        second = systems.locator(step, ship, roll).other_than(first)
        lines += [SecondSystemHit(), systems.damage(step, ship, second, roll)]
    return lines


def _ask_leader(step: Step, party: Party, officer: str | None, *, twice: bool) -> Text:
    roster, target = step.roster, party.target
    players = roster.owners_of([officer]) if officer else roster.players_of(party.home)
    leader = officers.name_of(step, party.home, officer)

    def choice(id: str, label: Text, system: System | None) -> Option:
        return option(id, label, Sabotage(ship=target, system=system, twice=twice), players)

    options = []
    for system, condition in repairs.conditions(step, target).items():
        shown = roster.secret(target, condition, HIDDEN)
        label = Phrase("pick-system", system=named("system", system), condition=shown)
        options.append(choice(system, label, system))
    question = Question(
        ends=step.present.end_of_combat(target),
        title=Phrase("title-which-system"),
        lines=(Phrase("ask-which-system", leader=leader, ship=roster.name(target)),),
        options=(*options, choice("random", Phrase("option-roll-for-it"), None)),
        about=(target,),
        put_to=EVERYONE if players else GMS,
        asked_at=step.clock(target),
        default="random",
    )
    step.add(question)
    return LeaderWillPick(leader=leader)
