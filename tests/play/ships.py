"""The two ships of most table tests."""

from tests.builders import bay, character, ship, weapon

CAPTAIN, PILOT, GUNNER = OFFICERS = "Actor.captain", "Actor.pilot", "Actor.gunner"


def two_ships():
    """`ours` is tier 4 and BR 6, with 3 PCs among 10. `foe` is tier 6 and BR 8, with 40."""
    gear = [weapon("Tether", "forward", anchoring=True), weapon("Prow", "forward", ramming=True)]
    pods = [bay("Breaching pod", id="pod1"), bay("Breaching pod", id="pod2")]
    return {
        "ours": ship(
            "Skylark",
            4,
            crew=OFFICERS,
            items=[*gear, *pods, bay("Medical bay")],
            complement=10,
            antipersonnel=[{"level": 6}],
        ),
        "foe": ship("Reaver", 6, items=gear, complement=40, training="skilled"),
        CAPTAIN: character("The Captain", "one", key=5),
        PILOT: character("The Pilot", "one", key=3, resolve=1),
        GUNNER: character("The Gunner", "two", key=4, level=8),
    }
