"""The journal's file through stops, crashes, copies made by hand, and deletion."""

import asyncio
import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from bridge.journal import live, wal
from bridge.journal.database import JOURNAL_FILE, count_steps, is_sound, open_journal
from bridge.journal.histories import History
from bridge.journal.live import LiveJournal
from bridge.journal.pairings import Pairings
from tests.bridge.harness import BOARD, hung_up, receive
from tests.bridge.journals import add_steps, crashed_copy, steps_in, steps_in_file_alone
from tests.bridge.processes import board, serving

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not allow this")


@pytest.fixture(autouse=True)
def quick_ticks(monkeypatch):
    monkeypatch.setattr(live, "TICK_SECONDS", 0.01)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
async def test_a_signal_leaves_the_journal_as_one_file(tmp_path, name):
    not_nohup = "signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    async with serving(tmp_path, before=not_nohup) as (process, address, code):
        await board(address, code)
        process.send_signal(signal.Signals[name])
        assert await process.wait() == 0
    assert [path.name for path in tmp_path.glob("journal*")] == [JOURNAL_FILE]
    assert steps_in(tmp_path) == 1


@posix_only
async def test_under_nohup_a_hang_up_is_ignored_and_a_kill_loses_nothing(tmp_path):
    nohup = "signal.signal(signal.SIGHUP, signal.SIG_IGN)"
    no_pause = "import bridge.journal.live as live; live.TICK_SECONDS = 600"
    report = "print(signal.getsignal(signal.SIGHUP) == signal.SIG_IGN, flush=True)"
    async with serving(tmp_path, f"{nohup}; {no_pause}", report) as (process, address, code):
        assert await process.stdout.readline() == b"True\n"
        await board(address, code)
    assert steps_in_file_alone(tmp_path) == 0
    assert steps_in(tmp_path) == 1


async def test_a_pause_in_play_puts_every_step_in_the_file_itself(harness, tmp_path):
    client, _ = await harness.writer()
    await client.send(BOARD)
    await until(lambda: steps_in_file_alone(tmp_path) == 1)


async def test_a_commit_makes_no_checkpoint_but_endless_play_gets_one(harness, tmp_path):
    add_steps(harness.database, 1, padding=5_000_000)
    assert steps_in_file_alone(tmp_path) == 0
    await until(lambda: add_steps(harness.database, 1) or steps_in_file_alone(tmp_path))


async def test_an_idle_bridge_writes_nothing(harness, tmp_path):
    add_steps(harness.database, 1)
    await until(lambda: steps_in_file_alone(tmp_path) == 1)
    mark = wal.mark_of(harness.database)
    await asyncio.sleep(10 * live.TICK_SECONDS)
    assert wal.mark_of(harness.database) == mark


async def test_a_reader_delays_the_checkpoint_and_a_crash_meanwhile_loses_nothing(
    harness, tmp_path
):
    with closing(wal.read_only(tmp_path / JOURNAL_FILE)) as reader:
        add_steps(harness.database, 1)
        reader.execute("BEGIN").execute("SELECT * FROM steps").fetchall()
        for _ in range(3):
            add_steps(harness.database, 1)
            await asyncio.sleep(5 * live.TICK_SECONDS)
        assert steps_in(crashed_copy(tmp_path)) == 4
    await until(lambda: steps_in_file_alone(tmp_path) == 4)


def test_a_crash_at_any_page_of_a_checkpoint_loses_nothing(tmp_path):
    with LiveJournal(tmp_path, print) as journal:
        add_steps(journal.database, 5)
        crash = crashed_copy(tmp_path)
        journal.database.execute("PRAGMA wal_checkpoint")
        before, after = ((folder / JOURNAL_FILE).read_bytes() for folder in (crash, tmp_path))
    assert len(after) > len(before)
    for written in range(0, len(after) + 1, 4096):
        folder = crashed_copy(crash)
        (folder / JOURNAL_FILE).write_bytes(after[:written] + before[written:])
        assert steps_in(folder) == 5


