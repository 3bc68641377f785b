"""Foundry's server, as far as a module can tell: files, document writes and the socket relay."""

import asyncio
import inspect
import json
import logging
import mimetypes
import threading
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import Future
from dataclasses import asdict, dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

from websockets import ConnectionClosed, Headers, Request, Response
from websockets.asyncio.server import ServerConnection, broadcast, serve

from .documents import Source, stable_id
from .world import ProblemError, World, Write

HERE = Path(__file__).parent
MODULE_DIR = HERE.parents[1] / "foundry-module"
# Windows takes these from its registry, which often has the wrong type for JavaScript.
CONTENT_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css"}

WriteHook = Callable[[Write], Awaitable[None] | None]

# Browsers open spare connections and drop them unused, which websockets logs as errors.
logger = logging.getLogger(__name__)
logger.setLevel(logging.CRITICAL)


@dataclass(frozen=True)
class Setup:
    """What is installed on the server, and how it behaves where Foundry's behaviour is unknown."""

    generation: int = 13
    module_dir: Path | None = MODULE_DIR
    system_dir: Path = HERE / "sfrpg"
    addons: tuple[str, ...] = ()
    """Stand-ins for other modules: `lib-wrapper` and `dice-so-nice`."""
    client_settings: dict[str, object] = field(default_factory=dict)
    """Values by `namespace.key`, put into each browser's storage whenever a tab loads."""

    repeated_id_replaces: bool = True
    """Creating a top-level document under an id in use replaces it. Otherwise it is refused."""
    rolls_follow_chat_mode: bool = True
    """A message with rolls and no recipients takes its author's current roll mode."""
    combat_advances_time: bool = True
    """The `advanceTime` option of a combat update moves the world's clock."""
    roll_shape: str = "released"
    """How sfrpg calls `buildRoll`. sfrpg/rolls/shapes.js has the choices."""


class WorldServer:
    """Serves one world on a loopback port, from its own thread, while used as a context manager."""

    def __init__(self, state: Source, setup: Setup, port: int = 0) -> None:
        self.world = World(state, repeated_id_replaces=setup.repeated_id_replaces)
        self.setup = setup
        self.port = port
        self.before_write: list[WriteHook] = []
        """Run in the server's thread before a write. One may wait, or raise `ProblemError`."""
        self.after_write: list[WriteHook] = []
        """Run in the server's thread once a write is stored, before any tab hears of it."""
        self._tabs: dict[ServerConnection, str] = {}
        self._writing = asyncio.Lock()
        self._stopping: Future[None] = Future()

    def __enter__(self) -> Self:
        listening: Future[int] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(listening)), daemon=True
        )
        self._thread.start()
        self.port = listening.result()
        return self

    def __exit__(self, *exception) -> None:
        self._stopping.set_result(None)
        self._thread.join()

    def url(self, user: str) -> str:
        return f"http://localhost:{self.port}/game?user={stable_id(user)}"

    async def _serve(self, listening: Future[int]) -> None:
        try:
            server = await serve(
                self._attend,
                "127.0.0.1",
                self.port,
                process_request=self._serve_file,
                compression=None,
                max_size=None,
                ping_interval=None,
                close_timeout=1,
                logger=logger,
            )
        except OSError as error:
            listening.set_exception(error)
            return
        listening.set_result(server.sockets[0].getsockname()[1])
        await asyncio.wrap_future(self._stopping)
        server.close()

    def _module(self) -> Source | None:
        folder = self.setup.module_dir
        return json.loads((folder / "module.json").read_text("utf-8")) if folder else None

    def _serve_file(self, connection: ServerConnection, request: Request) -> Response | None:
        path = unquote(urlsplit(request.path).path)
        if path.startswith("/socket/"):
            return None
        file = self._find_file(path)
        if file is None:
            return connection.respond(HTTPStatus.NOT_FOUND, f"No such file: {path}\n")
        body = file.read_bytes()
        kind = CONTENT_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "text/plain"
        headers = {"Content-Type": kind, "Content-Length": str(len(body)), "Connection": "close"}
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    def _find_file(self, path: str) -> Path | None:
        if path == "/game":
            return HERE / "client/index.html"
        if path.startswith(("/icons/", "/systems/sfrpg/icons/")):
            return HERE / "client/placeholder.svg"
        mounts = {"/client/": HERE / "client", "/systems/sfrpg/": self.setup.system_dir}
        if module := self._module():
            mounts[f"/modules/{module['id']}/"] = self.setup.module_dir
        for prefix, folder in mounts.items():
            file = (folder / path.removeprefix(prefix)).resolve()
            if path.startswith(prefix) and file.is_relative_to(folder.resolve()) and file.is_file():
                return file
        return None

    async def _attend(self, tab: ServerConnection) -> None:
        user_id = tab.request.path.removeprefix("/socket/")
        async with self._writing:
            if user_id not in self._tabs.values():
                self._send(self._tabs, type="presence", userId=user_id, active=True)
            self._tabs[tab] = user_id
            self._welcome(tab)
        try:
            async for text in tab:
                await self._handle(tab, json.loads(text))
        except ConnectionClosed:
            pass
        finally:
            del self._tabs[tab]
            if user_id not in self._tabs.values():
                self._send(self._tabs, type="presence", userId=user_id, active=False)

    def _welcome(self, tab: ServerConnection) -> None:
        self._send(
            [tab],
            type="welcome",
            world=self.world.dump(),
            module=self._module(),
            activeUserIds=list(self._tabs.values()),
            generation=self.setup.generation,
            addons=self.setup.addons,
            clientSettings=self.setup.client_settings,
            rollsFollowChatMode=self.setup.rolls_follow_chat_mode,
            rollShape=self.setup.roll_shape,
            combatAdvancesTime=self.setup.combat_advances_time,
        )

    async def _handle(self, tab: ServerConnection, message: Source) -> None:
        user_id = self._tabs[tab]
        others = self._tabs.keys() - {tab}
        match message["type"]:
            case "write":
                async with self._writing:
                    await self._write(tab, message["id"], Write(user_id, **message["write"]))
            case "ping":
                self._send([tab], type="reply", id=message["id"])
            case "targets":
                self._send(others, **message, userId=user_id)
            case "emit":
                # Foundry accepts an emit on an undeclared channel, and never delivers it.
                module = self._module()
                if module and module.get("socket") and message["event"] == f"module.{module['id']}":
                    self._send(others, **message, userId=user_id)

    async def _write(self, tab: ServerConnection, request_id: int, write: Write) -> None:
        try:
            await _run_hooks(self.before_write, write)
            roots = self.world.apply(write)
        except ProblemError as error:
            self._send([tab], type="reply", id=request_id, error=str(error))
            return
        await _run_hooks(self.after_write, write)
        # Every tab gets every document, whispers included: hiding is left to the browser.
        written = asdict(write) | {"userId": write.user_id, "roots": roots}
        self._send([tab], type="written", id=request_id, **written)
        self._send(self._tabs.keys() - {tab}, type="written", **written)

    @staticmethod
    def _send(tabs: Iterable[ServerConnection], **message) -> None:
        broadcast(tabs, json.dumps(message))


async def _run_hooks(hooks: list[WriteHook], write: Write) -> None:
    for hook in list(hooks):
        if inspect.isawaitable(result := hook(write)):
            await result
