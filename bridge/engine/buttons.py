"""A button is offered by the very checks that pressing it would run."""

from dataclasses import dataclass, replace

from bridge.engine.commands import Command, is_permitted, overruled
from bridge.engine.errors import RefusedError
from bridge.engine.fight import Fight
from bridge.engine.records import Record
from bridge.engine.situation import Situation
from bridge.engine.text import Phrase


@dataclass(frozen=True, slots=True)
class Button:
    command: Command
    why_not: Phrase | None = None
    """Why this user cannot press it, though the GM could."""


def refusal(situation: Situation, command: Command) -> Phrase | None:
    """What this user would be told, or None if the command would be run."""
    try:
        if not is_permitted(situation, command):
            return Phrase("refused-gm-only")
        overruled(situation, command.check(situation))
    except RefusedError as refused:
        return refused.reason
    return None


def allows(situation: Situation, command: Command) -> bool:
    return refusal(situation, command) is None


def button(
    situation: Situation, command: Command, filled_in: Command | None = None
) -> Button | None:
    """None where it is not this user's business, or nobody could do it.

    `filled_in` is the command as its form would send it, where that differs.
    """
    tried = filled_in or command
    why_not = refusal(situation, tried)
    if why_not is None:
        return Button(command)
    if situation.user.gm or why_not.key == "refused-gm-only":
        return None
    as_gm = replace(situation, user=situation.user.model_copy(update={"gm": True}))
    if not allows(as_gm, tried):
        return None
    # A button that only a hidden record makes possible would give that record away.
    known = (one for one in situation.fight.all(Record) if one.audience.includes(situation.user))
    return Button(command, why_not) if allows(replace(as_gm, fight=Fight(known)), tried) else None
