"""A step's dice, recorded by purpose so that an amended step gets the same ones."""

from collections.abc import Sequence
from random import Random

from rules.dice import Roll

Rolled = dict[str, list[int]]


class Dice:
    def __init__(self, random: Random) -> None:
        self.rolled: Rolled = {}
        self._given: Rolled = {}
        self._random = random

    def replay(self, rolled: Rolled) -> None:
        self._given |= {key: list(results) for key, results in rolled.items()}

    def keep_unused(self) -> None:
        """An amendment that needed fewer dice must not lose the rest for the next one."""
        for key, results in self._given.items():
            self.rolled.setdefault(key, []).extend(results)

    def supply(self, subject: str, faces: int, purpose: str, results: Sequence[int]) -> None:
        """Use these first, in order."""
        self._given.setdefault(f"{subject} {purpose} d{faces}", [])[: len(results)] = results

    def of(self, subject: str) -> Roll:
        def roll(faces: int, purpose: str) -> int:
            key = f"{subject} {purpose} d{faces}"
            given = self._given.get(key)
            result = given.pop(0) if given else self._random.randint(1, faces)
            self.rolled.setdefault(key, []).append(result)
            return result

        return roll
