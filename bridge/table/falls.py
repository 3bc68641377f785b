"""Which named characters are among the casualties (SOM 40). A PC never falls unasked."""

from collections.abc import Iterator
from dataclasses import dataclass

from bridge.protocol.commands import Fall
from bridge.table.fight import Fate, Party
from bridge.table.questions import Option, Question, option
from bridge.table.sheets import HIT_POINTS, RESOLVE
from bridge.table.step import Step, Table
from bridge.table.text import count, plain, say
from rules.casualties import stabilizing_cost, temporary_resolve
from rules.ships import Officer


@dataclass(frozen=True, slots=True)
class _Toll:
    """A group that has lost more than its ordinary crew can account for."""

    ship: str
    party: Party | None
    owed: int
    next_in_line: list[Officer]


def settle(step: Step) -> None:
    """NPC officers fall before PCs, and need no asking."""
    while toll := next((t for t in _tolls(step) if not t.next_in_line[0].is_pc), None):
        party = toll.party.id if toll.party else None
        fall(
            step, Fall(officer=toll.next_in_line[0].id, ship=toll.ship, party=party, fate="fallen")
        )


def fall(step: Step, command: Fall) -> None:
    officer = step.roster.officer(command.officer)
    fate = step.fight.fates[officer.id] = Fate(command.ship, command.party, command.fate)
    for party in step.fight.parties.values():
        if party.leader and party.leader.officer == officer.id:
            party.leader = None

    if command.fate == "defiant":
        cost, resolve = _cost(step, officer, command.temporary_resolve)
        step.sheets.write(officer.id, HIT_POINTS, 0)
        if cost > resolve:
            fate.fate = "dead"
            news = "fights to the last and, without the Resolve to stabilize, dies"
        else:
            step.sheets.write(officer.id, RESOLVE, resolve - cost)
            spent = count(cost, "Resolve Point")
            news = f"fights to the last, drops to 0 Hit Points and spends {spent} to stabilize"
    else:
        news = (
            "yields and is taken captive" if command.fate == "captured" else "is out of the fight"
        )
    line = say("{name} {news}.", name=officer.name, news=news)
    step.report("An officer falls", line, about=(command.ship,))


def questions(table: Table) -> Iterator[tuple[str, Question]]:
    for toll in _tolls(table):
        prompt = (
            f"The fighting claims {count(toll.owed, 'officer')}. Whoever yields is captured. "
            "Whoever fights on drops to 0 Hit Points, and spends Resolve to stabilize."
        )
        group = toll.party.id if toll.party else toll.ship
        fallen = sum(fate.ship == toll.ship for fate in table.fight.fates.values())
        yield (
            f"fall {group} {fallen}",
            Question(
                plain("Yield, or fight to the last?"),
                [plain(prompt)],
                [
                    way
                    for officer in toll.next_in_line
                    for way in _ways_to_fall(table, toll, officer)
                ],
                whisper=table.roster.audience(toll.ship),
            ),
        )


def anyone_waiting(table: Table, ships: set[str]) -> bool:
    return any(toll.ship in ships for toll in _tolls(table))


def _tolls(table: Table) -> Iterator[_Toll]:
    fight, ships = table.fight, table.roster.ships
    for ship, state in fight.ships.items():
        if state.fallen and ship in ships and ships[ship].crew:
            present = table.officers_aboard(ship)
            yield from _toll(table, ship, None, present, table.able(ship), state.fallen)
    for party in fight.parties.values():
        if party.officers and party.able < party.original:
            fallen = party.original - party.able
            yield from _toll(table, party.home, party, table.officers_in(party), party.able, fallen)


def _toll(
    table: Table, ship: str, party: Party | None, present: list[Officer], able: int, fallen: int
) -> Iterator[_Toll]:
    group = ship, party.id if party else None
    named = sum((fate.ship, fate.party) == group for fate in table.fight.fates.values())
    owed = min(len(present) - able, fallen - named)
    if owed <= 0:
        return
    leader = party.leader.officer if party and party.leader else None

    def rank(officer: Officer) -> tuple[bool, bool]:
        return officer.is_pc, officer.id == leader

    first = min(map(rank, present))
    yield _Toll(ship, party, owed, [officer for officer in present if rank(officer) == first])


def _ways_to_fall(table: Table, toll: _Toll, officer: Officer) -> Iterator[Option]:
    players = table.roster.owners_of([officer.id])
    party = toll.party.id if toll.party else None
    row = f"{officer.name} ({table.sheets.number(officer.id, RESOLVE)} RP)"
    base = Fall(officer=officer.id, ship=toll.ship, party=party, fate="captured")
    yield option(f"{officer.id} captured", "Yield", base, players, row)

    # Nothing records whether this combat's temporary Resolve is spent, so both are offered.
    for temporary in dict.fromkeys((0, temporary_resolve(officer.level))):
        cost, resolve = _cost(table, officer, temporary)
        price = f"{cost} RP" + (f" + {temporary} temporary" if temporary else "")
        label = f"Fight on, and DIE ({price} needed)" if cost > resolve else f"Fight on: {price}"
        defiant = base.model_copy(update={"fate": "defiant", "temporary_resolve": temporary})
        yield option(f"{officer.id} defiant {temporary}", label, defiant, players, row)
    if table.fight.state_of(toll.party.target if toll.party else toll.ship).fought_on_grid:
        fallen = base.model_copy(update={"fate": "fallen"})
        yield option(f"{officer.id} fallen", "Fell on the grid", fallen, group=row)


def _cost(table: Table, officer: Officer, temporary: int) -> tuple[int, int]:
    """What stabilizing takes from the sheet's Resolve Points, and how many it has."""
    cost = max(0, stabilizing_cost(officer.max_resolve) - temporary)
    return cost, table.sheets.number(officer.id, RESOLVE)
