"""Starting the bridge on loopback."""

import asyncio
import errno
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from websockets.asyncio.server import ServerConnection, serve

from bridge.journal.live import LiveJournal
from bridge.journal.pairings import Pairings
from bridge.problems import ProblemError
from bridge.protocol.base import MAX_MESSAGE_BYTES
from bridge.server import limits
from bridge.server.gate import Gate
from bridge.server.log import open_log
from bridge.server.session import Session, Shared

HOST = "127.0.0.1"


@dataclass(frozen=True, slots=True)
class Bridge:
    port: int
    shared: Shared


@asynccontextmanager
async def listening(
    folder: Path, port: int, announce: Callable[[str], None], seed: int | None = None
) -> AsyncIterator[Bridge]:
    async def converse(socket: ServerConnection) -> None:
        await Session(socket, shared).run()

    # A port scan or a stray browser request is not worth printing.
    quiet = logging.getLogger("sfrpg_boarding.websockets")
    quiet.addFilter(lambda record: "opening handshake failed" not in str(record.msg))

    async with AsyncExitStack() as stack:
        journal = stack.enter_context(LiveJournal(folder, announce))
        stack.callback(asyncio.create_task(journal.keep_whole()).cancel)
        log = stack.enter_context(open_log(folder))
        shared = Shared(journal, Gate(Pairings(journal.database), announce), log, announce, seed)
        server = serve(
            converse,
            HOST,
            port,
            compression=None,
            max_size=MAX_MESSAGE_BYTES,
            open_timeout=limits.HANDSHAKE_SECONDS,
            close_timeout=limits.CLOSING_SECONDS,
            ping_interval=None,
            server_header=None,
            logger=quiet,
        )
        try:
            sockets = (await stack.enter_async_context(server)).sockets
        except OSError as error:
            cause = "is busy" if error.errno == errno.EADDRINUSE else f"cannot be used ({error})"
            raise ProblemError(
                f"Port {port} {cause}. If a bridge is already running, use that one. Otherwise "
                "pick another with --port, and put it in the module's bridge address setting."
            ) from error
        yield Bridge(next(iter(sockets)).getsockname()[1], shared)
