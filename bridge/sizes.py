"""Limits on the shape of a message or a file, which are checked before it is validated.

Validation records an error for each bad value, with a copy of every key above it. Without these
limits, a small input could take all the memory that there is.
"""

MAX_VALUES = 150_000
MAX_KEY_CHARACTERS = 500
MAX_DIGITS = 30
# A value counts once more for each this many bytes of keys above it, since its error costs more.
_LONG_PATH_BYTES = 200

TOO_MANY_VALUES = f"this is over the limit of {MAX_VALUES:,} values"
TOO_MANY_DIGITS = f"a number is over the limit of {MAX_DIGITS} digits"


class TooLargeError(ValueError):
    """The message names the limit."""


def check_size(parsed: object) -> None:
    waiting, values = [(parsed, 0)], 1
    while waiting:
        value, path_bytes = waiting.pop()
        if isinstance(value, int) and abs(value) >= 10**MAX_DIGITS:
            raise TooLargeError(TOO_MANY_DIGITS)
        if not isinstance(value, dict | list):
            continue
        values += len(value) * (1 + path_bytes // _LONG_PATH_BYTES)
        if values > MAX_VALUES:
            raise TooLargeError(TOO_MANY_VALUES)
        if isinstance(value, list):
            waiting += [(inner, path_bytes) for inner in value]
        else:
            waiting += [(inner, path_bytes + _key_bytes(key)) for key, inner in value.items()]


def check_punctuation(text: str, marks: str) -> None:
    """For text that would be too costly even to parse. Each of `marks` can begin a value.

    Marks inside strings are counted too, so the count is allowed to be twice the limit.
    """
    if sum(map(text.count, marks)) > 2 * MAX_VALUES:
        raise TooLargeError(TOO_MANY_VALUES)


def _key_bytes(key: str) -> int:
    if len(key) > MAX_KEY_CHARACTERS:
        raise TooLargeError(f"a key is over the limit of {MAX_KEY_CHARACTERS} characters")
    return len(key.encode(errors="replace"))
