"""Reading a message from the module, at a bounded cost."""

import re
from functools import cache

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from bridge.problems import ProblemError, describe_message
from bridge.protocol.messages import FromModule
from bridge.sizes import TooLargeError, check_size

# Most messages are below this. They can do no harm, and are spared being parsed twice.
_HARMLESS_BYTES = 16_384
# Each escape is matched whole, so that neither a pair nor an escaped backslash is taken for a half.
_ESCAPES = re.compile(rb"\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f])|\\.", re.IGNORECASE)


@cache
def message_reader() -> TypeAdapter[FromModule]:
    return TypeAdapter(FromModule)


def read_message(raw: bytes) -> FromModule:
    try:
        return message_reader().validate_json(within_limits(raw))
    except TooLargeError as error:
        raise ProblemError(f"The bridge cannot take that message: {error}.") from error
    except ValidationError as error:
        if has_half_a_character(raw):
            raise ProblemError(
                "A name or some other text holds half a character, such as a cut-off emoji. "
                "Retype it, and try again."
            ) from error
        raise ProblemError(f"{describe_message(error)}.") from error


def within_limits(raw: bytes) -> bytes:
    """The message to validate. Raises `TooLargeError` if that would cost too much."""
    if len(raw) <= _HARMLESS_BYTES:
        return raw
    try:
        parsed = from_json(raw)
    except ValueError:
        return raw  # validation stops at the same place, and says what is wrong there
    check_size(parsed)
    # Of a repeated key only the last value was checked, so the others must not be validated.
    return to_json(parsed)


def has_half_a_character(raw: bytes) -> bool:
    """JavaScript writes a lone surrogate as an escape, which no Unicode text can hold."""
    return any(escape[1] for escape in _ESCAPES.finditer(raw))
