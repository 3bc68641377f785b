"""Lead, Subdue, reloading, and weakening a pathogen (SOM 40-41)."""

from bridge.protocol.commands import Lead, Reload, Subdue, Weaken
from bridge.protocol.rolls import OpenAction
from bridge.table import forces, launching, officers
from bridge.table.checks import roll_check
from bridge.table.errors import RefusedError
from bridge.table.fight import Officiant, Party
from bridge.table.questions import Blank, Option, Question, option
from bridge.table.step import Step
from bridge.table.text import Text, plain, say
from rules.entry import PATHOGEN_PENALTY, weaken_dc
from rules.ships import Officer


def lead(step: Step, command: Lead) -> None:
    party = step.party(command.party)
    if command.stand_down:
        officers.check_ownership(step, party.home, party.leader.officer if party.leader else None)
        party.leader = None
        unled = say("{party} has no leader now.", party=step.label(party))
        step.report("Lead", unled, about=(party.home,))
        return
    if not _can_be_led(party):
        raise RefusedError("That is a pathogen, or is out of the fight, so nobody can lead it.")
    officers.check_ownership(step, party.home, command.officer)
    notes = []
    if command.officer and all(command.officer != one.id for one in step.officers_in(party)):
        notes.append(step.advise("A leader must have gone with the party."))
    bonus = officers.key_modifier(step, command.officer, command.bonus)
    led = launching.appoint(step, party, Officiant(bonus, command.officer))
    step.report("Lead", led, *notes, about=(party.home,))


def subdue(step: Step, command: Subdue) -> None:
    ship = step.roster.ship(command.ship).id
    party = step.fighting_party(command.party) if command.party else None
    if not any(p.target == ship and party in (None, p) for p in forces.fighting(step)):
        raise RefusedError("There are no such boarders aboard that ship to subdue.")
    bonus = officers.key_modifier(step, command.officer, command.bonus)
    notes = officers.take_open_action(step, ship, command.officer, "subdue boarders")
    state = step.enlist(ship)
    state.subduer, state.subdued_party = Officiant(bonus, command.officer), command.party
    rally = say(
        "{name} rallies the crew of {ship}: {bonus} BR against {whom}.",
        name=officers.name_of(step, ship, command.officer),
        ship=step.roster.name(ship),
        bonus=f"+{bonus if party else bonus // 2}",
        whom=step.label(party) if party else "every party",
    )
    step.report("Subdue", rally, *notes, about=(ship,))


def reload(step: Step, command: Reload) -> None:
    ship = step.roster.ship(command.ship).id
    state = step.fight.state_of(ship)
    if state.spent_weapons == 0:
        raise RefusedError("That ship has no antipersonnel weapon to reload.")
    notes = officers.take_open_action(step, ship, command.officer, "reload")
    state.spent_weapons -= 1
    reloaded = say(
        "{name} reloads an antipersonnel weapon on {ship}.",
        name=officers.name_of(step, ship, command.officer),
        ship=step.roster.name(ship),
    )
    step.report("Reload", reloaded, *notes, about=(ship,))


def weaken(step: Step, command: Weaken) -> None:
    ship = step.roster.ship(command.ship).id
    pathogens = [p for p in forces.fighting(step) if p.target == ship and p.kind == "pathogen"]
    if not pathogens:
        raise RefusedError("There is no pathogen aboard that ship.")
    notes = officers.take_open_action(step, ship, command.officer, "weaken a pathogen")
    skill = step.roster.officer(command.officer).life_science if command.officer else None
    rolled = roll_check(step, ship, command, "Life Science", skill)
    strongest = max(pathogens, key=lambda pathogen: pathogen.tier)
    dc = weaken_dc(strongest.tier)
    name = officers.name_of(step, ship, command.officer)
    if rolled.total >= dc:
        for pathogen in pathogens:
            pathogen.weakened_until = step.clock(ship).end_of("next_round")
        line = say(
            "{name} turns the environmental controls on the pathogen: {penalty} to its next "
            "attack, through next round.",
            name=name,
            penalty=PATHOGEN_PENALTY,
        )
    else:
        line = say("{name} fails to weaken the pathogen.", name=name)
    report = step.report("Weaken pathogen", line, *notes, about=(ship,))
    report.d20 = rolled.d20
    against = step.roster.secret(strongest.home, f", against DC {dc}", "")
    report.working = [say("{roll}{against}", roll=rolled.working, against=against)]


def offer(step: Step, command: OpenAction) -> None:
    """Turn one of sfrpg's two buttons into a card with each way to take that action."""
    ship = step.roster.ship(command.ship).id
    leading = command.action == "lead_boarding_party"
    options = _ways_to_lead(step, ship) if leading else _ways_to_subdue(step, ship)
    if not options:
        raise RefusedError(
            "None of your characters is with a boarding party. Send one from the boarding panel."
            if leading
            else "There are no boarders aboard for one of your characters to subdue."
        )
    players = [] if step.sender.gm else [step.sender.id]
    typed = any(choice.command and "bonus" not in choice.command for choice in options)
    step.ask(
        Question(
            plain("Lead Boarding Party" if leading else "Subdue Boarding Party"),
            [plain("Who leads, and which party?" if leading else "Who rallies the crew?")],
            [*options, option("no", "Never mind", None, players)],
            [Blank("bonus", plain("Key ability modifier"))] if typed else [],
            whisper=players,
            ships=[ship],
            ends=step.clock(ship).end_of("round"),
        ),
        id=f"open {command.action} {ship} {step.sender.id}",
    )


def _can_be_led(party: Party) -> bool:
    return party.kind != "pathogen" and (party.fighting or party.flight is not None)


def _ways_to_lead(step: Step, ship: str) -> list[Option]:
    return [
        _way(step, officer, step.label(party), Lead(party=party.id), 1)
        for party in step.fight.parties.values()
        if party.home == ship and _can_be_led(party)
        for officer in _candidates(step, ship, step.officers_in(party))
    ]


def _ways_to_subdue(step: Step, ship: str) -> list[Option]:
    boarding = [force for force in forces.forces(forces.fighting(step)) if force[0].target == ship]
    ways = []
    for officer in _candidates(step, ship, step.officers_aboard(ship)):
        for force in boarding:
            one = Subdue(ship=ship, party=force[0].id)
            ways.append(
                _way(step, officer, say("Against {it}", it=forces.label(step, force)), one, 1)
            )
        if len(boarding) > 1:
            ways.append(_way(step, officer, plain("Against all"), Subdue(ship=ship), 2))
    return ways


def _candidates(step: Step, ship: str, present: list[Officer]) -> list[Officer | None]:
    """None stands for an NPC crew's nameless officer."""
    if not step.roster.officers(ship):
        return [None]
    return [officer for officer in present if step.sender_owns(officer.id)]


def _way(
    step: Step, officer: Officer | None, what: Text, command: Lead | Subdue, divisor: int
) -> Option:
    players = [] if step.sender.gm else [step.sender.id]
    id = f"{officer and officer.id} {command.party}"
    if officer is None:
        return option(id, what, command, players)
    known = officer.key_modifier
    bonus = "" if known is None else f" (+{max(0, known) // divisor})"
    filled = command.model_copy(update={"officer": officer.id, "bonus": known})
    return option(id, say("{what}{bonus}", what=what, bonus=bonus), filled, players, officer.name)
