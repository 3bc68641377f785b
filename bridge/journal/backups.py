"""The journal as one file: writing a backup, and putting one back."""

import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bridge.journal import wal
from bridge.journal.database import (
    DAMAGED,
    EMPTY,
    JOURNAL_FILE,
    BridgeRunningError,
    count_steps,
    explaining,
    format_of,
    is_damage,
    is_sound,
    open_journal,
    sole_bridge,
)
from bridge.problems import ProblemError

# How a database's header begins, and the two bytes that say it is not in WAL mode.
_SQLITE = b"SQLite format 3\0"
_NOT_WAL = b"\1\1"


def back_up(folder: Path, target: Path) -> int:
    """Returns the number of steps. It reads one committed moment, and a bridge never waits."""
    if not target.parent.is_dir():
        raise ProblemError(f"{target.parent}: there is no such folder.")
    with open_journal(folder, create=False) as database:
        if not is_sound(database):
            raise ProblemError(f"{folder / JOURNAL_FILE}: {DAMAGED}")
        if target.exists() and not _is_earlier_backup(target, database):
            raise ProblemError(
                f"{target} is not an earlier backup of this journal, so it is not overwritten. "
                "Give the backup another name."
            )
        with _copy_beside(target, database) as (copy, steps):
            copy.replace(target)
    return steps


def restore(folder: Path, source: Path) -> tuple[int, Path | None]:
    """Returns the number of steps, and where the journal that it replaced is kept."""
    journal = folder / JOURNAL_FILE
    if journal.exists() and journal.samefile(source):
        raise ProblemError(f"{source} is the journal itself. Name a backup.")
    try:
        with (
            _open_checked(source) as database,
            sole_bridge(folder),
            _copy_beside(journal, database) as (copy, steps),
        ):
            kept = _keep(journal)
            copy.replace(journal)
    except BridgeRunningError as error:
        # Its worlds are in mid-step, and would go on writing to the journal that was replaced.
        raise ProblemError(
            f"A bridge is running on {folder}, so nothing was changed. Stop it, then restore."
        ) from error
    with open_journal(folder):  # back in WAL mode, `backup` cannot take it for an earlier backup
        return steps, kept


def _is_earlier_backup(path: Path, journal: sqlite3.Connection) -> bool:
    """True only if replacing it loses no step. A journal in use is in WAL mode; a backup is not."""
    if not path.is_file() or wal.wal_of(path).exists():
        return False
    with path.open("rb") as file:
        header = file.read(20)
    if not (header.startswith(_SQLITE) and header.endswith(_NOT_WAL)):
        return False
    steps = "SELECT number, time FROM steps"
    with suppress(sqlite3.Error, ProblemError), closing(wal.read_only(path)) as backup:
        format_of(backup, path)
        return set(backup.execute(steps)) <= set(journal.execute(steps))
    return False


@contextmanager
def _copy_beside(target: Path, database: sqlite3.Connection) -> Iterator[tuple[Path, int]]:
    """A whole copy and its number of steps, to be renamed so that `target` is never half there."""
    path = target.with_name(f"{target.name}.{secrets.token_hex(4)}.part")
    try:
        try:
            with closing(sqlite3.connect(path)) as copy:
                copy.execute("PRAGMA fullfsync = ON")
                database.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                wal.renew_mark(copy)
                steps = count_steps(copy)
        except sqlite3.Error as error:
            raise ProblemError(f"{target}: this cannot be written ({error}).") from error
        yield path, steps
    finally:
        path.unlink(missing_ok=True)


@contextmanager
def _open_checked(source: Path) -> Iterator[sqlite3.Connection]:
    """Opens a scratch copy, with its `-wal` if it has one, so the source is never written to."""
    with source.open("rb") as file:
        if file.read(len(_SQLITE)) != _SQLITE:
            raise ProblemError(f"{source}: this is not a journal. Name a file that `backup` wrote.")
    damaged = ProblemError(f"{source}: this backup is damaged, so nothing was changed.")
    with TemporaryDirectory() as scratch, explaining(source):
        path = shutil.copyfile(source, Path(scratch, JOURNAL_FILE))
        if wal.wal_of(source).is_file():
            shutil.copyfile(wal.wal_of(source), wal.wal_of(path))
        try:
            wal.set_aside_if_stale(path)
            with closing(sqlite3.connect(path)) as database:
                if format_of(database, source) == 0:
                    raise ProblemError(f"{source}: {EMPTY}")
                if not is_sound(database):
                    raise damaged
                yield database
        except sqlite3.Error as error:
            if is_damage(error):
                raise damaged from error
            raise


def _keep(journal: Path) -> Path | None:
    """Moves the journal aside: as one file if it can be opened, and otherwise with its `-wal`."""
    with suppress(sqlite3.Error):
        wal.set_aside_if_stale(journal)
        if wal.wal_of(journal).exists() and journal.exists():
            with closing(sqlite3.connect(journal)) as database:
                wal.mark_of(database)  # after a read, closing writes the `-wal` into the file
    if not journal.exists():
        return None
    kept = journal.rename(wal.dated_name(journal, "replaced", journal.suffix))
    if wal.wal_of(journal).exists():
        wal.wal_of(journal).rename(wal.wal_of(kept))
    wal.shm_of(journal).unlink(missing_ok=True)
    return kept
