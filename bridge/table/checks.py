"""The checks that sfrpg has no button for: typed in, or else rolled by the bridge."""

from dataclasses import dataclass

from bridge.protocol.commands import SkillCheck
from bridge.table.errors import RefusedError
from bridge.table.step import Step
from bridge.table.text import Text, plain, say


@dataclass(frozen=True, slots=True)
class CheckRoll:
    total: int
    d20: int | None
    working: Text


def roll_check(
    step: Step, ship: str, check: SkillCheck, skill: str, bonus: int | None, penalty: int = 0
) -> CheckRoll:
    if check.total is not None:
        return CheckRoll(
            check.total, None, step.roster.secret(ship, f"{skill} {check.total}", skill)
        )
    if check.bonus is not None:
        bonus = check.bonus
    if bonus is None:
        raise RefusedError(f"Type the {skill} bonus: this crew's sheet has none.")
    d20 = check.d20 or step.dice.of(ship)(20, skill)
    total = d20 + bonus + penalty
    sums = f" {bonus:+}" + (f" {penalty:+} for range" if penalty else "") + f" = {total}"
    working = say(
        "{skill}: d20 {d20}{sums}",
        skill=plain(skill),
        d20=d20,
        sums=step.roster.secret(ship, sums, ""),
    )
    return CheckRoll(total, d20, working)
