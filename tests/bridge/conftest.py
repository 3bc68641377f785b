import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

import pytest

from bridge.cli import main
from bridge.server import limits
from bridge.server.listening import listening
from tests.bridge.harness import Harness


@pytest.fixture
def cli(tmp_path):
    """Runs the command in this process, with a home folder of its own."""

    def run(*arguments, status=0):
        home = tmp_path / "home"
        home.mkdir(exist_ok=True)
        # Like a pipe on Windows, these are not UTF-8 until the command makes them so.
        streams = [io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\n") for _ in range(2)]
        with pytest.MonkeyPatch.context() as patch:
            for name in [name for name in os.environ if name.startswith(("XDG_", "FOUNDRY_"))]:
                patch.delenv(name)
            # platformdirs asks Windows itself, and would find the real journal.
            for name in ("HOME", "USERPROFILE", "LOCALAPPDATA", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
                patch.setenv(name, str(home))
            patch.setattr(sys, "argv", ["sfrpg-boarding", *map(str, arguments)])
            patch.setattr(sys, "stdout", streams[0])
            patch.setattr(sys, "stderr", streams[1])
            # On a thread, a command's own event loop leaves the tests' loop in place. Only the
            # main thread may handle signals, so `serve` stays on it.
            with pytest.raises(SystemExit) as exit, ThreadPoolExecutor(1) as thread:
                main() if arguments[0] == "serve" else thread.submit(main).result()
        stdout, stderr = (stream.detach().getvalue().decode() for stream in streams)
        assert "Traceback" not in stderr
        assert exit.value.code == status, stderr
        if status == 2:
            assert stdout == ""
            return stderr
        return stdout

    return run


@pytest.fixture
async def harness(tmp_path):
    printed = []
    async with (
        listening(tmp_path, 0, printed.append, seed=1) as bridge,
        AsyncExitStack() as stack,
    ):
        yield Harness(bridge, stack, printed)


@pytest.fixture
def quick_heartbeat(monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.1)
