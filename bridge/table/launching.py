"""Sending a party aboard."""

import math

from bridge.protocol.commands import Board, Launch
from bridge.table import anchors, officers
from bridge.table.errors import RefusedError
from bridge.table.fight import Officiant, Party
from bridge.table.step import Step
from bridge.table.text import Text, plain, say
from rules.clock import CHANGING_ROLES, ENGINEERING
from rules.entry import PATHOGEN_STRIKES, party_limit
from rules.ships import TRAINING_MODIFIERS, Training

MAX_PARTIES = 200

_ARRIVALS = {
    "placed": "{who} from {home} is aboard {target}.",
    "anchor": "{who} from {home} crosses the tether onto {target}. The shot deals no damage.",
    "ram": "{who} from {home} pours through the breach into {target}.",
    "pathogen": "{home} injects a pathogen into {target}.",
}


def board(step: Step, command: Board) -> None:
    notes: list[Text] = []
    if command.via == "anchor" and not anchors.find(step, command.ship, command.target):
        notes.append(step.advise("The tether no longer holds."))
    if command.via == "ram":
        notes += officers.take_open_action(step, command.ship, command.officer, "direct boarders")
    party = muster_for(step, command, notes)

    clock = step.clock(command.target)
    # A party that the GM places is already aboard, so it still makes this Engineering phase.
    in_time = clock.phase <= (ENGINEERING if command.via == "placed" else CHANGING_ROLES)
    party.next_round = clock.round if in_time or not clock.combat else clock.round + 1

    arrival = say(
        _ARRIVALS[command.via],
        who=step.roster.secret(party.home, f"A party of {party.able:,}", "A boarding party"),
        home=step.roster.name(party.home),
        target=step.roster.name(party.target),
    )
    step.report("Boarders", arrival, *first_attack(party), *notes, about=(party.target, party.home))


def muster_for(step: Step, command: Board, notes: list[Text]) -> Party:
    if command.via != "pathogen":
        return muster(step, command, party_limit(step.roster.ship(command.ship).complement), notes)
    party = _enrol(step, command, PATHOGEN_STRIKES, "none")
    party.kind = "pathogen"
    return party


def muster(step: Step, command: Launch, limit: int, notes: list[Text]) -> Party:
    """Draw a party from the ship's crew, adding to `notes` what its card should say."""
    ship = step.roster.ship(command.ship)
    going = list(dict.fromkeys([*command.officers, *filter(None, [command.leader])]))
    aboard = {officer.id: officer for officer in step.officers_aboard(ship.id)}
    for id in going:
        if id not in aboard:
            raise RefusedError("Only officers who are aboard and fit to fight can go.")
        if aboard[id].is_pc and not step.sender_owns(id):
            raise RefusedError(
                f"Only the GM or their own player can send {aboard[id].name}. Ask the GM to send "
                "a mixed party."
            )

    able = step.able(ship.id)
    available = min(able, max(0, able - len(aboard)) + len(going))
    size = max(len(going), min(limit, available) if command.size is None else command.size)
    if able == 0:
        raise RefusedError("That ship has no crew to send. The GM can enter a complement for it.")
    if size > able:
        raise RefusedError(f"That is more than the {able} aboard and fit to fight.")
    if size > available or (size == 0 and aboard):
        raise RefusedError("Tick the officers who go: there is not enough other crew.")
    if size == 0:
        raise RefusedError("A boarding party needs at least one member.")
    if size > limit:
        notes.append(step.advise(f"The limit for this party is {limit}."))
    if able - size < ship.minimum_crew:
        short = f"That leaves {able - size} aboard, under the minimum crew of {ship.minimum_crew}."
        notes.append(step.roster.secret(ship.id, short))

    party = _enrol(step, command, size, ship.training)
    party.officers = going
    if command.leader:
        bonus = aboard[command.leader].key_modifier
        if bonus is None:
            raise RefusedError(
                "That officer's sheet has no key ability. Use Lead once they have gone."
            )
        notes.insert(0, appoint(step, party, Officiant(max(0, bonus), command.leader)))
    return party


def muster_robots(step: Step, command: Launch, size: int, training: Training) -> Party:
    party = _enrol(step, command, size, training)
    party.kind = "robots"
    return party


def appoint(step: Step, party: Party, leader: Officiant) -> Text:
    """An open action is taken once a round, so a ship's other leader stands down."""
    for other in step.fight.parties.values():
        if other.home == party.home and other.leader:
            if step.roster.is_pc(other.leader.officer) and not step.sender_owns(
                other.leader.officer
            ):
                raise RefusedError("Another player's character leads. They must stand down first.")
            other.leader = None
    party.leader = leader
    return say(
        "{name} leads {party}{bonus}.",
        name=officers.name_of(step, party.home, leader.officer),
        party=step.label(party),
        bonus=step.roster.secret(party.home, f", adding +{leader.bonus} to its attacks", ""),
    )


def first_attack(party: Party) -> list[Text]:
    if party.combat is None:
        return []
    return [plain(f"First attack: the Engineering phase of round {party.next_round}.")]


def _enrol(step: Step, command: Launch, size: int, training: Training) -> Party:
    home, target = step.roster.ship(command.ship), step.roster.ship(command.target)
    parties = step.fight.parties
    if not step.rulings.boarding:
        raise RefusedError("Boarding is turned off in the module's settings.")
    if home.id == target.id:
        raise RefusedError("A ship cannot board itself. Target another ship.")
    if command.id in parties:
        raise RefusedError(f"There is already a party called {command.id}.")
    if len(parties) >= MAX_PARTIES:
        raise RefusedError(f"A fight can hold {MAX_PARTIES} parties. End this boarding first.")
    party = Party(
        id=command.id or step.new_id("p"),
        number=1 + max((p.number for p in parties.values() if p.home == home.id), default=0),
        home=home.id,
        target=target.id,
        kind="crew",
        tier=math.floor(home.tier),
        training=TRAINING_MODIFIERS[training],
        original=size,
        able=size,
        combat=step.clock(target.id).combat,
    )
    parties[party.id] = party
    step.enlist(home.id)
    step.enlist(target.id)
    return party
