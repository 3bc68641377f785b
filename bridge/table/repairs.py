"""Effects that are written on the sheet, and how each is taken back.

sfrpg has one field for both a patch and Hold It Together. While a system is held together, the
effect remembers the patch beneath it.
"""

from dataclasses import replace

from bridge.table.fight import Effect
from bridge.table.sheets import CONDITION, PATCH, Sheets
from rules.effects import Repair, Shields
from rules.shields import without_surplus
from rules.systems import Patch, System, severity

Effects = dict[str, Effect]

_PATCHES = ("patched", "robust")


def begin(effects: Effects, sheets: Sheets, effect: Effect, how: str, system: System) -> Effect:
    """Write the repair, replacing an earlier one of its kind. Returns the effect to keep."""
    ship = effect.ship
    if how == "held_together":
        beneath = _true_patch(effects, sheets, ship, system)
        if earlier := _take(effects, ship, system, how):
            effect = replace(effect, ends=max(effect.ends, earlier.ends, key=lambda e: e.tick or 0))
        sheets.write(ship, PATCH[system], "held_together")
        return replace(effect, patch_beneath="unpatched" if beneath == how else beneath)
    strip_patch(effects, sheets, ship, system)
    if how == "quick_fix":
        damage = sheets.condition(ship, system)
        if earlier := _take(effects, ship, system, how):
            damage = max(damage, earlier.condition_beneath, key=severity)
        sheets.write(ship, CONDITION[system], "nominal")
        return replace(effect, condition_beneath=damage)
    _set_true_patch(effects, sheets, ship, system, "robust" if how == "robust" else "patched")
    return effect


def end(effects: Effects, sheets: Sheets, id: str, shield_max: int) -> None:
    """Drop the effect. A field that someone has since changed by hand is left as it is."""
    effect = effects.pop(id)
    ship, system = effect.ship, effect.system
    match effect.change:
        case Shields():
            points = without_surplus(
                sheets.shields(ship), shield_max, effect.surplus, effect.quadrant
            )
            sheets.set_shields(ship, points)
        case Repair("held_together") if system and sheets.patch(ship, system) == "held_together":
            sheets.write(ship, PATCH[system], effect.patch_beneath)
        case Repair("quick_fix") if system:
            worse = max(sheets.condition(ship, system), effect.condition_beneath, key=severity)
            sheets.write(ship, CONDITION[system], worse)
        case Repair("patched" | "robust") if system:
            strip_patch(effects, sheets, ship, system)


def strip_patch(effects: Effects, sheets: Sheets, ship: str, system: System) -> Patch | None:
    """Remove the system's patch, whoever put it there, and return what it was."""
    patch = _true_patch(effects, sheets, ship, system)
    _take(effects, ship, system, *_PATCHES)
    if patch not in _PATCHES:
        return None
    _set_true_patch(effects, sheets, ship, system, "unpatched")
    return patch


def _true_patch(effects: Effects, sheets: Sheets, ship: str, system: System) -> Patch:
    hold = _holding(effects, sheets, ship, system)
    return effects[hold].patch_beneath if hold else sheets.patch(ship, system)


def _set_true_patch(
    effects: Effects, sheets: Sheets, ship: str, system: System, patch: Patch
) -> None:
    if hold := _holding(effects, sheets, ship, system):
        effects[hold] = replace(effects[hold], patch_beneath=patch)
    else:
        sheets.write(ship, PATCH[system], patch)


def _holding(effects: Effects, sheets: Sheets, ship: str, system: System) -> str | None:
    held = sheets.patch(ship, system) == "held_together"
    return _find(effects, ship, system, "held_together") if held else None


def _take(effects: Effects, ship: str, system: System, *hows: str) -> Effect | None:
    id = _find(effects, ship, system, *hows)
    return effects.pop(id) if id else None


def _find(effects: Effects, ship: str, system: System, *hows: str) -> str | None:
    for id, effect in effects.items():
        there = effect.system == system and effect.ship == ship
        if there and isinstance(effect.change, Repair) and effect.change.how in hows:
            return id
    return None
