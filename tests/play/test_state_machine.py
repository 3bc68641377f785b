"""Any sequence of play conserves heads, can be undone exactly, and leaves no effect behind."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bridge.table.errors import RefusedError
from rules.clock import DAY, PHASES_PER_ROUND
from rules.crew_actions import ACTIONS
from rules.systems import SYSTEMS
from tests.builders import frame, ship, weapon
from tests.play.game import Game
from tests.play.ships import OFFICERS, two_ships

SHIPS = ("ours", "foe", "skiff", "beast")
ships, picks = st.sampled_from(SHIPS), st.integers(0, 50)
officers = st.sampled_from((None, *OFFICERS))
d20s = st.sampled_from((1, 8, 14, 19, 20, 20))


def one_of(items, pick):
    items = list(items)
    return items[pick % len(items)] if items else "none"


class Play(RuleBasedStateMachine):
    @initialize(base=st.sampled_from((0, 10)), ordinary=st.booleans(), tracker=st.booleans())
    def set_the_table(self, base, ordinary, tracker):
        skiff = ship("Skiff", 1, complement=2, shields=0, items=[weapon("Net (+8)", point=True)])
        beast = ship("Beast", 5, items=[frame(0, 0)], pathogen=True)
        documents = two_ships() | {"skiff": skiff, "beast": beast}
        self.game = Game(documents, br_base=base, ordinary_effects=ordinary)
        self.game.edit("ours", "condition.engines", "malfunctioning")
        self.tick, self.steps = PHASES_PER_ROUND, []
        if tracker:
            self.game.go(1, 0)
        self.game.do("board", ship="foe", target="ours")
        self.game.do("board", ship="ours", target="skiff", leader=OFFICERS[0])

    def attempt(self, kind, **fields):
        """Every command that the table accepts is undone, compared, and given again."""
        game = self.game
        game.do("nudge")
        before = self.state()
        try:
            step = game.do(kind, **fields)
        except RefusedError:
            assert self.state() == before
            return
        if kind != "undo" and not game.world.thread.since(step)[0].record.undid:
            game.do("undo", step=step)
            game.do("nudge")
            assert self.state() == before
            if fields.get("option") != "base_10":  # which is only ever offered once
                self.steps.append(game.do(kind, **fields))

    def state(self):
        game = self.game
        asked = {id: q for id, q in game.fight.questions.items() if not q.standing}
        fight = replace(game.fight, base_10_offered=True, questions=asked)
        marks = {id: (game.icons(id), sorted(map(str, game.rules(id)))) for id in SHIPS}
        return deepcopy((fight, marks, {id: stored(actor) for id, actor in game.documents.items()}))

    @rule(home=ships, foe=ships, size=st.integers(1, 5), leader=officers, germ=st.booleans())
    def board(self, home, foe, size, leader, germ):
        via = "pathogen" if germ and home == "beast" else "placed"
        self.attempt("board", ship=home, target=foe, size=size, leader=leader, via=via)

    @rule(foe=ships, distance=st.integers(0, 12), d20=d20s, leader=officers)
    def launch(self, foe, distance, d20, leader):
        pod = {"target": foe, "distance": distance, "d20": d20, "leader": leader}
        self.attempt("launch_pod", ship="ours", size=2, **pod)

    @rule(pick=picks, choice=picks)
    def answer(self, pick, choice):
        if questions := self.game.fight.questions:
            id = one_of(questions, pick)
            self.attempt("answer", question=id, option=one_of(questions[id].options, choice).id)

    @rule(ship=ships, foe=ships, action=st.sampled_from(sorted(ACTIONS)), d20=d20s)
    def crew_action(self, ship, foe, action, d20):
        self.attempt("crew_check", ship=ship, target=foe, action=action, d20=d20, total=60)

    @rule(ship=ships, foe=ships, gun=st.sampled_from(("Laser", "Tether", "Prow")), d20=d20s)
    def fire(self, ship, foe, gun, d20):
        self.attempt("weapon_attack", ship=ship, target=foe, weapon=gun, d20=d20, total=20)
        self.attempt("damage", ship=foe, hull_before=100, hull_after=100 - d20 * 2)

    @rule(pick=picks, other=picks, what=st.integers(0, 5), officer=officers)
    def give_orders(self, pick, other, what, officer):
        party, second = (one_of(self.game.fight.parties, n) for n in (pick, other))
        kind, fields = (
            ("withdraw", {"party": party, "how": "retreat"}),
            ("withdraw", {"party": party, "how": "surrender"}),
            ("combine", {"parties": [party, second]}),
            ("lead", {"party": party, "officer": officer, "bonus": 2}),
            ("subdue", {"ship": "ours", "officer": officer, "bonus": 2}),
            ("go_tactical", {"party": party}),
        )[what]
        self.attempt(kind, **fields)

    @rule(phases=st.sampled_from((1, 1, 2, 3, 6, -1)))
    def move_the_tracker(self, phases):
        self.tick = max(PHASES_PER_ROUND, self.tick + phases)
        self.game.go(*divmod(self.tick, PHASES_PER_ROUND))

    @precondition(lambda self: self.steps)
    @rule(pick=picks)
    def undo_an_old_step(self, pick):
        self.attempt("undo", step=one_of(self.steps, pick), confirmed=True)

    @invariant()
    def heads_are_conserved(self):
        fight = self.game.fight
        for id, state in fight.ships.items():
            sent = [p for p in fight.parties.values() if p.home == id and p.kind == "crew"]
            assert all(0 <= party.able <= party.original for party in sent)
            away = sum(p.original - (p.able if p.status == "returned" else 0) for p in sent)
            assert 0 <= state.fallen <= self.game.world.roster.ship(id).complement - away
        out = [
            o
            for p in fight.parties.values()
            if p.status != "returned"
            for o in p.officers
            if o not in fight.fates
        ]
        assert len(out) == len(set(out))

    @invariant()
    def the_panel_draws(self):
        assert "Reaver" not in self.game.panel("one")
        assert "Reaver" in self.game.panel()

    def teardown(self):
        game = self.game
        with suppress(RefusedError):
            game.do("end_boarding")
        game.end_combat()
        while falling := [id for id in game.fight.questions if id.startswith("fall")]:
            game.do(
                "answer", question=falling[0], option=game.fight.questions[falling[0]].options[0].id
            )
        game.wait(DAY)
        assert (game.fight.effects, game.fight.parties, game.fight.wounds) == ({}, {}, {})
        for id in SHIPS:
            assert (game.icons(id), game.rules(id)) == ([], [])
            assert {game.patch(id, system) for system in SYSTEMS} == {"unpatched"}
            assert sum(game.shields(id)) <= 60


def stored(actor):
    return actor["system"], (actor.get("flags") or {}).get("sfrpg-boarding", {}).get("figures")


TestPlay = Play.TestCase
TestPlay.settings = settings(
    max_examples=40,
    stateful_step_count=30,
    derandomize=True,
    deadline=None,
    report_multiple_bugs=False,
    database=None,
    suppress_health_check=list(HealthCheck),
)
