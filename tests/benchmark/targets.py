"""The five headline figures. Each ratio's two sides take turns within one run."""

import time
from contextlib import AsyncExitStack
from random import Random
from statistics import median

from bridge.journal.database import open_journal
from bridge.journal.histories import History
from bridge.protocol.messages import Stamp
from rules.boarding.attack import Boarders, Defenders
from rules.boarding.odds import forecast
from rules.core.rulings import Rulings
from rules.core.ships import AntipersonnelWeapon, Security, Ship
from tests.benchmark import duel, servers
from tests.rules import icepool_chain

_WARM_UP = 50


async def round_trip(folder, attacks):
    ours, theirs = [], []
    with servers.bridge(folder) as bridge, servers.floor(folder) as floor:
        async with servers.seated(bridge, duel.documents()) as seat, floor.connect() as bare:
            fight = duel.attacks(*seat)
            for _ in range(_WARM_UP + attacks):
                seconds, message = await anext(fight)
                ours.append(seconds)
                theirs.append((await duel.timed(bare, message))[0])
            memory = {"rss_mib": bridge.rss_mib(), "floor_rss_mib": floor.rss_mib()}
    ours, theirs = median(ours[_WARM_UP:]), median(theirs[_WARM_UP:])
    return {
        "round_trip_vs_floor": ours / theirs,
        "round_trip_ms": ours * 1000,
        "floor_round_trip_ms": theirs * 1000,
        **memory,
    }


async def start(folder, launches):
    ours, theirs, first = [], [], []
    for _ in range(launches):
        with servers.bridge(folder) as bridge:
            ours.append(bridge.seconds_to_listen)
            listening = time.perf_counter()
            async with servers.seated(bridge, duel.documents()) as seat:
                await anext(duel.attacks(*seat))
            first.append(ours[-1] + time.perf_counter() - listening)
        with servers.floor(folder) as floor:
            theirs.append(floor.seconds_to_listen)
    return {
        "start_vs_floor": median(ours) / median(theirs),
        "start_ms": median(ours) * 1000,
        "floor_start_ms": median(theirs) * 1000,
        "start_to_first_attack_ms": median(first) * 1000,
    }


async def growth(folder, attacks, entries):
    times = {entries: [], entries * 10: []}
    async with AsyncExitStack() as stack:
        fights = {}
        for size in times:
            stamp = await _journal_of(folder / str(size), size)
            bridge = stack.enter_context(servers.bridge(folder / str(size)))
            seat = await stack.enter_async_context(servers.seated(bridge, duel.documents(), stamp))
            fights[size] = duel.attacks(*seat)
        for _ in range(_WARM_UP + attacks):
            for size, fight in fights.items():
                times[size].append((await anext(fight))[0])
    small, large = (median(seconds[_WARM_UP:]) for seconds in times.values())
    return {"growth_at_10x": large / small}


def odds(fights):
    """Freshly drawn fights on every run, so that the forecast cannot be tuned to them."""
    random, ours, theirs = Random(), [], []
    for _ in range(fights):
        crew = random.choice((6, 12, 20, 80, 111, 1145))
        size = random.randint(max(1, crew // 10), crew)
        guns = Security((AntipersonnelWeapon(random.randint(1, 9)),) * random.randint(0, 1))
        target = Ship("target", "Target", random.randint(4, 10), crew, security=guns)
        sides = Boarders(random.randint(4, 10), 2, size, size), Defenders(target, crew)
        question = *sides, Rulings(br_base=random.choice((0, 10))), 10

        started = time.perf_counter()
        answer = forecast(*question)
        between = time.perf_counter()
        check = icepool_chain.forecast(*question)
        theirs.append(time.perf_counter() - between)
        ours.append(between - started)
        assert (answer.gone, answer.expected_hits) == check
    return {
        "odds_speedup_vs_icepool": sum(theirs) / sum(ours),
        "odds_ms": sum(ours) / fights * 1000,
        "icepool_ms": sum(theirs) / fights * 1000,
    }


async def _journal_of(folder, entries):
    """Play a little for real, then repeat those steps until the journal is that long."""
    with servers.bridge(folder) as bridge:
        async with servers.seated(bridge, duel.documents()) as seat:
            fight = duel.attacks(*seat)
            for _ in range(20):
                await anext(fight)
    with open_journal(folder) as database, database:
        (history,) = History.latest_first(database)
        while (last := history.last_step()) < entries:
            database.execute(
                "INSERT INTO steps SELECT history, number + ?, hex(randomblob(8)), time, sender,"
                " record, changes, fight FROM steps WHERE number BETWEEN 1 AND ?",
                (last, entries - last),
            )
        database.execute("UPDATE steps SET fight = '[]' WHERE number = ?", (entries,))
        return Stamp(thread=history.id, step=entries)
