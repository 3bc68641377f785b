"""What a party can do besides attack: combine, roll its die, retreat or surrender."""

from collections.abc import Iterator

from bridge.protocol.commands import Combine, Recount, RollDie, TakeShip, Withdraw
from bridge.table import anchors, forces
from bridge.table.errors import RefusedError
from bridge.table.fight import Party
from bridge.table.questions import Question, option
from bridge.table.step import Step, Table
from bridge.table.text import Text, gm_only, plain, say


def combine(step: Step, command: Combine) -> None:
    parties = [step.fighting_party(id) for id in dict.fromkeys(command.parties)]
    if len(parties) < 2 or len({party.target for party in parties}) > 1:
        raise RefusedError("It takes two or more parties aboard the same ship.")
    if len({party.kind == "pathogen" for party in parties}) > 1:
        raise RefusedError("A pathogen cannot combine with people.")
    if any(party.on_grid for party in parties):
        raise RefusedError("Bring the tactical encounter's result back first.")
    notes = []
    if any(party.d20 for party in parties):
        notes.append(step.advise("Parties combine or split before their die is rolled."))
    group = None if command.apart else step.new_id("g")
    for party in parties:
        party.group, party.lost_allies, party.d20 = group, 0, None
    template = "{force} now fight apart." if command.apart else "{force} now fight as one."
    homes = tuple(party.home for party in parties)
    step.report(
        "Boarding parties", say(template, force=forces.label(step, parties)), *notes, about=homes
    )


def roll_die(step: Step, command: RollDie) -> None:
    force = forces.force_of(step, step.fighting_party(command.party))
    notes = []
    if any(party.d20 for party in force):
        notes.append(step.advise("The die for that attack has already been rolled."))
    d20 = command.d20 or step.dice.of(force[0].id)(20, "attack")
    for party in force:
        party.d20 = d20
    rolled = say(
        "{who} {how} {d20} for the next attack of {force}.",
        who=step.sender.name,
        how="rolls a physical die:" if command.d20 else "rolls",
        d20=d20,
        force=forces.label(step, force),
    )
    step.report("Boarding die", rolled, *notes, about=(force[0].home,)).d20 = d20


def can_retreat(table: Table, party: Party) -> bool:
    """The book has no retreat, so it takes a tether between adjacent ships."""
    ships = party.home, party.target
    tethered = anchors.find(table, *ships) or anchors.find(table, *reversed(ships))
    return bool(tethered) and table.now.may_be_adjacent(*ships)


def withdraw(step: Step, command: Withdraw) -> None:
    stranded = step.party(command.party).status in ("adrift", "surrendered")
    party = (
        step.party(command.party)
        if stranded and step.sender.gm
        else step.fighting_party(command.party)
    )
    if not all(step.sender_owns(one.id) for one in step.officers_in(party) if one.is_pc):
        raise RefusedError("Another player's character is in that party, so ask the GM.")
    names = {"party": step.label(party), "target": step.roster.name(party.target)}
    notes: list[Text] = []
    if command.how == "surrender":
        party.status = "surrendered"
        line = say("{party} surrenders to the crew of {target}.", **names)
    else:
        step.roster.ship(party.home)
        if not stranded and not can_retreat(step, party):
            notes.append(step.advise("A retreat needs a tether between adjacent ships."))
        party.status = "returned"
        line = say(
            "{party} is back aboard its own ship."
            if stranded
            else "{party} pulls back from {target}.",
            **names,
        )
    party.leader, party.group, party.on_grid = None, None, False
    step.report(command.how.capitalize(), line, *notes, about=(party.target, party.home))


def recount(step: Step, command: Recount) -> None:
    if command.party:
        party = step.party(command.party)
        able = party.able if command.able is None else command.able
        if able > party.original:
            raise RefusedError(f"That party set out with {party.original}. Send another for more.")
        party.able = able
        party.tier = party.tier if command.tier is None else command.tier
        party.training = party.training if command.training is None else command.training
        grade = f"tier {party.tier}, training {party.training:+}"
        name = say("{party} ({grade})", party=step.label(party), grade=grade)
    else:
        ship = step.roster.ship(command.ship)
        present = step.able(ship.id) + step.fight.state_of(ship.id).fallen
        able = step.able(ship.id) if command.able is None else command.able
        if able > present:
            raise RefusedError(f"Only {present} are aboard. Raise the complement for more.")
        state = step.enlist(ship.id)
        state.fallen, state.undefended = present - able, None
        name = step.roster.name(ship.id)
    line = say("{name} has {able} fit to fight.", name=name, able=able)
    step.report("Head count", gm_only(line), about=())


def take_ship(step: Step, command: TakeShip) -> None:
    ship = step.roster.ship(command.ship).id
    step.enlist(ship).undefended = "fight_on" if command.fight_on else "taken"
    template = "The boarders keep wrecking {ship}." if command.fight_on else "{ship} is taken."
    homes = [party.home for party in forces.fighting(step) if party.target == ship]
    step.report(
        "No defenders left", say(template, ship=step.roster.name(ship)), about=(ship, *homes)
    )


def questions(table: Table) -> Iterator[tuple[str, Question]]:
    for ship in dict.fromkeys(party.target for party in forces.fighting(table)):
        state = table.fight.state_of(ship)
        if forces.is_undefended(table, ship) and not state.undefended and not state.closing:
            yield (
                f"undefended {ship}",
                Question(
                    plain("No defenders left"),
                    [say("Nobody aboard {ship} can fight on.", ship=table.roster.name(ship))],
                    [
                        option("take", "The boarders take the ship", TakeShip(ship=ship)),
                        option("on", "Keep rolling attacks", TakeShip(ship=ship, fight_on=True)),
                    ],
                    whisper=[],
                ),
            )
