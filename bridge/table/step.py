"""What a command works on, and where it leaves its outcomes."""

from dataclasses import dataclass, field, replace
from typing import Literal

from bridge.protocol.changes import SetSetting
from bridge.protocol.commands import Command
from bridge.protocol.messages import User
from bridge.table.dice import Dice
from bridge.table.errors import RefusedError
from bridge.table.fight import Fight, Party, ShipState
from bridge.table.history import History, PastStep, Record
from bridge.table.questions import Question
from bridge.table.reports import Report
from bridge.table.roster import Roster
from bridge.table.sheets import Sheets
from bridge.table.text import Text, plain, say
from bridge.table.timeline import Timeline
from rules.clock import Clock
from rules.rulings import Rulings
from rules.ships import Officer

_PARTY_NOUNS = {"crew": "party", "robots": "robot party", "pathogen": "pathogen"}


@dataclass(slots=True)
class Table:
    """The fight beside the sheets and the tracker: all that it takes to look, without acting."""

    fight: Fight
    roster: Roster
    sheets: Sheets
    rulings: Rulings
    now: Timeline
    sender: User

    def party(self, id: str) -> Party:
        party = self.fight.parties.get(id)
        if party is None or party.target not in self.roster.ships:
            raise RefusedError("That boarding party is no longer in the fight.")
        return party

    def fighting_party(self, id: str) -> Party:
        party = self.party(id)
        if not party.fighting:
            raise RefusedError("That boarding party is not fighting aboard a ship.")
        return party

    def label(self, party: Party) -> Text:
        return say(
            "{home} {noun} {number}",
            home=self.roster.name(party.home),
            noun=_PARTY_NOUNS[party.kind],
            number=party.number,
        )

    def able(self, ship: str) -> int:
        """Those aboard and fit to fight."""
        heads = self.roster.ship(ship).complement + self._off_the_crew_tab(ship)
        return max(0, heads - self.fight.state_of(ship).fallen - self.fight.away(ship))

    def _off_the_crew_tab(self, ship: str) -> int:
        """Officers who fell or left, and were then taken off the tab, must not be missed twice."""
        sheet, fight = self.roster.ships[ship], self.fight
        if sheet.complement_source != "crew":
            return 0
        absent = {id for id, fate in fight.fates.items() if fate.ship == ship}
        for party in fight.parties.values():
            if party.home == ship and party.status != "returned":
                absent.update(party.officers)
        return len(absent.difference(sheet.crew))

    def officers_aboard(self, ship: str) -> list[Officer]:
        return [
            officer
            for officer in self.roster.officers(ship)
            if officer.id not in self.fight.fates and not self.fight.party_of(officer.id)
        ]

    def officers_in(self, party: Party) -> list[Officer]:
        standing = (id for id in party.officers if id not in self.fight.fates)
        return [self.roster.officer(id) for id in standing if id in self.roster.characters]

    def read(self, text: Text) -> str:
        """As the sender may see it."""
        return text.shown(to_gm=self.sender.gm) or ""

    def may_see(self, whisper: list[str] | None) -> bool:
        return self.sender.gm or whisper is None or self.sender.id in whisper

    def knows(self, ship: str) -> bool:
        return self.sender.gm or self.roster.is_revealed(ship)

    def sender_runs(self, ship: str) -> bool:
        return self.sender.gm or self.sender.id in self.roster.players_of(ship)

    def sender_owns(self, officer: str | None) -> bool:
        return self.sender.gm or self.sender.id in self.roster.owners_of([officer])


@dataclass(slots=True)
class Step(Table):
    number: int
    command: Command
    """Once a question's answer has run a command, this is that command."""
    then: Timeline
    """When the command was given, which is earlier than `now` after an outage."""
    dice: Dice
    history: History
    asked_at: Clock | None = None
    undid: list[PastStep] = field(default_factory=list)
    rewound: Fight | None = None
    """After an undo, the fight that the rest of this step started from."""
    reports: list[Report] = field(default_factory=list)
    settings: list[SetSetting] = field(default_factory=list)
    starts_fight: bool = False
    _ids_made: int = 0

    def clock(self, ship: str) -> Clock:
        return self.asked_at or self.then.clock(ship)

    def enlist(self, ship: str) -> ShipState:
        """The ship's state, for writing."""
        if ship not in self.fight.ships:
            self.fight.ships[ship] = ShipState(self.clock(ship).combat)
        return self.fight.ships[ship]

    def new_id(self, prefix: str) -> str:
        self._ids_made += 1
        return f"{prefix}{self.number}-{self._ids_made}"

    def report(self, title: Text | str, *lines: Text, about: tuple[str, ...]) -> Report:
        """A card, which the players see if one of the ships that it is `about` is revealed."""
        clock = self.clock(about[0]) if about else None
        report = Report(
            plain(title) if isinstance(title, str) else title,
            list(lines),
            whisper=self.roster.audience(*about),
            undoes=self.number,
            round=clock.round if clock and clock.combat else None,
        )
        self.reports.append(report)
        return report

    def ask(self, question: Question, id: str | None = None) -> None:
        self.fight.questions[id or self.new_id("q")] = question

    def set_br_base(self, base: Literal[0, 10]) -> None:
        if base != self.rulings.br_base:
            self.settings.append(SetSetting(key="br_base", before=self.rulings.br_base, after=base))
            self.rulings = replace(self.rulings, br_base=base)

    def record(self) -> Record:
        undid = [past.number for past in self.undid]
        writes = self.sheets.writes()
        return Record(
            self.command, self.dice.rolled, self.reports, writes, undid, self.starts_fight
        )

    def advise(self, objection: str) -> Text:
        """A rule stops a player. The GM is only told, with the line that this returns."""
        if not self.sender.gm:
            raise RefusedError(f"{objection} The GM can allow it.")
        return Text(f"Allowed by the GM: {objection[0].lower()}{objection[1:]}", None)
