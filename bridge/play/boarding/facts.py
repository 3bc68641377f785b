"""A force's figures and odds, as far as the user may know them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from bridge.engine.situation import Situation
from bridge.engine.text import Phrase, Text
from bridge.play.boarding import matchups, modifiers, parties
from bridge.play.boarding.due import OddsBar
from bridge.play.boarding.matchups import Matchup
from bridge.play.boarding.parties import Force
from bridge.play.boarding.state import Casualty
from bridge.play.crew import officers
from rules.boarding import odds
from rules.boarding.attack import resistance_terms, subdue_bonus
from rules.core.terms import total

FORECAST_ROUNDS = 10
_TYPICAL_KEY_MODIFIER = 4


@dataclass(frozen=True, slots=True)
class Prospects:
    facts: list[Text]
    odds: list[OddsBar]
    forecast: Text | None


def prospects(situation: Situation, matchup: Matchup) -> Prospects:
    facts = list(_strength(situation, matchup))
    if matchup.force[0].on_grid or not _knows_both(situation, matchup.force):
        return Prospects(facts, [], None)
    return Prospects(facts, list(_odds(situation, matchup)), _forecast(situation, matchup))


def combined_odds(situation: Situation, force: Force) -> OddsBar | None:
    if not _knows_both(situation, force):
        return None
    return _bar(situation, Phrase("odds-combined"), matchups.matchup(situation, force))


def of_defence(situation: Situation, ship: str, attackers: list[Matchup]) -> Iterator[Text]:
    sheet, defence = situation.roster.ships[ship], parties.defence_of(situation, ship)
    hull = sheet.ship
    unaided = replace(
        attackers[0].defenders, subdue=None, subdue_all=None, spent_weapons=defence.spent_weapons
    )
    yield Phrase("fact-br", br=total(resistance_terms(unaided, situation.rulings)))
    if hull.complement:
        source = sheet.complement_source
        yield Phrase("fact-defenders", able=unaided.able, complement=hull.complement, source=source)
    if weapons := len(hull.security.antipersonnel):
        yield Phrase(
            "fact-weapons", loaded=max(0, weapons - defence.spent_weapons), weapons=weapons
        )
    subduals = (
        one for matchup in attackers for one in modifiers.subduals(situation, matchup.force)
    )
    for subdual in dict.fromkeys(subduals):
        bonus = subdue_bonus(subdual.key_modifier, against_all=not subdual.party)
        yield Phrase("fact-subdue", bonus=bonus, against="single" if subdual.party else "all")
    if defence.undefended == "taken":
        yield Phrase("fact-taken")
    elif 0 < unaided.able < hull.minimum_crew:
        yield Phrase("fact-under-minimum", minimum=hull.minimum_crew)
    for casualty in situation.all(Casualty):
        if casualty.home == ship and casualty.officer and casualty.fate:
            name = situation.roster.any_name(casualty.officer)
            yield Phrase("fact-fate", officer=name, fate=casualty.fate)


def _strength(situation: Situation, matchup: Matchup) -> Iterator[Text]:
    force, boarders, _ = matchup
    if all(situation.user_knows(party.home) for party in force):
        yield Phrase("fact-heads-left", able=boarders.able, original=boarders.original)
        yield from (one.name for party in force for one in parties.officers_in(situation, party))
        for party in force:
            if party.leader:
                name = officers.name_of(situation, party.home, party.leader.officer)
                yield Phrase("fact-leader", leader=name, bonus=party.leader.bonus)
    if _knows_both(situation, force):
        yield Phrase("fact-attack", modifier=matchup.modifier(situation.rulings))
    if boarders.weakened:
        yield Phrase("fact-weakened")
    if (die := modifiers.rolled_die(situation, force)) and die.audience.includes(situation.user):
        yield Phrase("fact-rolled", d20=die.d20)
    if force[0].on_grid:
        yield Phrase("fact-on-grid")
    elif force[0].combat:
        yield Phrase("fact-next-round", round=force[0].next_round)


def _odds(situation: Situation, matchup: Matchup) -> Iterator[OddsBar]:
    yield _bar(situation, Phrase("odds-next-attack"), matchup)
    force, boarders, _ = matchup
    if boarders.pathogen:
        return
    present = (one for party in force for one in parties.officers_in(situation, party))
    leaders = {one.name: one.key_modifier for one in present if one.key_modifier is not None}
    lead: int | None
    if boarders.lead is not None:
        label, lead = Phrase("odds-no-leader"), None
    elif leaders:
        name, lead = max(leaders.items(), key=lambda leader: leader[1])
        label = Phrase("odds-led-by", leader=name)
    else:
        lead = _TYPICAL_KEY_MODIFIER
        label = Phrase("odds-typical-leader", bonus=lead)
    yield _bar(situation, label, matchup._replace(boarders=replace(boarders, lead=lead)))


def _bar(situation: Situation, label: Text, matchup: Matchup) -> OddsBar:
    return OddsBar(label, odds.next_attack(matchup.boarders, matchup.defenders, situation.rulings))


def _forecast(situation: Situation, matchup: Matchup) -> Text:
    forecast = odds.forecast(
        matchup.boarders, matchup.defenders, situation.rulings, FORECAST_ROUNDS
    )
    return Phrase(
        "panel-forecast",
        rounds=FORECAST_ROUNDS,
        successes=f"{float(forecast.expected_hits):.1f}",
        gone=_percent(forecast.gone),
        taken=_percent(forecast.taken),
    )


def _percent(chance: Fraction) -> Text:
    """Rounding never turns a long shot into a certainty."""
    percent = round(chance * 100)
    if percent in (0, 100) and 0 < chance < 1:
        return Phrase("percent-over-99") if percent else Phrase("percent-under-1")
    return Phrase("percent", percent=percent)


def _knows_both(situation: Situation, force: Force) -> bool:
    """Odds are made of both sides' figures, so they would give a hidden one away."""
    return all(map(situation.user_knows, (force[0].target, *(party.home for party in force))))
