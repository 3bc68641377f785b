"""Taking a step back, along with the later steps that built on it, and amending one."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy

from bridge.protocol.commands import Amend, Order, Resolve, Rewind, Undo
from bridge.table import attacks
from bridge.table.errors import RefusedError
from bridge.table.fight import Fight
from bridge.table.history import UNDO_DEPTH, PastStep
from bridge.table.questions import Question, option
from bridge.table.reports import Report
from bridge.table.sheets import FIGURES, Sheets, Write, spoken
from bridge.table.step import Step
from bridge.table.text import Text, gm_only, plain, say

# A later step that touched one of these records goes too. The rest is put back where it can be.
_BINDING = ("ships", "parties", "anchors", "fates", "effects", "wounds", "questions")
_LOOSE = ("hits", "lapsed_edges", "acted")

_Key = tuple[str, str]


def undo(step: Step, command: Undo) -> None:
    if undone := _rewind(step, command, _chain(step, command.step)):
        cards = [report for past in undone for report in past.record.reports if report.lines]
        lines = [_taken_back(card) for card in cards]
        report = step.report("Undone", *lines, about=())
        report.whisper = None if any(line.public for line in lines) else []
        report.undoes = None
        for past in undone:
            _withdraw_base_10(step, past)


def amend(step: Step, command: Amend) -> None:
    chain = _chain(step, command.step)
    original = chain[0].record.command
    if not isinstance(original, Resolve):
        raise RefusedError("Only a boarding attack can be amended.")
    if original.combat and original.combat not in step.now.running:
        raise RefusedError("That combat is over, so its attacks can be undone but not amended.")
    if _rewind(step, command, chain):
        earlier = original.orders.get(command.party) or Order()
        order = earlier.model_copy(update=command.order.model_dump(exclude_defaults=True))
        step.command = original.model_copy(
            update={"orders": original.orders | {command.party: order}}
        )
        step.dice.replay(chain[0].record.dice)
        attacks.resolve(step, step.command)
        step.dice.keep_unused()


def _chain(step: Step, number: int) -> list[PastStep]:
    """That step, then every later one that changed something that the chain had changed."""
    if number < step.number - UNDO_DEPTH:
        raise RefusedError(f"Only the last {UNDO_DEPTH:,} steps can be undone.")
    steps = step.history(number)
    undone = {number for past in steps for number in past.record.undid}
    if not steps or steps[0].number != number or number in undone:
        raise RefusedError("That step has already been undone.")
    chain, touched = [steps[0]], _touched(steps[0])
    for later in steps[1:]:
        if later.number not in undone and not touched.isdisjoint(also := _touched(later)):
            chain.append(later)
            touched |= also
    return chain


def _rewind(step: Step, command: Undo | Amend, chain: list[PastStep]) -> list[PastStep]:
    """Returns the steps undone: none, if the GM has to be asked first."""
    restored, edited = Sheets(step.sheets), list[Write]()
    for write in (write for past in reversed(chain) for write in past.record.writes):
        if write.actor not in step.roster.ships and write.actor not in step.roster.characters:
            continue
        if restored.read(write.actor, write.field) not in (write.after, write.before):
            edited.append(write)
            if command.keep_edits:
                continue
        restored.write(write.actor, write.field, write.before)
    deliberate = [past for past in chain[1:] if past.record.command.kind != "nudge"]
    warnings = [f"It also takes back a later step: {_summary(past)}." for past in deliberate]
    warnings += [_edit(step, write) for write in edited]
    if command.confirmed is not True and Counter(warnings) - Counter(command.confirmed or ()):
        _confirm(step, command, warnings, edited=bool(edited))
        return []

    for past in reversed(chain):
        _restore(step.fight, past)
    for later in chain[1:]:
        # What the tracker did on its own is done again afterwards, with the same dice.
        if later not in deliberate:
            step.dice.replay(later.record.dice)
        step.fight.combats += later.before.combats
    step.sheets = Sheets(restored)
    step.undid, step.rewound = chain, deepcopy(step.fight)
    return chain


def _restore(fight: Fight, past: PastStep) -> None:
    for name, id in _changed(past, _BINDING + _LOOSE):
        records, before = getattr(fight, name), getattr(past.before, name)
        if name in _LOOSE and records.get(id) != getattr(past.after, name).get(id):
            continue
        if id in before:
            records[id] = deepcopy(before[id])
        else:
            records.pop(id, None)
    if fight.free_round == past.after.free_round:
        fight.free_round = past.before.free_round


def _withdraw_base_10(step: Step, past: PastStep) -> None:
    """The first attack carried the one-time offer, so undoing it makes the offer again."""
    if past.after.base_10_offered and not past.before.base_10_offered:
        step.fight.base_10_offered = False
        resolved = past.record.command
        if isinstance(resolved, Resolve) and resolved.br_base == step.rulings.br_base == 10:
            step.set_br_base(0)


def _touched(past: PastStep) -> set[_Key]:
    return {*_changed(past, _BINDING), *((w.actor, w.field) for w in past.record.writes)}


def _changed(past: PastStep, collections: tuple[str, ...]) -> Iterator[_Key]:
    for name in collections:
        before, after = getattr(past.before, name), getattr(past.after, name)
        for id in before | after:
            record = before.get(id) or after.get(id)
            # Standing questions follow from the rest, so they need no restoring.
            if before.get(id) != after.get(id) and not getattr(record, "standing", False):
                yield name, id


def _confirm(step: Step, command: Rewind, warnings: list[str], *, edited: bool) -> None:
    lines = [gm_only(warning) for warning in warnings]
    agreed = command.model_copy(update={"confirmed": warnings, "keep_edits": False})
    options = [option("yes", "Undo, and overwrite those" if edited else "Undo them all", agreed)]
    if edited:
        keeping = agreed.model_copy(update={"keep_edits": True})
        options.append(option("keep", "Undo, but keep those edits", keeping))
    options.append(option("no", "Cancel", None))
    step.ask(Question(plain("Undo this?"), lines, options, whisper=[]), f"undo {command.step}")


def _taken_back(card: Report) -> Text:
    when = f" (round {card.round})" if card.round else ""
    line = say('Taken back: "{title}"{when}.', title=card.title, when=when)
    public = card.whisper is None and any(line.public for line in card.lines)
    return line if public else gm_only(line)


def _summary(past: PastStep) -> str:
    titles = dict.fromkeys(report.title.gm for report in past.record.reports)
    return ", ".join(titles) or f"a roll ({past.record.command.kind.replace('_', ' ')})"


def _edit(step: Step, write: Write) -> str:
    owner, field = step.roster.any_name(write.actor), spoken(write.field)
    if write.field == FIGURES:
        return f"{owner}: its figures have been changed since."
    now = step.sheets.read(write.actor, write.field)
    return f"{owner}: {field} was changed to {now} since. Undoing makes it {write.before}."
