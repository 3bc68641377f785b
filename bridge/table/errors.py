"""How a command says no."""


class RefusedError(Exception):
    """The command changes nothing. Its message is for the sender, so it names no hidden figure."""
