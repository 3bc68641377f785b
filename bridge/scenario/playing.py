"""Acts a scenario out as a GM would, against a bridge with a journal of its own."""

import sqlite3
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from websockets.asyncio.client import connect

from bridge.journal.histories import History, fight_codec
from bridge.problems import ProblemError
from bridge.protocol.base import Model
from bridge.protocol.commands import Answer, Board, Combine, Order, Reload, Resolve, Subdue
from bridge.protocol.rolls import CrewCheck, Nudge
from bridge.scenario import documents
from bridge.scenario.client import COMBAT, GM, Client
from bridge.scenario.script import Round, Scenario
from bridge.server.listening import HOST, listening
from bridge.sfrpg.reader import update_roster
from bridge.table.due import due_forces
from bridge.table.errors import RefusedError
from bridge.table.fight import Fight
from bridge.table.reports import Report
from bridge.table.roster import Roster
from bridge.table.sheets import Sheets
from bridge.table.step import Table
from bridge.table.timeline import Timeline
from rules.clock import CHANGING_ROLES, DAMAGE, ENGINEERING, GUNNERY


async def play(scenario: Scenario, file: Path) -> tuple[Table, list[Report]]:
    """Returns the table as the scenario leaves it, and every report on the way."""
    actors = documents.of(scenario, file.parent)
    with TemporaryDirectory() as folder:
        async with (
            listening(Path(folder), 0, lambda news: None, scenario.seed) as bridge,
            connect(f"ws://{HOST}:{bridge.port}", proxy=None, max_size=None) as socket,
        ):
            # This journal is thrown away, so it need not survive a power cut.
            bridge.shared.database.execute("PRAGMA synchronous = OFF")
            client = Client(socket, actors, scenario.rulings)
            await client.join(bridge.shared.gate.code)
            playthrough = _Playthrough(scenario, file, client, bridge.shared.database)
            await playthrough.run()
            return playthrough.table(), playthrough.reports()


class _Playthrough:
    def __init__(
        self, scenario: Scenario, file: Path, client: Client, database: sqlite3.Connection
    ) -> None:
        self._scenario, self._file, self._client = scenario, file, client
        (self._thread,) = History.latest_first(database)

    async def run(self) -> None:
        await self._enter(1, CHANGING_ROLES)
        for place, party in enumerate(self._scenario.parties, 1):
            board = Board(
                id=party.id,
                ship=party.home,
                target=party.aboard,
                size=party.size,
                via="pathogen" if party.pathogen else "placed",
                officers=[documents.officer_id(officer) for officer in party.officers],
                leader=party.leader and documents.officer_id(party.leader),
            )
            await self._do(f"parties[{place}]", board)
        await self._combine()
        for number, round in enumerate(self._scenario.rounds, 1):
            await self._play(number, round)

    def table(self) -> Table:
        fight, roster = self._fight(), Roster()
        update_roster(roster, self._client.documents)
        now = Timeline(self._client.moment, fight, roster)
        return Table(fight, roster, Sheets(roster), self._client.rulings, now, GM)

    def reports(self) -> list[Report]:
        records = [record for _, record in self._thread.standing_backwards()]
        return [report for record in reversed(records) for report in record.reports]

    async def _combine(self) -> None:
        groups = {party.id: [party.id] for party in self._scenario.parties}
        for place, party in enumerate(self._scenario.parties, 1):
            if party.combined_with is None:
                continue
            where = f"parties[{place}].combined_with"
            if party.combined_with not in groups:
                raise ProblemError(
                    f"{self._file}: {where}: no party is called '{party.combined_with}'."
                )
            group = list(dict.fromkeys(groups[party.combined_with] + groups[party.id]))
            groups |= dict.fromkeys(group, group)
            await self._do(where, Combine(parties=group))

    async def _play(self, number: int, round: Round) -> None:
        place = f"rounds[{number}]"
        await self._enter(number, ENGINEERING)
        await self._do_each(f"{place}.before_attacks", round.before_attacks)
        # Prerequisites are not checked, so an open action with nothing to do is passed over.
        for ship in round.reload:
            if self._fight().state_of(ship).spent_weapons:
                await self._do(f"{place}.reload", Reload(ship=ship))
        for ship, bonus in round.subdue_all.items():
            if any(p.target == ship and p.fighting for p in self._fight().parties.values()):
                await self._do(f"{place}.subdue_all", Subdue(ship=ship, bonus=bonus))
        await self._attack(f"{place}.attacks", round)
        await self._do_each(f"{place}.after_attacks", round.after_attacks)
        checks = (
            CrewCheck(
                **action.model_dump(exclude={"officer"}),
                crew=action.officer and documents.officer_id(action.officer),
                always_judge=True,
            )
            for action in round.actions
        )
        await self._do_each(f"{place}.actions", checks)
        await self._enter(number, GUNNERY)
        await self._do_each(f"{place}.in_gunnery", round.in_gunnery)
        await self._enter(number, DAMAGE)

    async def _attack(self, place: str, round: Round) -> None:
        fight = self._fight()
        for attack in round.attacks:
            if attack.party not in fight.parties:
                known = ", ".join(fight.parties) or "there are none"
                raise ProblemError(
                    f"{self._file}: {place}: no party is called '{attack.party}' ({known})."
                )
        table = self.table()
        due = {
            party.id for force in due_forces(table, table.now.clock_of(COMBAT)) for party in force
        }
        if due:
            # Dice that are given for a party that can no longer attack go unused.
            orders = {
                a.party: Order(**a.model_dump(exclude={"party"}))
                for a in round.attacks
                if a.party in due
            }
            await self._do(place, Resolve(combat=COMBAT, orders=orders, first=list(orders)))

    async def _enter(self, round: int, phase: int) -> None:
        self._client.enter(round, phase)
        await self._do(f"rounds[{round}]", Nudge())

    async def _do_each(self, place: str, commands: Iterable[Model]) -> None:
        for index, command in enumerate(commands, 1):
            await self._do(f"{place}[{index}]", command)

    async def _do(self, place: str, command: Model) -> None:
        try:
            await self._client.send(command)
            while answer := self._first_open_choice():
                await self._client.send(answer)
        except RefusedError as refusal:
            raise ProblemError(f"{self._file}: {place}: {refusal}") from refusal

    def _first_open_choice(self) -> Answer | None:
        """Attacks and the grid wait for the script. Every other question takes its first option."""
        for id, question in self._fight().questions.items():
            first = question.options[0].command or {}
            if first.get("kind") not in ("resolve", "end_tactical"):
                return Answer(question=id, option=question.options[0].id)
        return None

    def _fight(self) -> Fight:
        return fight_codec().validate_json(self._thread.fight_at(self._thread.last_step()) or "{}")
