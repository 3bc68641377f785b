"""A file from Foundry's Export Data."""

import json
from pathlib import Path
from typing import Any

from bridge.files import read_text
from bridge.problems import ProblemError, describe
from bridge.sfrpg.documents import Actor
from bridge.sfrpg.reader import read_ship
from bridge.table.roster import ShipSheet


def read_export(path: Path) -> tuple[dict[str, Any], ShipSheet]:
    try:
        document = json.loads(read_text(path))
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
