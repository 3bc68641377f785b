"""The journal of a running bridge: keeping its one file whole, and noticing if it is taken away."""

import asyncio
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Self

from bridge.journal import wal
from bridge.journal.database import JOURNAL_FILE, LOCK_FILE, explaining, open_journal, sole_bridge

TICK_SECONDS = 0.25
_MOST_TICKS_BEHIND = 20  # so that play without a pause cannot grow the `-wal` for ever


class JournalLostError(Exception):
    """The files that the bridge has open are no longer the ones in its data folder."""


class LiveJournal:
    def __init__(self, folder: Path, announce: Callable[[str], None]) -> None:
        self._path, self._announce = folder / JOURNAL_FILE, announce
        self._loss: str | None = None

    def __enter__(self) -> Self:
        path = self._path
        with ExitStack() as stack, explaining(path):
            stack.enter_context(sole_bridge(path.parent))
            if stale := wal.set_aside_if_stale(path):
                self._announce(f"Set aside {stale}, which was left by another copy of the journal.")
            # On POSIX, closing any handle to a file drops all of this process's locks on it.
            closed_last = stack.enter_context(ExitStack())
            self.database = stack.enter_context(open_journal(path.parent, locked=True))
            self._file = closed_last.enter_context(path.open("rb", buffering=0))
            self._mark = wal.mark_of(self.database)
            # The second puts a new mark in the file itself, so no earlier copy can pass for it.
            self._checkpoint()
            self._checkpoint()
            files = path, wal.wal_of(path), wal.shm_of(path), path.with_name(LOCK_FILE)
            self._files = {file: file.stat() for file in files}
            # `_let_go` needs a read-only connection that has taken its lock, as a first read does.
            wal.mark_of(stack.enter_context(closing(wal.read_only(path))))
            self._open = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        with suppress(JournalLostError), self.in_place(), suppress(sqlite3.Error):
            # Closing does this too, but only if no other program has the journal open.
            self._checkpoint()
        self._open.close()

    @contextmanager
    def in_place(self) -> Iterator[None]:
        """Raises `JournalLostError` unless the journal is there both before and after the block."""
        self._check()
        try:
            yield
        finally:
            self._check()

    async def keep_whole(self) -> None:
        """Copies new steps from the `-wal` into the journal's own file at each pause in play."""
        saved = seen = (-1, -1)
        ticks_behind = 0
        while self._loss is None:
            await asyncio.sleep(TICK_SECONDS)
            # A checkpoint that fails loses nothing, and is tried again at the next tick.
            with suppress(JournalLostError, sqlite3.Error), self.in_place():
                before, seen = seen, self._writes()
                ticks_behind = 0 if seen == saved else ticks_behind + 1
                due = seen == before or ticks_behind >= _MOST_TICKS_BEHIND
                if ticks_behind and due and self._checkpoint():
                    saved, ticks_behind = seen, 0

    def _writes(self) -> tuple[int, int]:
        """Changes with each write, by this connection or by another such as `pairings`."""
        (by_others,) = self.database.execute("PRAGMA data_version").fetchone()
        return self.database.total_changes, by_others

    def _checkpoint(self) -> bool:
        """False if a reader, such as `backup`, is in the way. It never waits for one."""
        busy, written, copied = self.database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        if busy or copied < written:
            return False
        self._mark = wal.advance_mark(self.database)
        return True

    def _check(self) -> None:
        if self._loss is None and (file := self._changed_file()):
            self._loss = (
                f"{file} was deleted, moved or replaced while the bridge was running. Stop the "
                "bridge, put the journal back if you have it, and start the bridge again."
            )
            self._announce(f"The bridge cannot save: {self._loss}")
            self._let_go()
        if self._loss:
            raise JournalLostError(self._loss)

    def _changed_file(self) -> Path | None:
        for file, opened in self._files.items():
            try:
                if not os.path.samestat(opened, file.stat()):
                    return file
            except OSError:
                return file
        return self._path if self._is_overwritten() else None

    def _is_overwritten(self) -> bool:
        return not wal.belongs(self._mark, wal.mark_in(self._file))

    def _let_go(self) -> None:
        """Closes the journal without writing to whatever has taken its place."""
        if not self._is_overwritten():
            with suppress(sqlite3.Error):
                self.database.execute("PRAGMA wal_checkpoint(PASSIVE)")
        # The last connection to close writes the `-wal` into the file, unless it is read-only.
        self.database.close()
        self._open.close()
