"""An endless run of boarding attacks between two ships, as a GM would click through them."""

import json
import time

from bridge.engine.commands import Nudge
from bridge.engine.sheets import CONDITION
from bridge.play.boarding.aftermath import EndBoarding
from bridge.play.boarding.launching import Board
from bridge.protocol.messages import Form
from bridge.scenario.client import COMBAT
from bridge.sfrpg.fields import PATHS
from rules.core.clock import ENGINEERING
from tests.builders import security, ship

RAIDER = "Scene.aaaaaaaaaaaaaaaa.Token.bbbbbbbbbbbbbbbb.Actor.cccccccccccccccc"
TRADER = "Actor.dddddddddddddddd"
_ROUNDS_PER_BOARDING = 6


def documents():
    locks = security("Biometric locks")
    return {
        RAIDER: ship("Raider", 9, complement=60, training="skilled"),
        TRADER: ship(
            "Trader", 8, complement=24, items=[locks], owners=["player"], countermeasures=2
        ),
    }


async def timed(socket, message):
    """Seconds from sending a message to holding its whole answer, and that answer."""
    started = time.perf_counter()
    await socket.send(message)
    while '"ping"' in (reply := await socket.recv())[:20]:
        await socket.send('{"type": "pong"}')
    return time.perf_counter() - started, json.loads(reply)


async def attacks(client, socket):
    """Yields the seconds that each attack took, and the message that asked for it."""
    round = 0
    while True:
        for field in CONDITION.values():
            client.edit(TRADER, PATHS[field], "nominal")
        client.enter(round + 1, 0)
        await client.send(Board(ship=RAIDER, target=TRADER))
        for _ in range(_ROUNDS_PER_BOARDING):
            round += 1
            client.enter(round, ENGINEERING)
            await client.send(Nudge())
            answer = {"kind": "answer", "question": f"due {COMBAT} {round} {round}"}
            empty_die = [("orders.raiders.d20", "")]
            click = client.event(Form(command=answer | {"option": "resolve"}, fields=empty_die))
            seconds, reply = await timed(socket, click)
            if reply["type"] == "refusal":
                break  # the party has been wiped out
            await client.apply(reply)
            yield seconds, click
        await client.send(EndBoarding())
