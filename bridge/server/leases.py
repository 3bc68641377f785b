"""One tab writes to a world at a time. The others wait in the order that they came."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count


class Leases:
    def __init__(self) -> None:
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._numbers = count(1)

    @asynccontextmanager
    async def hold(self, world: str) -> AsyncIterator[int]:
        async with self._locks[world]:
            yield next(self._numbers)
