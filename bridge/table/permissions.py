"""What a player may ask for. Whatever is not listed is the GM's alone."""

from bridge.protocol import commands, rolls
from bridge.table.errors import RefusedError
from bridge.table.step import Table


def authorize(table: Table, command: commands.Command) -> None:
    if table.sender.gm:
        return
    ships = _ships_needed(table, command)
    if ships is None:
        raise RefusedError("Only the GM can do that.")
    if not all(table.sender_runs(ship) for ship in ships):
        raise RefusedError("You can act only for a ship that you own, or whose crew you play.")


def _ships_needed(table: Table, command: commands.Command) -> list[str] | None:
    match command:
        case commands.Answer():
            return []  # each option says who may pick it
        case rolls.ShipRoll() | rolls.Damage() | rolls.OpenAction():
            return [command.ship]
        case commands.Subdue() | commands.Reload() | commands.Weaken():
            return [command.ship]
        case commands.SetAnchor(holding=False):
            return [command.ship]
        case commands.LaunchPod(id=None):
            target = table.roster.ships.get(command.target)
            return [command.ship] if target and target.visible else None
        case commands.Lead() | commands.Withdraw() | commands.RollDie():
            return [table.party(command.party).home]
        case commands.Combine():
            return [table.party(id).home for id in command.parties]
        case commands.EndEffect():
            effect = table.fight.effects.get(command.effect)
            return None if effect is None or effect.harmful else [effect.ship]
        case _:
            return None
