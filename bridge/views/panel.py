"""The boarding panel, drawn for one user. It only looks, and changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass

from bridge.table import wording
from bridge.table.questions import Pick, Question
from bridge.table.step import Step, Table
from bridge.views import boardings, figures, sending
from bridge.views.templating import template
from rules.clock import PHASE_NAMES
from rules.crew_actions import ACTIONS
from rules.effects import Permission


@dataclass(frozen=True, slots=True)
class EffectRow:
    id: str
    ship: str
    label: str
    what: str
    time_left: str
    removable: bool
    verb: str


def render(table: Table, ship: str | None, target: str | None, trial: Step | None) -> str:
    gm, roster = table.sender.gm, table.roster
    ships = [Pick(id, table.read(roster.name(id))) for id in roster.ships if table.sender_runs(id)]
    ours = [pick.value for pick in ships]
    focus = roster.ships.get(ship if ship in ours else next(iter(ours), ""))
    clock = table.now.clock(focus.ship.id) if focus else None
    return template("panel.html").render(
        gm=gm,
        user=table.sender.id,
        clock=f"Round {clock.round}, {PHASE_NAMES[clock.phase]}"
        if clock and clock.combat
        else None,
        unreadable=roster.unreadable.values() if gm else (),
        waiting=list(_waiting(table)),
        boarding=table.rulings.boarding,
        boardings=list(boardings.boarded_ships(table)),
        approaching=list(boardings.approaching(table)),
        ships=ships,
        focus=focus,
        sending=focus and sending.choices(table, focus.ship.id, target),
        preview=trial and sending.preview(trial),
        effects=list(_effects(table)),
        grantable=_grantable(),
        figures=gm and focus and figures.of(table, focus),
        can_end=bool(table.fight.parties or table.fight.anchors),
    )


def _waiting(table: Table) -> Iterator[tuple[str, Question, str]]:
    for id, question in table.fight.questions.items():
        if table.may_see(question.whisper):
            players = question.players()
            if table.sender.id in players or (table.sender.gm and not players):
                yield id, question, "you"
            else:
                yield id, question, "the players" if players else "the GM"


def _effects(table: Table) -> Iterator[EffectRow]:
    for id, effect in table.fight.effects.items():
        ours = table.sender_runs(effect.ship)
        ours_to_know = ours or table.roster.is_revealed(effect.ship) or effect.by_players
        if ours_to_know and table.may_see(effect.whisper):
            yield EffectRow(
                id,
                table.read(table.roster.name(effect.ship)),
                effect.label,
                table.read(wording.what(table, effect)),
                wording.time_left(table, effect),
                removable=table.sender.gm or (ours and not effect.harmful),
                verb="Used"
                if isinstance(effect.change, Permission) and not effect.harmful
                else "Remove",
            )


def _grantable() -> list[Pick]:
    """Full Power comes first, since the GM's say is the only way that it gets its critical."""
    rows = sorted(ACTIONS.values(), key=lambda action: (action.dc is not None, action.name))
    return [Pick(action.key, action.name) for action in rows if action.listed_as is None]
