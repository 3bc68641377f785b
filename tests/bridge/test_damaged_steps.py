"""One damaged step of the journal costs only what cannot be had without it."""

import pytest

from bridge.journal.database import open_journal
from bridge.problems import ProblemError
from bridge.protocol.messages import Hello, Resume
from bridge.server.resuming import resume
from tests.play.game import Game
from tests.play.ships import two_ships

HELLO = Hello(protocol=2, module_version="1", world="world", title="A World")
DAMAGE = ["{", '{"acts": 7}', b"\xff\x00"]


@pytest.fixture
def game(tmp_path):
    with open_journal(tmp_path) as database:
        game = Game(two_ships(), database)
        game.do("board", id="first", ship="foe", target="ours", size=3)
        game.do("board", id="second", ship="foe", target="ours", size=2)
        yield game


def spoil(game, column, text):
    with game.world.history.database as database:
        database.execute(f"UPDATE steps SET {column} = ? WHERE number = 1", (text,))


def restart(game, choice=None):
    request = Resume(lease=1, stamp=game.world.stamp, choice=choice)
    return resume(game.world.history.database, HELLO, request, seed=1)


@pytest.mark.parametrize("text", DAMAGE)
@pytest.mark.parametrize("column", ["record", "changes"])
def test_doctor_names_the_step_and_the_log_keeps_the_rest(game, cli, tmp_path, column, text):
    spoil(game, column, text)
    report = " ".join(cli("doctor", "--port", 0, "--data-dir", tmp_path, status=1).split())
    assert "step 1 of A World is damaged (1 in all)" in report
    assert "A party of 2" in cli("log", "--data-dir", tmp_path)


@pytest.mark.parametrize("text", DAMAGE)
def test_the_fight_outlives_a_damaged_record_and_only_undo_is_refused(game, text):
    spoil(game, "record", text)
    game.world, game._unsent = restart(game), set(game.documents)
    assert list(game.parties) == ["first", "second"]
    with pytest.raises(ProblemError, match="Step 1 of the journal is damaged"):
        game.do("undo", step=1)
    game.do("undo", step=2)
    assert list(game.parties) == ["first"]


def test_a_fight_that_cannot_be_rebuilt_is_put_to_the_gm(game):
    spoil(game, "changes", "{")
    asked = restart(game)
    assert "Step 1 of the bridge's journal is damaged" in asked.message
    assert [choice.value for choice in asked.choices] == ["fresh"]
    game.world = restart(game, "fresh")
    assert game.parties == {}