@pytest.mark.parametrize("kind", ["backup", "stopped", "running", "another journal"])
async def test_a_stale_wal_neither_overrides_nor_spoils_a_file_put_back(cli, tmp_path, kind):
    folder, old = tmp_path / "data", tmp_path / "old"
    with LiveJournal(tmp_path / "other" if kind == "another journal" else folder, print) as journal:
        add_steps(journal.database, 2)
    shutil.copy(next(tmp_path.glob(f"*/{JOURNAL_FILE}")), old)
    printed = []
    with LiveJournal(folder, print) as journal:
        if kind == "backup":
            old.unlink()
            cli("backup", old, "--data-dir", folder)
        if kind == "running":
            shutil.copy(folder / JOURNAL_FILE, old)
            add_steps(journal.database, 1)
            keeper = asyncio.create_task(journal.keep_whole())
            await until(lambda: steps_in_file_alone(folder) == 3)
            keeper.cancel()
        add_steps(journal.database, 30)
        crashes = crashed_copy(folder), crashed_copy(folder)
    stale = wal.wal_of(crashes[0] / JOURNAL_FILE).read_bytes()
    for crash in crashes:
        shutil.copy(old, crash / JOURNAL_FILE)

    assert "is sound. Steps: 2." in cli("doctor", "--port", 0, "--data-dir", crashes[0])
    with LiveJournal(crashes[1], printed.append) as journal:
        assert (count_steps(journal.database), is_sound(journal.database)) == (2, True)
    assert printed[0].startswith("Set aside")
    assert [next(crash.glob("*stale*")).read_bytes() for crash in crashes] == [stale, stale]


def test_a_wal_is_kept_when_its_journal_has_been_moved_away(tmp_path):
    with LiveJournal(tmp_path, print) as journal:
        add_steps(journal.database, 3)
        crash = crashed_copy(tmp_path)
    moved = (crash / JOURNAL_FILE).rename(crash / "moved")
    with LiveJournal(crash, print) as journal:
        assert count_steps(journal.database) == 0
    moved.replace(crash / JOURNAL_FILE)
    next(crash.glob("*stale*")).rename(wal.wal_of(crash / JOURNAL_FILE))
    assert steps_in(crash) == 3


def test_the_wal_of_a_release_that_made_no_marks_is_applied(tmp_path):
    with open_journal(tmp_path) as database:
        add_steps(database, 3)
        assert wal.mark_of(database) == 0
        assert steps_in(crashed_copy(tmp_path)) == 3


def test_doctor_does_not_call_a_copy_without_its_steps_sound(cli, tmp_path):
    with closing(sqlite3.connect(tmp_path / JOURNAL_FILE)) as database:
        database.execute("PRAGMA journal_mode = WAL")
    assert "journal is empty" in cli("doctor", "--port", 0, "--data-dir", tmp_path, status=1)


def test_a_folder_s_name_is_never_read_as_an_address(tmp_path):
    folder = tmp_path / "50% #1 Zoë&co"
    with LiveJournal(folder, print) as journal:
        add_steps(journal.database, 1)
    assert steps_in(folder) == 1


LOSSES = {
    "folder deleted": lambda journal, other: shutil.rmtree(journal.parent),
    "journal deleted": lambda journal, other: journal.unlink(),
    "wal deleted": lambda journal, other: wal.wal_of(journal).unlink(),
    "renamed over": lambda journal, other: other.replace(journal),
    "copied over": lambda journal, other: shutil.copyfile(other, journal),
}


@posix_only
@pytest.mark.parametrize("loss", LOSSES)
async def test_no_step_is_acknowledged_into_a_journal_that_is_gone(
    harness, tmp_path, tmp_path_factory, loss
):
    other = tmp_path_factory.mktemp("other")
    with LiveJournal(other, print) as journal:
        add_steps(journal.database, 7)
    client, socket = await harness.writer()
    await client.send(BOARD)
    LOSSES[loss](tmp_path / JOURNAL_FILE, other / JOURNAL_FILE)

    await socket.send(client.event(BOARD.model_copy(update={"id": "more"})))
    for refusal in (await receive(socket), await receive(await harness.greet(token="any"))):
        assert refusal["retry"]
        assert "deleted, moved or replaced" in refusal["message"]
        assert harness.printed.count(refusal["message"]) == 1
    if not loss.startswith(("folder", "journal")):
        assert steps_in(tmp_path) == (1 if loss == "wal deleted" else 7)


@posix_only
async def test_a_journal_lost_during_a_commit_is_not_acknowledged(harness, tmp_path, monkeypatch):
    client, socket = await harness.writer()
    commit = History.commit
    monkeypatch.setattr(History, "commit", lambda *step: (commit(*step), shutil.rmtree(tmp_path)))
    await socket.send(client.event(BOARD))
    assert (await receive(socket))["retry"]


@posix_only
async def test_a_loss_is_reported_though_nobody_is_playing(harness, tmp_path, quick_heartbeat):
    socket, token = await harness.pair()
    await receive(socket)
    moved = tmp_path.rename(tmp_path.with_name(f"{tmp_path.name}-moved"))
    assert await hung_up(socket) == 1011
    assert "cannot save" in harness.printed[-1]
    assert (await receive(await harness.greet(token=token)))["message"] == harness.printed[-1]
    with open_journal(moved) as database:
        assert len(Pairings(database).all()) == 1
