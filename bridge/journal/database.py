"""Opening the journal, without harming one that is damaged or from a newer release."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bridge.journal.schema import JOURNAL_FORMAT, SCHEMA
from bridge.problems import ProblemError

JOURNAL_FILE = "journal.sqlite3"
# As private as 0o700, since writing is no use without searching. Windows ignores every mode but
# 0o700, and with that one a folder made by "Run as administrator" shuts its own user out.
_PRIVATE = 0o720


@contextmanager
def open_journal(folder: Path, *, create: bool = True) -> Iterator[sqlite3.Connection]:
    path = folder / JOURNAL_FILE
    if not create and not path.exists():
        raise ProblemError(f"{path}: there is no journal yet. The bridge makes one when it starts.")
    try:
        folder.mkdir(mode=_PRIVATE, parents=True, exist_ok=True)
        with closing(sqlite3.connect(path)) as database:
            _prepare(database, path)
            yield database
    except sqlite3.Error as error:
        raise ProblemError(f"{path}: {explain(error)}") from error


@contextmanager
def sole_bridge(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every platform, and dies with the process that holds it."""
    folder.mkdir(mode=_PRIVATE, parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            lock = stack.enter_context(closing(sqlite3.connect(folder / "bridge.lock", timeout=0)))
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            cause = "another bridge is already using this folder." if busy else explain(error)
            raise ProblemError(f"{folder}: {cause}") from error
        yield


def explain(error: sqlite3.Error) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_FULL:
        return "the disk is full. Nothing is lost: free some space, and play carries on."
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return (
            "the journal is damaged, and has been left as it is. Put a backup in its place, or "
            "move it away to start a new one. The ships' sheets are not affected."
        )
    return f"the journal cannot be used ({error}). Check the disk's space and its permissions."


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    (found,) = database.execute("PRAGMA user_version").fetchone()
    if found > JOURNAL_FORMAT:
        raise ProblemError(
            f"{path}: this journal is in format {found}, and this bridge reads format "
            f"{JOURNAL_FORMAT}. It has been left as it is. Update the bridge."
        )
    if found == 0 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise ProblemError(f"{path}: this is some other database. Move it away.")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the drive's cache
    database.execute("PRAGMA cache_size = -256")  # KiB: steps are appended, and seldom read back
    if found == 0:
        database.executescript(SCHEMA)
