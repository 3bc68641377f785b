"""Offering a way aboard when the table's own rolls make one possible (SOM 40)."""

from bridge.protocol.commands import Board, SetAnchor
from bridge.table import anchors
from bridge.table.questions import Blank, Pick, Question, option
from bridge.table.step import Step, Table
from bridge.table.text import plain, say
from rules.entry import party_limit
from rules.ships import Officer, Weapon

_OFFERS = {
    "anchor": "{ship} has secured {target}. A party can cross, in place of the shot's damage.",
    "ram": "{ship} has breached {target}. An officer's open action in Gunnery can send a party in.",
    "pathogen": "{ship} has struck {target}, and can inject its pathogen.",
}


def after_hit(step: Step, ship: str, target: str, weapon: Weapon) -> None:
    if weapon.anchoring and anchors.find(step, ship, target):
        after_shoot(step, ship, target)
    elif weapon.anchoring:
        anchors.set_anchor(step, SetAnchor(ship=ship, target=target, holding=True))
    if step.roster.ship(ship).pathogen:
        _offer(
            step, Board(ship=ship, target=target, via="pathogen"), [], f"pathogen {ship} {target}"
        )


def after_shoot(step: Step, ship: str, target: str) -> None:
    anchor = anchors.find(step, ship, target)
    if anchor and anchors.is_alongside(step, anchor) and step.able(ship):
        _offer(step, Board(ship=ship, target=target, via="anchor"), party_blanks(step, ship), None)


def after_ram(step: Step, ship: str, target: str) -> None:
    if not step.able(ship):
        return
    blanks = party_blanks(step, ship)
    free = [o for o in step.officers_aboard(ship) if o.id not in step.fight.acted]
    if picks := [_pick(step, officer) for officer in free]:
        blanks.append(Blank("officer", plain("Directed by"), "one", picks=picks))
    _offer(step, Board(ship=ship, target=target, via="ram"), blanks, f"ram {ship}")


def _offer(step: Step, board: Board, blanks: list[Blank], id: str | None) -> None:
    players, clock = step.roster.players_of(board.ship), step.clock(board.ship)
    names = {"ship": step.roster.name(board.ship), "target": step.roster.name(board.target)}
    send = "Inject it" if board.via == "pathogen" else "Send the party"
    question = Question(
        plain("A way aboard"),
        [say(_OFFERS[board.via], **names)],
        [option("send", send, board, players), option("no", "Not now", None, players)],
        blanks,
        whisper=None if players else [],
        ships=[board.ship, board.target],
        ends=clock.end_of("round"),
        asked_at=clock,
    )
    step.ask(question, id)


def party_blanks(table: Table, ship: str) -> list[Blank]:
    limit = min(party_limit(table.roster.ship(ship).complement), table.able(ship))
    return [Blank("size", plain(f"Party size (up to {limit:,})")), *officer_blanks(table, ship)]


def officer_blanks(table: Table, ship: str) -> list[Blank]:
    aboard = table.officers_aboard(ship)
    everyone = [_pick(table, officer) for officer in aboard]
    # An officer with no key ability on their sheet is made leader afterwards, with it typed in.
    leaders = [_pick(table, one) for one in aboard if one.key_modifier is not None]
    blanks = [
        Blank("officers[]", plain("Officers who go"), "many", picks=everyone),
        Blank("leader", plain("Leader"), "one", picks=[Pick("", "Nobody"), *leaders]),
    ]
    return blanks[: bool(everyone) + bool(leaders)]


def _pick(table: Table, officer: Officer) -> Pick:
    owners = sorted(table.roster.owners_of([officer.id])) if officer.is_pc else None
    return Pick(officer.id, officer.name, owners)
