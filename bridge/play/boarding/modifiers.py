"""What has been arranged for one coming attack. Each ends as soon as that attack cannot come."""

from dataclasses import dataclass

from bridge.engine.records import Record
from bridge.engine.situation import Situation
from bridge.play.boarding.parties import Force
from bridge.play.boarding.state import Party


@dataclass(frozen=True, kw_only=True)
class ForNextAttack(Record):
    party: str
    ship: str
    """The ship that the party is aboard."""

    @property
    def ships(self) -> tuple[str, ...]:
        return (self.ship,)

    def is_spent(self, situation: Situation) -> bool:
        party = situation.fight.get(Party, self.party)
        return party is None or not party.fighting


@dataclass(frozen=True, kw_only=True)
class RolledDie(ForNextAttack, kind="rolled_die"):
    d20: int


@dataclass(frozen=True, kw_only=True)
class Weakening(ForNextAttack, kind="weakening"):
    """Life Science has found a pathogen's weakness."""


@dataclass(frozen=True, kw_only=True)
class Subdual(Record, kind="subdual"):
    """An officer's Subdue, against the attacks of one round."""

    ship: str
    party: str | None
    """None resists every attack."""
    key_modifier: int
    round: int

    @property
    def ships(self) -> tuple[str, ...]:
        return (self.ship,)

    def is_aimed_at(self, party: Party) -> bool:
        return party.fighting and party.target == self.ship and self.party in (None, party.id)

    def is_spent(self, situation: Situation) -> bool:
        parties = situation.all(Party)
        return not any(self.is_aimed_at(one) and one.next_round <= self.round for one in parties)


def arranged_for(situation: Situation, force: Force) -> list[ForNextAttack]:
    every = situation.all(ForNextAttack)
    return [one for one in every if any(party.id == one.party for party in force)]


def rolled_die(situation: Situation, force: Force) -> RolledDie | None:
    return next((one for one in arranged_for(situation, force) if isinstance(one, RolledDie)), None)


def subduals(situation: Situation, force: Force) -> list[Subdual]:
    return [
        subdual
        for subdual in situation.all(Subdual)
        if any(subdual.is_aimed_at(one) and one.next_round == subdual.round for one in force)
    ]
