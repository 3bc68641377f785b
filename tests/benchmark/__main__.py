"""`uv run python -m tests.benchmark`"""

import argparse
import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from bridge.cli.terminal import print_table
from tests.benchmark import everything, targets

TARGETS = {
    "round_trip_vs_floor": "2 or less",
    "start_vs_floor": "2 or less",
    "growth_at_10x": "1.2 or less",
    "rss_mib": "51 or less",
    "odds_speedup_vs_icepool": "15 or more",
}


async def measure(folder, scale=1.0):
    figures = {
        # Each attack comes with a tracker event and a share of the boarding: over 3,000 in all.
        **await targets.round_trip(folder, attacks=round(1500 * scale)),
        **await targets.start(folder, launches=max(1, round(11 * scale))),
        **await targets.growth(folder, attacks=round(600 * scale), entries=round(10_000 * scale)),
        **targets.odds(fights=round(200 * scale)),
    }
    return {key: round(figures[key], 2) for key in [*TARGETS, *figures]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--all", action="store_true", help="time every event and command instead")
    options = parser.parse_args()
    # Beside the code, since a temporary folder may be in memory, where commits cost nothing.
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as folder:
        figures = asyncio.run((everything.measure if options.all else measure)(Path(folder)))
    if options.json:
        print(json.dumps(figures, indent=2))
    elif options.all:
        print_table(("Median ms", "Duel", "Fleet"), ((k, *v) for k, v in figures.items()))
    else:
        rows = ((key, value, TARGETS.get(key, "")) for key, value in figures.items())
        print_table(("Measure", "Result", "Target"), rows)


if __name__ == "__main__":
    main()
