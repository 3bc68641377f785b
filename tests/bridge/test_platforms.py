"""Serving on Windows and macOS. Each test imitates the system's habit, so it runs anywhere."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from bridge.cli import stopping
from bridge.journal.database import open_journal, sole_bridge
from bridge.server.log import LOG_FILE, open_log
from tests.bridge.processes import board, serving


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


@pytest.mark.parametrize("event", [2, 5, 6], ids=["close", "logoff", "shutdown"])
def test_windows_is_kept_waiting_until_the_journal_is_closed(monkeypatch, event):
    handlers = {}
    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=handlers.__setitem__)
    ctypes = SimpleNamespace(
        WINFUNCTYPE=lambda *types: lambda function: function,
        windll=SimpleNamespace(kernel32=kernel32),
        c_int=int,
        c_uint=int,
    )
    monkeypatch.setattr(stopping, "ctypes", ctypes)
    monkeypatch.setattr(stopping, "sys", SimpleNamespace(platform="win32"))
    with ThreadPoolExecutor() as windows, stopping.stop_requests() as stop:
        (handler,) = handlers
        assert (handlers[handler], handler(0), stop.requested) == (True, False, False)
        call = windows.submit(handler, event)
        while not stop.requested and not call.done():
            time.sleep(0.01)
        assert not call.done()
    assert (call.result(), handlers[handler]) == (True, False)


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
