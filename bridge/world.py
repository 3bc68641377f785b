"""One world's fight, one event at a time: read the table, run the rules, commit, then answer."""

from itertools import chain, islice
from random import Random

from bridge import outcomes
from bridge.intake import command_of
from bridge.journal.histories import Entry, History, fight_codec
from bridge.protocol.changes import Change, ClearMarks
from bridge.protocol.commands import Command
from bridge.protocol.messages import Ack, Batch, Event, Moment, Snapshot, Stamp, User, View
from bridge.protocol.rolls import Nudge
from bridge.sfrpg.reader import update_roster
from bridge.table import engine
from bridge.table.dice import Dice
from bridge.table.errors import RefusedError
from bridge.table.fight import Fight
from bridge.table.history import Record
from bridge.table.reports import Report
from bridge.table.roster import Roster
from bridge.table.sheets import Sheets
from bridge.table.step import Step
from bridge.table.timeline import Timeline
from bridge.views import panel
from bridge.views.cards import Cards
from bridge.waves import in_waves

EMPTY_BATCH = '{"type":"batch","step":null,"waves":[]}'
_STEPS_WATCHED = 200


class World:
    """Lives as long as one tab's lease. The journal holds all that must outlast it."""

    def __init__(self, thread: History, seed: int | None = None) -> None:
        self.thread = thread
        self._seed, self._random = seed, Random()
        self._step = thread.last_step()
        self._stored = thread.fight_at(self._step) or "{}"
        self.fight = self._committed_fight()
        self.roster = Roster()
        self._cards = Cards(thread.card_salt)
        self.pending = thread.pending()

    @property
    def stamp(self) -> Stamp:
        return Stamp(thread=self.thread.id, step=self._step - (self.pending is not None))

    def watched(self) -> list[str]:
        """The actors of the fight, and those that a recent card's Undo would write to."""
        recent = islice(self.thread.records_backwards(), _STEPS_WATCHED)
        written = {write.actor for *_, record in recent for write in record.writes}
        officers = {id for party in self.fight.parties.values() for id in party.officers}
        return sorted(self.fight.mentioned_ships() | officers | written)

    def handle(self, event: Event) -> str:
        """Returns the batch to send, which is on disk by then."""
        update_roster(self.roster, event.snapshot.documents)
        if self.pending is not None:
            raise RefusedError("The last changes have not been acknowledged yet.")
        if self.thread.has_seen(event.id):
            return EMPTY_BATCH
        command = command_of(event.command, event.sender)
        step = self._begin(self.fight, command, event.sender, event.snapshot, event.at)
        before = outcomes.Before(self.fight)
        try:
            engine.run(step)
            changes = outcomes.changes(step, before, self._cards)
            stored = fight_codec().dump_json(self.fight).decode()
            if isinstance(command, Nudge) and not changes and stored == self._stored:
                return EMPTY_BATCH
            record = step.record()
            record.names = outcomes.names_in(changes, self.roster)
            return self._commit(event.id, event.sender.name, record, changes, stored, step.rewound)
        except BaseException:
            self.fight = self._committed_fight()
            raise

    def acknowledge(self, ack: Ack) -> str:
        """Any result frees the queue. What did not land is reported in a step of its own."""
        if self.pending is None or ack.step != self._step:
            return EMPTY_BATCH
        if set(ack.results) - {"applied"}:
            *_, record = next(self.thread.records_backwards())
            # A chat log that takes no cards must not be told so for ever.
            if not record.reports_trouble:
                waves = Batch.model_validate_json(self.pending).waves
                report = outcomes.trouble(record.names, list(chain(*waves)), ack.results)
                return self._note([report], list(self._cards.of_reports(self._step + 1, [report])))
        self.settle_pending()
        return EMPTY_BATCH

    def settle_pending(self) -> None:
        self.thread.acknowledge()
        self.pending = None

    def start_afresh(self) -> None:
        self._note([], [ClearMarks()])

    def panel(self, view: View) -> str:
        update_roster(self.roster, view.snapshot.documents)
        table = self._begin(self.fight, Nudge(), view.sender, view.snapshot)
        # A preview really runs its command, so it gets a copy of the fight to spoil.
        trial = None
        if view.preview:
            command = command_of(view.preview, view.sender)
            trial = self._begin(self._committed_fight(), command, view.sender, view.snapshot)
        return panel.render(table, view.ship, view.target, trial)

    def _begin(
        self,
        fight: Fight,
        command: Command,
        sender: User,
        snapshot: Snapshot,
        at: Moment | None = None,
    ) -> Step:
        number = self._step + 1
        if self._seed is not None:
            self._random.seed(f"{self._seed} {number}")
        now = Timeline(snapshot.now, fight, self.roster)
        return Step(
            fight=fight,
            roster=self.roster,
            sheets=Sheets(self.roster),
            rulings=snapshot.rulings,
            now=now,
            sender=sender,
            number=number,
            command=command,
            then=Timeline(at, fight, self.roster) if at else now,
            dice=Dice(self._random),
            history=self.thread.since,
        )

    def _note(self, trouble: list[Report], changes: list[Change]) -> str:
        """A step of the bridge's own, which no event asked for."""
        record = Record(Nudge(), {}, trouble, [], [], reports_trouble=bool(trouble))
        return self._commit(None, "", record, changes, self._stored)

    def _commit(
        self,
        event: str | None,
        sender: str,
        record: Record,
        changes: list[Change],
        stored: str,
        rewound: Fight | None = None,
    ) -> str:
        number = self._step + 1
        batch = Batch(step=number, waves=in_waves(changes)).model_dump_json()
        self.thread.commit(Entry(number, event, sender, record, stored, batch, rewound))
        self._step, self._stored, self.pending = number, stored, batch
        return batch

    def _committed_fight(self) -> Fight:
        return fight_codec().validate_json(self._stored)
