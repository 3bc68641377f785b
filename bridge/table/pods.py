"""Breaching pods: launch, flight, point defence and impact (SOM 24-25, 40)."""

from collections.abc import Iterator

from bridge.protocol.commands import LaunchPod, ShootPod, SkillCheck, SteerPod
from bridge.table import launching, wounds
from bridge.table.checks import roll_check
from bridge.table.errors import RefusedError
from bridge.table.fight import Flight, Party
from bridge.table.questions import Blank, Pick, Question, option
from bridge.table.sheets import HIT_POINTS
from bridge.table.step import Step, Table
from bridge.table.text import Text, count, plain, say
from rules import hexes
from rules.clock import GUNNERY, End, tick_of
from rules.critical_damage import thresholds_crossed
from rules.entry import (
    POD_CAPACITY,
    POD_IMPACT_DIE,
    POD_SPEED,
    POINT_DEFENCE_DC,
    pod_range_penalty,
)
from rules.ships import Pod, Weapon
from rules.systems import ARCS, Arc


def ready_pods(table: Table, ship: str) -> list[Pod]:
    launched = {party.pod for party in table.fight.parties.values() if party.home == ship}
    return [pod for pod in table.roster.ship(ship).pods if pod.id not in launched]


def muster(step: Step, command: LaunchPod, notes: list[Text]) -> Party:
    pods = [pod for pod in ready_pods(step, command.ship) if command.pod in (None, pod.id)]
    if not pods:
        notes.append(step.advise("That ship has no such breaching pod ready."))
    if pods and pods[0].robots:
        party = launching.muster_robots(step, command, POD_CAPACITY["medium"], pods[0].robots)
    else:
        party = launching.muster(step, command, POD_CAPACITY[command.riders], notes)
    party.pod = pods[0].id if pods else None
    return party


def launch(step: Step, command: LaunchPod) -> None:
    notes: list[Text] = []
    clock = step.clock(command.ship)
    if clock.combat and clock.phase != GUNNERY:
        notes.append(step.advise("A pod is launched in the Gunnery phase."))
    party = muster(step, command, notes)

    measured = step.then.distance(party.home, party.target)
    typed = command.distance is not None and (measured is None or step.sender.gm)
    distance = command.distance if typed else measured
    if distance is None:
        raise RefusedError("Type the distance in hexes: the two ships are not on one hex map.")
    party.status = "flying"
    party.flight = Flight(command.quadrant, distance)
    if not typed:
        party.flight.at = step.then.positions[party.home].hexes[0]
    launched = say(
        "{home} launches a breaching pod at {target}{riders}.",
        home=step.roster.name(party.home),
        target=step.roster.name(party.target),
        riders=step.roster.secret(party.home, f", with {party.able} aboard", ""),
    )
    _fly(step, party, party.flight, command, [launched, *notes], pod_range_penalty(distance))


def steer(step: Step, command: SteerPod) -> None:
    party, flight = _in_flight(step, command.party)
    flight.quadrant = command.quadrant or flight.quadrant
    _fly(step, party, flight, command, [], 0)


def shoot(step: Step, command: ShootPod) -> None:
    party, flight = _in_flight(step, command.party)
    names = {"target": step.roster.name(party.target), "pod": _name(step, party)}
    about = (party.target, party.home)
    flight.stage, flight.step = "closing", step.number
    if command.hold_fire:
        step.report("Point defence", say("{target} lets {pod} through.", **names), about=about)
        return
    bonus = _point_bonus(step, party, flight)
    rolled = roll_check(step, party.target, command, "Point defence", bonus)
    if rolled.total >= POINT_DEFENCE_DC:
        party.pod_spent = True
        line = _set_adrift(party, say("{target} shoots down {pod}.", **names))
    else:
        line = say("{target} fires at {pod}, and misses.", **names)
    report = step.report("Point defence", line, about=about)
    report.d20 = rolled.d20
    report.working = [say("{roll}, against DC {dc}", roll=rolled.working, dc=POINT_DEFENCE_DC)]


def settle(step: Step) -> None:
    """Shields are judged after the phase's damage, so a pod strikes when the round ends."""
    for party in list(step.fight.parties.values()):
        flight = party.flight
        waiting = flight and flight.stage == "closing" and party.target in step.roster.ships
        if flight and waiting and _has_waited(step, flight):
            _strike(step, party, flight)


def questions(table: Table) -> Iterator[tuple[str, Question]]:
    for party in table.fight.parties.values():
        flight = party.flight
        if flight is None or party.target not in table.roster.ships:
            continue
        if flight.stage == "under_fire":
            yield f"point {party.id}", _point_defence_question(table, party, flight)
        elif flight.stage == "flying" and _has_waited(table, flight):
            yield f"steer {party.id} {flight.step}", _steering_question(table, party, flight)


def steering_blanks(table: Table, ship: str, quadrant: Arc) -> list[Blank]:
    arcs = [Pick(arc, arc.capitalize()) for arc in sorted(ARCS, key=lambda arc: arc != quadrant)]
    return [
        Blank("quadrant", plain("Quadrant struck"), "one", picks=arcs),
        Blank("bonus", plain("Gunnery bonus"), value=_gunnery(table, ship)),
        Blank("d20", plain("d20"), "die"),
    ]


def _has_waited(table: Table, flight: Flight) -> bool:
    return flight.waits_for is None or table.now.has_passed(flight.waits_for)


