"""A few of the harness's faults, and proof that it notices when something is repeated or lost."""

from random import Random

import pytest

from tests.simulation.server import Setup

from .fights import skirmish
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
