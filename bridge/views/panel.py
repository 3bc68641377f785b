"""The panel, drawn for one user. It only looks, and changes nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bridge.engine.features import Feature, Focus
from bridge.engine.questions import Question
from bridge.engine.situation import Situation
from bridge.engine.text import Phrase, Text, named
from bridge.views.catalogue import Catalogue
from bridge.views.templating import template
from rules.core.clock import PHASES


def render(
    situation: Situation, focus: Focus, features: Sequence[Feature], catalogue: Catalogue
) -> str:
    user, roster = situation.user, situation.roster
    ours = [ship for ship in roster.ships if situation.user_crews(ship)]
    if focus.ship not in ours:
        focus = replace(focus, ship=next(iter(ours), None))
    sections = (draw(situation, focus) for feature in features for draw in feature.panel)
    return template("views/templates/panel.html", catalogue, gm=user.gm).render(
        user=user.id,
        clock=focus.ship and _clock(situation, focus.ship),
        unreadable=roster.unreadable.values() if user.gm else (),
        waiting=list(_waiting(situation)),
        sections=sorted(filter(None, sections), key=lambda section: section.place),
    )


def _clock(situation: Situation, ship: str) -> Text | None:
    clock = situation.now.clock(ship)
    phase = named("phase", PHASES[clock.phase])
    return Phrase("panel-clock", round=clock.round, phase=phase) if clock.combat else None


def _waiting(situation: Situation) -> Iterator[tuple[Question, str]]:
    user = situation.user
    for question in sorted(situation.fight.all(Question), key=lambda question: question.standing):
        if question.seen_by.includes(user):
            players = question.players
            if user.id in players or (user.gm and not players):
                yield question, "you"
            else:
                yield question, "players" if players else "gm"
