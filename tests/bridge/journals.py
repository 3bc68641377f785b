"""Making journals, and looking into them as a GM's next computer would."""

import secrets
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp

from bridge.journal.database import JOURNAL_FILE, count_steps, is_sound, open_journal


def add_steps(database, count, padding=3_000):
    """Rows that fill pages. They belong to no history, so nothing ever decodes them."""
    for _ in range(count):
        with database:
            database.execute(
                "INSERT INTO steps (history, number, event, time, fight) VALUES (0, ?, ?, ?, ?)",
                (count_steps(database), secrets.token_hex(), time.time(), "{}" + " " * padding),
            )


def steps_in(folder):
    with open_journal(folder, create=False) as database:
        assert is_sound(database)
        return count_steps(database)


def steps_in_file_alone(folder):
    address = f"{(folder / JOURNAL_FILE).as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as database:
        return count_steps(database)


def crashed_copy(folder):
    """A new folder with the journal's files as a kill at this moment would leave them."""
    copy = Path(mkdtemp(dir=folder))
    for path in folder.glob(f"{JOURNAL_FILE}*"):
        shutil.copy(path, copy)
    return copy
