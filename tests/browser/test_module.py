"""The module's own duties. Where the bridge's judgement is beside the point, there is no bridge."""

import asyncio
import html
import json
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager, suppress
from operator import itemgetter

import pytest
from playwright.async_api import expect

from tests.simulation.bridge_process import free_port
from tests.simulation.chromium import launch_chromium
from tests.simulation.documents import stable_id
from tests.simulation.fixtures import GRIFFON, HOARDMASTER, PC_SHIP
from tests.simulation.server import MODULE_DIR, Setup
from tests.simulation.table import open_table

ID = "sfrpg-boarding"
API = f"game.modules.get('{ID}').api"
CARD = "card000000000001"
CANNON = "Heavy laser cannon"
PATCH = "system.attributes.systems.engines.patch"
NEVER = {"combat": None, "tick": None, "time": None}


async def join_as_gm(table):
    """A GM who has put the pairing dialog aside."""
    seat = await table.join("gm")
    await seat.page.locator(f"#{ID}-pair").get_by_label("Close Window").click()
    return seat


@pytest.fixture
async def gm(table):
    return await join_as_gm(table)


async def enter_code(gm, bridge, code):
    await gm.set_setting(ID, "address", bridge.url)
    await gm.open_menu(f"{ID}.Pair")
    await gm.page.get_by_label("Pairing code").fill(code)
    await gm.page.keyboard.press("Enter")


async def reaches(seat, state):
    await seat.wait_until(f"state => {API}.status().state === state", state)


async def says(seat, words):
    await seat.wait_until(f"words => {API}.status().message.includes(words)", words)


async def pair(gm, bridge):
    await enter_code(gm, bridge, bridge.pairing_code)
    await reaches(gm, "writing")


async def board(seat):
    ship, target = await seat.uuid(HOARDMASTER), await seat.uuid(GRIFFON)
    command = {"kind": "board", "ship": ship, "target": target, "size": 1}
    return await seat.evaluate(f"command => {API}.send(command)", command)


async def apply(gm, **change):
    """Hand the module one change, as if it came in a batch."""
    script = f"""async change => {{
      const {{applyChange}} = await import("/modules/{ID}/scripts/apply/changes.js");
      return applyChange(change);
    }}"""
    result = await gm.evaluate(script, change)
    await gm.run("() => {}")
    return result


def rule(name, change, **fields):
    defaults = {"ending": NEVER, "group": name, "strength": 1, "rolls": ["attack"], "once": False}
    scope = {"phases": None, "target": None, "weapon": None, "incoming": False}
    return {"id": name, "label": name, "change": change} | defaults | scope | fields


def bonus(amount, replaces=None):
    return {"kind": "bonus", "amount": amount, "replaces": replaces}


async def mark(gm, name, *rules, icons=(), leftovers=()):
    marks = {"rules": list(rules), "icons": list(icons), "leftovers": list(leftovers)}
    assert await apply(gm, kind="set_marks", ship=await gm.uuid(name), **marks) == "applied"


async def post(gm, content, **fields):
    card = {"id": CARD, "html": content, "gm_html": None, "whisper": None, "die": None} | fields
    assert await apply(gm, kind="post_card", **card) == "applied"


async def outbox(seat):
    """The commands that this user is waiting to have answered, oldest first."""
    letters = await seat.evaluate(
        "Object.entries(localStorage).filter(([k]) => k.includes('.outbox.')).map(([, v]) => v)"
    )
    return [
        letter["command"] for letter in sorted(map(json.loads, letters), key=itemgetter("time"))
    ]


# The link


async def test_a_wrong_code_is_named_and_the_right_one_pairs_for_good(table, gm, bridge):
    await enter_code(gm, bridge, "AAA-AAA")
    await says(gm, "pairing code is wrong")

    await pair(gm, bridge)
    await gm.reload()
    await reaches(gm, "writing")

    token = await gm.evaluate(f"game.settings.get('{ID}', 'token')")
    assert token
    assert token not in json.dumps(table.world.dump()) + bridge.output


