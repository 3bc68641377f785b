"""The GM's corrections to a ship, and whether the players may see its figures."""

from bridge.protocol.commands import Reveal, SetFigures
from bridge.protocol.figures import StoredFigures
from bridge.table.step import Step
from bridge.table.text import gm_only


def set_figures(step: Step, command: SetFigures) -> None:
    ship = step.roster.ship(command.ship)
    revealed = step.sheets.figures(ship.id).revealed
    step.sheets.set_figures(ship.id, StoredFigures(**dict(command.figures), revealed=revealed))
    step.report("Ship figures", gm_only(f"The figures for {ship.name} are saved."), about=())


def reveal(step: Step, command: Reveal) -> None:
    ship = step.roster.ship(command.ship)
    figures = step.sheets.figures(ship.id).model_copy(update={"revealed": command.revealed})
    step.sheets.set_figures(ship.id, figures)
    news = f"The players can {'now' if command.revealed else 'no longer'} see the figures of"
    step.report("Ship figures", gm_only(f"{news} {ship.name}."), about=())
