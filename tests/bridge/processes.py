"""A bridge in a process of its own, for tests of signals, crashes and memory."""

import re
import sys
from asyncio import create_subprocess_exec, subprocess, timeout
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect

from bridge.play.boarding.launching import Board
from bridge.scenario.client import Client
from rules.core.rulings import Rulings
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
