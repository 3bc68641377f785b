"""Playing a scenario, and forecasting one."""

import asyncio
from dataclasses import asdict
from pathlib import Path
from typing import Any

from bridge.cli.reference import term_as_json
from bridge.cli.terminal import print_json, print_table, say
from bridge.engine.text import named
from bridge.play.boarding import matchups, parties
from bridge.play.boarding.attacks import AttackRolled
from bridge.play.boarding.state import Party
from bridge.play.crew import presence, repairs
from bridge.play.crew.checks import CheckJudged
from bridge.scenario import playing
from bridge.scenario.reading import read_scenario
from bridge.views.catalogue import catalogue
from bridge.views.transcript import Transcript
from rules.boarding.attack import OUTCOMES
from rules.boarding.odds import forecast


def play(file: Path, *, as_json: bool) -> None:
    situation, reports = asyncio.run(playing.play(read_scenario(file), file))
    if not as_json:
        transcript = Transcript(catalogue(), for_gm=True)
        for report in (report for report in reports if report.lines):
            say(transcript.heading(report))
            for line in transcript.paragraphs(report):
                say(f"  {line}")
            say()
        if not any(report.lines for report in reports):
            say("Nothing in this scenario makes a card.")
        return
    details = [report.detail for report in reports]
    print_json(
        {
            "attacks": [_attack_as_json(one) for one in details if isinstance(one, AttackRolled)],
            "actions": [asdict(one) for one in details if isinstance(one, CheckJudged)],
            "ships": {
                id: {
                    "able": presence.able(situation, id),
                    "systems": repairs.conditions(situation, id),
                }
                for id in situation.roster.ships
            },
            "parties": {party.id: {"able": party.able} for party in situation.all(Party)},
        }
    )


def odds(file: Path, rounds: int, *, as_json: bool) -> None:
    opening = read_scenario(file).model_copy(update={"rounds": []})
    situation, _ = asyncio.run(playing.play(opening, file))
    alone = (
        matchups.matchup(situation, one) for one in parties.forces(parties.fighting(situation))
    )
    forecasts = {
        "+".join(party.id for party in force): forecast(
            boarders, defenders, situation.rulings, rounds
        )
        for force, boarders, defenders in alone
    }
    caveat = "Each party is forecast as if it were alone aboard, with no open actions."
    if as_json:
        by_party = {
            id: {
                "next_attack": {outcome: faces / 20 for outcome, faces in one.next_attack.items()},
                "gone": float(one.gone),
                "expected_hits": float(one.expected_hits),
                "no_defenders": float(one.taken),
            }
            for id, one in forecasts.items()
        }
        print_json({"rounds": rounds, "assumes": caveat, "parties": by_party})
        return
    outcomes = (catalogue().for_gm(named("outcome", outcome)) for outcome in OUTCOMES)
    print_table(
        ("Party", *outcomes, "Wiped out", "No defenders", "Successes"),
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


def _attack_as_json(attack: AttackRolled) -> dict[str, Any]:
    figures = {key: value for key, value in vars(attack).items() if not key.endswith("_revealed")}
    return figures | {
        "attack_terms": [term_as_json(term) for term in attack.attack_terms],
        "br_terms": [term_as_json(term) for term in attack.br_terms],
    }
