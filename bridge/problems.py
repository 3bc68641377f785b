"""Errors that a GM can act on."""

from pydantic import ValidationError

_SHOWN = 5
_PLAIN_WORDS = {
    "extra_forbidden": "no such key",
    "unexpected_keyword_argument": "no such key",
    "missing": "this is needed",
}


class ProblemError(Exception):
    """Something that the user can put right. The message names the place and the cause."""


def describe(error: ValueError) -> str:
    """Names each place and cause, and never repeats the value, which could be a token."""
    if not isinstance(error, ValidationError):
        return str(error)
    problems = []
    for problem in error.errors(include_url=False, include_input=False)[:_SHOWN]:
        cause = _PLAIN_WORDS.get(problem["type"], problem["msg"]).removeprefix("Value error, ")
        problems.append(f"{_place(problem['loc'])}: {cause}".removeprefix(": "))
    more = error.error_count() - len(problems)
    return "; ".join(problem[:400] for problem in problems) + (f"; and {more} more" if more else "")


def _place(location: tuple[int | str, ...]) -> str:
    """Positions count from 1, as people do."""
    steps = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in location)
    return "".join(steps).removeprefix(".")
