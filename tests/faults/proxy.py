"""A loopback proxy between the GM's tab and the bridge, which can hold the link or cut it."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from websockets import ConnectionClosed, InvalidHandshake
from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection

_PING = json.dumps({"type": "ping"})


@dataclass
class _Line:
    """One connection of the tab's."""

    tab: Connection
    bridge: Connection
    is_cut: bool = False
    passed: list[str] = field(default_factory=list)
    """The name of each message so far, from when it reached the proxy."""
    event: str | None = None
    """The id of the latest event."""
    unanswered_pings: int = 0
    busy: int = 0
    """How many messages are inside the proxy."""

    @property
    def at_rest(self) -> bool:
        """A tab's first act as the writer is an event, and every exchange ends in a receipt."""
        finished = "event" in self.passed and self.passed[-1] in ("receipt", "refusal")
        return finished and not (self.is_cut or self.busy or self.unanswered_pings)


class Proxy:
    def __init__(
        self, bridge_url: Callable[[], str | None], checkpoint: Callable[[str], Awaitable[object]]
    ) -> None:
        self._bridge_url, self._checkpoint = bridge_url, checkpoint
        self._line: _Line | None = None
        self.answered: set[str | None] = set()
        """The ids of the events whose exchange has run to its end."""
        self.flowing = asyncio.Event()
        """While this is clear, messages wait in the proxy."""
        self.flowing.set()

    async def attend(self, tab: ServerConnection) -> None:
        if not (url := self._bridge_url()):
            return
        origin = tab.request.headers["Origin"]
        with suppress(OSError, InvalidHandshake):
            async with connect(url, origin=origin, proxy=None) as bridge:
                line = self._line = _Line(tab, bridge)
                await asyncio.gather(self._carry(line, tab, bridge), self._carry(line, bridge, tab))

    def cut(self) -> None:
        """With no closing handshake, and whatever is inside the proxy is lost."""
        _cut(self._line)

    async def rest(self) -> None:
        """Returns once the tab is connected, has had every answer, and has nothing more to say."""
        while True:
            line = await self._resting_line()
            said = len(line.passed)
            # Whatever the last answer prompts the tab to send gets here before this ping's pong.
            line.unanswered_pings += 1
            with suppress(ConnectionClosed):
                await line.tab.send(_PING)
            if await self._resting_line() is line and len(line.passed) == said:
                return

    async def _resting_line(self) -> _Line:
        while not (self._line and self._line.at_rest):
            await asyncio.sleep(0.01)
        return self._line

    async def _carry(self, line: _Line, source: Connection, sink: Connection) -> None:
        with suppress(ConnectionClosed):
            async for text in source:
                message = json.loads(text)
                name = _name(message)
                if name in ("ping", "pong"):
                    line.unanswered_pings += 1 if name == "ping" else -1
                    await sink.send(text)
                    continue
                line.passed.append(name)
                line.busy += 1
                await self.flowing.wait()
                await self._pass(line, f"before {name}")
                if name == "event":
                    line.event = message["id"]
                elif name in ("receipt", "refusal") and not line.is_cut:
                    self.answered.add(line.event)
                await sink.send(text)
                await self._pass(line, f"after {name}")
                line.busy -= 1
        _cut(line)

    async def _pass(self, line: _Line, point: str) -> None:
        if not line.is_cut:
            await self._checkpoint(point)


def _name(message: dict) -> str:
    is_empty_batch = message["type"] == "batch" and message["step"] is None
    return "receipt" if is_empty_batch else message["type"]


def _cut(line: _Line) -> None:
    line.is_cut = True
    line.tab.transport.abort()
    line.bridge.transport.abort()
