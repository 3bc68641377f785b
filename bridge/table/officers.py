"""Who may take an open action (COM 148-149). The GM may overrule every limit here."""

from bridge.table.errors import RefusedError
from bridge.table.step import Step, Table
from bridge.table.text import Text, plain
from rules.ships import Officer


def has_acted(table: Table, officer: Officer) -> bool:
    return officer.id in table.fight.acted


def note_action(step: Step, ship: str, key: str) -> None:
    """An action from an earlier round, or from outside any fight, uses nothing up."""
    clock = step.clock(ship)
    ends = clock.end_of("round")
    if (clock.combat or ship in step.fight.ships) and not step.now.has_passed(ends):
        step.fight.acted[key] = ends


def take_open_action(step: Step, ship: str, officer: str | None, action: str) -> list[Text]:
    """Spend the officer's action, and return whatever the GM overruled."""
    check_ownership(step, ship, officer)
    overruled = []
    if officer:
        name = step.roster.officer(officer).name
        if all(officer != other.id for other in step.officers_aboard(ship)):
            overruled.append(step.advise(f"The crew aboard does not include {name}."))
        if officer in step.fight.acted:
            overruled.append(step.advise(f"This round's action is already spent for {name}."))
        note_action(step, ship, officer)
    if f"{ship} {action}" in step.fight.acted:
        overruled.append(step.advise(f"A crew can {action} only once a round."))
    note_action(step, ship, f"{ship} {action}")
    return overruled


def check_ownership(step: Step, ship: str, officer: str | None) -> None:
    if officer is None and not step.sender.gm and step.roster.officers(ship):
        raise RefusedError("Choose which of your characters does it.")
    if officer is not None and not step.sender_owns(officer):
        raise RefusedError("You can act only for a character that you own.")


def key_modifier(step: Step, officer: str | None, typed: int | None) -> int:
    """Read from the character. Only the GM may put another figure in its place."""
    read = step.roster.officer(officer).key_modifier if officer else None
    bonus = typed if typed is not None and (read is None or step.sender.gm) else read
    if bonus is None:
        raise RefusedError("Type the officer's key ability modifier: this crew's sheet has none.")
    return max(0, bonus)


def name_of(table: Table, ship: str, officer: str | None) -> Text:
    if officer is None or officer not in table.roster.characters:
        return plain("An officer")
    return table.roster.secret(ship, table.roster.officer(officer).name, "An officer")
