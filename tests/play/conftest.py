import pytest

from tests.play.game import Game
from tests.play.ships import two_ships


@pytest.fixture
def game():
    """Round 1 has just begun."""
    game = Game(two_ships())
    game.go(1, 0)
    return game
