"""An act's dice, recorded by purpose so that an amended act gets the same ones."""

from collections.abc import Sequence
from random import Random

from rules.core.dice import Roll

Rolled = dict[str, list[int]]


class Dice:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._rolled: Rolled = {}
        self._given: Rolled = {}

    def of(self, subject: str) -> Roll:
        def roll(faces: int, purpose: str) -> int:
            key = f"{subject} {purpose} d{faces}"
            given = self._given.get(key)
            result = given.pop(0) if given else self._random.randint(1, faces)
            self._rolled.setdefault(key, []).append(result)
            return result

        return roll

    def supply(self, subject: str, faces: int, purpose: str, results: Sequence[int]) -> None:
        """Use these first, in order."""
        if results:
            self._given.setdefault(f"{subject} {purpose} d{faces}", [])[: len(results)] = results

    def replay(self, rolled: Rolled) -> None:
        self._given |= {key: list(results) for key, results in rolled.items()}

    def take(self) -> Rolled:
        """Dice that were given and not needed are kept too, since an amendment may need them."""
        rolled, unused = self._rolled, self._given
        self._rolled, self._given = {}, {}
        for key, results in unused.items():
            rolled.setdefault(key, []).extend(results)
        return rolled
