"""Format 1 stored the whole fight after every step. Format 2 stores what each act changed."""

import json
import sqlite3
from collections.abc import Iterator
from typing import Any

from bridge.journal.upgrades.records_from_1 import Json, Records, audience, term, text

_TABLES = (
    """CREATE TABLE histories (key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
    world TEXT NOT NULL, title TEXT NOT NULL, card_salt TEXT NOT NULL)""",
    """CREATE TABLE steps (history INTEGER NOT NULL REFERENCES histories, number INTEGER NOT NULL,
    event TEXT, time REAL NOT NULL, sender TEXT, record TEXT, changes TEXT, fight TEXT,
    UNIQUE (history, number), UNIQUE (history, event))""",
    "CREATE TABLE outbox (history INTEGER PRIMARY KEY REFERENCES histories, batch TEXT NOT NULL)",
)
_DAMAGE = ValueError, LookupError, TypeError, AttributeError


def upgrade(database: sqlite3.Connection) -> None:
    database.execute("ALTER TABLE steps RENAME TO old_steps")
    database.execute("ALTER TABLE outbox RENAME TO old_outbox")
    for table in _TABLES:
        database.execute(table)
    database.execute("INSERT INTO histories SELECT * FROM threads")
    for (key,) in database.execute("SELECT key FROM threads").fetchall():
        database.executemany(
            "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)", _steps(database, key)
        )
    for key, batch in database.execute("SELECT * FROM old_outbox").fetchall():
        database.execute("INSERT INTO outbox VALUES (?, ?)", (key, _batch(batch)))
    for table in ("old_outbox", "old_steps", "threads"):
        database.execute(f"DROP TABLE {table}")


def _steps(database: sqlite3.Connection, key: int) -> Iterator[tuple[Any, ...]]:
    rows = database.execute(
        "SELECT number, event, time, sender, CAST(record AS BLOB), CAST(rewound AS BLOB),"
        " CAST(fight AS BLOB) FROM old_steps WHERE thread = ? ORDER BY number",
        (key,),
    )
    steps = _Steps()
    for number, event, time, sender, record, rewound, fight in rows:
        head = key, number, event, time, sender
        if record is None:
            yield *head, None, None, "[]"
        else:
            converted = steps.convert(number, record, rewound, fight)
            yield *head, *converted, steps.whole_fight() if number % 100 == 0 else None


class _Steps:
    """One history's steps, in order. What cannot be read stays damaged, for `doctor` to name."""

    def __init__(self) -> None:
        self._records = Records()
        self._fight: dict[tuple[str, str], Json] = {}
        self._main_act: dict[int, int] = {}

    def whole_fight(self) -> str:
        return json.dumps([{kind: record} for (kind, _), record in self._fight.items()])

    def convert(
        self, number: int, record: bytes, rewound: bytes | None, fight: bytes
    ) -> tuple[str, str]:
        self._main_act[number] = main = 1 if rewound else 0
        try:
            old = json.loads(record)
            self._records.begin_step([number, main], old)
        except _DAMAGE:
            old = None
        changes, combats = [], []
        try:
            for stored in filter(None, (rewound, fight)):
                combats = (state := json.loads(stored)).get("combats", [])
                if stored is rewound:
                    # Format 1 did not rewind its standing questions, so these may be stale.
                    asked = state["questions"].items()
                    state["questions"] = {id: one for id, one in asked if not one["standing"]}
                changes.append(self._move_to(self._records.of(state)))
            return json.dumps(self._record(number, old, combats)), json.dumps(changes)
        except _DAMAGE:
            return "damaged", json.dumps(changes)

    def _move_to(self, fight: dict[tuple[str, str], Json]) -> list[Json]:
        before, self._fight = self._fight, fight
        return [
            {
                "before": {key[0]: before[key]} if key in before else None,
                "after": {key[0]: fight[key]} if key in fight else None,
            }
            for key in before | fight
            if before.get(key) != fight.get(key)
        ]

    def _record(self, number: int, old: Any, combats: list[str]) -> Json:
        command = old["command"]
        reports = [self._report(number, *each) for each in enumerate(old["reports"])]
        main = {
            "command": None if command["kind"] in ("nudge", "undo") else command,
            "dice": old["dice"],
            "reports": reports,
            "writes": old["writes"],
        }
        if command.get("br_base") == 10:
            main["rulings"] = {"br_base": [0, 10]}
        acts = [main]
        if self._main_act[number]:
            undid = [[step, self._main_act.get(step, 0)] for step in old["undid"]]
            said_so = [reports.pop(0)] if command["kind"] == "undo" else []
            acts.insert(0, {"undid": undid, "reports": said_so})
        return {
            "acts": acts,
            "combats": combats,
            "starts_fight": old.get("starts_fight", False),
            "names": old.get("names", {}),
            "reports_trouble": old.get("reports_trouble", False),
        }

    def _report(self, number: int, place: int, old: Json) -> Json:
        detail = None
        if attack := old["attack"]:
            terms = {side: [*map(term, attack[side])] for side in ("attack_terms", "br_terms")}
            detail = {"attack": attack | terms}
        elif old["check"]:
            detail = {"check": old["check"]}
        undoes = old["undoes"]
        return {
            "card": f"{number} {place}",
            "title": text(old["title"]),
            "lines": [*map(text, old["lines"])],
            "audience": audience(old["whisper"]),
            "undoes": undoes and [undoes, self._main_act.get(undoes, 0)],
            "round": old["round"],
            "d20": old["d20"],
            "working": [*map(text, old["working"])],
            "detail": detail,
        }


def _batch(stored: str) -> str:
    """The changes that were sent and not yet acknowledged."""
    batch = json.loads(stored)
    for change in (change for wave in batch["waves"] for change in wave):
        change["kind"] = change["kind"].replace("_marks", "_effects")
        if change.get("part") == "twin":
            change["part"] = "gm_copy"
        for ship in filter(None, change.get("ships", {}).values()):
            ship["reversals"] = [
                {
                    "ending": {},
                    "change": {"kind": "field", **{k: one[k] for k in ("path", "before", "after")}},
                }
                for one in ship.pop("leftovers")
            ]
    return json.dumps(batch)
