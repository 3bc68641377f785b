"""Matching a world's stamp with the journal. When they disagree, the GM is asked."""

import sqlite3

from bridge.journal.histories import History
from bridge.protocol.messages import Choice, Hello, Mismatch, NewerStamp, Resume, Stamp
from bridge.table.errors import RefusedError
from bridge.world import World


def resume(
    database: sqlite3.Connection, hello: Hello, request: Resume, seed: int | None
) -> World | Mismatch:
    stamp = request.stamp
    if stamp is None:
        return World(History.start(database, hello.world, hello.title, after=0), seed)
    if isinstance(stamp, NewerStamp):
        raise RefusedError("A newer bridge has been used with this world. Update the bridge.")

    history = History.find(database, stamp.thread)
    if history and history.world == hello.world:
        world = World(history, seed)
        if world.pending is not None and stamp.step == history.last_step():
            world.settle_pending()  # the changes landed, and only their acknowledgement was lost
        if world.stamp.step == stamp.step:
            return world

    can_continue = history is not None and history.fight_at(stamp.step) is not None
    if request.choice == "continue" and history and can_continue:
        return World(history.branch(hello.world, hello.title, stamp.step), seed)
    if request.choice == "fresh":
        world = World(History.start(database, hello.world, hello.title, after=stamp.step), seed)
        world.start_afresh()
        return world
    choices = [Choice(value="fresh", label="Start with no boarders or effects")]
    if can_continue:
        choices.insert(0, Choice(value="continue", label="Carry on from where this world is"))
    return Mismatch(message=_what_happened(history, hello, stamp), choices=choices)


def _what_happened(history: History | None, hello: Hello, stamp: Stamp) -> str:
    if history is None:
        cause = (
            "This bridge has no record of this world's fight. Its journal is missing, or another "
            "bridge has been running the world. To keep that fight, close this and use that bridge."
        )
    elif history.world != hello.world:
        cause = f"This world is a copy of {history.title}. The original's fight stays as it is."
    elif stamp.step < history.last_step():
        cause = "This world is behind the bridge's journal, as it is after restoring a backup."
    else:
        cause = "The bridge's journal is behind this world, as it is after restoring an old copy."
    return f"{cause} Nothing is replayed, and the ships' sheets are not touched."
