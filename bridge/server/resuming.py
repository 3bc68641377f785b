"""Matching a world's stamp with the journal. When they disagree, the GM is asked."""

import sqlite3

from bridge.engine.text import Phrase
from bridge.journal.histories import DamagedStepError, History
from bridge.problems import ProblemError
from bridge.protocol.messages import Choice, Hello, Mismatch, NewerStamp, Resume, Stamp
from bridge.views.catalogue import catalogue
from bridge.world.world import World


def resume(
    database: sqlite3.Connection, hello: Hello, request: Resume, seed: int | None
) -> World | Mismatch:
    stamp, words = request.stamp, catalogue(hello.language)
    if stamp is None:
        return World(History.start(database, hello.world, hello.title, after=0), words, seed)
    if isinstance(stamp, NewerStamp):
        raise ProblemError(words.for_gm(Phrase("refused-newer-world")))

    history = History.find(database, stamp.thread)
    try:
        if history and history.world == hello.world and _is_in_step(history, stamp):
            return World(history, words, seed)
        can_continue = history is not None and history.has_step(stamp.step)
        if history and can_continue:
            history.fight_at(stamp.step)
            if request.choice == "continue":
                return World(history.branch(hello.world, hello.title, stamp.step), words, seed)
        cause = _what_happened(history, hello, stamp)
    except DamagedStepError as error:
        cause, can_continue = Phrase("mismatch-damaged", step=error.number), False

    if request.choice == "fresh":
        world = World(History.start(database, hello.world, hello.title, stamp.step), words, seed)
        world.start_afresh()
        return world
    choices = [Choice(value="fresh", label=words.for_gm(Phrase("mismatch-start-afresh")))]
    if can_continue:
        choices.insert(0, Choice(value="continue", label=words.for_gm(Phrase("mismatch-carry-on"))))
    return Mismatch(message=words.for_gm(Phrase("mismatch", cause=cause)), choices=choices)


def _is_in_step(history: History, stamp: Stamp) -> bool:
    last = history.last_step()
    if history.pending() is None:
        return stamp.step == last
    if stamp.step == last:
        history.acknowledge()  # the changes landed, and only their acknowledgement was lost
    return stamp.step in (last - 1, last)


def _what_happened(history: History | None, hello: Hello, stamp: Stamp) -> Phrase:
    if history is None:
        return Phrase("mismatch-unknown")
    if history.world != hello.world:
        return Phrase("mismatch-copy", title=history.title)
    if stamp.step < history.last_step():
        return Phrase("mismatch-world-behind")
    return Phrase("mismatch-journal-behind")
