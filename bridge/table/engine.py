"""Runs one command: check the sender, do what it asks, then catch up with the tracker."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bridge.protocol.commands import Answer, Command
from bridge.table import (
    aftermath,
    anchors,
    attacks,
    crew_checks,
    effects,
    falls,
    gunnery,
    launching,
    open_actions,
    parties,
    permissions,
    pods,
    ship_figures,
    tactical,
    undo,
    upkeep,
)
from bridge.table.errors import RefusedError
from bridge.table.step import Step


def run(step: Step) -> None:
    """On RefusedError the step is half done, and its fight must be thrown away."""
    fight = step.fight
    was_quiet, earlier_combats = not fight.ships, set(fight.combats)
    permissions.authorize(step, step.command)
    _HANDLERS[step.command.kind](step, step.command)
    upkeep.settle(step)
    begun = set(fight.combats) - earlier_combats if fight.combats else fight.ships
    step.starts_fight = was_quiet and bool(begun) and not step.undid


@cache
def command_reader() -> TypeAdapter[Command]:
    return TypeAdapter(Command)


def _answer(step: Step, answer: Answer) -> None:
    question = step.fight.questions.get(answer.question)
    picked = (
        next((o for o in question.options if o.id == answer.option), None) if question else None
    )
    if question is None or picked is None:
        raise RefusedError("That question has already been answered, or no longer applies.")
    if not step.sender.gm and picked not in question.options_for(step.sender.id):
        raise RefusedError("That choice belongs to someone else.")
    del step.fight.questions[answer.question]
    if picked.command is None:
        return
    shown = {
        blank.name.split(".")[0].removesuffix("[]")
        for blank in question.blanks
        if blank.label.shown(to_gm=step.sender.gm)
    }
    filled = {name: value for name in shown if (value := getattr(answer, name)) is not None}
    step.command = command_reader().validate_python(picked.command | filled)
    step.asked_at = question.asked_at
    _HANDLERS[step.command.kind](step, step.command)


_HANDLERS: dict[str, Callable[[Step, Any], None]] = {
    "nudge": lambda step, command: None,
    "crew_check": crew_checks.crew_check,
    "other_roll": crew_checks.other_roll,
    "grant": crew_checks.grant,
    "end_effect": effects.end_effect,
    "weapon_attack": crew_checks.weapon_attack,
    "damage": gunnery.take_damage,
    "board": launching.board,
    "launch_pod": pods.launch,
    "steer_pod": pods.steer,
    "shoot_pod": pods.shoot,
    "set_anchor": anchors.set_anchor,
    "open_action": open_actions.offer,
    "lead": open_actions.lead,
    "subdue": open_actions.subdue,
    "reload": open_actions.reload,
    "weaken": open_actions.weaken,
    "combine": parties.combine,
    "withdraw": parties.withdraw,
    "roll_die": parties.roll_die,
    "recount": parties.recount,
    "take_ship": parties.take_ship,
    "resolve": attacks.resolve,
    "sabotage": attacks.sabotage,
    "fall": falls.fall,
    "go_tactical": tactical.begin,
    "end_tactical": tactical.end,
    "end_boarding": aftermath.end_boarding,
    "set_figures": ship_figures.set_figures,
    "reveal": ship_figures.reveal,
    "answer": _answer,
    "undo": undo.undo,
    "amend": undo.amend,
}
