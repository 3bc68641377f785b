import pytest

from tests.table.cast import cast
from tests.table.game import Game


@pytest.fixture
def game():
    """Round 1 has just begun."""
    game = Game(cast())
    game.go(1, 0)
    return game
