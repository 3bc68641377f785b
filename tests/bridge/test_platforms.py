"""Serving on Windows and macOS. Each test imitates the system's habit, so it runs anywhere."""

import os
import re
import sys
from asyncio import create_subprocess_exec, subprocess, timeout
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect

from bridge.journal.database import open_journal, sole_bridge
from bridge.protocol.commands import Board
from bridge.scenario.client import Client
from bridge.server.log import LOG_FILE, open_log
from rules.rulings import Rulings
from tests.play.ships import two_ships

SERVE = """
import _thread, asyncio, signal, threading, time
from bridge.cli import main, running

def say(line):
    print(line, flush=True)
    if line.startswith("Pairing code"):
        {once_started}

{before}
running.say = say
main()
"""


@asynccontextmanager
async def serving(folder, before="", once_started="pass"):
    script = SERVE.format(before=before, once_started=once_started)
    command = sys.executable, "-c", script, "serve", "--port", "0", "--data-dir", folder
    process = await create_subprocess_exec(*command, stdout=subprocess.PIPE)
    try:
        async with timeout(60):
            printed = (await process.stdout.readline() + await process.stdout.readline()).decode()
            address, code = re.search(r"(ws://\S+)\..*code: (\S+)", printed, re.DOTALL).groups()
            yield process, address, code
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def board(address, code):
    async with connect(address, proxy=None, max_size=None) as socket:
        client = Client(socket, two_ships(), Rulings())
        await client.join(code)
        await client.send(Board(ship="foe", target="ours"))


async def test_play_goes_on_while_the_console_blocks_printing(tmp_path):
    async with serving(tmp_path, once_started="time.sleep(600)") as (_, address, code):
        await board(address, code)


async def test_serving_does_not_use_the_system_s_default_event_loop(tmp_path):
    async with serving(tmp_path, before="del asyncio.events.new_event_loop") as (_, address, code):
        await board(address, code)


async def test_ctrl_c_stops_an_idle_bridge_even_if_it_interrupts_no_system_call(tmp_path):
    ctrl_c = "threading.Timer(0.2, _thread.interrupt_main).start()"
    # A shell starts its background jobs with Ctrl+C ignored, and their children inherit that.
    heeded = "signal.signal(signal.SIGINT, signal.default_int_handler)"
    async with serving(tmp_path, before=heeded, once_started=ctrl_c) as (process, _, _):
        assert await process.wait() == 0


def test_a_log_that_cannot_be_renamed_is_carried_on(tmp_path):
    (tmp_path / LOG_FILE).write_bytes(b"\n" * 6_000_000)
    (tmp_path / "bridge.old.log").mkdir()
    with open_log(tmp_path) as log:
        log.info("started")
    assert b"started" in (tmp_path / LOG_FILE).read_bytes()


def test_a_lock_that_cannot_be_opened_gets_a_plain_message(cli, tmp_path):
    (tmp_path / "bridge.lock").mkdir()
    assert "permissions" in cli("serve", "--port", 0, "--data-dir", tmp_path, status=2)


@pytest.mark.parametrize("opened", [open_journal, sole_bridge])
def test_the_folder_is_private_without_the_mode_that_locks_windows_users_out(
    tmp_path, monkeypatch, opened
):
    modes, mkdir = [], os.mkdir
    monkeypatch.setattr(os, "mkdir", lambda path, mode: (modes.append(mode), mkdir(path, mode)))
    with opened(tmp_path / "new"):
        (mode,) = modes
    assert mode != 0o700
    assert mode & 0o055 == 0


def test_a_commit_is_flushed_to_the_disk_on_macos_too(tmp_path):
    with open_journal(tmp_path) as database:
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)
