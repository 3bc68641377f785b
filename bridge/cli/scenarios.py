"""Playing a scenario, and forecasting one."""

import asyncio
from dataclasses import asdict
from pathlib import Path

from bridge.cli.terminal import print_json, print_table, say
from bridge.scenario import playing
from bridge.scenario.reading import read_scenario
from bridge.table import forces
from bridge.views.templating import OUTCOME_NAMES
from bridge.views.transcript import heading, paragraphs
from rules.boarding import OUTCOMES
from rules.odds import forecast


def play(file: Path, *, as_json: bool) -> None:
    table, reports = asyncio.run(playing.play(read_scenario(file), file))
    if not as_json:
        for report in (report for report in reports if report.lines):
            say(heading(report, for_gm=True))
            for line in paragraphs(report, for_gm=True):
                say(f"  {line}")
            say()
        if not any(report.lines for report in reports):
            say("Nothing in this scenario makes a card.")
        return
    shown_to_players = ("boarders_revealed", "defenders_revealed")
    attacks = [asdict(report.attack) for report in reports if report.attack]
    print_json(
        {
            "attacks": [{k: v for k, v in a.items() if k not in shown_to_players} for a in attacks],
            "actions": [asdict(report.check) for report in reports if report.check],
            "ships": {
                id: {"able": table.able(id), "systems": table.sheets.conditions(id)}
                for id in table.roster.ships
            },
            "parties": {id: {"able": party.able} for id, party in table.fight.parties.items()},
        }
    )


def odds(file: Path, rounds: int, *, as_json: bool) -> None:
    opening = read_scenario(file).model_copy(update={"rounds": []})
    table, _ = asyncio.run(playing.play(opening, file))
    forecasts = {
        "+".join(party.id for party in force): forecast(
            forces.boarders(force), forces.defenders(table, force), table.rulings, rounds
        )
        for force in forces.forces(forces.fighting(table))
    }
    caveat = "Each party is forecast as if it were alone aboard, with no open actions."
    if as_json:
        parties = {
            id: {
                "next_attack": {outcome: faces / 20 for outcome, faces in one.next_attack.items()},
                "gone": float(one.gone),
                "expected_hits": float(one.expected_hits),
                "no_defenders": float(one.taken),
            }
            for id, one in forecasts.items()
        }
        print_json({"rounds": rounds, "assumes": caveat, "parties": parties})
        return
    print_table(
        ("Party", *OUTCOME_NAMES.values(), "Wiped out", "No defenders", "Successes"),
        (
            (
                id,
                *(f"{one.next_attack[outcome] / 20:.0%}" for outcome in OUTCOMES),
                f"{float(one.gone):.1%}",
                f"{float(one.taken):.1%}",
                f"{float(one.expected_hits):.2f}",
            )
            for id, one in forecasts.items()
        ),
    )
    say(f"\nThe first five are for the next attack, and the last three are after round {rounds}.")
    say(caveat)
