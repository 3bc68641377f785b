"""The panel's account of who is aboard what."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from bridge.table import anchors, forces, officers, parties
from bridge.table.fight import Party
from bridge.table.forces import Force
from bridge.table.questions import OddsBar, Pick
from bridge.table.step import Table
from bridge.table.text import say
from bridge.views.templating import command
from rules import odds
from rules.boarding import attack_terms, resistance_terms
from rules.ships import Officer
from rules.terms import total

FORECAST_ROUNDS = 10
_TYPICAL_KEY_MODIFIER = 4
_OUT_OF_THE_FIGHT = {
    "adrift": "The pod of {party} is adrift.",
    "surrendered": "{party} is held captive aboard {target}.",
}


@dataclass(frozen=True, slots=True)
class PartyRow:
    id: str
    label: str
    state: Party
    leaders: list[Pick]
    can_lead: bool
    asks_modifier: bool
    can_stand_down: bool
    can_withdraw: bool
    can_retreat: bool


@dataclass(frozen=True, slots=True)
class ForceRow:
    id: str
    label: str
    facts: list[str]
    odds: list[OddsBar]
    forecast: str
    ours: bool
    on_grid: bool
    can_roll: bool
    parties: list[PartyRow]


@dataclass(frozen=True, slots=True)
class BoardedShip:
    id: str
    name: str
    facts: list[str]
    forces: list[ForceRow]
    mergeable: list[Pick]
    combined: OddsBar | None
    can_defend: bool
    defenders: list[Pick]
    asks_modifier: bool
    can_reload: bool
    infected: bool


@dataclass(frozen=True, slots=True)
class Approach:
    """A tether, or a party that is neither at home nor fighting."""

    text: str
    command: str | None = None
    button: str = "Release"


def boarded_ships(table: Table) -> Iterator[BoardedShip]:
    aboard: dict[str, list[Force]] = {}
    for force in forces.forces(forces.fighting(table)):
        if table.may_see(table.roster.audience(force[0].target, force[0].home)):
            aboard.setdefault(force[0].target, []).append(force)
    for ship, boarding in aboard.items():
        everyone = [party for force in boarding for party in force]
        ours = [p for p in everyone if table.sender_runs(p.home) and p.kind != "pathogen"]
        can_merge = len(forces.forces(ours)) > 1
        free = [o for o in table.officers_aboard(ship) if table.sender_owns(o.id)]
        free.sort(key=lambda officer: officers.has_acted(table, officer))
        crewed_by_actors = bool(table.roster.officers(ship))
        yield BoardedShip(
            ship,
            table.read(table.roster.name(ship)),
            list(_defence(table, ship, boarding[0])) if table.knows(ship) else [],
            [force_row(table, force) for force in boarding],
            mergeable=[Pick(p.id, table.read(table.label(p))) for p in ours if can_merge],
            combined=_bar(table, "All of them, combined", ours)
            if can_merge and _knows_both(table, ours)
            else None,
            can_defend=table.sender.gm
            or (table.sender_runs(ship) and bool(free or not crewed_by_actors)),
            defenders=_picks(table, free),
            asks_modifier=_asks_modifier(free),
            can_reload=table.fight.state_of(ship).spent_weapons > 0,
            infected=any(party.kind == "pathogen" for party in everyone),
        )


def approaching(table: Table) -> Iterator[Approach]:
    roster = table.roster
    for anchor in table.fight.anchors.values():
        if anchor.ship in roster.ships and table.may_see(
            roster.audience(anchor.ship, anchor.target)
        ):
            line = say(
                "{ship} has {target} anchored. {escape}",
                ship=roster.name(anchor.ship),
                target=roster.name(anchor.target),
                escape=anchors.breaking_free(table, anchor),
            )
            release = command("set_anchor", ship=anchor.ship, target=anchor.target, holding=False)
            yield Approach(table.read(line), release if table.sender_runs(anchor.ship) else None)
    for party in table.fight.parties.values():
        news = _whereabouts(party)
        if news and table.may_see(roster.audience(party.home, party.target)):
            line = say(news, party=table.label(party), target=roster.name(party.target))
            stranded = table.sender.gm and party.status in ("adrift", "surrendered")
            rescue = command("withdraw", party=party.id, how="retreat") if stranded else None
            yield Approach(table.read(line), rescue, "Bring them home")


def force_row(table: Table, force: Force) -> ForceRow:
    has_odds = _knows_both(table, force) and not force[0].on_grid
    return ForceRow(
        force[0].id,
        table.read(forces.label(table, force)),
        list(_strength(table, force)),
        odds=list(_odds(table, force)) if has_odds else [],
        forecast=_forecast(table, force) if has_odds else "",
        ours=all(table.sender_runs(party.home) for party in force),
        on_grid=force[0].on_grid,
        can_roll=table.sender.gm or not any(party.d20 for party in force),
        parties=[_party_row(table, party) for party in force],
    )


def _whereabouts(party: Party) -> str | None:
    if party.flight is None:
        return _OUT_OF_THE_FIGHT.get(party.status)
    hexes = party.flight.distance
    where = {0: "about to strike", 1: "1 hex from"}.get(hexes, f"{hexes} hexes from")
    return f"The pod of {{party}} is {where} {{target}}."


def _party_row(table: Table, party: Party) -> PartyRow:
    members = table.officers_in(party)
    leaders = [officer for officer in members if table.sender_owns(officer.id)]
    leader = party.leader.officer if party.leader else None
    leaders.sort(key=lambda officer: officer.id != leader)
    nameless = table.sender.gm or not table.roster.officers(party.home)
    return PartyRow(
        party.id,
        table.read(table.label(party)),
        party,
        _picks(table, leaders),
        can_lead=party.kind != "pathogen" and (bool(leaders) or nameless),
        asks_modifier=_asks_modifier(leaders),
        can_stand_down=party.leader is not None and (not leader or table.sender_owns(leader)),
        can_withdraw=party.kind != "pathogen"
        and all(officer in leaders for officer in members if officer.is_pc),
        can_retreat=table.sender.gm or parties.can_retreat(table, party),
    )


def _defence(table: Table, ship: str, force: Force) -> Iterator[str]:
    hull, state = table.roster.ship(ship), table.fight.state_of(ship)
    unaided = replace(forces.defenders(table, force), subdue=None, subdue_all=None)
    yield f"BR {total(resistance_terms(unaided, table.rulings))}"
    if hull.complement:
        guess = " (a guess)" * (table.roster.ships[ship].complement_source == "estimate")
        yield f"{unaided.able:,} of {hull.complement:,} defenders{guess}"
    if weapons := len(hull.security.antipersonnel):
        loaded = max(0, weapons - state.spent_weapons)
        single = "Antipersonnel weapon loaded" if loaded else "Antipersonnel weapon empty"
        yield single if weapons == 1 else f"{loaded} of {weapons} antipersonnel weapons loaded"
    if state.subduer:
        bonus = state.subduer.bonus
        yield (
            f"Subdue +{bonus} against one"
            if state.subdued_party
            else f"Subdue +{bonus // 2} against all"
        )
    if state.undefended == "taken":
        yield "Taken"
    elif 0 < unaided.able < hull.minimum_crew:
        yield f"Under its minimum crew of {hull.minimum_crew:,}"
    for officer in table.roster.officers(ship):
        if officer.id in table.fight.fates:
            yield f"{officer.name}: {table.fight.fates[officer.id].fate}"


def _strength(table: Table, force: Force) -> Iterator[str]:
    boarders, first = forces.boarders(force), force[0]
    if all(table.knows(party.home) for party in force):
        yield f"{boarders.able:,} of {boarders.original:,} left"
        yield from (officer.name for party in force for officer in table.officers_in(party))
        for party in force:
            if party.leader:
                name = officers.name_of(table, party.home, party.leader.officer)
                yield f"{table.read(name)} leads, +{party.leader.bonus}"
    if _knows_both(table, force):
        terms = attack_terms(boarders, forces.defenders(table, force), table.rulings)
        yield f"Attack {total(terms):+}"
    if boarders.weakened:
        yield "Weakened"
    if first.d20:
        yield f"Rolled {first.d20}"
    if first.on_grid:
        yield "On the grid"
    elif first.combat:
        yield f"Attacks in round {first.next_round}"


def _odds(table: Table, force: Force) -> Iterator[OddsBar]:
    yield _bar(table, "Next attack", force)
    boarders, defenders = forces.boarders(force), forces.defenders(table, force)
    if boarders.pathogen:
        return
    present = [o for party in force for o in table.officers_in(party) if o.key_modifier is not None]
    best = max(present, key=lambda officer: officer.key_modifier or 0, default=None)
    if boarders.lead is not None:
        label, lead = "With no leader", None
    elif best:
        label, lead = f"Led by {best.name}", best.key_modifier
    else:
        label, lead = f"With a +{_TYPICAL_KEY_MODIFIER} leader", _TYPICAL_KEY_MODIFIER
    yield OddsBar(label, odds.next_attack(replace(boarders, lead=lead), defenders, table.rulings))


def _bar(table: Table, label: str, force: Force) -> OddsBar:
    sides = forces.boarders(force), forces.defenders(table, force)
    return OddsBar(label, odds.next_attack(*sides, table.rulings))


def _forecast(table: Table, force: Force) -> str:
    sides = forces.boarders(force), forces.defenders(table, force)
    forecast = odds.forecast(*sides, table.rulings, FORECAST_ROUNDS)
    return (
        f"Alone aboard for {FORECAST_ROUNDS} rounds, it averages "
        f"{float(forecast.expected_hits):.1f} successful attacks. It is wiped out "
        f"{_percent(forecast.gone)} of the time, and leaves no defender standing "
        f"{_percent(forecast.taken)} of the time."
    )


def _percent(chance: Fraction) -> str:
    """Rounding never turns a long shot into a certainty."""
    rounded = f"{float(chance):.0%}"
    if 0 < chance < 1:
        return {"0%": "under 1%", "100%": "over 99%"}.get(rounded, rounded)
    return rounded


def _knows_both(table: Table, force: Force) -> bool:
    """Odds are made of both sides' figures, so they would give a hidden one away."""
    return table.knows(force[0].target) and all(table.knows(party.home) for party in force)


def _picks(table: Table, crew: list[Officer]) -> list[Pick]:
    def label(officer: Officer) -> str:
        bonus = "" if officer.key_modifier is None else f" ({officer.key_modifier:+})"
        return officer.name + bonus + ", has acted" * officers.has_acted(table, officer)

    return [Pick(officer.id, label(officer)) for officer in crew]


def _asks_modifier(crew: list[Officer]) -> bool:
    return not crew or any(officer.key_modifier is None for officer in crew)
