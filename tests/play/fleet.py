"""Four ships in mid-fight, so that what is meant for one can be seen to spare the rest."""

import json
import re
from html import unescape

import pytest

from bridge.problems import ProblemError
from tests.builders import ship
from tests.play.game import Game, text_of, words
from tests.play.ships import two_ships

# The ids of unlinked tokens, as Foundry gives them.
ACE, FOE, OURS, PIRATE = (
    f"Scene.{'s' * 16}.Token.{name:x<16}.Actor.{'a' * 16}"
    for name in ("ace", "foe", "ours", "pirate")
)
NAME_SHOWN = 50


def fleet(phase=1, round=7, changed=None, **rulings):
    """Skylark and Reaver are `two_ships`. With no round there is no tracker."""
    documents = two_ships()
    ships = {
        OURS: documents.pop("ours"),
        FOE: documents.pop("foe"),
        ACE: ship("Ace", 2, complement=20),
        PIRATE: ship("Pirate", 9, complement=30),
    }
    for sheet in ships.values():
        sheet["table"]["token"]["displayName"] = NAME_SHOWN
    game = Game(ships | documents | (changed or {}), **rulings)
    game.go(round, phase) if round else game.do("nudge")
    return game


def board(game, home, target, size=4, kind="board", **fields):
    """Returns the new party's id."""
    before = set(game.parties)
    game.do(kind, ship=home, target=target, size=size, **fields)
    (id,) = game.parties.keys() - before
    return id


def attack(game, **margins):
    """Resolve only these parties, each by that margin, give or take its modifier less the BR."""
    combat = game.combat if game.now["combats"] else None
    orders = {id: {"d20": 10, "attack_adjustment": by} for id, by in margins.items()}
    game.do("resolve", combat=combat, orders=orders, only=list(orders))


def refused(why):
    return pytest.raises(ProblemError, match=re.escape(why))


def said(game):
    """The lines of the latest step's reports, as the GM reads them."""
    return [text_of(words(line)) for report in game.reports for line in report.lines]


def working(game):
    return [text_of(words(line)) for report in game.reports for line in report.working]


def options(game, title):
    return [text_of(words(option.label)) for option in game.asked(title).options]


def choose(game, title, label, **fields):
    game.answer(title, game.asked(title).options[options(game, title).index(label)].id, **fields)


def part(html, id):
    """The element with that id, as far as the first closing tag of its kind."""
    found = re.search(
        rf'<(\w+)[^>]* (?:id|aria-labelledby)="sb-{re.escape(id)}".*?</\1>', html, re.S
    )
    return found[0] if found else ""


def buttons(html):
    """The label of each, in brackets if it is disabled."""
    found = re.findall(r"<button([^>]*)>(.*?)</button>", html, re.S)
    return [f"({text_of(label)})" if " disabled" in tag else text_of(label) for tag, label in found]


def press(game, html, label, by="gm", **fields):
    found = re.findall(r'data-command="([^"]*)"[^>]*>(.*?)</button>', html, re.S)
    (command,) = (command for command, text in found if text_of(text) == label)
    game.press(json.loads(unescape(command)), *fields.items(), by=by)


def boxes(html):
    return list(dict.fromkeys(re.findall(r'<(?:input|select)[^>]* name="([^"]*)"', html)))


def picks(html, name):
    select = re.search(rf'<select[^>]*="{re.escape(name)}".*?</select>', html, re.S)
    return list(map(text_of, re.findall(r"<option.*?</option>", select[0] if select else "")))


def facts(html):
    """Each list of facts, joined by semicolons."""
    lists = re.findall(r'<ul class="sb-facts">(.*?)</ul>', html, re.S)
    return ["; ".join(map(text_of, re.findall(r"<li>(.*?)</li>", one))) for one in lists]
