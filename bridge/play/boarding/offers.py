"""Offering a way aboard when the table's own rolls make one possible (SOM 40)."""

from dataclasses import replace

from bridge.engine.audience import EVERYONE, GMS, Audience
from bridge.engine.questions import FormField, Pick, Question, option
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase
from bridge.play.boarding import anchors
from bridge.play.boarding.launching import Board
from bridge.play.crew import officers, presence
from bridge.play.gunnery.damage import HullRammed
from bridge.play.gunnery.shots import ShotHit
from rules.boarding.ways_aboard import party_limit
from rules.core.ships import Officer


def after_hit(step: Step, hit: ShotHit) -> None:
    if not step.rulings.boarding:
        return
    ship, target, weapon = hit.ship, hit.target, hit.weapon
    anchor = anchors.find(step, ship, target)
    if anchor and (weapon is None or weapon.anchoring):
        if anchors.is_alongside(step, anchor) and presence.able(step, ship):
            step.follows(anchor)
            _offer(step, Board(ship=ship, target=target, via="anchor"), party_fields(step, ship))
    elif weapon and weapon.anchoring:
        anchors.SetAnchor(ship=ship, target=target, holding=True).run(step)
    if weapon and step.roster.ship(ship).pathogen:
        _offer(
            step, Board(ship=ship, target=target, via="pathogen"), [], f"pathogen {ship} {target}"
        )


def after_ram(step: Step, ram: HullRammed) -> None:
    if not step.rulings.boarding or not presence.able(step, ram.ship):
        return
    fields = party_fields(step, ram.ship)
    aboard = presence.officers_aboard(step, ram.ship)
    if free := [one for one in aboard if not officers.is_used(step, ram.ship, one.id)]:
        picks = tuple(_pick(step, officer) for officer in free)
        fields.append(FormField("officer", Phrase("field-directed-by"), "one", picks=picks))
    board = Board(ship=ram.ship, target=ram.target, via="ram")
    _offer(step, board, fields, f"ram {ram.ship}", ram.audience)


def party_fields(situation: Situation, ship: str) -> list[FormField]:
    most = min(party_limit(situation.roster.ship(ship).complement), presence.able(situation, ship))
    return [
        FormField("size", Phrase("field-party-size", most=most)),
        *officer_fields(situation, ship),
    ]


def officer_fields(situation: Situation, ship: str) -> list[FormField]:
    aboard = presence.officers_aboard(situation, ship)
    everyone = tuple(_pick(situation, officer) for officer in aboard)
    # An officer with no key ability on their sheet is made leader afterwards, with it typed in.
    leaders = [_pick(situation, one) for one in aboard if one.key_modifier is not None]
    nobody = Pick("", Phrase("pick-nobody"))
    fields = [
        FormField("officers[]", Phrase("field-officers"), "many", picks=everyone),
        FormField("leader", Phrase("field-leader"), "one", picks=(nobody, *leaders)),
    ]
    return fields[: bool(everyone) + bool(leaders)]


def _offer(
    step: Step, board: Board, fields: list[FormField], id: str = "", audience: Audience = EVERYONE
) -> None:
    roster, clock = step.roster, step.clock(board.ship)
    players = roster.players_of(board.ship)
    names = {"ship": roster.name(board.ship), "target": roster.name(board.target)}
    question = Question(
        id=id,
        ends=clock.end_of("round"),
        audience=audience,
        title=Phrase("title-way-aboard"),
        lines=(Phrase("ask-way-aboard", via=board.via, **names),),
        options=(
            option("send", Phrase("option-send", via=board.via), board, players),
            option("no", Phrase("option-not-now"), None, players),
        ),
        fields=tuple(fields),
        about=(board.ship, board.target),
        put_to=EVERYONE if players else GMS,
        asked_at=clock,
    )
    step.add(question)


def _pick(situation: Situation, officer: Officer) -> Pick:
    pick = Pick(officer.id, officer.name)
    owners = tuple(sorted(situation.roster.owners_of([officer.id])))
    return replace(pick, players=owners) if officer.is_pc else pick
