"""A file from Foundry's Export Data."""

import json
from pathlib import Path
from typing import Any

from bridge.engine.roster import ShipSheet
from bridge.files import read_text
from bridge.problems import ProblemError, describe
from bridge.sfrpg.documents import Actor
from bridge.sfrpg.reader import read_ship
from bridge.sizes import MAX_DIGITS, TOO_MANY_DIGITS, TooLargeError, check_punctuation, check_size


def read_export(path: Path) -> tuple[dict[str, Any], ShipSheet]:
    text = read_text(path)
    try:
        check_punctuation(text, ",[{")
        document = json.loads(text, parse_int=_integer)
        check_size(document)
    except TooLargeError as error:
        raise ProblemError(f"{path}: {error}.") from error
    except (ValueError, RecursionError) as error:
        raise ProblemError(f"{path}: this is not JSON ({error}).") from error
    if not isinstance(document, dict) or not {"type", "system"} <= document.keys():
        raise ProblemError(
            f"{path}: this is not an actor: it has no type or no system. In Foundry, right-click "
            "the ship and choose Export Data."
        )
    try:
        return document, read_ship(str(path), Actor.model_validate(document))
    except ValueError as error:
        raise ProblemError(f"{path}: {describe(error)}.") from error


def _integer(digits: str) -> int:
    if len(digits.removeprefix("-")) > MAX_DIGITS:
        raise TooLargeError(TOO_MANY_DIGITS)
    return int(digits)
