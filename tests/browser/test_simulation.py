"""The simulation's own behaviour, without the module: what the other browser tests rely on."""

import json

import pytest
from playwright.async_api import Error, expect

from tests.simulation.documents import stable_id
from tests.simulation.fixtures import GRIFFON, HOARDMASTER, PC_SHIP, world_of
from tests.simulation.fixtures.ships import griffon
from tests.simulation.server import Setup
from tests.simulation.world import ProblemError

pytestmark = pytest.mark.slow

ENGINES = "system.attributes.systems.engines.value"


@pytest.fixture
def setup(generation, tmp_path):
    """An empty module, which records the lifecycle, stands in for the real one."""
    manifest = {"id": "probe", "socket": True, "esmodules": ["main.js"]}
    (tmp_path / "module.json").write_text(json.dumps(manifest))
    (tmp_path / "main.js").write_text(
        """globalThis.heard = [];
        globalThis.listen = hook => Hooks.on(hook, () => heard.push(hook));
        Hooks.once("init", () => globalThis.userAtInit = game.user);
        Hooks.once("setup", () =>
          globalThis.hullAtSetup = game.actors.contents[0].system.attributes.hp.max);"""
    )
    return Setup(generation, module_dir=tmp_path, addons=("lib-wrapper", "dice-so-nice"))


async def test_documents_are_prepared_between_init_and_setup(gm):
    assert await gm.evaluate("[userAtInit, hullAtSetup]") == [None, 160]


async def test_an_unknown_member_throws_and_is_reported(table, gm):
    for expression in ("game.userz", "game.user.isAdmin", "ChatMessage.post", "foundry.utils.nope"):
        with pytest.raises(Error, match="is not simulated"):
            await gm.evaluate(expression)
    await table.settle()
    assert len(table.errors) == 4
    table.tolerate("is not simulated")


async def test_updates_merge_and_an_empty_diff_fires_nothing(gm, player):
    await player.evaluate("listen('updateActor')")
    await gm.update_actor(PC_SHIP, {"flags.probe": {"kept": 1, "list": [1, 2]}})
    await gm.update_actor(PC_SHIP, {"flags.probe": {"list": [3], "a.b": True}})
    await gm.update_actor(PC_SHIP, {"flags.probe.kept": 1, "system.attributes.speed.value": 99})

    flags = await player.evaluate("name => simulation.actor(name).flags.probe", PC_SHIP)
    assert flags == {"kept": 1, "list": [3], "a": {"b": True}}
    assert await player.evaluate("heard") == ["updateActor"] * 2


async def test_the_server_refuses_what_a_user_may_not_write(table, gm, player):
    await player.update_actor(PC_SHIP, {ENGINES: "glitching"})
    with pytest.raises(Error, match="lacks permission"):
        await player.update_actor(GRIFFON, {ENGINES: "glitching"})
    with pytest.raises(Error, match="lacks permission"):
        await player.set_setting("sfrpg", "autoRollCritEffect", False)

    table.world.refuse_writes(await gm.uuid(GRIFFON))
    with pytest.raises(Error, match="refused"):
        await gm.update_actor(GRIFFON, {ENGINES: "glitching"})


async def test_a_write_can_be_watched_or_refused_on_its_way(table, gm):
    def refuse_deletions(write):
        if write.action == "delete":
            raise ProblemError("Not now")

    stored = []
    table.server.before_write.append(refuse_deletions)
    table.server.after_write.append(lambda write: stored.append(write.document))
    with pytest.raises(Error, match="Not now"):
        await gm.run("async () => (await ChatMessage.create({content: 'Hello'})).delete()")

    assert stored == ["ChatMessage"]
    await expect(gm.messages).to_have_count(1)


async def test_a_full_gm_is_the_active_one_while_connected(table, gm):
    assistant = await table.join("assistant")
    assert await assistant.evaluate("game.users.activeGM.name") == "Gamemaster"
    await gm.close()
    await assistant.wait_until("game.user.isActiveGM")


