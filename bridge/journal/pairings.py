"""The browsers that may talk to this bridge. Only a hash of each token is kept."""

import hashlib
import secrets
import sqlite3
import time
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pairing:
    id: int
    origin: str
    time: float


@dataclass(frozen=True, slots=True)
class Pairings:
    database: sqlite3.Connection

    def add(self, origin: str) -> str:
        token = secrets.token_urlsafe(32)
        with self.database:
            row = _hashed(token), origin, time.time()
            self.database.execute("INSERT INTO pairings VALUES (NULL, ?, ?, ?)", row)
        return token

    def accepts(self, token: str, origin: str) -> bool:
        query = "SELECT 1 FROM pairings WHERE token_hash = ? AND origin = ?"
        return self.database.execute(query, (_hashed(token), origin)).fetchone() is not None

    def all(self) -> list[Pairing]:
        rows = self.database.execute("SELECT id, origin, time FROM pairings ORDER BY id")
        return [Pairing(*row) for row in rows]

    def revoke(self, id: int) -> bool:
        with self.database:
            return self.database.execute("DELETE FROM pairings WHERE id = ?", (id,)).rowcount > 0


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
