"""Who has acted, and who may take an open action (COM 148-149)."""

from collections.abc import Iterator
from dataclasses import dataclass

from bridge.engine.errors import RefusedError
from bridge.engine.records import Record
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase, Text
from bridge.play.crew import presence
from rules.core.clock import Duration


@dataclass(frozen=True, kw_only=True)
class Used(Record, kind="used"):
    """An officer's action, or something that a ship can do only once in that time."""

    ship: str
    what: str

    @property
    def ships(self) -> tuple[str, ...]:
        return (self.ship,)

    @property
    def binding(self) -> bool:
        return False


def is_used(situation: Situation, ship: str, what: str, per: Duration = "round") -> bool:
    wanted = ship, what, situation.now.clock(ship).end_of(per)
    return any((used.ship, used.what, used.ends) == wanted for used in situation.all(Used))


def use(step: Step, ship: str, what: str, per: Duration = "round") -> None:
    counts = per == "combat" or presence.has_rounds(step, ship)
    if counts and not is_used(step, ship, what, per):
        step.add(Used(ends=step.clock(ship).end_of(per), ship=ship, what=what))


def check_open_action(
    situation: Situation, ship: str, officer: str | None, action: str
) -> Iterator[Text]:
    check_ownership(situation, ship, officer)
    if officer:
        name = situation.roster.officer(officer).name
        if all(officer != other.id for other in presence.officers_aboard(situation, ship)):
            yield Phrase("objection-not-aboard", officer=name)
        if is_used(situation, ship, officer):
            yield Phrase("objection-has-acted", officer=name)
    if is_used(situation, ship, action):
        yield Phrase("objection-once-a-round", action=action)


def take_open_action(step: Step, ship: str, officer: str | None, action: str) -> None:
    if officer:
        use(step, ship, officer)
    use(step, ship, action)


def check_ownership(situation: Situation, ship: str, officer: str | None) -> None:
    if officer is None and not situation.user.gm and situation.roster.officers(ship):
        raise RefusedError("refused-choose-character")
    if officer is not None and not situation.user_owns(officer):
        raise RefusedError("refused-not-your-character")


def key_modifier(situation: Situation, officer: str | None, typed: int | None) -> int:
    """Read from the character. Only the GM may put another figure in its place."""
    read = situation.roster.officer(officer).key_modifier if officer else None
    modifier = typed if typed is not None and (read is None or situation.user.gm) else read
    if modifier is None:
        raise RefusedError("refused-no-key-modifier")
    return modifier


def name_of(situation: Situation, ship: str, officer: str | None) -> Text:
    nameless = Phrase("nameless-officer")
    if officer is None or officer not in situation.roster.characters:
        return nameless
    return situation.roster.secret(ship, situation.roster.officer(officer).name, nameless)
