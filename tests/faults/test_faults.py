"""A few of the harness's faults, and proof that it notices when something is repeated or lost."""

from operator import attrgetter
from random import Random

import pytest

from tests.simulation.fixtures import GRIFFON, HOARDMASTER, PC_SHIP
from tests.simulation.server import Setup

from .comparing import difference
from .fights import send, skirmish
from .outages import OUTAGES, sit_out, stopgaps, without_outage
from .plan import KINDS, Site, plan
from .runs import play

pytestmark = pytest.mark.slow

BOARDING = 1
"""The move of `skirmish` that puts a party aboard."""
DIVERT = 4
"""The move in which the player rolls."""
WIPE_OUTBOX = """for (const key of Object.keys(localStorage)) {
  if (key.includes(".outbox.")) localStorage.removeItem(key);
}"""


@pytest.fixture(scope="module")
async def undisturbed(browser):
    return await play(browser, skirmish, Setup())


async def test_faults_leave_the_world_as_an_undisturbed_fight_does(browser, undisturbed):
    faults = plan(undisturbed.passed, 24, Random(1))

    run = await play(browser, skirmish, Setup(), faults, undisturbed)

    assert not run.difference, run.difference
    assert set(run.struck.values()) == set(KINDS)


async def test_a_bridge_that_forgets_event_ids_is_caught(browser, undisturbed):
    faults = {Site(BOARDING, "after journal commit"): "kill"}

    run = await play(browser, skirmish, Setup(), faults, undisturbed, forgetful=True)

    added = [line for line in run.difference.splitlines() if line.startswith("+")]
    assert any("is aboard" in line for line in added)


@pytest.mark.parametrize(
    ("site", "kind"),
    [
        pytest.param(Site(BOARDING, "after journal commit"), "reload", id="the GM's"),
        pytest.param(Site(DIVERT, "before event"), "rejoin", id="a player's"),
    ],
)
async def test_an_outbox_wiped_by_a_reload_is_caught(browser, undisturbed, site, kind):
    sound = await play(browser, skirmish, Setup(), {site: kind}, undisturbed)
    wiped = await play(browser, skirmish, Setup(), {site: kind}, undisturbed, on_load=WIPE_OUTBOX)

    assert (sound.struck, sound.difference) == ({site: kind}, "")
    assert "+world.outbox.lost = 1" in wiped.difference.splitlines()


async def test_the_icon_that_a_reveal_brings_survives_a_cut(browser):
    def reveal(gm, player):
        yield send(gm, "board", ship=HOARDMASTER, target=GRIFFON)
        yield send(gm, "reveal", ship=GRIFFON, revealed=True)

    reference = await play(browser, reveal, Setup())
    faults = {Site(1, "after ack"): "cut"}

    run = await play(browser, reveal, Setup(), faults, reference)

    assert any(line.endswith(".name = 'Boarded'") for line in reference.worlds[-1])
    assert (run.struck, run.difference) == (faults, "")


@pytest.mark.parametrize("outage", [o for o in OUTAGES if o.by_hand], ids=attrgetter("name"))
async def test_after_hand_play_neither_the_return_nor_skipping_changes_a_sheet(browser, outage):
    run = await sit_out(browser, outage, Setup())

    assert not run.difference, run.difference
    assert run.sheets["left"] != run.sheets["played"] == run.sheets["settled"]
    held = f"{PC_SHIP} token.system.attributes.systems.engines.patch = 'heldTogether'"
    assert (held in run.sheets["left"]) == (outage.before is stopgaps)
    assert held not in run.sheets["played"]


@pytest.mark.parametrize("outage", [o for o in OUTAGES if not o.by_hand], ids=attrgetter("name"))
async def test_with_no_hand_play_applying_gives_the_undisturbed_sheets(browser, outage):
    undisturbed = await without_outage(browser, outage, Setup())

    run = await sit_out(browser, outage, Setup(), undisturbed=undisturbed)

    assert not run.difference, run.difference
    assert "glitching" in difference(run.sheets["returned"], run.sheets["settled"])


async def test_damage_that_is_both_marked_by_hand_and_applied_is_caught(browser):
    outage = OUTAGES[0]
    skipped = await sit_out(browser, outage, Setup())

    applied = await sit_out(browser, outage, Setup(), undisturbed=skipped.sheets["played"])

    twice = f"+{PC_SHIP} token.system.attributes.systems.engines.value = 'malfunctioning'"
    assert not skipped.difference, skipped.difference
    assert twice in applied.difference.splitlines()
