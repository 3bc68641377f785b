"""The two sides of a boarding attack, as the rules see them."""

from collections.abc import Iterable

from bridge.table.fight import Party
from bridge.table.step import Table
from bridge.table.text import Text, join, say
from rules.boarding import Boarders, Defenders, combined

Force = list[Party]
"""One party, or the parties that have combined. They are aboard the same ship."""


def forces(parties: Iterable[Party]) -> list[Force]:
    grouped: dict[str, Force] = {}
    for party in parties:
        grouped.setdefault(party.group or party.id, []).append(party)
    return list(grouped.values())


def fighting(table: Table) -> list[Party]:
    ships = table.roster.ships
    return [p for p in table.fight.parties.values() if p.fighting and p.target in ships]


def force_of(table: Table, party: Party) -> Force:
    return next(force for force in forces(fighting(table)) if party in force)


def label(table: Table, force: Force) -> Text:
    if len(force) > 1 and len({(party.home, party.kind) for party in force}) == 1:
        *most, last = (str(party.number) for party in force)
        noun = "pathogens" if force[0].kind == "pathogen" else "parties"
        numbered = f"{noun} {', '.join(most)} and {last}"
        return say("{home} {numbered}", home=table.roster.name(force[0].home), numbered=numbered)
    return join([table.label(party) for party in force], " and ")


def is_revealed(table: Table, force: Force) -> bool:
    return all(table.roster.is_revealed(party.home) for party in force)


def boarders(force: Force) -> Boarders:
    return combined(
        [
            Boarders(
                party.tier,
                party.training,
                party.original + party.lost_allies,
                party.able,
                pathogen=party.kind == "pathogen",
                weakened=party.weakened_until is not None,
                lead=party.leader.bonus if party.leader else None,
            )
            for party in force
        ]
    )


def defenders(table: Table, force: Force) -> Defenders:
    target = force[0].target
    state = table.fight.state_of(target)
    side = Defenders(table.roster.ship(target), table.able(target), state.spent_weapons)
    if state.subduer and state.subdued_party is None:
        side.subdue_all = state.subduer.bonus
    elif state.subduer and any(party.id == state.subdued_party for party in force):
        side.subdue = state.subduer.bonus
    return side


def is_undefended(table: Table, ship: str) -> bool:
    return table.roster.ship(ship).complement > 0 and table.able(ship) == 0
