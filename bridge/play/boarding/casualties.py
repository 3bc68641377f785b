"""Which named characters are among the fallen (SOM 40). A PC never falls unasked."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from bridge.engine.audience import EVERYONE
from bridge.engine.commands import Command
from bridge.engine.errors import RefusedError
from bridge.engine.questions import Option, Question, option
from bridge.engine.records import Record
from bridge.engine.sheets import HIT_POINTS, RESOLVE
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase, Result, Text, listed
from bridge.play.boarding import parties
from bridge.play.boarding.state import Casualty, Defence, Fate, Party
from bridge.play.crew import presence
from bridge.protocol.base import Id
from rules.boarding.casualties import (
    can_stabilize,
    officers_to_fall,
    resolve_to_fight_on,
    temporary_resolve,
)
from rules.core.ships import Officer


class OfficerFell(Result):
    officer: str
    fate: str
    cost: int


class FatesLeftOpen(Result):
    count: int
    among: Text


@dataclass(frozen=True, kw_only=True)
class OpenFates(Record, kind="open_fates"):
    """PCs who fell in a fight that is over, and whose players have yet to say who and how."""

    ship: str
    party: str | None
    count: int
    among: tuple[str, ...]

    @property
    def ships(self) -> tuple[str, ...]:
        return (self.ship,)

    @property
    def characters(self) -> tuple[str, ...]:
        return self.among

    def is_spent(self, situation: Situation) -> bool:
        return self.count == 0 or situation.roster.deleted.issuperset(self.among)

    def on_end(self, step: Step) -> None:
        if not self.is_spent(step):
            names = listed(map(step.roster.any_name, self.among), with_and=True)
            line = FatesLeftOpen(count=self.count, among=names)
            step.report(Phrase("title-officer-falls"), line, about=()).undoes = None


class Fall(Command):
    """Name an officer as one of the fallen."""

    kind: Literal["fall"] = "fall"
    officer: Id
    ship: Id
    party: Id | None = None
    fate: Literal["captured", "defiant", "fallen"]
    temporary_resolve: Annotated[int, Field(ge=0, le=2)] = 0
    only_if_owed: bool = False
    """It settles a casualty that has already been taken, and adds none."""

    def check(self, situation: Situation) -> Iterable[Text]:
        situation.roster.officer(self.officer)
        if self.only_if_owed and not self._is_owed(situation):
            raise RefusedError("refused-already-answered")
        return ()

    def _is_owed(self, situation: Situation) -> bool:
        if any(one.officer == self.officer for one in situation.all(Casualty)):
            return False
        return bool(self._left_open(situation) or _undecided(situation, self.ship, self.party))

    def _left_open(self, situation: Situation) -> OpenFates | None:
        for fates in situation.all(OpenFates):
            if (fates.ship, fates.party) == (self.ship, self.party) and self.officer in fates.among:
                return fates
        return None

    def summary(self, situation: Situation) -> Text:
        return Phrase(
            "summary-fall", officer=situation.roster.any_name(self.officer), fate=self.fate
        )

    def run(self, step: Step) -> None:
        officer = step.roster.officer(self.officer)
        fate: Fate = self.fate
        cost = resolve_to_fight_on(officer.max_resolve, self.temporary_resolve)
        if fate == "defiant":
            resolve = step.sheets.number(officer.id, RESOLVE)
            step.sheets.write(officer.id, HIT_POINTS, 0)
            if can_stabilize(resolve, cost):
                step.sheets.write(officer.id, RESOLVE, resolve - cost)
            else:
                fate = "dead"
        self._record(step, fate)
        for party in step.all(Party):
            if party.leader and party.leader.officer == officer.id:
                step.fight.put(replace(party, leader=None))
        fell = OfficerFell(officer=officer.name, fate=fate, cost=cost)
        report = step.report(Phrase("title-officer-falls"), fell, about=[self.ship])
        if step.roster.owners_of([officer.id]):
            report.audience = step.request.audience

    def _record(self, step: Step, fate: Fate) -> None:
        if left_open := self._left_open(step):
            among = tuple(id for id in left_open.among if id != self.officer)
            step.fight.put(replace(left_open, count=left_open.count - 1, among=among))
            return
        party = step.fight.get(Party, self.party or "")
        undecided = _undecided(step, self.ship, self.party)
        casualty = undecided[0] if undecided else step.add(_casualty(step, self.ship, party))
        step.fight.put(replace(casualty, officer=self.officer, fate=fate))


@dataclass(frozen=True, slots=True)
class Group:
    """A ship's defenders, or one party."""

    ship: str
    party: Party | None

    @property
    def party_id(self) -> str | None:
        return self.party.id if self.party else None

    def standing(self, situation: Situation) -> list[Officer]:
        if self.party:
            return parties.officers_in(situation, self.party)
        return presence.officers_aboard(situation, self.ship)

    def owed(self, situation: Situation) -> int:
        """How many of its officers must be among the fallen, beyond those already named."""
        if self.party:
            able, fallen = self.party.able, self.party.original - self.party.able
        else:
            able = presence.able(situation, self.ship)
            fallen = parties.defence_of(situation, self.ship).fallen
        named = sum(
            one.officer is not None for one in _casualties(situation, self.ship, self.party_id)
        )
        return officers_to_fall(len(self.standing(situation)), able, fallen - named)

    def next_in_line(self, situation: Situation) -> list[Officer]:
        """NPC officers fall before PCs, and a leader falls last."""
        leader = self.party.leader.officer if self.party and self.party.leader else None
        ranks = {one: (one.is_pc, one.id == leader) for one in self.standing(situation)}
        first = min(ranks.values(), default=None)
        return [officer for officer, rank in ranks.items() if rank == first]


