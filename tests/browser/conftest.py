"""Fixtures for tests that run in Chromium against the simulated table.

For another world or server, override `world` or `setup` in a test module, or parametrise them.
"""

import os

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.crew import BEAM, CANNON, Crew
from tests.browser.play import Game, pair
from tests.simulation.bridge_process import BridgeProcess
from tests.simulation.chromium import find_chromium, launch_chromium
from tests.simulation.fixtures import GRIFFON, PC_SHIP, standard_world
from tests.simulation.server import Setup
from tests.simulation.table import TIMEOUT_MS, open_table

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
async def playwright():
    if not find_chromium():
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("Browser tests need Chromium on the PATH")
    async with async_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
async def browser(playwright):
    async with await launch_chromium(playwright) as chromium:
        yield chromium


@pytest.fixture(params=[13, pytest.param(14, marks=pytest.mark.slow)], ids="v{}".format)
def generation(request):
    return request.param


@pytest.fixture
def world():
    return standard_world()


@pytest.fixture
def setup(generation):
    return Setup(generation)


@pytest.fixture
async def table(browser, world, setup):
    """Any uncaught exception or console error, in any tab, fails the test."""
    async with open_table(browser, world, setup) as opened:
        yield opened


@pytest.fixture
async def gm(table):
    return await table.join("gm")


@pytest.fixture
async def player(table):
    return await table.join("player")


@pytest.fixture
def bridge(tmp_path):
    with BridgeProcess(tmp_path / "bridge") as process:
        yield process
        print(process.output)  # pytest shows it only if the test fails.


@pytest.fixture
async def game(table, gm, bridge):
    """A table whose GM has paired with the bridge."""
    await pair(gm, bridge)
    return Game(table, gm, bridge)


@pytest.fixture
async def pcs(game, player):
    """The players' ship in round 1 of a combat, with the Griffon targeted."""
    await game.gm.start_combat()
    await player.target(GRIFFON)
    return Crew(game, player, PC_SHIP, CANNON)


@pytest.fixture
async def npcs(game, pcs):
    """The Griffon in the same combat, with the players' ship targeted."""
    await game.gm.target(PC_SHIP)
    return Crew(game, game.gm, GRIFFON, BEAM)
