"""The choices that a crew action leaves open, answered one at a time.

An action is run from the start each time, with the answers so far, until it needs no more.
"""

from collections.abc import Mapping

from bridge.table.errors import RefusedError
from bridge.table.step import Step
from bridge.table.text import Text, gm_only, plain


class OpenChoiceError(Exception):
    def __init__(self, prompt: str, options: Mapping[str, Text], *, of_target: bool) -> None:
        self.prompt, self.options, self.of_target = prompt, options, of_target


class Choices:
    def __init__(self, step: Step, ship: str, target: str | None, picks: list[str]) -> None:
        self._step, self._ship = step, ship
        self._picks = iter(picks)
        self._made: dict[str, str] = {}
        self.known_target = evident_target(step, ship, target)

    def pick(self, prompt: str, options: Mapping[str, str]) -> str | None:
        """None where there is nothing to pick from. The same prompt is only asked once."""
        if len(options) < 2:
            return next(iter(options), None)
        if prompt not in self._made:
            picked = next(self._picks, None)
            if picked is None:
                labels = {value: plain(label) for value, label in options.items()}
                raise OpenChoiceError(prompt, labels, of_target=False)
            matching = [value for value in options if _loosely(value) == _loosely(picked)]
            if not matching:
                raise RefusedError(f"{prompt} '{picked}' is not one of: {', '.join(options)}.")
            self._made[prompt] = picked if picked in options else matching[0]
        return self._made[prompt]

    def target(self) -> str:
        if self.known_target:
            return self.known_target
        roster = self._step.roster
        ships = {
            id: roster.name(id) if roster.ships[id].visible else gm_only(roster.name(id))
            for id in self._step.then.others_near(self._ship)
        }
        if not ships:
            raise RefusedError("That action needs another ship to be aimed at.")
        raise OpenChoiceError("Which ship is the target?", ships, of_target=True)


def evident_target(step: Step, ship: str, targeted: str | None) -> str | None:
    """The ship that the roller had targeted, or else the only one that they could mean."""
    if targeted in step.roster.ships and targeted != ship:
        return targeted
    others = step.then.others_near(ship)
    side = bool(step.roster.players_of(ship))
    if side:
        others = [other for other in others if step.roster.ships[other].visible]
    if len(others) > 1:
        others = [other for other in others if bool(step.roster.players_of(other)) != side]
    return others[0] if len(others) == 1 else None


def _loosely(pick: str) -> str:
    return pick.casefold().replace("_", " ")
