"""A ship's boarding figures: entered, on the sheet, published or estimated, in that order."""

import math
from typing import cast

from bridge.protocol.figures import Figures
from bridge.sfrpg.components import components
from bridge.sfrpg.documents import Actor, FrameCrew
from bridge.sfrpg.published import published
from bridge.table.roster import ComplementSource
from rules.critical_damage import TABLES, DamageTable, parse_table
from rules.ships import AntipersonnelWeapon, Pod, Security, Training

_SMALL_CREW = 6
_POD_CREWS: dict[str, Training | None] = {
    "pod": None,
    "pod_none": "none",
    "pod_skilled": "skilled",
    "pod_specialized": "specialized",
}


class Profile:
    """Each method adds to `notes` every guess that it makes, and every disagreement."""

    def __init__(self, actor: Actor, entered: Figures) -> None:
        self._actor, self._entered = actor, entered
        self._book = published(actor)
        fitted = components(actor)
        self._fitted = fitted.found
        self.notes = fitted.notes
        frame = actor.first_item("starshipFrame")
        self.frame = frame.crew if frame else None
        self.living = self._is_living()

    def complement(self) -> tuple[int, ComplementSource]:
        if self._entered.complement is not None:
            return self._entered.complement, "entered"
        if officers := self._actor.officers():
            self._compare("complement", len(officers), self._book.complement)
            if self.frame and len(officers) < self.frame.minimum:
                self.notes.append(
                    f"Only the {len(officers)} assigned crew are counted, but the frame needs "
                    f"{self.frame.minimum}."
                )
            return len(officers), "crew"
        if self._book.complement is not None:
            return self._book.complement, "published"
        if self.living or (self.frame and self.frame.maximum <= 0):
            return 0, "none"
        if self.frame and self.frame.minimum == self.frame.maximum:
            return self.frame.minimum, "frame"
        return self._estimate(self.frame), "estimate"

    def training(self) -> Training:
        if self._entered.training:
            return self._entered.training
        best = next((t for t in ("elite", "specialized", "skilled") if self._fitted[t]), "none")
        self._compare("training", best, self._book.training or None)
        return cast(Training, best)

    def security(self) -> Security:
        locks = self._entered.biometric_locks
        return Security(
            self._antipersonnel(),
            bool(self._fitted["locks"]) if locks is None else locks,
            self._countermeasures(),
        )

    def medical_bay(self) -> bool:
        entered = self._entered.medical_bay
        return bool(self._fitted["medical_bay"]) if entered is None else entered

    def redundant_organs(self) -> bool:
        return bool(self._fitted["redundant_organs"])

    def pods(self) -> tuple[Pod, ...]:
        pods = [
            Pod(item.id or f"{kind}-{place}", robots)
            for kind, robots in _POD_CREWS.items()
            for place, item in enumerate(self._fitted[kind])
        ]
        if (entered := self._entered.pods) is not None:
            pods = [*pods, *(Pod(f"extra-{n}") for n in range(entered))][:entered]
        return tuple(pod for pod in pods if pod.id not in (self._entered.spent_pods or ()))

    def critical_table(self) -> DamageTable:
        if self._entered.critical_table:
            return parse_table(self._entered.critical_table)
        return TABLES[self._book.critical_table or ("creature" if self.living else "starship")]

    def _is_living(self) -> bool:
        if self._book.critical_table:
            return self._book.critical_table != "starship"
        if self._fitted["living"]:
            return True
        crewless = self.frame is not None and self.frame.maximum <= 0
        if crewless and "drone" not in self._actor.name.casefold() and not self._entered.complement:
            self.notes.append("Its frame holds no crew, so it is taken to be a creature (a guess).")
            return True
        return False

    def _estimate(self, frame: FrameCrew | None) -> int:
        """Small ships are published with full crews, and large ones nearer their minimum."""
        officers = sum(post.number_of_uses for post in self._actor.system.crew.npc_data.values())
        if frame is None:
            self.notes.append("It has no frame, so its complement is a guess from its officers.")
            return max(1, officers)
        typical = round(math.sqrt(max(1, frame.minimum) * frame.maximum))
        guess = frame.maximum if frame.maximum <= _SMALL_CREW else max(typical, officers)
        self.notes.append(
            f"Its complement is a guess from its frame, which holds {frame.minimum:,} to "
            f"{frame.maximum:,}."
        )
        return min(guess, frame.maximum)

    def _antipersonnel(self) -> tuple[AntipersonnelWeapon, ...]:
        if (entered := self._entered.antipersonnel) is not None:
            return tuple(AntipersonnelWeapon(w.level, w.heavy) for w in entered)
        heavy = [False] * len(self._fitted["longarm"]) + [True] * len(self._fitted["heavy_weapon"])
        on_sheet = "none" if not heavy else "heavy" if heavy[-1] else "longarm"
        self._compare("antipersonnel weapon", on_sheet, self._book.antipersonnel_kind or None)
        level = self._book.antipersonnel_level or max(1, int(self._actor.system.details.tier))
        if heavy and not self._book.antipersonnel_level:
            self.notes.append(
                f"Its antipersonnel weapon's level is a guess: {level}, the most for its tier."
            )
        return tuple(AntipersonnelWeapon(level, is_heavy) for is_heavy in heavy)

    def _countermeasures(self) -> int:
        if self._entered.countermeasures is not None:
            return self._entered.countermeasures
        items, listed = len(self._fitted["countermeasures"]), self._book.countermeasures
        if items == 1 and listed:
            return listed  # sfrpg has one item for any number of them
        self._compare("countermeasure count", items, listed)
        if items:
            self.notes.append(f"Its countermeasure count is a guess: {items}, one for each item.")
        return items

    def _compare(self, figure: str, on_sheet: object, in_book: object) -> None:
        if in_book is not None and on_sheet != in_book:
            self.notes.append(
                f"The sheet gives its {figure} as {on_sheet}, and that is used. The published "
                f"{self._book.name} has {in_book}."
            )
