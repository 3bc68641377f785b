"""One fight, from its first move to its last, or to the first that ends in a different world."""

from dataclasses import dataclass, field

from playwright.async_api import Browser
from playwright.async_api import TimeoutError as PlaywrightTimeoutError

from tests.browser.play import API
from tests.simulation.fixtures import standard_world
from tests.simulation.server import Setup

from .comparing import Transcriber, difference
from .fights import Fight
from .plan import Kind, Plan, Site
from .stage import open_stage


@dataclass
class Run:
    passed: list[Site]
    struck: dict[Site, Kind]
    worlds: list[list[str]] = field(default_factory=list)
    """After each move."""
    difference: str = ""


async def play(
    browser: Browser,
    fight: Fight,
    setup: Setup,
    faults: Plan | None = None,
    reference: Run | None = None,
    *,
    forgetful: bool = False,
    on_load: str | None = None,
) -> Run:
    """`forgetful` breaks the bridge on purpose, and the script `on_load` each new page."""
    transcriber = Transcriber(standard_world())
    async with open_stage(browser, setup, faults or {}, forgetful=forgetful) as stage:
        run = Run(stage.passed, stage.struck)
        if on_load:
            for seat in (stage.gm, stage.player):
                await seat.page.add_init_script(on_load)
        for number, move in enumerate(fight(stage.gm, stage.player)):
            try:
                async with stage.move(number):
                    await move
            except (TimeoutError, PlaywrightTimeoutError) as error:
                if reference is None:
                    raise
                run.difference = f"{whereabouts(run, fight, number)}\nIt got stuck. {error}"
                break
            outboxes = {
                "waiting": await stage.gm.evaluate(f"{API}.status().pending"),
                "lost": len(stage.lost_commands),
            }
            run.worlds.append(transcriber.lines(stage.table.world.dump() | {"outbox": outboxes}))
            if reference and (found := difference(reference.worlds[number], run.worlds[number])):
                run.difference = f"{whereabouts(run, fight, number)}\n{found}"
                break
    return run


def whereabouts(run: Run, fight: Fight, move: int) -> str:
    faults = [
        f"{kind} {site.point} #{site.nth}" for site, kind in run.struck.items() if site.move == move
    ]
    return f"In {fight.__name__}, move {move}, after: {', '.join(faults) or 'no fault'}"
