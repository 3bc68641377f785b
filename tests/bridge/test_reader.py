"""Reading a ship's figures from sfrpg's documents."""

import pytest

from bridge.sfrpg.documents import Actor
from bridge.sfrpg.reader import read_ship, update_roster
from bridge.table.roster import Roster
from rules.ships import AntipersonnelWeapon
from tests.builders import bay, character, frame, item, security, ship, weapon

GRIFFON = "Dashadz Griffon"
LONGARM = security("Antipersonnel weapon, longarm")


def read(document):
    return read_ship("id", Actor.model_validate(document))


@pytest.mark.parametrize(
    ("document", "complement", "source"),
    [
        (ship(GRIFFON, crew=["a"], complement=7), 7, "entered"),
        (ship(GRIFFON, crew=["a", "b"]), 2, "crew"),
        (ship(GRIFFON, items=[frame(6, 6)]), 12, "published"),
        (ship("dashadz griffon (Copy) (2)"), 12, "published"),
        (ship("Renamed", items=[frame(6, 20) | {"_id": "D0v6TMKYILE8o6xU"}]), 12, "published"),
        (
            ship("Griffon de Dashadz") | {"flags": {"babele": {"originalName": GRIFFON}}},
            12,
            "published",
        ),
        (ship("New", items=[frame(9, 9)]), 9, "frame"),
        (ship("New", items=[frame(1, 6)]), 6, "estimate"),
        (ship("New", items=[frame(20, 100)]), 45, "estimate"),
        (ship("New"), 1, "estimate"),
        (ship("New", items=[frame(0, 0)]), 0, "none"),
    ],
)
def test_complement_comes_from_the_first_source_that_applies(document, complement, source):
    sheet = read(document)
    assert (sheet.ship.complement, sheet.complement_source) == (complement, source)
    assert any("complement is a guess" in note for note in sheet.notes) == (source == "estimate")


def test_passengers_and_actors_behind_an_npc_crew_are_not_counted():
    document = ship("New", crew=["a"], items=[frame(3, 3)])
    document["system"]["crew"]["passenger"] = {"actorIds": ["b"]}
    assert read(document).ship.complement == 1
    document["system"]["crew"]["useNPCCrew"] = True
    assert read(document).ship.complement == 3


def test_the_best_facility_counts_and_the_gm_s_training_overrides_it():
    bays = [bay("Combat training facility, basic"), bay("Combat training facility, advanced")]
    assert read(ship("New", items=bays)).ship.training == "specialized"
    assert read(ship("New", items=bays, training="none")).ship.training == "none"


def test_a_weapon_s_level_is_published_or_else_a_marked_guess():
    assert read(ship(GRIFFON, 10, items=[LONGARM])).ship.security.antipersonnel == (
        AntipersonnelWeapon(4),
    )
    guessed = read(ship("New", 10, items=[LONGARM], complement=5))
    assert guessed.ship.security.antipersonnel == (AntipersonnelWeapon(10),)
    assert "level is a guess" in guessed.notes[0]


def test_the_sheet_wins_over_the_book_and_says_so():
    stripped = read(ship(GRIFFON))
    assert stripped.ship.security.antipersonnel == ()
    assert "The published Dashadz Griffon has longarm" in stripped.notes[0]


def test_a_translated_component_is_recognised_or_pointed_out():
    items = [
        bay("Infirmerie", pcu=4, cost=8, source="CRB pg. 300"),
        security("Verrous", cost=5, source="CRB pg. 300"),
        security("Contre-mesures")
        | {"flags": {"babele": {"originalName": "Computer countermeasures"}}},
    ]
    sheet = read(ship("New", items=items, complement=5))
    assert (sheet.ship.medical_bay, sheet.ship.security.countermeasures) == (True, 1)
    assert not sheet.ship.security.biometric_locks
    assert any("If it is biometric locks, enter that" in note for note in sheet.notes)


def test_only_mounted_weapons_arm_an_arc_and_a_turret_arms_all_four():
    stowed = weapon("Spare", "aft")
    stowed["system"]["mount"]["mounted"] = False
    assert read(ship("New") | {"items": [weapon("Gun", "port"), stowed]}).ship.armed_arcs == (
        "port",
    )
    assert len(read(ship("New")).ship.armed_arcs) == 4


def test_lists_can_be_typed_as_the_panel_s_boxes_take_them():
    typed = read(ship("New", antipersonnel="Longarm 6, heavy level 4", armed_arcs="none")).ship
    assert typed.security.antipersonnel == (AntipersonnelWeapon(6), AntipersonnelWeapon(4, True))
    assert typed.armed_arcs == ()


def test_a_character_of_two_classes_uses_the_better_key_ability():
    roster, both = Roster(), character("Both", "player", key=1)
    both["items"].append(item("class", kas="dex"))
    update_roster(roster, {"both": both, "none": character("None", key=None) | {"derived": {}}})
    assert [roster.officer(id).key_modifier for id in ("both", "none")] == [2, None]
