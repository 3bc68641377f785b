"""The panel's forms for sending a party, and the odds before committing to one."""

from dataclasses import dataclass

from bridge.protocol.commands import Board, LaunchPod
from bridge.table import launching, openings, pods
from bridge.table.errors import RefusedError
from bridge.table.questions import Blank, Pick
from bridge.table.step import Step, Table
from bridge.table.text import plain
from bridge.views.boardings import ForceRow, force_row
from rules.entry import POD_CAPACITY
from rules.ships import Pod


@dataclass(frozen=True, slots=True)
class Sending:
    targets: list[Pick]
    target: str
    has_crew: bool
    odds_known: bool
    blanks: list[Blank]
    pods: list[Pod]
    pod_blanks: list[Blank]


@dataclass(frozen=True, slots=True)
class Preview:
    by_pod: bool
    force: ForceRow | None = None
    why_not: str = ""


def choices(table: Table, ship: str, targeted: str | None) -> Sending | None:
    roster = table.roster
    near = dict.fromkeys([*filter(None, [targeted]), *table.now.others_near(ship)])
    others = [id for id in near if id != ship and id in roster.ships]
    targets = [id for id in others if table.sender.gm or roster.ships[id].visible]
    if not targets:
        return None
    target, ready = targets[0], pods.ready_pods(table, ship)
    has_crew, odds_known = table.able(ship) > 0, table.knows(target)
    return Sending(
        [Pick(id, table.read(roster.name(id))) for id in sorted(targets, key=others.index)],
        target,
        has_crew,
        odds_known,
        openings.party_blanks(table, ship) if has_crew and odds_known else [],
        ready,
        _pod_blanks(table, ship, target, ready),
    )


def preview(trial: Step) -> Preview:
    """Muster the party in a scratch fight, and see how it would fare."""
    command = trial.command
    by_pod = isinstance(command, LaunchPod)
    if not isinstance(command, Board | LaunchPod):
        return Preview(by_pod, why_not="Only a boarding party has odds to show.")
    if not trial.sender_runs(command.ship) or not trial.knows(command.target):
        return Preview(by_pod, why_not="The odds stay hidden until the GM reveals that ship.")
    try:
        if isinstance(command, LaunchPod):
            party = pods.muster(trial, command, [])
        else:
            party = launching.muster_for(trial, command, [])
    except RefusedError as refusal:
        return Preview(by_pod, why_not=str(refusal))
    party.combat = None
    return Preview(by_pod, force_row(trial, [party]))


def _pod_blanks(table: Table, ship: str, target: str, ready: list[Pod]) -> list[Blank]:
    crews = {pod.robots: pod.id for pod in reversed(ready)}
    kinds = [
        Pick(id, "Crewed" if robots is None else f"Robots ({robots.replace('none', 'ordinary')})")
        for robots, id in reversed(crews.items())
    ]
    riders = [
        Pick(size, f"{size.capitalize()} (up to {most})") for size, most in POD_CAPACITY.items()
    ]
    blanks = [Blank("pod", plain("Pod"), "one", picks=kinds)] if len(kinds) > 1 else []
    if None in crews:
        blanks += [
            Blank("riders", plain("Riders' size"), "one", picks=riders),
            Blank("size", plain("How many")),
            *openings.officer_blanks(table, ship),
        ]
    if table.now.distance(ship, target) is None:
        blanks.append(Blank("distance", plain("Distance in hexes")))
    return blanks + pods.steering_blanks(table, ship, "forward")
