"""A format 1 fight, as the records of format 2."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

_OVER = "over"
"""Stands for a combat that had been deleted, and whose aftermath was waiting for an answer."""

_TERMS = {"GM's adjustment": "adjustment", "Subdue": "subdue"}
_FEATURES = {"antipersonnel weapon": "antipersonnel", "biometric locks": "biometric_locks"}
_USES = {
    "subdue boarders": "subdue",
    "direct boarders": "direct_boarders",
    "weaken a pathogen": "weaken",
    "reload": "reload",
    "redundancy": "redundant_organ",
}
_PERMISSIONS = {
    "one more Demand of the same character": "demand_again",
    "the ordered crew member takes two different actions": "two_actions",
    "one more captain action, other than Orders": "extra_captain_action",
    "one turn at a step better maneuverability": "one_tighter_turn",
    "Divert feeds two systems, or Overpower four": "panel_access",
    "a successful Scan learns one more fact": "extra_scan_fact",
    "one gunner ignores the Fire at Will or Broadside penalty": "one_steady_gunner",
    "one weapon gains 5 hexes of range for one attack": "longer_range",
    "fly through enemies safely, and end with any facing": "fly_through",
    "move half again the ship's speed": "half_again_speed",
    "move astern at half speed, without turning": "astern_at_half_speed",
    "move astern at full speed, turning as usual": "astern_at_full_speed",
    "port and starboard weapons and shields swap sides": "swap_sides",
    "move straight at half speed, then face about": "flip_at_half_speed",
    "move straight at full speed, then face about": "flip_at_full_speed",
    "one arc fires at any quadrant, at range 1": "flyby_shot",
    "ram a ship that has already moved": "ram",
    "move obliquely forward, keeping the ship's facing": "slide",
    "one turn at the end of the slide": "turn_after_slide",
    "one Scan fact, or the benefit of Target System": "fact_or_aim",
    "jump to the warp puck before moving": "jump_to_puck",
    "take any facing on arrival": "any_facing",
}


def text(old: Json) -> Any:
    """Sentences that were stored as English stay as they are."""
    return old["gm"] if old["gm"] == old["public"] else {"gm": old["gm"], "players": old["public"]}


def audience(whisper: list[str] | None) -> Json:
    return {"players": whisper}


def term(old: Json) -> Json:
    reason, _, features = old["label"].partition(" (")
    thirds = [
        [_FEATURES.get(name, name), int(whole or 0) * 3 + " ⅓⅔".index(part or " ")]
        for name, whole, part in re.findall(r"(\w[a-z ]*) (\d*)([⅓⅔]?)[,)]", features)
    ]
    return {
        "reason": _TERMS.get(reason, reason),
        "value": old["value"],
        "type": old["type"],
        "thirds": thirds,
    }


class Records:
    """Remembers what was going on when each record first appeared, which format 1 did not store."""

    def __init__(self) -> None:
        self._born: dict[tuple[str, str], Json] = {}
        self._now: Json = {"cause": [0, 0], "ship": "", "round": 1, "combat": None}
        self._fight: Json = {}

    def begin_step(self, ref: list[int], record: Json) -> None:
        rounds = [report["round"] for report in record["reports"] if report["round"]]
        ship = record["command"].get("ship", "")
        self._now = self._now | {"cause": ref, "ship": ship, "round": max(rounds, default=1)}

    def of(self, fight: Json) -> dict[tuple[str, str], Json]:
        self._fight = fight
        self._now = self._now | {"combat": next(iter(fight.get("combats", ())), None)}
        sources = (self._boarding, self._casualties, self._effects, self._shots, self._questions)
        return {
            (kind, id): {"id": id, "cause": self._birth(kind, id)["cause"], **fields}
            for source in (sources if fight else ())
            for kind, id, fields in source()
        }

    def _birth(self, kind: str, id: str) -> Json:
        return self._born.setdefault((kind, id), self._now)

    def _end_for(self, ship: str) -> Json:
        state = self._fight["ships"].get(ship)
        if state is None:
            return {"combat": self._now["combat"]}
        return {"combat": _OVER if state["closing"] else state["combat"]}

    def _end_of(self, party: Json) -> Json:
        ends = [self._end_for(party["target"]), self._end_for(party["home"])]
        return {"combat": _OVER} if {"combat": _OVER} in ends else {"combat": party["combat"]}

    def _boarding(self) -> Iterator[tuple[str, str, Json]]:
        fight = self._fight
        if fight["base_10_offered"]:
            yield "base_offered", "base", {}
        if fight["free_round"] > 1:
            yield "untracked_round", "round", {"round": fight["free_round"]}
        for ship, state in fight["ships"].items():
            kept = _pick(state, "fallen", "spent_weapons", "undefended", "fought_on_grid")
            ends = self._end_for(ship)
            if any(kept.values()):
                yield "defence", ship, {"ends": ends, "ship": ship, **kept}
            aimed = state["subdued_party"]
            rounds = [
                party["next_round"]
                for id, party in fight["parties"].items()
                if party["target"] == ship
                and aimed in (None, id)
                and party["status"] == "aboard"
                and party["able"]
            ]
            if state["subduer"] and rounds:
                subdual = {
                    "party": aimed,
                    "key_modifier": state["subduer"]["bonus"],
                    "round": min(rounds),
                }
                yield "subdual", ship, {"ends": ends, "ship": ship, **subdual}
        for id, anchor in fight["anchors"].items():
            yield "anchor", id, {"ends": self._end_for(anchor["ship"]), **anchor}
        for id, party in fight["parties"].items():
            yield from self._party(id, party)
        for key, ends in fight["acted"].items():
            ship, _, what = key.partition(" ")
            if what not in _USES:
                ship, what = self._birth("used", f"{key} {ends['tick']}")["ship"], key
            used = {"ends": ends, "ship": ship, "what": _USES.get(what, what)}
            yield "used", f"{key} {ends['tick']}", used

    def _party(self, id: str, old: Json) -> Iterator[tuple[str, str, Json]]:
        ends, flight = self._end_of(old), old["flight"]
        party = {
            key: value
            for key, value in old.items()
            if key not in ("kind", "combat", "d20", "weakened_until")
        }
        party |= {
            "ends": ends,
            "members": old["kind"],
            "home_name": {"say": "lost-ship", "with": {}},
        }
        if flight:
            party["flight"] = _pick(
                flight, "quadrant", "distance", "at", "stage", "waits_for", "round"
            )
            party["flight"]["checks"] = flight["step"]
        yield "party", id, party
        aboard = {"party": id, "ship": old["target"]}
        if old["d20"]:
            # Its card may have been a whisper, so the panel shows the die to GMs alone.
            yield (
                "rolled_die",
                id,
                {"ends": ends, "d20": old["d20"], "audience": audience([]), **aboard},
            )
        if old["weakened_until"]:
            yield "weakening", id, {"ends": old["weakened_until"], **aboard}
        if flight and flight["stage"] == "closing" and flight["waits_for"]:
            yield "coming_impact", id, {"ends": flight["waits_for"], **aboard}

    def _casualties(self) -> Iterator[tuple[str, str, Json]]:
        """Numbered within their group, so that an answer changes the record its attack made."""
        fallen = [
            (one["ship"], one["party"], id, one["fate"]) for id, one in self._fight["fates"].items()
        ]
        for id, question in self._fight["questions"].items():
            if id.startswith("fall "):
                fall = question["options"][0]["command"]
                owed = int(re.findall(r"\d+", question["lines"][0]["gm"])[0])
                fallen += [(fall["ship"], fall.get("party"), None, None)] * owed
        counted = Counter[tuple[str, str | None]]()
        for ship, party_id, officer, fate in fallen:
            counted[ship, party_id] += 1
            party = self._fight["parties"].get(party_id)
            casualty = {
                "ends": self._end_of(party) if party else self._end_for(ship),
                "home": ship,
                "target": party["target"] if party else ship,
                "party": party_id,
                "officer": officer,
                "fate": fate,
            }
            yield "casualty", f"{party_id or ship} {counted[ship, party_id]}", casualty

    def _effects(self) -> Iterator[tuple[str, str, Json]]:
        for id, old in (self._fight["effects"] | self._fight["lapsed_edges"]).items():
            change = old["change"]
            effect = _pick(old, "ends", "ship", "action", "source", "change", "once", "incoming")
            effect |= _pick(old, "harmful", "by_players", "target", "weapon", "system")
            effect |= {
                "critical": old["label"].endswith("(critical)"),
                "audience": audience(old["whisper"]),
            }
            if change["kind"] == "edge":
                effect["change"] = {"kind": "on_hit", "benefit": change["edge"]}
            elif change["kind"] == "permission":
                what = _PERMISSIONS.get(change["text"], f"wounded_{old['action']}")
                effect["change"] = {"kind": "permission", "what": what}
            if change["kind"] == "shields":
                yield (
                    "surplus",
                    id,
                    effect | {"points": old["surplus"], "quadrant": old["quadrant"]},
                )
            elif change["kind"] != "repair":
                yield "effect", id, effect
            elif change["how"] == "quick_fix":
                fix = {"covers": old["condition_beneath"]}
                yield "stopgap", id, effect | {"fix": fix, "covered_on_sheet": True}
            else:
                held = change["how"] == "held_together"
                yield "stopgap", id, effect | {"beneath": old["patch_beneath"] if held else None}

    def _shots(self) -> Iterator[tuple[str, str, Json]]:
        for id, old in self._fight["hits"].items():
            benefits = {
                one["change"].get("edge")
                for one in (self._fight["effects"] | self._fight["lapsed_edges"]).values()
                if one["ship"] == old["attacker"]
            }
            on_19 = self._birth("hit", id).setdefault(id, "critical_on_19" in benefits)
            hit = _pick(old, "ends", "attacker", "target", "d20", "ram")
            critical = (old["d20"] or 0) >= (19 if on_19 else 20)
            yield "hit", id, hit | {"label": old["name"], "critical": critical}
        for id, old in self._fight["wounds"].items():
            hits = {"hits": [old["system"] or old["d100"]], "hull_lost": old["hull_lost"]}
            yield "pending_hits", id, {"ends": old["lands"], "ship": old["ship"], **hits}

    def _questions(self) -> Iterator[tuple[str, str, Json]]:
        for id, old in self._fight["questions"].items():
            question = {
                "title": text(old["title"]),
                "lines": [*map(text, old["lines"])],
                "options": [
                    _pick(one, "id", "command", "players")
                    | {"label": text(one["label"]), "row": one["group"] or None}
                    for one in old["options"]
                ],
                "fields": [one | {"label": text(one["label"])} for one in old["blanks"]],
                "about": old["ships"],
                "put_to": audience(old["whisper"]),
                "standing": old["standing"],
            }
            yield (
                "question",
                id,
                question if old["standing"] else question | self._lifetime(id, old),
            )

    def _lifetime(self, id: str, old: Json) -> Json:
        """Some questions had no end. They now have that of the combat in which they were asked."""
        born, command = self._birth("question", id), old["options"][0]["command"] or {}
        asked_at = old["asked_at"] or {
            "combat": born["combat"],
            "round": born["round"],
            "phase": 1,
            "time": 0,
        }
        default = {"sabotage": "random", "damage": "none"}.get(command.get("kind", ""))
        return {
            "ends": old["ends"] or {"combat": asked_at["combat"]},
            "asked_at": asked_at if default or old["asked_at"] else None,
            "default": default,
            "audience": audience(command.get("whisper")),
        }


def _pick(old: Json, *keys: str) -> Json:
    return {key: old[key] for key in keys}