@pytest.mark.parametrize("world", [world_of(griffon(), griffon())], ids=["two-tokens"])
async def test_unlinked_tokens_change_alone_until_a_backup_is_restored(table, gm):
    backup = table.world.dump()
    await gm.update_actor(GRIFFON, {ENGINES: "wrecked"})
    await gm.reload()
    assert (await gm.ship(GRIFFON)).conditions["engines"] == "wrecked"
    assert (await gm.ship(f"{GRIFFON} 2")).conditions["engines"] == "nominal"

    table.world.restore(backup)
    await gm.reload()
    assert (await gm.ship(GRIFFON)).conditions["engines"] == "nominal"


async def test_a_token_icon_needs_a_status_in_13_and_show_icon_in_14(gm, generation):
    effects = [
        {"name": "13", "img": "icons/a.svg", "statuses": ["marked"]},
        {"name": "14", "img": "icons/b.svg", "showIcon": 2},
    ]
    await gm.run(
        "([name, data]) => simulation.actor(name).createEmbeddedDocuments('ActiveEffect', data)",
        [GRIFFON, effects],
    )
    await expect(gm.token_icons(GRIFFON)).to_have_attribute("alt", str(generation))


async def test_a_whisper_is_cleaned_and_enriched_and_reaches_everyone(gm, player):
    content = '<p onclick="x()">Secret [[/r 1d20]]</p><script>x()</script>'
    await gm.run("content => ChatMessage.create({content, whisper: [game.userId]})", content)

    await expect(gm.messages.locator(".inline-roll")).to_contain_text("1d20")
    await expect(player.messages).to_have_count(0)
    assert await player.evaluate("game.messages.contents[0].content") == "<p>Secret [[/r 1d20]]</p>"


async def test_the_socket_names_the_sender_and_skips_the_emitting_tab(table, gm, player):
    second_tab = await table.join("player")
    for seat in (gm, player, second_tab):
        await seat.evaluate("game.socket.on('module.probe', (...args) => heard.push(args))")
    await player.run("() => game.socket.emit('module.probe', 'hello')")

    delivery = ["hello", stable_id("player")]
    assert [await seat.evaluate("heard") for seat in (gm, player, second_tab)] == [
        [delivery],
        [],
        [delivery],
    ]


async def test_the_trackers_own_hooks_fire_only_for_whoever_clicked(gm, player):
    await gm.start_combat()
    for seat in (gm, player):
        await seat.evaluate("['updateCombat', 'onAfterUpdateCombat'].forEach(listen)")
    await gm.next_turn()

    assert await player.phase() == (1, "Engineering")
    assert await gm.evaluate("heard") == ["updateCombat", "onAfterUpdateCombat"]
    assert await player.evaluate("heard") == ["updateCombat"]
    await gm.advance_to("Engineering")
    assert await player.phase() == (2, "Engineering")


async def test_ships_are_unlinked_a_combat_has_no_scene_and_a_deleted_officer_leaves(table, gm):
    await gm.start_combat()
    await gm.run("() => game.actors.getName('The Pilot').delete()")

    world = table.world.dump()
    assert {token["actorLink"] for token in world["scenes"][0]["tokens"]} == {False}
    assert world["combats"][0]["scene"] is None
    crew = table.world.get(f"Actor.{stable_id(PC_SHIP)}")["system"]["crew"]
    assert crew["pilot"]["actorIds"] == []


async def test_a_crew_action_adds_ticked_boxes_and_critical_damage(player):
    await player.update_actor(PC_SHIP, {ENGINES: "glitching"})
    rolled = await player.crew_action(PC_SHIP, "Stunt", "Evade", dice=[20], toggle=["Demand"])

    assert (rolled.formula, rolled.total) == ("1d20 + 15 + 1 - 2 + 4", 38)
    await expect(player.messages.last).to_contain_text("Stunt (Evade)DC: 22")


async def test_a_shot_from_attack_to_critical_damage(gm):
    await gm.target(GRIFFON)
    attack = await gm.attack(HOARDMASTER, "Twin laser", dice=[3], quadrant="port")
    damage = await gm.damage(HOARDMASTER, "Twin laser", dice=[8] * 5, button="Critical")
    await gm.apply_damage(GRIFFON, damage.total, "port", critical=True, dice=[70])

    ship = await gm.ship(GRIFFON)
    assert (attack.total, ship.ac["port"], attack.flags["sfrpg"]["rollSuccess"]) == (23, 23, True)
    assert (ship.shields["port"], ship.hull, ship.conditions["engines"]) == (0, 150, "nominal")
    await expect(gm.messages.last).to_contain_text("Engines")
