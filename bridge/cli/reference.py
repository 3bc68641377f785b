"""Looking things up: a ship's boarding profile, and the table of criticals."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from bridge.cli.terminal import print_json, print_table, say
from rules.boarding import Defenders, resistance_terms
from rules.crew_actions import CRITICALS
from rules.entry import party_limit
from rules.rulings import Rulings
from rules.terms import total


def ships(files: list[Path], *, as_json: bool) -> None:
    profiles = [_profile(file) for file in files]
    if as_json:
        print_json(profiles)
        return
    print_table(
        ("Ship", "Tier", "Complement", "Security", "Training", "BR", "Party limit", "Medical bay"),
        (
            (
                ship["name"],
                f"{ship['tier']:.2g}",
                f"{ship['complement']:,} ({ship['complement_source']})",
                f"{ship['security']:+}",
                f"{ship['training']:+}",
                ship["br"],
                f"{ship['party_limit']:,}",
                "yes" if ship["medical_bay"] else "no",
            )
            for ship in profiles
        ),
    )
    for ship in profiles:
        for note in ship["notes"]:
            say(f"{ship['name']}: {note}")


def criticals(*, as_json: bool) -> None:
    if as_json:
        print_json([asdict(critical) for critical in CRITICALS])
    else:
        rows = ((row.role.capitalize(), row.name, row.summary, row.applied) for row in CRITICALS)
        print_table(("Role", "Action", "Critical effect", "Applied"), rows)


def _profile(file: Path) -> dict[str, Any]:
    from bridge.sfrpg.exports import read_export

    _, sheet = read_export(file)
    ship = sheet.ship
    terms = resistance_terms(Defenders(ship, ship.complement), Rulings())
    values = {term.type: term.value for term in terms}
    return {
        "name": ship.name,
        "tier": int(ship.tier) if ship.tier == int(ship.tier) else ship.tier,
        "complement": ship.complement,
        "complement_source": sheet.complement_source,
        "security": values["security"],
        "training": values["training"],
        "br": total(terms),
        "party_limit": party_limit(ship.complement),
        "medical_bay": ship.medical_bay,
        "notes": list(sheet.notes),
        "terms": [asdict(term) for term in terms],
    }
