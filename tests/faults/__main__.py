"""`python -m tests.faults`: inject faults until there have been enough, and count them."""

import argparse
import asyncio
import sys
from collections import Counter
from itertools import count, cycle, product
from random import Random

from playwright.async_api import Browser, async_playwright

from tests.simulation.chromium import launch_chromium
from tests.simulation.server import Setup

from . import fights
from .plan import KINDS, Kind, plan
from .runs import play

FAULTS_PER_FIGHT = 60
SETUPS = (Setup(13), Setup(14, repeated_id_replaces=False))
Tally = Counter[tuple[str, Kind]]


async def campaign(browser: Browser, faults: int, seed: int, jobs: int) -> tuple[Tally, list[str]]:
    """Returns how often each kind of fault struck at each point, and the differences."""
    scripts = [
        (fight, setup, await play(browser, fight, setup))
        for setup, fight in product(SETUPS, (fights.boarding, fights.gunnery))
    ]
    rota = zip(count(1), cycle(scripts))
    tally, differences = Tally(), []

    async def work() -> None:
        while tally.total() < faults:
            number, (fight, setup, reference) = next(rota)
            random = Random(f"{seed} {number}")
            planned = plan(reference.passed, min(faults, FAULTS_PER_FIGHT), random)
            run = await play(browser, fight, setup, planned, reference)
            tally.update((site.point, kind) for site, kind in run.struck.items())
            differences.extend(filter(None, [run.difference]))
            name = f"{fight.__name__} on v{setup.generation}"
            print(f"Fight {number}, {name}: {len(run.struck)} faults.", run.difference, flush=True)

    async with asyncio.TaskGroup() as tasks:
        for _ in range(jobs):
            tasks.create_task(work())
    return tally, differences


def print_tally(tally: Tally) -> None:
    columns = list(product(KINDS, ("before", "after")))
    print(f"\n{'':16}", *(f"{kind} {when}".rjust(14) for kind, when in columns))
    for what in sorted({point.partition(" ")[2] for point, _ in tally}):
        print(f"{what:16}", *(f"{tally[f'{when} {what}', kind]:14}" for kind, when in columns))


async def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--faults", type=int, default=1000, help="inject at least this many")
    parser.add_argument("--seed", type=int, default=1, help="decides which strike where")
    parser.add_argument("--jobs", type=int, default=3, help="how many fights to play at once")
    options = parser.parse_args()

    async with async_playwright() as playwright, await launch_chromium(playwright) as browser:
        tally, differences = await campaign(browser, options.faults, options.seed, options.jobs)
    print_tally(tally)
    print(f"\n{tally.total():,} faults, {len(differences)} differences.")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
