"""Telling a journal's own `-wal` file from a stale one.

SQLite applies any `-wal` that it finds beside a database, even one that was written for another
copy of it. So each `-wal` begins by changing a mark in the database's header, and the new mark
holds part of the one that it follows. A `-wal` belongs to the file whose mark it follows or
shares. The mark is kept in `application_id`, which SQLite leaves to applications.
"""

import os
import secrets
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import BinaryIO
from urllib.parse import quote

_MARK_OFFSET = 68  # https://sqlite.org/fileformat.html#the_database_header
_HALF = 2**15  # a mark is two halves: the newer half of the last mark, and a random one


def wal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def shm_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-shm")


def read_only(path: Path) -> sqlite3.Connection:
    """Unlike any other connection, this never writes the `-wal` into the file when it closes."""
    return sqlite3.connect(f"file:{quote(os.fsencode(path), safe='')}?mode=ro", uri=True)


def mark_of(database: sqlite3.Connection) -> int:
    """With the `-wal` applied."""
    return int(database.execute("PRAGMA application_id").fetchone()[0])


def mark_in(file: BinaryIO) -> int:
    """Without the `-wal`. SQLite would refuse to read a file whose checkpoint was cut short."""
    file.seek(_MARK_OFFSET)
    return int.from_bytes(file.read(4))


def belongs(wal_mark: int, file_mark: int) -> bool:
    return wal_mark == file_mark or wal_mark // _HALF == file_mark % _HALF


def advance_mark(database: sqlite3.Connection) -> int:
    mark = mark_of(database) % _HALF * _HALF + 1 + secrets.randbelow(_HALF - 1)
    database.execute(f"PRAGMA application_id = {mark}")
    return mark


def renew_mark(database: sqlite3.Connection) -> None:
    """For a copy, which no existing `-wal` may claim."""
    advance_mark(database)
    advance_mark(database)


def set_aside_if_stale(path: Path) -> Path | None:
    """Returns where a stale `-wal` was moved to. No bridge may be running on `path`."""
    wal = wal_of(path)
    if not wal.is_file() or wal.stat().st_size == 0:
        return None
    # SQLite deletes a `-wal` that it finds beside an empty or missing file.
    if path.is_file() and path.stat().st_size > 0:
        with path.open("rb") as file:
            file_mark = mark_in(file)
        with closing(read_only(path)) as database:
            if belongs(mark_of(database), file_mark):
                return None
    aside = wal.rename(dated_name(path, "stale", ".wal"))
    shm_of(path).unlink(missing_ok=True)
    return aside


def dated_name(path: Path, label: str, suffix: str) -> Path:
    """An unused name beside `path`, for a file that is being kept."""
    stem = f"{path.stem}-{label}-{datetime.now():%Y-%m-%d}"
    names = (path.with_name(f"{stem}-{number}{suffix}") for number in count(1))
    return next(name for name in names if not name.exists())
