"""All the records of one world, and the changes made to them since they were last saved."""

from collections.abc import Iterable
from typing import TypeVar, cast

from bridge.engine.records import Record, RecordChange

R = TypeVar("R", bound=Record)

_Key = tuple[type[Record], str]


class Fight:
    """Records are frozen, so `put` and `drop` see every change, however large the fight is."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._by_kind: dict[type[Record], dict[str, Record]] = {}
        self._at_step_start: dict[_Key, Record | None] = {}
        self._at_act_start: dict[_Key, Record | None] = {}
        for record in records:
            self._set((type(record), record.id), record)

    def all(self, kind: type[R]) -> list[R]:
        """Of that class and its subclasses. Those of one class come oldest first."""
        found: list[Record] = []
        for held, records in self._by_kind.items():
            if records and issubclass(held, kind):
                found += records.values()
        return cast(list[R], found)

    def get(self, kind: type[R], id: str) -> R | None:
        records = self._by_kind.get(kind)
        return cast(R | None, records.get(id)) if records else None

    def put(self, record: R) -> R:
        self._change((type(record), record.id), record)
        return record

    def drop(self, *records: Record) -> None:
        for record in records:
            self._change((type(record), record.id), None)

    def current(self, record: R) -> R | None:
        """The record as it now is."""
        return self.get(type(record), record.id)

    def take_act(self) -> list[RecordChange]:
        changes, self._at_act_start = self._changes_since(self._at_act_start), {}
        return changes

    def abandon_act(self) -> None:
        self._go_back_to(self._at_act_start)

    def step_changes(self) -> list[RecordChange]:
        return self._changes_since(self._at_step_start)

    def commit_step(self) -> None:
        self._at_step_start, self._at_act_start = {}, {}

    def abandon_step(self) -> None:
        self._go_back_to(self._at_step_start)
        self.commit_step()

    def _change(self, key: _Key, record: Record | None) -> None:
        before = self.get(*key)
        self._at_step_start.setdefault(key, before)
        self._at_act_start.setdefault(key, before)
        self._set(key, record)

    def _changes_since(self, start: dict[_Key, Record | None]) -> list[RecordChange]:
        pairs = ((before, self.get(*key)) for key, before in start.items())
        return [RecordChange(before, after) for before, after in pairs if before != after]

    def _go_back_to(self, start: dict[_Key, Record | None]) -> None:
        for key, record in start.items():
            self._set(key, record)

    def _set(self, key: _Key, record: Record | None) -> None:
        kind, id = key
        records = self._by_kind.setdefault(kind, {})
        if record is None:
            records.pop(id, None)
            return
        known = records.get(id)
        records[id] = record
        # A record that an undo brings back returns to its old place in the order.
        if len(records) > 1 and (known is None or known.cause != record.cause):
            self._by_kind[kind] = {one.id: one for one in sorted(records.values(), key=_age)}


def _age(record: Record) -> tuple[tuple[int, int], int, str]:
    return record.cause, len(record.id), record.id
