"""A player's browser gets no say that is not its own, and the token goes nowhere but the bridge."""

import json
import subprocess
import sys

import pytest
from playwright.async_api import expect

from tests.browser.by_hand import enter_code, says
from tests.browser.outages import post_boarders, stored_cards
from tests.browser.play import ID, answered, card, pair
from tests.simulation.documents import stable_id
from tests.simulation.fixtures import GRIFFON, HOARDMASTER
from tests.simulation.server import Setup


@pytest.fixture
def setup():
    return Setup(14)


async def emit(seat, type, body, **envelope):
    message = {"type": type, "body": body, **envelope}
    await seat.run(f"message => game.socket.emit('module.{ID}', message)", message)


async def test_a_command_that_claims_to_be_the_gms_is_still_the_players(game, table, player):
    gm = {"id": stable_id("gm"), "name": "Gamemaster", "gm": True, "isGM": True}
    claims = {"user": gm, "sender": gm, "userId": gm["id"], "senderId": gm["id"]}
    ship, target = await player.uuid(HOARDMASTER), await player.uuid(GRIFFON)
    command = {"kind": "board", "ship": ship, "target": target}
    letter = {"id": "forged", "age": 0, "command": command}
    await player.run(
        f"() => game.socket.on('module.{ID}', ({{body}}) => body?.id && (globalThis.reply = body))"
    )

    await emit(player, "command", letter | claims, **claims)

    await player.wait_until("globalThis.reply?.id === 'forged'")
    assert await player.evaluate("reply.message") == "Only the GM can do that."
    assert stored_cards(table, "Boarders") == []


@pytest.mark.slow
async def test_a_players_word_does_not_cancel_the_gms_command(game, table, gm, player):
    game.bridge.kill()
    await post_boarders(gm)
    key = await gm.evaluate("Object.keys(localStorage).find(key => key.includes('.outbox.'))")
    outcome = {"user": stable_id("gm"), "id": key.split(".")[-1], "done": False, "message": "No."}

    await emit(player, "outcome", outcome, userId=stable_id("gm"))
    await emit(player, "cleanUp", None, userId=stable_id("gm"))
    game.bridge.start()
    await answered(gm)

    assert len(stored_cards(table, "Boarders")) == 1
    assert "No." not in await gm.notifications()


@pytest.mark.slow
async def test_a_player_cannot_answer_the_gms_question(game, table, gm, player):
    await post_boarders(gm)
    button = card(gm, "attacks are due").locator("button").first
    answer = json.loads(await button.get_attribute("data-command"))
    await game.idle()
    before = table.world.dump()

    outcome = await game.send(seat=player, **answer)

    assert outcome == {"done": False, "message": "That choice belongs to someone else."}
    assert table.world.dump() == before


async def test_the_token_is_sent_only_in_the_greeting(table, gm, player, bridge):
    public, frames = [], []

    def watch(socket):
        public.append(socket.url)
        socket.on("framesent", lambda frame: frames.append(frame))

    gm.page.on("request", lambda request: public.append(request.url))
    gm.page.on("websocket", watch)
    gm.page.on("console", lambda message: public.append(message.text))
    await pair(gm, bridge)
    await gm.reload()
    await post_boarders(gm)
    await answered(gm)

    token = await gm.evaluate(f"game.settings.get('{ID}', 'token')")
    assert [json.loads(frame)["type"] for frame in frames if token in frame] == ["hello"]
    assert f"{bridge.url}/" in public
    files = [path.read_bytes().decode(errors="replace") for path in bridge.data_dir.iterdir()]
    players_storage = await player.evaluate("JSON.stringify(localStorage)")
    places = [*public, *files, bridge.output, json.dumps(table.world.dump()), players_storage]
    assert [place for place in places if token in place] == []


@pytest.mark.slow
async def test_a_revoked_browser_is_cut_off_until_it_pairs_again(game, table, gm, bridge):
    revoke = ["pairings", "--revoke", "all", "--data-dir", bridge.data_dir]
    subprocess.run([sys.executable, "-m", "bridge", *revoke], check=True, capture_output=True)
    await says(gm, "revoked")

    await post_boarders(gm)
    await gm.reload()
    await says(gm, "revoked")
    assert stored_cards(table, "Boarders") == []

    await enter_code(gm, bridge.url, bridge.pairing_code)
    await expect(card(gm, "Boarders")).to_be_visible()
