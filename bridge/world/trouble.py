"""Telling the GM of the changes that did not land."""

from collections.abc import Mapping, Sequence

from bridge.engine.audience import GMS
from bridge.engine.reports import Report
from bridge.engine.roster import Roster
from bridge.engine.sheets import field_name, value_name
from bridge.engine.text import Phrase, Result, Text, listed
from bridge.protocol.changes import Change, SetField
from bridge.sfrpg.fields import as_write


class FieldNotSet(Result):
    owner: Text
    field: Text
    value: Text
    why: str


class EffectsNotUpdated(Result):
    owners: Text
    why: str


class MessageNotUpdated(Result):
    why: str


def names_in(changes: Sequence[Change], roster: Roster) -> dict[str, Text]:
    """Kept with the step, because after a restart its acknowledgement comes before any sheet."""
    return {actor: roster.any_name(actor) for change in changes for actor in _actors(change)}


def report(
    card: str, names: Mapping[str, Text], sent: Sequence[Change], results: Sequence[str]
) -> Report:
    failed = [(change, why) for change, why in zip(sent, results, strict=False) if why != "applied"]
    lines = dict.fromkeys(_line(names, change, why) for change, why in failed)
    return Report(card=card, title=Phrase("title-not-applied"), lines=list(lines), audience=GMS)


def _line(names: Mapping[str, Text], change: Change, why: str) -> Text:
    owners = listed(names.get(actor, actor) for actor in _actors(change))
    if isinstance(change, SetField):
        write = as_write(change)
        value = value_name(write.field, write.after)
        return FieldNotSet(owner=owners, field=field_name(write.field), value=value, why=why)
    return EffectsNotUpdated(owners=owners, why=why) if owners.items else MessageNotUpdated(why=why)


def _actors(change: Change) -> list[str]:
    if change.kind == "set_field" or change.kind == "set_icon":
        return [change.actor]
    return list(change.ships) if change.kind == "set_effects" else []