def _fly(
    step: Step, party: Party, flight: Flight, check: SkillCheck, lines: list[Text], penalty: int
) -> None:
    """A tracking weapon needs a gunnery check against TL in each round of its flight (CRB 320)."""
    rolled = roll_check(step, party.home, check, "Gunnery", _gunnery(step, party.home), penalty)
    lock = step.roster.ship(party.target).tl[flight.quadrant]
    clock, pod = step.clock(party.target), _name(step, party)
    flight.step, flight.round = step.number, clock.round
    if rolled.total < lock:
        news = _set_adrift(party, say("The lock fails, and {pod} misses.", pod=pod))
    elif _advance(step, party, flight) > 0:
        next_gunnery = End(clock.combat, tick_of(clock.round + 1, GUNNERY))
        flight.waits_for = next_gunnery if clock.combat else None
        left = f"{flight.distance} {'hex' if flight.distance == 1 else 'hexes'}"
        news = say("The lock holds, and {pod} has {left} to go.", pod=pod, left=left)
    else:
        flight.stage = "under_fire" if _point_weapon(step, party, flight) else "closing"
        flight.waits_for = clock.end_of("round") if clock.phase >= GUNNERY else None
        news = say(
            "The lock holds, and {pod} closes on the {arc} quadrant.", pod=pod, arc=flight.quadrant
        )
    report = step.report(
        "Breaching pod", *lines[:1], news, *lines[1:], about=(party.target, party.home)
    )
    report.d20 = rolled.d20
    against = step.roster.secret(party.target, f", against TL {lock}", "")
    report.working = [say("{roll}{against}", roll=rolled.working, against=against)]


def _advance(step: Step, party: Party, flight: Flight) -> int:
    """Chase the target to where it now is, and return the hexes that are left."""
    goal = step.then.positions.get(party.target)
    if flight.at and goal:
        flight.at = hexes.towards(flight.at, goal.hexes, POD_SPEED)
        flight.distance = hexes.distance([flight.at], goal.hexes)
    else:
        flight.distance = max(0, flight.distance - POD_SPEED)
    return flight.distance


def _strike(step: Step, party: Party, flight: Flight) -> None:
    names = {"pod": _name(step, party), "target": step.roster.name(party.target)}
    about = (party.target, party.home)
    if step.sheets.shields(party.target)[flight.quadrant] > 0:
        stopped = say(
            "The {arc} shields of {target} turn {pod} away.", arc=flight.quadrant, **names
        )
        step.report("Breaching pod", _set_adrift(party, stopped), about=about).undoes = flight.step
        return

    damage = step.dice.of(party.id)(POD_IMPACT_DIE, "impact")
    hull = step.sheets.number(party.target, HIT_POINTS)
    step.sheets.write(party.target, HIT_POINTS, max(0, hull - damage))
    clock = step.now.clock(party.target)
    party.status, party.flight, party.pod_spent = "aboard", None, True
    party.combat = clock.combat
    party.next_round = flight.round + 1 if clock.combat else clock.round
    struck = say(
        "The hull of {target} is pierced by {pod}, for {damage}.",
        damage=count(damage, "Hull Point"),
        **names,
    )
    report = step.report("Breaching pod", struck, *launching.first_attack(party), about=about)
    report.undoes = flight.step
    ship = step.roster.ship(party.target)
    crossed = thresholds_crossed(ship.hull_max, ship.critical_threshold, hull, hull - damage)
    wounds.deal(step, (ship.id,), crossed, damage, [])


def _set_adrift(party: Party, cause: Text) -> Text:
    party.status, party.flight, party.leader = "adrift", None, None
    return say("{cause} Its riders are adrift, unhurt.", cause=cause)


def _steering_question(table: Table, party: Party, flight: Flight) -> Question:
    players = table.roster.players_of(party.home)
    return Question(
        plain("Pod in flight"),
        [say("A gunnery check keeps {pod} on course.", pod=_name(table, party))],
        [option("roll", "Make the check", SteerPod(party=party.id), players)],
        steering_blanks(table, party.home, flight.quadrant),
        whisper=None if players else [],
    )


def _point_defence_question(table: Table, party: Party, flight: Flight) -> Question:
    players = table.roster.players_of(party.target)
    prompt = say(
        "{target} can fire a point weapon at {pod}: DC {dc}.",
        target=table.roster.name(party.target),
        pod=_name(table, party),
        dc=POINT_DEFENCE_DC,
    )
    return Question(
        plain("Point defence"),
        [prompt],
        [
            option("fire", "Fire", ShootPod(party=party.id), players),
            option("hold", "Hold fire", ShootPod(party=party.id, hold_fire=True), players),
        ],
        [
            Blank("bonus", plain("Point bonus"), value=_point_bonus(table, party, flight)),
            Blank("d20", plain("d20"), "die"),
        ],
        whisper=None if players else [],
    )


def _in_flight(step: Step, id: str) -> tuple[Party, Flight]:
    party = step.party(id)
    if party.flight is None:
        raise RefusedError("That pod is no longer in flight.")
    return party, party.flight


def _point_weapon(table: Table, party: Party, flight: Flight) -> Weapon | None:
    weapons = table.roster.ship(party.target).weapons
    facing = (weapon for weapon in weapons if weapon.point and flight.quadrant in weapon.arcs)
    return max(facing, key=lambda weapon: weapon.point_bonus or 0, default=None)


def _point_bonus(table: Table, party: Party, flight: Flight) -> int | None:
    weapon = _point_weapon(table, party, flight)
    return weapon.point_bonus if weapon else None


def _gunnery(table: Table, ship: str) -> int | None:
    """The bonus of the ship's best gunner."""
    if ship not in table.roster.ships:
        return None
    gunners = [
        o.gunnery for o in table.roster.officers(ship) if o.id in table.roster.ships[ship].gunners
    ]
    return max(gunners, default=table.roster.ship(ship).npc_gunnery)


def _name(table: Table, party: Party) -> Text:
    return say("the pod of {party}", party=table.label(party))
