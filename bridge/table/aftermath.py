"""When the combat ends: who recovers, who is a captive, and what is cleared away (SOM 40)."""

from collections.abc import Iterator

from bridge.protocol.commands import EndBoarding
from bridge.table import falls
from bridge.table.errors import RefusedError
from bridge.table.fight import Party
from bridge.table.step import Step
from bridge.table.text import Text, count, plain, say
from rules.casualties import survivors

_FATES = {
    "captured": "is a captive",
    "defiant": "is stable at 0 Hit Points",
    "dead": "is dead",
    "fallen": "fell in the fighting",
}


def end_boarding(step: Step, command: EndBoarding) -> None:
    if not step.fight.ships:
        raise RefusedError("There is no boarding to end.")
    for state in step.fight.ships.values():
        state.closing = True


def settle(step: Step) -> None:
    fight = step.fight
    closing = {ship for ship, state in fight.ships.items() if state.closing}
    if not closing:
        return
    parties = [p for p in fight.parties.values() if p.target in closing or p.home in closing]
    if falls.anyone_waiting(step, closing | {party.home for party in parties}):
        return

    ships = [ship for ship in fight.ships if ship in closing and ship in step.roster.ships]
    lines = [line for ship in ships for line in _tally(step, ship, parties)]
    if parties or lines:
        opening = plain("The boarding is over.")
        step.report("Aftermath", opening, *lines, about=tuple(ships)).round = None
    step.now.untracked_play_is_over = True
    for party in parties:
        del fight.parties[party.id]
    for ship in closing:
        del fight.ships[ship]
    fight.fates = {id: fate for id, fate in fight.fates.items() if fate.ship in fight.ships}
    fight.anchors = {
        key: anchor
        for key, anchor in fight.anchors.items()
        if anchor.ship in fight.ships and anchor.target in fight.ships
    }


def _tally(step: Step, ship: str, parties: list[Party]) -> Iterator[Text]:
    name = step.roster.name(ship)
    sent = [party for party in parties if party.home == ship]
    facts = [*_crew(step, ship, [party for party in sent if party.kind == "crew"])]
    facts += _captives(step, ship, [p for p in parties if p.target == ship and p.kind == "crew"])
    if spent := [party.pod for party in sent if party.pod and party.pod_spent]:
        figures = step.sheets.figures(ship)
        every = [*(figures.spent_pods or []), *spent]
        step.sheets.set_figures(ship, figures.model_copy(update={"spent_pods": every}))
        facts.append(f"{count(len(spent), 'breaching pod')} spent, until replaced or repaired")
    for fact in facts:
        yield step.roster.secret(ship, say("{ship}: {fact}.", ship=name, fact=fact))


def _crew(step: Step, ship: str, sent: list[Party]) -> Iterator[str]:
    fates = {id: fate for id, fate in step.fight.fates.items() if fate.ship == ship}
    pcs = [fate for id, fate in fates.items() if step.roster.is_pc(id)]
    medical_bay = step.roster.ship(ship).medical_bay
    defenders = step.fight.state_of(ship).fallen - sum(fate.party is None for fate in pcs)
    boarders = sum(p.original - p.able for p in sent) - sum(fate.party is not None for fate in pcs)
    if defenders > 0:
        saved = survivors(defenders, medical_bay=medical_bay)
        thanks = ", thanks to the medical bay" * medical_bay
        yield f"of {count(defenders, 'fallen defender')}, {saved:,} will recover{thanks}"
    if boarders > 0:
        saved = survivors(boarders, medical_bay=False)
        yield f"of {count(boarders, 'fallen boarder')}, {saved:,} will recover"
    if adrift := sum(party.able for party in sent if party.status in ("adrift", "flying")):
        yield f"{count(adrift, 'pod rider')} to pick up"
    if aboard := sum(party.able for party in sent if party.fighting):
        yield f"{count(aboard, 'boarder')} still aboard the enemy"
    for party in sent:
        if party.status == "surrendered":
            yield from (f"{officer.name} is a captive" for officer in step.officers_in(party))
    for id, fate in fates.items():
        if id in step.roster.characters:
            yield f"{step.roster.officer(id).name} {_FATES[fate.fate]}"


def _captives(step: Step, ship: str, boarders: list[Party]) -> Iterator[str]:
    if step.fight.state_of(ship).undefended == "taken":
        yield "taken by the boarders"
    if held := sum(party.able for party in boarders if party.status == "surrendered"):
        yield f"{count(held, 'surrendered boarder')} held captive"
