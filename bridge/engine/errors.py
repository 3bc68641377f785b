"""How a command says no."""

from bridge.engine.text import Phrase, Text


class RefusedError(Exception):
    """The command changes nothing. `reason` is for whoever sent it."""

    def __init__(self, key: str, /, **values: Text) -> None:
        self.reason = Phrase(key, **values)
        super().__init__(key)
