"""A thread is one world's run of steps. A restored or copied world branches into a new one."""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Self

from pydantic import TypeAdapter

from bridge.table.fight import Fight
from bridge.table.history import PastStep, Record


@cache
def fight_codec() -> TypeAdapter[Fight]:
    return TypeAdapter(Fight)


@cache
def record_codec() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


@dataclass(frozen=True, slots=True)
class Entry:
    """One step, as it is committed: all of it or none."""

    number: int
    event: str | None
    sender: str
    record: Record
    fight: str
    batch: str
    rewound: Fight | None = None


@dataclass(frozen=True, slots=True)
class History:
    database: sqlite3.Connection
    key: int
    id: str
    world: str
    title: str
    card_salt: str
    """Goes into each card's id, and is inherited by branches, which inherit the cards."""

    @classmethod
    def find(cls, database: sqlite3.Connection, id: str) -> Self | None:
        row = database.execute("SELECT * FROM threads WHERE id = ?", (id,)).fetchone()
        return cls(database, *row) if row else None

    @classmethod
    def latest_first(cls, database: sqlite3.Connection) -> list[Self]:
        newest = "SELECT time FROM steps WHERE thread = key ORDER BY number DESC LIMIT 1"
        rows = database.execute(f"SELECT * FROM threads ORDER BY ({newest}) DESC")
        return [cls(database, *row) for row in rows]

    @classmethod
    def start(cls, database: sqlite3.Connection, world: str, title: str, after: int) -> Self:
        """Numbers go on from those the world has seen, so no old Undo finds a new step."""
        earlier = [
            thread.last_step() for thread in cls.latest_first(database) if thread.world == world
        ]
        with database:
            thread = cls._insert(database, world, title, secrets.token_hex(8))
            database.execute(
                "INSERT INTO steps (thread, number, time, fight) VALUES (?, ?, ?, '{}')",
                (thread.key, max([after, *earlier]), time.time()),
            )
        return thread

    def branch(self, world: str, title: str, at_step: int) -> Self:
        with self.database:
            branch = self._insert(self.database, world, title, self.card_salt)
            self.database.execute(
                "INSERT INTO steps SELECT ?, number, event, time, sender, record, rewound, fight"
                " FROM steps WHERE thread = ? AND number <= ?",
                (branch.key, self.key, at_step),
            )
        return branch

    def last_step(self) -> int:
        query = "SELECT max(number) FROM steps WHERE thread = ?"
        return int(self.database.execute(query, (self.key,)).fetchone()[0])

    def fight_at(self, number: int) -> str | None:
        query = "SELECT fight FROM steps WHERE thread = ? AND number = ?"
        row = self.database.execute(query, (self.key, number)).fetchone()
        return str(row[0]) if row else None

    def has_seen(self, event: str) -> bool:
        query = "SELECT 1 FROM steps WHERE thread = ? AND event = ?"
        return self.database.execute(query, (self.key, event)).fetchone() is not None

    def commit(self, entry: Entry) -> None:
        record = record_codec().dump_json(entry.record).decode()
        rewound = fight_codec().dump_json(entry.rewound).decode() if entry.rewound else None
        with self.database:
            self.database.execute(
                "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    self.key,
                    entry.number,
                    entry.event,
                    time.time(),
                    entry.sender,
                    record,
                    rewound,
                    entry.fight,
                ),
            )
            self.database.execute("REPLACE INTO outbox VALUES (?, ?)", (self.key, entry.batch))

    def pending(self) -> str | None:
        """The last step's batch, until it is acknowledged."""
        query = "SELECT batch FROM outbox WHERE thread = ?"
        row = self.database.execute(query, (self.key,)).fetchone()
        return str(row[0]) if row else None

    def acknowledge(self) -> None:
        with self.database:
            self.database.execute("DELETE FROM outbox WHERE thread = ?", (self.key,))

    def since(self, number: int) -> list[PastStep]:
        rows = self.database.execute(
            "SELECT number, record, rewound, fight FROM steps"
            " WHERE thread = ? AND number >= ? ORDER BY number",
            (self.key, number - 1),
        )
        steps, previous = [], None
        for at, record, rewound, stored in rows:
            fight = fight_codec().validate_json(stored)
            if previous is not None:
                before = fight_codec().validate_json(rewound) if rewound else previous
                steps.append(PastStep(at, record_codec().validate_json(record), before, fight))
            previous = fight
        return steps

    def records_backwards(self) -> Iterator[tuple[int, float, Record]]:
        rows = self.database.execute(
            "SELECT number, time, record FROM steps"
            " WHERE thread = ? AND record IS NOT NULL ORDER BY number DESC",
            (self.key,),
        )
        for number, when, record in rows:
            yield number, when, record_codec().validate_json(record)

    def standing_backwards(self) -> Iterator[tuple[float, Record]]:
        """The story as it stands: without the undone steps, or the cards that say so."""
        undone: set[int] = set()
        for number, when, record in self.records_backwards():
            undone.update(record.undid)
            if record.undid and record.command.kind == "undo":
                del record.reports[0]
            if number not in undone:
                yield when, record

    @classmethod
    def _insert(cls, database: sqlite3.Connection, world: str, title: str, card_salt: str) -> Self:
        row = secrets.token_hex(8), world, title, card_salt
        key = database.execute("INSERT INTO threads VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
        return cls(database, key or 0, *row)
