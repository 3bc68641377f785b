"""Who may see a step, and everything that comes of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from bridge.protocol.messages import User


@dataclass(frozen=True, slots=True)
class Audience:
    players: tuple[str, ...] | None
    """Those who see it besides the GMs. None is everyone."""

    @classmethod
    def of(cls, players: Iterable[str]) -> Self:
        return cls(tuple(sorted(players)))

    def __and__(self, other: "Audience") -> "Audience":
        if self.players is None:
            return other
        if other.players is None:
            return self
        return Audience.of(set(self.players) & set(other.players))

    def includes(self, user: User) -> bool:
        return user.gm or self.players is None or user.id in self.players


EVERYONE = Audience(None)
GMS = Audience(())
