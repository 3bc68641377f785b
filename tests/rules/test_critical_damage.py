import pytest

from rules.core.damage_tables import TABLES, parse_table
from rules.core.systems import SYSTEMS
from rules.gunnery.critical_damage import Locator
from rules.gunnery.damage import thresholds_crossed


def locator(*wrecked, arcs=("forward",), dice=()):
    conditions = {system: "wrecked" if system in wrecked else "nominal" for system in SYSTEMS}
    results = iter(dice)
    return Locator(TABLES["starship"], arcs, conditions, lambda faces, purpose: next(results))


@pytest.mark.parametrize(
    ("system", "edges"),
    {
        "life_support": (1, 10),
        "sensors": (11, 30),
        "weapons_forward": (31, 60),
        "engines": (61, 80),
        "power_core": (81, 100),
    }.items(),
)
def test_the_table(system, edges):
    assert [locator().at_random(d100) for d100 in edges] == [system, system]


def test_a_wrecked_system_passes_the_hit_down_and_never_around():
    assert locator("life_support", "sensors").at_random(1) == "weapons_forward"
    assert locator("weapons_forward").chosen("weapons_forward") == "engines"
    assert locator("engines", "power_core").at_random(70) is None


def test_weapons_roll_among_the_armed_arcs_that_are_not_wrecked():
    arcs = ("forward", "port", "aft")
    assert locator("weapons_forward", arcs=arcs, dice=[2]).at_random(40) == "weapons_aft"
    assert locator(arcs=()).at_random(40) == "engines"


def test_an_additional_system_is_not_sought_for_ever():
    assert locator(*SYSTEMS[:-1]).other_than("power_core") is None


@pytest.mark.parametrize(("before", "after", "crossed"), [(100, 81, 0), (100, 80, 1), (81, 39, 3)])
def test_thresholds(before, after, crossed):
    assert thresholds_crossed(100, 20, before, after) == crossed


def test_a_typed_table():
    assert parse_table("1-30 Weapons, 31-90: power core, 100 brain") == (
        (30, "weapons"),
        (90, "power_core"),
        (100, "brain"),
    )
    with pytest.raises(ValueError, match="end at 100"):
        parse_table("30 weapons")
    with pytest.raises(ValueError, match="'100 spleen' is neither"):
        parse_table("100 spleen")
