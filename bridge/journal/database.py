"""Opening the journal, without harming one that is damaged or from a newer release."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from pathlib import Path

from bridge.journal import wal
from bridge.journal.schema import JOURNAL_FORMAT, SCHEMA
from bridge.problems import ProblemError

JOURNAL_FILE = "journal.sqlite3"
LOCK_FILE = "bridge.lock"
# As private as 0o700, since a group cannot write to a folder that it cannot search. Windows
# ignores every mode but 0o700, with which "Run as administrator" shuts the folder's own user out.
_PRIVATE = 0o720

DAMAGED = (
    "the journal is damaged, and has been left as it is. Put a backup in its place with "
    "`restore`, or move it away to start a new one. The ships' sheets are not affected."
)
EMPTY = (
    "this journal is empty. If it is a copy, its steps are still in the -wal file beside the "
    "original: run `backup` there, and `restore` here."
)


class BridgeRunningError(ProblemError):
    """A bridge holds the data folder's lock."""


@contextmanager
def open_journal(
    folder: Path, *, create: bool = True, locked: bool = False
) -> Iterator[sqlite3.Connection]:
    """`locked` says that the caller is already the folder's sole bridge."""
    path = folder / JOURNAL_FILE
    if not create and not path.exists():
        raise ProblemError(f"{path}: there is no journal yet. The bridge makes one when it starts.")
    with explaining(path):
        folder.mkdir(mode=_PRIVATE, parents=True, exist_ok=True)
        if wal.wal_of(path).exists():
            # A running bridge made this check when it started.
            with suppress(BridgeRunningError), sole_bridge(folder):
                wal.set_aside_if_stale(path)
        _upgrade(path, locked=locked)
        with closing(sqlite3.connect(path)) as database:
            _prepare(database, path, create=create)
            yield database


@contextmanager
def sole_bridge(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every platform, and dies with the process that holds it."""
    folder.mkdir(mode=_PRIVATE, parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            lock = stack.enter_context(closing(sqlite3.connect(folder / LOCK_FILE, timeout=0)))
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                message = f"{folder}: another bridge is already using this folder."
                raise BridgeRunningError(message) from error
            raise ProblemError(f"{folder}: {explain(error)}") from error
        yield


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turns SQLite's errors into messages that name the file."""
    try:
        yield
    except sqlite3.Error as error:
        raise ProblemError(f"{path}: {explain(error)}") from error


def is_damage(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def explain(error: sqlite3.Error) -> str:
    if _code(error) == sqlite3.SQLITE_FULL:
        return "the disk is full. Nothing is lost: free some space, and play carries on."
    if is_damage(error):
        return DAMAGED
    return f"the journal cannot be used ({error}). Check the disk's space and its permissions."


def format_of(database: sqlite3.Connection, path: Path) -> int:
    """0 for an empty database. Refuses one that this release cannot read."""
    (found,) = database.execute("PRAGMA user_version").fetchone()
    if found > JOURNAL_FORMAT:
        raise ProblemError(
            f"{path}: this journal is in format {found}, and this bridge reads format "
            f"{JOURNAL_FORMAT}. It has been left as it is. Update the bridge."
        )
    names = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    if (names or found) and not (found > 0 and {"steps", "pairings"} <= names):
        raise ProblemError(f"{path}: this is some other database, and not a journal.")
    return int(found)


def is_sound(database: sqlite3.Connection) -> bool:
    return bool(database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))


def count_steps(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT count(event) FROM steps").fetchone()[0])


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _upgrade(path: Path, *, locked: bool) -> None:
    """Never under an older bridge that is still running, which would go on writing the old way."""
    with closing(sqlite3.connect(path)) as database:
        found = format_of(database, path)
    if 0 < found < JOURNAL_FORMAT:
        from bridge.journal.upgrades import upgrade

        with nullcontext() if locked else sole_bridge(path.parent):
            upgrade(path, found)


def _prepare(database: sqlite3.Connection, path: Path, *, create: bool) -> None:
    found = format_of(database, path)
    if found == 0 and not create:
        raise ProblemError(f"{path}: {EMPTY}")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the drive's cache
    database.execute("PRAGMA cache_size = -256")  # KiB: steps are appended, and seldom read back
    # SQLite's own checkpoints would start a `-wal` with no mark. `LiveJournal` makes them.
    database.execute("PRAGMA wal_autocheckpoint = 0")
    if found == 0:
        database.executescript(SCHEMA)
