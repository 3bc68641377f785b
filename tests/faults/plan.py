"""Choosing faults, so that every kind strikes at every point about equally often."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice, product
from random import Random
from typing import Literal, NamedTuple, get_args

Kind = Literal["kill", "cut", "reload", "rejoin"]
"""Kill the bridge's process, cut the link, reload the writing tab, or reload the player's."""
KINDS: tuple[Kind, ...] = get_args(Kind)

# These are passed only while recovering from another fault.
RECONNECTING = [
    f"{when} {message}"
    for message in ("hello", "welcome", "lease", "resume", "ready")
    for when in ("before", "after")
]


class Site(NamedTuple):
    """The nth time, from 1, that a move passes a point such as `before journal commit`."""

    move: int
    point: str
    nth: int = 1


Plan = Mapping[Site, Kind]


def plan(sites: list[Site], count: int, random: Random) -> Plan:
    """`sites` are those of an undisturbed run. One fault can keep a move from reaching another."""
    by_point = defaultdict(list)
    for site in sites:
        by_point[site.point].append(site)
    drawn = list(islice(_deck(sorted(by_point) + RECONNECTING, random), count))

    faults = {random.choice(by_point[point]): kind for point, kind in drawn if point in by_point}
    disturbed = [site.move for site in faults]
    for point, kind in drawn:
        if point in RECONNECTING and disturbed:
            faults[Site(random.choice(disturbed), point)] = kind
    return faults


def _deck(points: list[str], random: Random) -> Iterator[tuple[str, Kind]]:
    cards = list(product(points, KINDS))
    while True:
        yield from random.sample(cards, len(cards))
