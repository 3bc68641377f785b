"""Following a ship that is deleted, or whose id changes when its token is linked or unlinked."""

import json
import re
from collections.abc import Mapping
from typing import Any, cast

from bridge.engine import stored
from bridge.engine.records import Record
from bridge.engine.step import Step
from bridge.engine.text import Phrase, Result, Text


class ShipDeleted(Result):
    ship: Text


def follow_ships(step: Step) -> None:
    if step.roster.became:
        _rename(step, step.roster.became)
    if step.roster.deleted:
        _forget(step)


def renamed(json_value: Any, became: Mapping[str, str]) -> Any:
    """In JSON, a ship's id is the same string whichever field holds it."""
    old_ids = rf"(?<![\w.])({'|'.join(map(re.escape, became))})(?![\w.])"
    return json.loads(re.sub(old_ids, lambda match: became[match[0]], json.dumps(json_value)))


def _rename(step: Step, became: Mapping[str, str]) -> None:
    for record in step.fight.all(Record):
        before = stored.to_json(record)
        if (after := renamed(before, became)) != before:
            step.fight.drop(record)
            step.fight.put(cast(Record, stored.from_json(after)))
    step.close_act()


def _forget(step: Step) -> None:
    gone: set[str] = set()
    for record in step.fight.all(Record):
        if deleted := step.roster.deleted.intersection(record.ships):
            gone |= deleted
            if left := record.without(deleted):
                step.fight.put(left)
            else:
                step.fight.drop(record)
    if gone:
        names = (step.roster.last_names.get(ship, Phrase("a-ship")) for ship in sorted(gone))
        step.report(
            Phrase("title-ship-deleted"), *(ShipDeleted(ship=name) for name in names), about=()
        )
        step.close_act()
