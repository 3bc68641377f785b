"""Errors that a GM can act on."""

from collections.abc import Callable

from pydantic import ValidationError
from pydantic_core import ErrorDetails

_SHOWN = 5
_MOST_LISTED = 10_000  # pydantic lists all of its errors or none, and each takes kilobytes
_PLAIN_WORDS = {
    "extra_forbidden": "no such key",
    "unexpected_keyword_argument": "no such key",
    "missing": "this is needed",
}


class ProblemError(Exception):
    """Something that the user can put right. The message names the place and the cause."""


def describe(error: ValueError) -> str:
    """Names each place in a file or a document, with its cause."""
    if not isinstance(error, ValidationError):
        return str(error)
    return _listed(
        error, lambda problem: f"{_place(problem['loc'])}: {_cause(problem)}{_found(problem)}"
    )


def describe_form(error: ValidationError) -> str:
    """Only the field is named, as a person would see it. No value is repeated."""
    return _listed(error, _field_and_cause)


def describe_message(error: ValidationError) -> str:
    return _listed(
        error, lambda problem: f"{_place(('message', *problem['loc'][1:]))}: {_cause(problem)}"
    )


def _field_and_cause(problem: ErrorDetails) -> str:
    field = next((part for part in reversed(problem["loc"]) if isinstance(part, str)), "")
    return f"{field.replace('_', ' ').capitalize()}: {_cause(problem)}"


def _listed(error: ValidationError, line: Callable[[ErrorDetails], str]) -> str:
    if error.error_count() > _MOST_LISTED:
        return f"there are over {_MOST_LISTED:,} mistakes, which is too many to list"
    shown = error.errors(include_url=False, include_context=False)[:_SHOWN]
    lines = [line(problem).removeprefix(": ")[:400] for problem in shown]
    more = error.error_count() - len(lines)
    return "; ".join(lines) + (f"; and {more} more" if more else "")


def _cause(problem: ErrorDetails) -> str:
    return _PLAIN_WORDS.get(problem["type"], problem["msg"]).removeprefix("Value error, ")


def _found(problem: ErrorDetails) -> str:
    """Repeats what was typed, so that a stray full stop or a number in quotes can be seen."""
    return f", not {problem['input']!r:.60}" if problem["type"] == "literal_error" else ""


def _place(location: tuple[int | str, ...]) -> str:
    """Positions count from 1, as people do."""
    steps = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in location)
    return "".join(steps).removeprefix(".")
