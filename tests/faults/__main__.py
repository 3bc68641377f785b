"""`python -m tests.faults`: inject faults until there have been enough, and count them."""

import argparse
import asyncio
import sys
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from itertools import count, cycle, product
from random import Random

from playwright.async_api import Browser, async_playwright

from tests.simulation.chromium import launch_chromium
from tests.simulation.server import Setup

from . import fights
from .fights import Fight
from .outages import OUTAGES, Outage, sit_out, without_outage
from .plan import KINDS, Kind, Plan, plan
from .runs import Run, play

FAULTS_PER_FIGHT = 60
FAULTS_PER_OUTAGE = 20
SETUPS = (Setup(13), Setup(14, repeated_id_replaces=False))
Tally = Counter[tuple[str, Kind]]


@dataclass(frozen=True)
class Script:
    name: str
    reference: Run
    """With no faults."""
    replay: Callable[[Plan], Awaitable[Run]]
    most_faults: int


async def rehearse(browser: Browser, script: Fight | Outage, setup: Setup) -> Script:
    version = f"on v{setup.generation}"
    if isinstance(script, Outage):
        undisturbed = None if script.by_hand else await without_outage(browser, script, setup)
        again = partial(sit_out, browser, script, setup, undisturbed=undisturbed)
        return Script(f"{script.name} {version}", await again(), again, FAULTS_PER_OUTAGE)
    reference = await play(browser, script, setup)
    again = partial(play, browser, script, setup, reference=reference)
    return Script(f"{script.__name__} {version}", reference, again, FAULTS_PER_FIGHT)


async def campaign(browser: Browser, faults: int, seed: int, jobs: int) -> tuple[Tally, list[str]]:
    """Returns how often each kind of fault struck at each point, and the differences."""
    short = [(fight, setup) for setup in SETUPS for fight in (fights.boarding, fights.gunnery)]
    long = list(zip(OUTAGES, cycle(SETUPS)))
    rota = zip(count(1), cycle([*short, *long, *short]))
    rehearsals: dict[tuple[Fight | Outage, int], asyncio.Task[Script]] = {}
    tally, differences = Tally(), []

    def note(label: str, run: Run) -> None:
        tally.update((site.point, kind) for site, kind in run.struck.items())
        differences.extend(filter(None, [run.difference]))
        print(f"{label}: {len(run.struck)} faults.", run.difference, flush=True)

    async def work() -> None:
        while tally.total() < faults:
            number, (chosen, setup) = next(rota)
            key = chosen, setup.generation
            if is_new := key not in rehearsals:
                rehearsals[key] = asyncio.create_task(rehearse(browser, chosen, setup))
            script = await rehearsals[key]
            if is_new and script.reference.difference:
                note(f"Rehearsal of {script.name}", script.reference)
            random = Random(f"{seed} {number}")
            planned = plan(script.reference.passed, min(faults, script.most_faults), random)
            note(f"Fight {number}, {script.name}", await script.replay(planned))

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
