"""What the journal keeps of each step. Undo, the log and a restart all read it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bridge.engine.dice import Rolled
from bridge.engine.records import ActRef, RecordChange
from bridge.engine.reports import Report
from bridge.engine.sheets import Write
from bridge.engine.text import StoredText

UNDO_DEPTH = 1_000


@dataclass(slots=True, kw_only=True)
class Act:
    """The part of a step that is undone as one: a command, or the end of a record."""

    command: dict[str, Any] | None = None
    """None for what the bridge did by itself, and would do again."""
    causes: list[ActRef] = field(default_factory=list)
    dice: Rolled = field(default_factory=dict)
    reports: list[Report] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)
    rulings: dict[str, tuple[Any, Any]] = field(default_factory=dict)
    """Each ruling that it changed, before and after."""
    undid: list[ActRef] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class StepRecord:
    acts: list[Act]
    combats: list[str] = field(default_factory=list)
    """The starship combats that were running."""
    starts_fight: bool = False
    names: dict[str, StoredText] = field(default_factory=dict)
    """Of the actors that it changed."""
    reports_trouble: bool = False
    """It only lists the changes of the step before that did not land."""


@dataclass(frozen=True, slots=True)
class PastAct:
    ref: ActRef
    act: Act
    changes: list[RecordChange]


class Chapter(NamedTuple):
    """One step, as the log tells it."""

    time: float
    reports: list[Report]
    starts_fight: bool


ActsSince = Callable[[int], list[PastAct]]
"""The acts of that step and of every later one, oldest first."""
