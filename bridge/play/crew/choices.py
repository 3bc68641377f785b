"""The choices that a crew action leaves open, answered one at a time.

An action is run from the start each time, with the answers so far, until it needs no more.
"""

from collections.abc import Mapping
from typing import TypeVar

from bridge.engine.errors import RefusedError
from bridge.engine.situation import Situation
from bridge.engine.text import Secret, Text, named

TARGET = "target"

Id = TypeVar("Id", bound=str)


class OpenChoiceError(Exception):
    def __init__(self, choice: str, options: Mapping[Id, Text]) -> None:
        self.choice = choice
        self.options: list[tuple[str, Text]] = list(options.items())


class Choices:
    def __init__(
        self, situation: Situation, ship: str, target: str | None, picks: list[str]
    ) -> None:
        self._situation, self._ship = situation, ship
        self._picks = iter(picks)
        self._made: dict[str, str] = {}
        self.known_target = evident_target(situation, ship, target)

    def pick(self, choice: str, options: Mapping[Id, Text]) -> Id | None:
        """None where there is nothing to pick from. The same choice is only asked once."""
        if len(options) < 2:
            return next(iter(options), None)
        picked = self._made.get(choice) or next(self._picks, None)
        if picked is None:
            raise OpenChoiceError(choice, options)
        self._made[choice] = picked
        matching = [id for id in options if _loosely(id) == _loosely(picked)]
        if not matching:
            prompt, known = named("choice", choice), ", ".join(options)
            raise RefusedError("refused-unknown-pick", prompt=prompt, pick=picked, known=known)
        return next((id for id in matching if id == picked), matching[0])

    def target(self) -> str:
        if self.known_target:
            return self.known_target
        roster = self._situation.roster
        ships = {
            id: roster.name(id) if roster.ships[id].visible else Secret(roster.name(id))
            for id in self._situation.now.others_near(self._ship)
        }
        if not ships:
            raise RefusedError("refused-no-target")
        raise OpenChoiceError(TARGET, ships)


def evident_target(situation: Situation, ship: str, targeted: str | None) -> str | None:
    """The ship that the roller had targeted, or else the only one that they could mean."""
    roster = situation.roster
    if targeted in roster.ships and targeted != ship:
        return targeted
    others = situation.now.others_near(ship)
    by_players = bool(roster.players_of(ship))
    if by_players:
        others = [other for other in others if roster.ships[other].visible]
    if len(others) > 1:
        others = [other for other in others if bool(roster.players_of(other)) != by_players]
    return others[0] if len(others) == 1 else None


def _loosely(pick: str) -> str:
    return pick.casefold().replace("_", " ")
