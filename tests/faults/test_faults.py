"""A few of the harness's faults, and proof that it notices when something is repeated."""

from random import Random

import pytest

from tests.simulation.server import Setup

from .fights import skirmish
from .plan import KINDS, Site, plan
from .runs import play

pytestmark = pytest.mark.slow

BOARDING = 1
"""The move of `skirmish` that puts a party aboard."""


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