async def test_a_macro_resolves_when_its_step_has_landed_everywhere(gm, player, bridge):
    await pair(gm, bridge)
    await player.run(f"() => Hooks.on('{ID}.step', ({{step}}) => globalThis.landed = step)")

    assert await board(gm) == {"done": True, "message": None}

    await expect(player.token_icons(GRIFFON)).to_have_attribute("alt", "Boarded")
    await player.wait_until(f"landed === JSON.parse(game.settings.get('{ID}', 'stamp')).step")


async def test_a_refusal_goes_to_its_sender_alone(gm, player, bridge):
    await pair(gm, bridge)

    outcome = await player.evaluate(f"{API}.send({{kind: 'end_boarding'}})")

    assert not outcome["done"]
    assert await player.notifications() == [outcome["message"]]
    assert outcome["message"] not in await gm.notifications()
    assert await outbox(player) == []


async def test_an_outage_gets_one_notice_and_is_caught_up(gm, bridge):
    await pair(gm, bridge)
    bridge.kill()
    await reaches(gm, "down")
    command = {
        "kind": "board",
        "ship": await gm.uuid(HOARDMASTER),
        "target": await gm.uuid(GRIFFON),
    }
    await gm.run(f"command => void {API}.send(command)", command)
    assert sum("not running" in notice for notice in await gm.notifications()) == 1

    await gm.reload()
    bridge.start()

    await expect(gm.token_icons(GRIFFON)).to_have_count(1)
    await gm.wait_until(f"{API}.status().pending === 0")


async def test_a_second_tab_takes_over_from_the_writer(table, gm, bridge):
    await pair(gm, bridge)
    spare = await table.join("gm")
    await reaches(spare, "standby")

    await gm.close()

    await reaches(spare, "writing")
    assert (await board(spare))["done"]


async def test_a_dismissed_mismatch_is_offered_again_by_the_panel(gm, bridge):
    await pair(gm, bridge)
    await board(gm)
    await gm.set_setting(ID, "stamp", json.dumps({"format": 1, "thread": "other", "step": 3}))
    dialog = gm.page.locator(f"#{ID}-mismatch")
    await dialog.get_by_label("Close Window").click()

    await gm.use_tool(ID)
    await gm.page.get_by_role("button", name="Decide").click()
    await dialog.locator("[data-action=fresh]").click()

    await reaches(gm, "writing")


async def test_a_player_cannot_pass_for_the_writing_tab(table, player):
    other = await table.join("second_player")
    await player.run(f"() => void {API}.send({{kind: 'nudge'}})")
    key = await player.evaluate("Object.keys(localStorage).find(k => k.includes('.outbox.'))")
    body = {"user": stable_id("player"), "id": key.split(".")[-1], "done": True, "message": None}

    await other.run(f"body => game.socket.emit('module.{ID}', {{type: 'outcome', body}})", body)

    assert await outbox(player) == [{"kind": "nudge"}]


# Hosted games. Every name leads to loopback, and Chromium is told what kind of network it is.


