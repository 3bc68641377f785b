"""What a step changed, as the changes that the module should make."""

from collections.abc import Iterator, Sequence

from bridge.protocol.changes import Change, SetField, SetMarks
from bridge.protocol.rolls import Damage
from bridge.sfrpg.fields import field_name, set_field
from bridge.sfrpg.marks import boarding_icons, marks
from bridge.table.fight import Fight
from bridge.table.reports import Report
from bridge.table.roster import Roster
from bridge.table.sheets import Write
from bridge.table.step import Step
from bridge.table.text import gm_only, plain
from bridge.views.cards import Cards


class Before:
    """Effects and questions are replaced and never edited, so shallow copies are enough."""

    def __init__(self, fight: Fight) -> None:
        self.effects = dict(fight.effects)
        self.questions = dict(fight.questions)
        self.icons = boarding_icons(fight)


def changes(step: Step, before: Before, cards: Cards) -> list[Change]:
    """An answered question goes at once. Sheets change before the cards that tell of it."""
    writes = step.sheets.net_writes()
    questions = step.fight.questions
    return [
        *(cards.closed(id) for id in before.questions if id not in questions),
        *step.settings,
        *map(set_field, writes),
        *_marks(step, before, writes),
        *(
            card
            for past in step.undid
            for card in cards.withdrawn(past.number, past.record.reports)
        ),
        *cards.of_reports(step.number, step.reports),
        *(cards.of_question(id, q) for id, q in questions.items() if before.questions.get(id) != q),
    ]


def names_in(changes: Sequence[Change], roster: Roster) -> dict[str, str]:
    """Kept with the step, because after a restart its acknowledgement comes before any sheet."""
    actors = (
        c.actor if c.kind == "set_field" else c.ship
        for c in changes
        if c.kind == "set_field" or c.kind == "set_marks"
    )
    return {actor: roster.any_name(actor) for actor in actors}


def trouble(names: dict[str, str], sent: Sequence[Change], results: Sequence[str]) -> Report:
    lines = []
    for change, result in zip(sent, results, strict=False):
        if result == "applied":
            continue
        why = "someone had just changed it" if result == "conflicted" else "Foundry refused"
        if isinstance(change, SetField):
            owner, field = names[change.actor], field_name(change.path)
            what = f"{owner}: {field} was not set to {change.after}"
        elif isinstance(change, SetMarks):
            what = f"{names[change.ship]}: its icons and effects were not updated"
        else:
            what = "A card or setting was not updated"
        lines.append(gm_only(f"{what}, because {why}."))
    return Report(plain("Not applied"), lines, whisper=[])


def _marks(step: Step, before: Before, writes: list[Write]) -> Iterator[SetMarks]:
    now = step.fight.effects
    changed = {ship for ship, _ in before.icons ^ boarding_icons(step.fight)}
    changed |= {effect.ship for id, effect in now.items() if before.effects.get(id) is not effect}
    changed |= {effect.ship for id, effect in before.effects.items() if id not in now}
    # What a clean-up must take back depends on the sheet as well.
    written = {write.actor for write in writes}
    if isinstance(step.command, Damage):
        written.add(step.command.ship)
    changed |= {e.ship for e in now.values() if e.ship in written and (e.system or e.surplus)}
    return (marks(step, ship) for ship in sorted(changed))