def count_the_fallen(step: Step) -> None:
    """Keep one undecided casualty for each PC who is owed, in the act that cost them."""
    for group in _groups(step):
        while group.owed(step) and not (first := group.next_in_line(step)[0]).is_pc:
            Fall(officer=first.id, ship=group.ship, party=group.party_id, fate="fallen").run(step)
        owed, undecided = group.owed(step), _undecided(step, group.ship, group.party_id)
        step.fight.drop(*undecided[owed:])
        for _ in range(owed - len(undecided)):
            step.add(_casualty(step, group.ship, group.party))


def leave_open(step: Step, casualties: Sequence[Casualty], ended: Sequence[Party]) -> None:
    """The question outlasts its fight, until the ship is in another."""
    undecided = [one for one in casualties if one.officer is None]
    named = {one.officer for one in casualties}
    away = {id for party in ended if party.status != "returned" for id in party.officers}
    for ship, party_id in dict.fromkeys((one.home, one.party) for one in undecided):
        party = next((one for one in ended if one.id == party_id), None)
        crew = [one.id for one in step.roster.officers(ship) if one.id not in away]
        among = tuple(id for id in (party.officers if party else crew) if id not in named)
        count = sum((one.home, one.party) == (ship, party_id) for one in undecided)
        clock = step.present.clock(ship)
        fates = OpenFates(
            ends=clock.end_of("combat"), ship=ship, party=party_id, count=count, among=among
        )
        if clock.combat in (None, undecided[0].combat) and ship in step.roster.ships:
            step.add(fates)
        else:
            fates.on_end(step)


def questions(situation: Situation) -> Iterator[Question]:
    for group in _groups(situation):
        if undecided := _undecided(situation, group.ship, group.party_id):
            aboard = group.party.target if group.party else group.ship
            on_grid = parties.defence_of(situation, aboard).fought_on_grid
            officers = group.next_in_line(situation)
            id = f"fall {undecided[0].id}"
            yield _question(
                situation, id, group.ship, group.party_id, len(undecided), officers, on_grid
            )
    for fates in situation.all(OpenFates):
        officers = [
            situation.roster.officer(id) for id in fates.among if id in situation.roster.characters
        ]
        id = f"fall {fates.id} {fates.count}"
        yield _question(situation, id, fates.ship, fates.party, fates.count, officers, False)


def _question(
    situation: Situation,
    id: str,
    ship: str,
    party: str | None,
    owed: int,
    officers: list[Officer],
    on_grid: bool,
) -> Question:
    options = [
        way
        for officer in officers
        for way in _ways_to_fall(
            situation,
            Fall(officer=officer.id, ship=ship, party=party, fate="captured", only_if_owed=True),
            on_grid,
        )
    ]
    return Question(
        id=id,
        title=Phrase("title-yield-or-fight"),
        lines=(Phrase("ask-yield-or-fight", count=owed),),
        options=tuple(options),
        put_to=EVERYONE if any(way.players for way in options) else situation.roster.audience(ship),
    )


def _ways_to_fall(situation: Situation, yielding: Fall, on_grid: bool) -> Iterator[Option]:
    officer = situation.roster.officer(yielding.officer)
    players = situation.roster.owners_of([officer.id])
    resolve = situation.sheets.number(officer.id, RESOLVE)
    row = Phrase("row-officer-resolve", officer=officer.name, resolve=resolve)
    yield option(f"{officer.id} captured", Phrase("option-yield"), yielding, players, row)

    # Nothing records whether this combat's temporary Resolve is spent, so both are offered.
    for temporary in dict.fromkeys((0, temporary_resolve(officer.level))):
        cost = resolve_to_fight_on(officer.max_resolve, temporary)
        key = "option-fight-on" if can_stabilize(resolve, cost) else "option-fight-on-and-die"
        defiant = yielding.model_copy(update={"fate": "defiant", "temporary_resolve": temporary})
        label = Phrase(key, cost=cost, temporary=temporary)
        yield option(f"{officer.id} defiant {temporary}", label, defiant, players, row)
    if on_grid:
        fallen = yielding.model_copy(update={"fate": "fallen"})
        yield option(f"{officer.id} fallen", Phrase("option-fell-on-grid"), fallen, row=row)


def _groups(situation: Situation) -> Iterator[Group]:
    ships = situation.roster.ships
    for defence in situation.all(Defence):
        sheet = ships.get(defence.ship)
        if sheet and (sheet.crew or _undecided(situation, defence.ship, None)):
            yield Group(defence.ship, None)
    for party in situation.all(Party):
        if party.officers or _undecided(situation, party.home, party.id):
            yield Group(party.home, party)


def _casualties(situation: Situation, ship: str, party: str | None) -> list[Casualty]:
    return [one for one in situation.all(Casualty) if (one.home, one.party) == (ship, party)]


def _undecided(situation: Situation, ship: str, party: str | None) -> list[Casualty]:
    return [one for one in _casualties(situation, ship, party) if one.officer is None]


def _casualty(situation: Situation, ship: str, party: Party | None) -> Casualty:
    if party is None:
        return Casualty(
            ends=parties.defence_of(situation, ship).ends, home=ship, target=ship, party=None
        )
    return Casualty(
        ends=party.ends,
        home=party.home,
        target=party.target,
        deleted_ships=party.deleted_ships,
        party=party.id,
    )
