"""Who gets in: a browser with the pairing code once, and with its token after that."""

import re
import secrets
from collections.abc import Callable
from enum import IntEnum

from bridge.journal.pairings import Pairings
from bridge.protocol.messages import CloseCode, Hello
from bridge.server import limits

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L, which get misread


class HangUpError(Exception):
    def __init__(self, code: IntEnum, reason: str) -> None:
        self.code, self.reason = code, reason


class Gate:
    def __init__(self, pairings: Pairings, announce: Callable[[str], None]) -> None:
        self._pairings, self._announce = pairings, announce
        # One allowance for everyone, because a web page can come from any number of origins.
        self._guesses = limits.for_wrong_codes()
        self.code = _new_code()

    def admit(self, hello: Hello, origin: str) -> str:
        """Returns the browser's token, which is new if it gave the code."""
        if hello.code is None:
            self.check(hello.token or "", origin)
            return hello.token or ""
        if not self._guesses.has_room():
            raise HangUpError(CloseCode.TOO_MANY_GUESSES, "Too many wrong codes. Wait a minute.")
        if not secrets.compare_digest(_as_typed(hello.code), _as_typed(self.code)):
            self._guesses.take()
            raise HangUpError(CloseCode.WRONG_CODE, "That is not the pairing code.")
        token = self._pairings.add(origin)
        self.code = _new_code()
        self._announce(f"Paired with {origin}. Another browser needs a new code.")
        self._announce(f"Pairing code: {self.code}")
        return token

    def check(self, token: str, origin: str) -> None:
        if not self._pairings.accepts(token, origin):
            raise HangUpError(CloseCode.WRONG_TOKEN, "This browser is not paired with this bridge.")


def _new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(3)) for _ in range(2))


def _as_typed(code: str) -> bytes:
    return re.sub(r"\W", "", code).upper().encode()
