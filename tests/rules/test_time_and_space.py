"""Rounds, phases and hexes."""

import pytest

from rules.boarding.ways_aboard import first_attack_round, pod_range_penalty
from rules.core.clock import Clock, End
from rules.core.hexes import distance, towards


@pytest.mark.parametrize(
    ("phase", "duration", "round_and_phase"),
    [
        (1, "phase", (7, 2)),
        (2, "phase", (7, 4)),
        (3, "phase", (7, 4)),
        (5, "phase", (8, 0)),
        (4, "gunnery", (7, 5)),
        (3, "round", (8, 0)),
        (3, "next_round", (9, 0)),
        (3, "1d4", (10, 0)),
        (1, "next_engineering", (8, 1)),
    ],
)
def test_when_an_effect_of_round_7_ends(phase, duration, round_and_phase):
    end = Clock("fight", 7, phase, 500).end_of(duration, d4=3)
    assert Clock.reaching(end) == Clock("fight", *round_and_phase, 0)


def test_hours_and_days_go_by_world_time():
    clock = Clock("fight", 7, 1, 500)
    assert (clock.end_of("hour"), clock.end_of("day")) == (End(time=4100), End(time=86900))


def test_the_next_engineering_phase_is_this_round_s_until_it_is_over():
    assert [Clock("fight", 7, phase, 0).next_engineering for phase in range(4)] == [7, 7, 8, 8]


def test_a_moment_is_before_an_end_only_in_the_same_combat():
    clock = Clock("b", 7, 1, 0)
    assert [clock.is_before(End("b", tick)) for tick in (42, 43, 44, None)] == [0, 0, 1, 1]
    assert [clock.is_before(End(combat, 44)) for combat in ("a", "c", None)] == [0, 0, 0]


def test_a_party_attacks_in_the_first_engineering_phase_that_it_is_aboard_for():
    assert [first_attack_round(7, phase, already_aboard=True) for phase in range(3)] == [7, 7, 8]
    assert [first_attack_round(7, phase, already_aboard=False) for phase in range(3)] == [7, 8, 8]


def test_each_20_hexes_after_the_first_cost_a_pod_2():
    assert [pod_range_penalty(hexes) for hexes in (1, 22, 39, 40, 60, 61)] == [
        0,
        -2,
        -2,
        -2,
        -4,
        -6,
    ]


@pytest.mark.parametrize(
    ("there", "hexes"),
    [((12, 2), 5), ((4, 12), 7), ((10, 9), 7), ((2, 3), 7), ((1, 8), 6), ((9, -1), 6), ((7, 5), 0)],
)
def test_distances_from_hex_7_5(there, hexes):
    assert distance([(7, 5)], [there]) == distance([there], [(7, 5)]) == hexes


@pytest.mark.parametrize(("q", "r"), [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)])
def test_a_chase_runs_straight_and_stops_at_its_goal(q, r):
    goal = (7 + 5 * q, 3 + 5 * r)
    path = [towards((7, 3), [goal], steps) for steps in (1, 3, 9)]
    assert path == [(7 + q, 3 + r), (7 + 3 * q, 3 + 3 * r), goal]