def self_signed(folder):
    pem = folder / "site.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=site"
    subprocess.run([*request.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    return context


async def pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@pytest.fixture
def hosted(playwright, world, tmp_path):
    @asynccontextmanager
    async def host(site, network):
        async def forward(reader, writer):
            back_reader, back_writer = await asyncio.open_connection("127.0.0.1", table.server.port)
            await asyncio.gather(pipe(reader, back_writer), pipe(back_reader, writer))

        port = free_port()
        tls = self_signed(tmp_path) if site.startswith("https") else None
        flags = (
            "--host-resolver-rules=MAP * 127.0.0.1",
            f"--ip-address-space-overrides=127.0.0.1:{port}={network}",
            "--ignore-certificate-errors",
            "--no-proxy-server",
        )
        async with (
            await asyncio.start_server(forward, "127.0.0.1", port, ssl=tls),
            await launch_chromium(playwright, *flags) as browser,
            open_table(browser, world, Setup()) as table,
        ):
            table.server.url = lambda user: f"{site}:{port}/game?user={stable_id(user)}"
            yield table

    return host


@pytest.mark.parametrize("site", ["http://foundry.lan", "https://foundry.lan"])
async def test_a_game_on_the_local_network_connects(hosted, bridge, site):
    async with hosted(site, "local") as table:
        gm = await join_as_gm(table)
        await pair(gm, bridge)
        assert (await board(gm))["done"]


async def test_a_public_game_on_plain_http_is_told_why_it_cannot(hosted, bridge):
    async with hosted("http://foundry.test", "public") as table:
        gm = await join_as_gm(table)
        await enter_code(gm, bridge, bridge.pairing_code)
        await says(gm, "public page on plain http")


async def test_a_public_game_on_https_connects_once_it_is_allowed(hosted, bridge):
    async with hosted("https://foundry.test", "public") as table:
        gm = await join_as_gm(table)
        await gm.page.context.grant_permissions([])
        await enter_code(gm, bridge, bridge.pairing_code)
        await says(gm, "site settings")

        await gm.page.context.grant_permissions(["local-network-access"])
        await reaches(gm, "writing")


async def test_an_address_that_the_browser_forbids_gets_advice(hosted, bridge):
    async with hosted("https://foundry.lan", "local") as table:
        table.tolerate("Mixed Content")
        gm = await join_as_gm(table)
        await gm.set_setting(ID, "address", f"ws://bridge.lan:{bridge.port}")
        await gm.set_setting(ID, "token", "any")
        await says(gm, "forbids an https page")


# Changes and cards


async def test_a_field_is_written_only_over_the_expected_value(gm):
    change = {"kind": "set_field", "actor": await gm.uuid(GRIFFON), "path": PATCH}

    assert await apply(gm, **change, before="unpatched", after="patched") == "applied"
    assert await apply(gm, **change, before="unpatched", after="patched") == "applied"
    assert await apply(gm, **change, before="unpatched", after="robust") == "conflicted"
    assert await apply(gm, **change | {"path": "name"}, before=GRIFFON, after="x") == "refused"
    assert (await gm.ship(GRIFFON)).patches["engines"] == "patched"


async def test_each_person_sees_one_card_and_names_stay_text(gm, player):
    name = "[[1d20]] @UUID[Actor.x]"
    await post(gm, f"<p>{name}</p>", gm_html="<p>BR 12</p>", die={"faces": 20, "result": 17})
    await post(gm, f"<p>{name}</p>", gm_html="<p>BR 14</p>", die={"faces": 20, "result": 17})

    await expect(player.messages.locator(".message-content")).to_have_text([name])
    await expect(gm.messages.locator(".message-content:visible")).to_have_text(["BR 14"])
    assert await player.evaluate(f"game.messages.get('{CARD}').rolls[0].total") == 17

    await apply(gm, kind="remove_card", id=CARD)
    assert await gm.evaluate("game.messages.size") == 0


async def test_a_form_becomes_one_command(gm, player):
    command = html.escape(json.dumps({"kind": "answer", "orders": {"p1": {"lead": 2}}}))
    await post(
        gm,
        f"""<div class="{ID}"><form id="orders">
          <input name="orders.p1.d20" type="number" max="20" aria-label="Die">
          <input name="empty"><input name="off" value="1" disabled>
          <input name="guns.3.level" value="4"><input name="guns.3.heavy" type="checkbox">
          <input name="officers[]" type="checkbox" value="a" checked>
          <input name="officers[]" type="checkbox" value="b">
          <button data-command="{command}">Go</button>
          <p data-for="{stable_id("second_player")}">Not yours</p>
        </form></div>""",
    )
    die, button = player.page.get_by_label("Die"), player.page.get_by_role("button", name="Go")

    await die.fill("21")
    await die.press("Enter")
    await die.fill("7")
    await die.press("Enter")
    await button.click()

    await expect(button).to_have_attribute("aria-busy", "true")
    await expect(player.messages).not_to_contain_text("Not yours")
    assert await outbox(player) == [
        {
            "kind": "answer",
            "orders": {"p1": {"lead": 2, "d20": "7"}},
            "guns": [{"level": "4", "heavy": False}],
            "officers": ["a"],
        }
    ]


async def test_the_panel_keeps_focus_and_typing_through_a_refresh(gm, bridge):
    await pair(gm, bridge)
    await gm.select(GRIFFON)
    await gm.target(HOARDMASTER)
    await gm.use_tool(ID)
    field = gm.page.locator(f"#{ID}-panel input[type=number]:visible").first
    await field.fill("3")
    typed_in = await field.element_handle()
    same_field = gm.page.locator(f"#{ID}-panel input:focus")

    await board(gm)

    await gm.wait_until("field => !field.isConnected", typed_in)
    await expect(same_field).to_have_value("3")


async def test_the_panel_says_when_there_is_no_bridge(gm, player):
    await gm.use_tool(ID)
    sheet = await player.open_sheet(PC_SHIP)
    await sheet.locator(f".{ID}-open").click()

    await expect(gm.page.locator(f"#{ID}-panel [data-action=pair]")).to_be_visible()
    await expect(player.page.locator(f"#{ID}-panel")).to_contain_text("not answering")


# Rolls


async def test_a_statistic_changes_once_and_only_until_its_end(gm, player):
    before = await player.ship(GRIFFON)
    ending = NEVER | {"time": await gm.evaluate("game.time.worldTime + 60")}
    await mark(
        gm,
        GRIFFON,
        rule("weak", {"kind": "stat", "stat": "tl", "amount": 2}, ending=ending, group="evade"),
        rule("tl", {"kind": "stat", "stat": "tl", "amount": 4}, ending=ending, group="evade")
        | {"strength": 2},
        rule("turn", {"kind": "stat", "stat": "turn", "amount": -9}, ending=ending),
    )
    await player.reload()
    await player.run("name => simulation.actor(name).prepareData()", GRIFFON)

    during = await player.ship(GRIFFON)
    assert (during.tl["aft"], during.turn) == (before.tl["aft"] + 4, 0)
    await gm.run("() => game.time.advance(60)")
    assert await player.ship(GRIFFON) == before


async def test_a_spent_rule_is_skipped_in_every_browser(gm, player):
    await mark(gm, PC_SHIP, rule("Aid", bonus(4, "CaptainEncouragement"), once=True))

    unticked = await player.attack(PC_SHIP, CANNON, dice=[10], toggle=["Aid"])
    ticked = await player.attack(PC_SHIP, CANNON, dice=[10])
    elsewhere = await gm.attack(PC_SHIP, CANNON, dice=[10])

    assert (ticked.total, elsewhere.total) == (unticked.total + 4, unticked.total)
    assert len(ticked.offered) == len(elsewhere.offered)
    assert [command["used"] for command in await outbox(player)] == [[], ["Aid"]]


async def test_rules_reach_each_kind_of_roll(gm, player):
    await gm.start_combat()
    await mark(gm, GRIFFON, rule("Jam", {"kind": "twice", "keep": "worse"}, incoming=True))
    await mark(
        gm,
        PC_SHIP,
        rule("Steady", {"kind": "waive", "boxes": ["FireAtWill"]}),
        rule("Power", {"kind": "ones", "become": "two"}, rolls=["damage"]),
        rule("Foresight", bonus(100), rolls=["initiative"], once=True),
    )
    plain = await player.attack(PC_SHIP, CANNON, dice=[3])
    assert (await player.damage(PC_SHIP, CANNON, dice=[1, 1, 5, 8])).total == 17
    piloting = await player.piloting_check(PC_SHIP)
    await player.target(GRIFFON)
    jammed = await player.attack(PC_SHIP, CANNON, dice=[18, 3], toggle=["Steady"], quadrant="aft")

    assert (piloting.offered, piloting.total > 100) == (["Foresight"], True)
    assert jammed.total == plain.total
    _, spent, attack = await outbox(player)
    assert (spent["kind"], spent["used"]) == ("other_roll", ["Foresight"])
    assert (attack["d20"], attack["quadrant"]) == (3, "aft")
    assert attack["target"] == await player.uuid(GRIFFON)


async def test_crew_actions_and_damage_are_noticed(gm):
    rolled = await gm.crew_action(PC_SHIP, "Divert", "Weapons", dice=[20], mode="Blind GM Roll")
    await gm.crew_action(PC_SHIP, "Divert", button=None)
    await gm.crew_action(PC_SHIP, "Lead Boarding Party")
    before = await gm.ship(GRIFFON)
    await gm.apply_damage(GRIFFON, before.shields["port"] + 1, "port", critical=True, dice=[77])

    await gm.wait_until(f"{API}.status().pending === 3")
    check, lead, damage = await outbox(gm)
    assert (check["variant"], check["d20"], check["total"]) == (2, 20, rolled.total)
    assert (check["whisper"], check["crew"].startswith("Actor.")) == ([], True)
    assert lead["kind"] == "open_action"
    assert (damage["hull_before"], damage["hull_after"]) == (before.hull, before.hull - 1)
    assert (damage["quadrant"], damage["draws"]) == ("port", [77])


class TestWithoutSomethingToWrap:
    @pytest.fixture
    def setup(self, generation, tmp_path):
        module = shutil.copytree(MODULE_DIR, tmp_path / ID)
        main = module / "scripts" / "main.js"
        removal = 'Hooks.once("setup", () => { game.sfrpg.dice.d20Roll = undefined; });\n'
        main.write_text(removal + main.read_text("utf-8"), "utf-8")
        return Setup(generation, module_dir=module)

    async def test_one_feature_is_off_and_the_gm_is_told(self, table, gm, player):
        table.tolerate("d20Roll is missing")

        await player.crew_action(PC_SHIP, "Divert")

        [notice] = await gm.notifications()
        assert "weapon attacks are not noticed" in notice
        assert await player.notifications() == []
        assert [command["kind"] for command in await outbox(player)] == ["crew_check"]


# The settings menus


class TestSelfCheck:
    @pytest.fixture(params=[(), ("lib-wrapper", "dice-so-nice")], ids=["alone", "with-libWrapper"])
    def setup(self, generation, request):
        return Setup(generation, addons=request.param)

    async def test_it_passes_and_leaves_nothing(self, table, gm):
        before = table.world.dump()

        await gm.open_menu(f"{ID}.SelfCheck")

        report = await gm.page.locator(f".{ID}-report").inner_text()
        assert "ok   damage" in report
        assert "FAIL" not in report, report
        assert table.world.dump() | {"settings": []} == before
        assert await gm.evaluate(f"game.settings.get('{ID}', 'marks')") == ""
        assert await outbox(gm) == []


async def test_clean_up_needs_no_bridge_and_leaves_no_trace(table, gm, player):
    before = await gm.ship(GRIFFON)
    field = {"kind": "set_field", "actor": await gm.uuid(GRIFFON)}
    await apply(gm, **field, path=f"flags.{ID}.figures", before=None, after="{}")
    await apply(gm, **field, path=PATCH, before="unpatched", after="heldTogether")
    leftover = field | {"path": PATCH, "before": "heldTogether", "after": "unpatched"}
    faster = rule("Faster", {"kind": "stat", "stat": "speed", "amount": 2})
    await mark(gm, GRIFFON, faster, icons=["boosted"], leftovers=[leftover])
    await post(gm, "<p>Public</p>", gm_html="<p>Secret</p>")
    await player.attack(PC_SHIP, CANNON)

    await gm.open_menu(f"{ID}.CleanUp")
    await gm.page.locator(f"#{ID}-cleanup [data-action=yes]").click()

    await gm.wait_until("simulation.notifications.some(({text}) => text.includes('left nothing'))")
    await table.settle()
    assert await player.ship(GRIFFON) == before
    assert await outbox(player) == []
    world = json.dumps(table.world.dump())
    assert [trace for trace in ("figures", "Faster", "Boosted", "Secret") if trace in world] == []


async def test_effects_in_a_newer_format_are_left_untouched(table, gm):
    table.tolerate("newer version")
    newer = json.dumps({"format": 2, "ships": "in some other shape"})
    await gm.set_setting(ID, "marks", newer)

    assert await apply(gm, kind="clear_marks") == "refused"
    assert await gm.evaluate(f"game.settings.get('{ID}', 'marks')") == newer
    assert "newer version" in (await gm.notifications())[-1]
