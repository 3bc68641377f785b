"""`backup` and `restore`."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bridge.journal.database import JOURNAL_FILE, open_journal
from bridge.journal.live import LiveJournal
from bridge.journal.schema import JOURNAL_FORMAT
from tests.bridge.harness import BOARD
from tests.bridge.journals import add_steps, crashed_copy, steps_in
from tests.shared import ROOT


def journal_of(folder, steps):
    with open_journal(folder) as database:
        add_steps(database, steps)
    return folder / JOURNAL_FILE


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("journal*")}


@pytest.fixture
def backup(cli, tmp_path):
    """Of three steps, from the folder `first`."""
    journal_of(tmp_path / "first", 3)
    cli("backup", tmp_path / "saved", "--data-dir", tmp_path / "first")
    return tmp_path / "saved"


async def test_a_backup_in_mid_play_moves_the_fight_to_another_computer(cli, harness, tmp_path):
    client, _ = await harness.writer()
    await client.send(BOARD)
    before, stick, laptop = harness.journal(), tmp_path / "stick", tmp_path / "laptop"
    stick.mkdir()
    assert "Steps: 1." in cli("backup", stick / "fight", "--data-dir", tmp_path)
    await client.send(BOARD.model_copy(update={"id": "more"}))

    assert "Steps: 1." in cli("restore", stick / "fight", "--data-dir", laptop)
    assert [path.name for path in stick.iterdir()] == ["fight"]
    with open_journal(laptop) as database:
        assert database.execute("SELECT * FROM steps").fetchall() == before
    assert "Paired browsers: 1" in cli("doctor", "--port", 0, "--data-dir", laptop)


async def test_restoring_under_a_running_bridge_changes_nothing(cli, harness, tmp_path, backup):
    client, _ = await harness.writer()
    assert "Stop it, then restore" in cli("restore", backup, "--data-dir", tmp_path, status=2)
    await client.send(BOARD)
    assert steps_in(tmp_path) == 1


def test_a_restore_keeps_a_crashed_journal_as_one_file_and_can_be_taken_back(cli, tmp_path, backup):
    with LiveJournal(tmp_path / "first", print) as journal:
        add_steps(journal.database, 5)
        folder = crashed_copy(tmp_path / "first")
    printed = cli("restore", backup, "--data-dir", folder)
    (kept,) = folder.glob("*replaced*")
    assert str(kept) in printed
    assert steps_in(folder) == 3
    cli("restore", kept, "--data-dir", folder)
    assert (steps_in(folder), len(list(folder.glob("*replaced*")))) == (8, 2)


@pytest.mark.parametrize("keep", [0, 5000])
def test_a_damaged_journal_is_not_backed_up_and_is_kept_by_a_restore(cli, tmp_path, backup, keep):
    journal, saved = tmp_path / "first" / JOURNAL_FILE, backup.read_bytes()
    damaged = journal.read_bytes()[:keep] + b"not a database" * 99
    journal.write_bytes(damaged)
    assert "damaged" in cli("backup", backup, "--data-dir", journal.parent, status=2)
    assert backup.read_bytes() == saved
    cli("restore", backup, "--data-dir", journal.parent)
    assert steps_in(journal.parent) == 3
    assert [path.read_bytes() for path in journal.parent.glob("*replaced*")] == [damaged]


def test_a_crashed_bridge_s_journal_is_restored_with_its_wal_and_left_alone(cli, tmp_path):
    with LiveJournal(tmp_path, print) as journal:
        add_steps(journal.database, 4)
        crash = crashed_copy(tmp_path)
    before = contents(crash)
    assert "Steps: 4." in cli("restore", crash / JOURNAL_FILE, "--data-dir", tmp_path / "new")
    assert contents(crash) == before


def test_the_first_format_is_restored(cli, tmp_path):
    run_sql(tmp_path / "old", (ROOT / "tests/fixtures/format-1/journal.sql").read_text("utf-8"))
    cli("restore", tmp_path / "old", "--data-dir", tmp_path / "new")
    assert "## " in cli("log", "--all", "--data-dir", tmp_path / "new")


def overwrite_a_page(path):
    with path.open("r+b") as file:
        file.seek(3 * 4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_bytes(b""), "not a journal"),
        (lambda path: path.write_text("my notes"), "not a journal"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096]), "backup is damaged"),
        (overwrite_a_page, "backup is damaged"),
        (lambda path: run_sql(path, "DROP TABLE steps"), "some other database"),
        (lambda path: (path.unlink(), run_sql(path, "PRAGMA journal_mode = WAL")), "is empty"),
        (
            lambda path: run_sql(path, f"PRAGMA user_version = {JOURNAL_FORMAT + 1}"),
            "Update the bridge",
        ),
    ],
)
def test_only_a_sound_journal_is_restored(cli, tmp_path, backup, spoil, message):
    spoil(backup)
    before = contents(tmp_path / "first")
    error = cli("restore", backup, "--data-dir", tmp_path / "first", status=2)
    assert error.startswith(f"{backup}: ")
    assert message in error
    assert contents(tmp_path / "first") == before


def test_the_journal_is_not_restored_from_itself(cli, tmp_path):
    journal = journal_of(tmp_path, 1)
    assert "the journal itself" in cli("restore", journal, "--data-dir", tmp_path, status=2)


def test_an_earlier_backup_of_the_same_journal_is_replaced(cli, tmp_path, backup):
    journal_of(tmp_path / "first", 2)
    cli("backup", backup, "--data-dir", tmp_path / "first")
    assert "Steps: 5." in cli("restore", backup, "--data-dir", tmp_path / "new")


def test_a_backup_overwrites_nothing_else(cli, tmp_path, backup):
    folder = journal_of(tmp_path / "second", 1).parent
    (tmp_path / "notes").write_text("mine")
    run_sql(tmp_path / "recipes", "CREATE TABLE recipes (name)")
    twin = shutil.copytree(folder, tmp_path / "twin") / JOURNAL_FILE
    for target in (backup, tmp_path / "notes", tmp_path / "recipes", twin, folder / JOURNAL_FILE):
        before = target.read_bytes()
        assert "not overwritten" in cli("backup", target, "--data-dir", folder, status=2)
        assert target.read_bytes() == before
    assert "not overwritten" in cli("backup", tmp_path, "--data-dir", folder, status=2)
    assert "no such folder" in cli("backup", tmp_path / "a/b", "--data-dir", folder, status=2)


def test_with_no_journal_there_is_no_backup(cli, tmp_path):
    assert "no journal yet" in cli("backup", tmp_path / "saved", status=2)
    assert not (tmp_path / "saved").exists()
