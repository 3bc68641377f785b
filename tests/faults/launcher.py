"""The real bridge, in a process that stops to ask before and after each write to its journal."""

import asyncio
import multiprocessing
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path

from bridge.journal.histories import History
from bridge.server.listening import listening

DICE_SEED = 1

# Each bridge is forked from a process that has done the slow part of starting, and nothing else.
_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload([__name__, "tests.simulation.warm_bridge"])


class Launcher:
    """`forgetful` breaks the bridge on purpose: it takes every repeated event for a new one."""

    def __init__(
        self, folder: Path, checkpoint: Callable[[str], Awaitable[object]], *, forgetful: bool
    ) -> None:
        self._folder, self._checkpoint, self._forgetful = folder, checkpoint, forgetful
        self.url: str | None = None
        """None while the bridge is down."""
        self._attendants: list[asyncio.Task] = []

    async def start(self) -> None:
        ours, theirs = _processes.Pipe()
        self._process = _processes.Process(
            target=_serve, args=(theirs, self._folder, self._forgetful), daemon=True
        )
        with theirs:
            self._process.start()
        port, self.pairing_code = await _receive(ours)
        self.url = f"ws://127.0.0.1:{port}"
        self._attendants.append(asyncio.create_task(self._attend(ours)))

    def kill(self) -> None:
        self.url = None
        self._process.kill()
        self._process.join()

    async def stop(self) -> None:
        self.kill()
        await asyncio.gather(*self._attendants)

    async def _attend(self, pipe: Connection) -> None:
        with pipe, suppress(EOFError, ConnectionError):
            while True:
                await self._checkpoint(await _receive(pipe))
                pipe.send("go on")


async def _receive(pipe: Connection):
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(pipe, readable.set)
    try:
        await readable.wait()
    finally:
        loop.remove_reader(pipe)
    return pipe.recv()


# The rest runs in the bridge's process.


def _serve(pipe: Connection, folder: Path, forgetful: bool) -> None:
    async def serve() -> None:
        async with listening(folder, 0, lambda news: None, DICE_SEED) as bridge:
            pipe.send((bridge.port, bridge.shared.gate.code))
            await asyncio.Future()

    if forgetful:
        _forget_event_ids()
    History.commit = _between_checkpoints(pipe, "journal commit", History.commit)
    History.acknowledge = _between_checkpoints(pipe, "journal ack", History.acknowledge)
    asyncio.run(serve())


def _between_checkpoints(pipe: Connection, name: str, write: Callable) -> Callable:
    def ask(point: str) -> None:
        pipe.send(point)
        pipe.recv()

    def watched(*arguments) -> None:
        ask(f"before {name}")
        write(*arguments)
        ask(f"after {name}")

    return watched


def _forget_event_ids() -> None:
    commit = History.commit
    History.commit = lambda thread, entry: commit(thread, replace(entry, event=str(entry.number)))
