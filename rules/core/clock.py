"""Rounds, phases and world time, and when things end."""

from dataclasses import dataclass
from typing import Literal

CHANGING_ROLES, ENGINEERING, PILOTING_CHECK, HELM, GUNNERY, DAMAGE = range(6)
PHASES = ("changing_roles", "engineering", "piloting_check", "helm", "gunnery", "damage")
PHASES_PER_ROUND = len(PHASES)
HOUR = 60 * 60
DAY = 24 * HOUR

Duration = Literal[
    "phase", "gunnery", "round", "next_round", "next_engineering", "1d4", "combat", "hour", "day"
]


def tick_of(round: int, phase: int) -> int:
    return round * PHASES_PER_ROUND + phase


@dataclass(frozen=True, slots=True)
class End:
    """Reached when its combat is over or at `tick`, or world time is at `time`."""

    combat: str | None = None
    tick: int | None = None
    time: float | None = None

    @property
    def untracked(self) -> bool:
        """Whether it belongs to play with no tracker, and not to a combat or to world time."""
        return self.combat is None and self.time is None


@dataclass(frozen=True, slots=True)
class Clock:
    combat: str | None
    """None in untracked play, where no tracker is running."""
    round: int
    phase: int
    time: float

    @property
    def tick(self) -> int:
        return tick_of(self.round, self.phase)

    @classmethod
    def reaching(cls, end: End) -> "Clock":
        """The moment of an end that is measured in phases."""
        return cls(end.combat, *divmod(end.tick or 0, PHASES_PER_ROUND), time=0)

    def is_before(self, end: End) -> bool:
        """Within the same combat, and short of the end."""
        return end.combat == self.combat and (end.tick is None or self.tick < end.tick)

    @property
    def next_engineering(self) -> int:
        """The round of the Engineering phase that is under way, or else comes next."""
        return self.round + (self.phase > ENGINEERING)

    def end_of(self, duration: Duration, d4: int = 1) -> End:
        match duration:
            case "phase":
                # Helm is one phase in the book, and two in the tracker.
                return End(self.combat, self.tick + (2 if self.phase == PILOTING_CHECK else 1))
            case "gunnery":
                return End(self.combat, tick_of(self.round, DAMAGE))
            case "round":
                return self.after_rounds(1)
            case "next_round":
                return self.after_rounds(2)
            case "1d4":
                return self.after_rounds(d4)
            case "next_engineering":
                return End(self.combat, tick_of(self.round + 1, ENGINEERING))
            case "combat":
                return End(self.combat)
            case "hour":
                return End(time=self.time + HOUR)
            case "day":
                return End(time=self.time + DAY)

    def after_rounds(self, rounds: int) -> End:
        """The current round is the first."""
        return End(self.combat, tick_of(self.round + rounds, CHANGING_ROLES))
