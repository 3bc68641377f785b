"""Whose shot it was and what it broke; how a crew check is judged and what it then gives."""

import pytest

from rules.core.clock import DAMAGE, GUNNERY, HELM
from tests.builders import frame, ship, weapon
from tests.play.fleet import ACE, FOE, OURS, PIRATE, board, fleet, options, refused, said, working
from tests.play.ships import CAPTAIN, GUNNER, OFFICERS


@pytest.fixture
def game():
    return fleet(HELM)


def fire(game, d20=10, ship=OURS, target=FOE, total=30, weapon="Laser", **fields):
    game.do(
        "weapon_attack", ship=ship, weapon=weapon, d20=d20, total=total, target=target, **fields
    )


def hurt(game, amount=5, ship=FOE, **fields):
    before = game.stored(ship, "hit_points")
    game.edit(ship, "hit_points", before - amount)
    game.do("damage", ship=ship, hull_before=before, hull_after=before - amount, **fields)


def roll(game, action, *picks, d20=20, total=99, ship=OURS, **fields):
    game.do("crew_check", ship=ship, action=action, d20=d20, total=total, picks=picks, **fields)


@pytest.mark.parametrize(
    ("type", "total", "hit"),
    [("direct", 11, False), ("direct", 12, True), ("tracking", 17, False), ("tracking", 18, True)],
)
def test_a_tracking_weapon_is_judged_against_tl(type, total, hit):
    harpoon = weapon("Harpoon", type=type, anchoring=True)
    game = fleet(GUNNERY, changed={OURS: ship("Skylark", crew=OFFICERS, items=[harpoon])})
    game.edit(
        FOE, "derived.system.quadrants.aft", {"ac": {"value": 12}, "targetLock": {"value": 18}}
    )
    fire(game, weapon="Harpoon", total=total, quadrant="aft")
    assert game.icons(FOE) == ["anchored"] * hit


@pytest.mark.parametrize(("d20", "told"), [(18, False), (19, True), (20, False)])
def test_the_table_is_told_when_a_19_is_enough(game, d20, told):
    fire(game, d20)
    assert said(game) == []
    roll(game, "lock_on", target=FOE)
    fire(game, d20)
    assert ("A 19 is enough" in game.chat("one")) == told


def test_a_hit_counts_only_against_its_own_target_and_in_its_own_round(game):
    fire(game, 20)
    for other in (ACE, PIRATE):
        hurt(game, ship=other)
        assert game.damage(other) == {}
    game.go(8, HELM)
    hurt(game)
    assert game.damage(FOE) == {}


@pytest.mark.parametrize(("victim", "systems"), [(ACE, 1), (FOE, 0), (PIRATE, 1)])
def test_a_shot_with_no_target_may_have_hit_any_ship_but_its_own(victim, systems):
    game = fleet(HELM, changed={ACE: ship("Ace", owners=["three"])})
    fire(game, 20, FOE, None)
    hurt(game, ship=victim)
    assert len(game.damage(victim)) == systems


def test_damage_marked_critical_is_from_the_critical_hit(game):
    fire(game, 20)
    fire(game, 10, ACE)
    hurt(game, critical=True)
    hurt(game)
    assert (list(game.damage(FOE).values()), game.questions) == (["glitching"], [])


def test_the_gm_may_say_that_damage_was_from_no_known_hit(game):
    fire(game, 20)
    fire(game, 10, ACE)
    hurt(game, 7)
    assert "(7 to the hull)" in game.chat()
    labels = ["Ace: Laser (d20 10)", "Skylark: Laser (d20 20)", "None of these"]
    assert options(game, "Whose hit?") == labels
    game.answer("Whose hit?", "none")
    assert game.damage(FOE) == {}


def test_with_no_tracker_only_a_ship_s_latest_hit_is_remembered():
    game = fleet(round=None)
    for attacker, d20, target in (
        (ACE, 20, OURS),
        (PIRATE, 20, ACE),
        (FOE, 20, PIRATE),
        (FOE, 5, PIRATE),
    ):
        fire(game, d20, attacker, target)
    for victim in (OURS, ACE, PIRATE):
        hurt(game, ship=victim)
    assert [len(game.damage(victim)) for victim in (OURS, ACE, PIRATE)] == [1, 1, 0]


def test_an_aimed_hit_takes_the_latest_aim_and_then_sfrpg_s_draws(game):
    for system in ("life_support", "engines", "sensors"):
        roll(game, "target_system", system, target=FOE)
    fire(game)
    hurt(game, 41, draws=[90])
    assert game.damage(FOE) == {"sensors": "glitching", "power_core": "glitching"}


def test_an_aim_is_for_its_own_ship_and_target(game):
    roll(game, "target_system", "sensors", target=FOE, ship=OURS)
    for attacker, target in ((ACE, FOE), (PIRATE, FOE), (OURS, ACE)):
        fire(game, 19, attacker, target)
        hurt(game, ship=target)
        assert game.damage(target) == {}


def test_thresholds_and_a_critical_hit_add_up():
    game = fleet(GUNNERY)
    hurt(game, 15)
    fire(game, 20)
    hurt(game, 50)
    assert said(game) == ["Reaver. 4 critical hits, to take effect when Gunnery ends."]
    game.go(7, DAMAGE)
    assert len(game.dice[f"{FOE} system d100"]) == 4


def test_a_single_hull_point_is_enough_for_a_weak_spot_and_a_breach(game):
    roll(game, "scan", target=FOE)
    fire(game, weapon="Prow")
    hurt(game, 1)
    assert ("weak spot" in said(game)[0], game.effects) == (True, {})
    assert game.questions == ["A way aboard"]


def test_a_harder_ram_can_itself_cross_a_threshold_and_is_then_spent(game):
    roll(game, "stunt.ramming_speed", target=FOE)
    hurt(game, 17, quadrant="port")
    assert said(game)[0] == "The ram deals 4 more damage."
    assert (game.stored(FOE, "hit_points"), len(game.damage(FOE))) == (79, 1)
    assert (game.shields(FOE), "extra damage" in game.panel()) == ([10] * 4, False)


@pytest.mark.parametrize(
    ("rulings", "systems"),
    [
        ({"criticals": "pcs"}, 1),
        ({"criticals": "off", "ordinary_effects": True}, 1),
        ({"criticals": "off"}, 0),
    ],
)
def test_gunnery_is_left_alone_only_with_both_settings_off(rulings, systems):
    game = fleet(HELM, **rulings)
    hurt(game, 20)
    assert len(game.damage(FOE)) == systems


def test_past_a_wrecked_core_anyone_aboard_may_be_hurt():
    game = fleet(HELM, changed={OURS: ship("Skylark", crew=OFFICERS, complement=4)})
    game.edit(OURS, "condition.power_core", "wrecked")
    hurt(game, 3, OURS, draws=[90] * 30)
    drawn = game.dice[f"{OURS} crew member d4"]
    names = {1: "The Captain", 2: "The Pilot", 3: "The Gunner", 4: "one of the crew"}
    assert set(drawn) == set(names)
    assert [line.split(" so ")[1].split(" takes 3 ")[0] for line in said(game)] == list(
        map(names.get, drawn)
    )
    game.do("sabotage", ship=OURS, system="power_core")
    assert said(game)[1] == "Nothing there is left to break."


@pytest.mark.parametrize(("d100", "organ", "last_round"), [(70, "maw", 10), (95, "brain", 8)])
def test_a_wounded_organ_hampers_a_creature_for_its_rounds(d100, organ, last_round):
    game = fleet(HELM, changed={FOE: ship("Beast", items=[frame(0, 0)], critical_table="sagolath")})
    hurt(game, 20, draws=[d100])
    assert f"Its {organ} is hit" in said(game)[0]
    game.go(last_round, DAMAGE)
    assert game.icons(FOE) == ["hampered"]
    game.go(last_round + 1, 0)
    assert game.icons(FOE) == []


@pytest.mark.parametrize(
    ("patch", "news"),
    [
        ("unpatched", "Engines: now malfunctioning."),
        ("patched", "Engines: now malfunctioning, and the patch is gone."),
        ("robust", "Engines: the robust patch gives way, but takes the damage with it."),
    ],
)
def test_the_card_says_what_became_of_the_patch(game, patch, news):
    game.edit(FOE, "condition.engines", "glitching")
    game.edit(FOE, "patch.engines", patch)
    game.do("sabotage", ship=FOE, system="engines")
    assert said(game) == ["The boarders go for the engines of Reaver.", news]


def test_firing_takes_a_gunner_s_action_unless_it_is_a_point_weapon_or_a_minor_action():
    skylark = ship("Skylark", crew=OFFICERS, items=[weapon("Flak", point=True)])
    game = fleet(GUNNERY, changed={OURS: skylark})
    board(game, FOE, OURS)
    fire(game, weapon="Flak", crew=GUNNER)
    roll(game, "minor", crew=GUNNER)
    fire(game, crew=CAPTAIN)
    with refused("already spent for The Captain"):
        game.do("subdue", ship=OURS, officer=CAPTAIN, by="one")
    game.do("subdue", ship=OURS, officer=GUNNER, by="two")


def test_a_check_shows_its_working_and_uses_the_target_s_figures(game):
    roll(game, "taunt", target=PIRATE, total=27)
    assert said(game) == ["A natural 20, but the check falls short: no critical effect."]
    assert working(game) == ["d20 20, total 27 against DC 28 (base 15, 1½ times tier 13)"]
    assert "DC 28" not in game.chat("one")
    judged = game.reports[0].detail
    assert (judged.round, judged.success, judged.critical) == (7, False, False)
    roll(game, "stunt.evade", d20=19)
    assert (game.reports[0].detail.success, game.reports[0].detail.critical) == (True, False)


def test_an_engineer_can_still_patch_a_wrecked_core(game):
    game.edit(OURS, "condition.power_core", "wrecked")
    roll(game, "divert.engines")
    assert "the power core cannot be used while wrecked" in said(game)[0]
    roll(game, "patch")
    assert game.patch(OURS, "power_core") == "robust"


def test_no_target_is_asked_for_unless_something_hangs_on_it(game):
    roll(game, "scan", d20=5)
    game.edit(OURS, "condition.sensors", "wrecked")
    roll(game, "scan")
    assert game.questions == []
    roll(game, "scan", d20=5, always_judge=True, target=OURS)
    assert options(game, "Scan") == ["Reaver", "Ace", "Pirate", "Do nothing"]
    assert game.questions == ["Scan"]


def test_an_enemy_with_no_target_means_the_players_ship(game):
    roll(game, "activate_ecm", ship=FOE)
    assert game.icons(OURS) == ["hampered"]


def test_full_power_is_offered_only_on_a_20_with_criticals_on():
    for criticals, d20, asked in (("all", 19, 0), ("off", 20, 0), ("pcs", 20, 1)):
        game = fleet(HELM, criticals=criticals)
        roll(game, "full_power", d20=d20, crew=CAPTAIN)
        assert len(game.questions) == asked


def test_a_grant_replaces_nothing_of_another_ship_or_action(game):
    for id, action in ((FOE, "full_power"), (PIRATE, "full_power"), (OURS, "stunt.evade")):
        game.do("grant", ship=id, action=action)
    game.do("grant", ship=OURS, action="full_power")
    assert [effect.ship for effect in game.effects.values()] == [FOE] * 2 + [PIRATE] * 2 + [
        OURS
    ] * 3


def test_unknown_actions_picks_and_effects_are_refused(game):
    with refused("is called 'juggle'"):
        game.do("grant", ship=OURS, action="juggle")
    with refused("'cook' is not one of"):
        roll(game, "demand", "cook")
    roll(game, "stunt.evade")
    for id in ("0", "gone"):
        with refused("already ended"):
            game.do("end_effect", effect=id)


def test_choices_are_asked_one_after_another(game):
    roll(game, "overpower", by="one")
    game.answer("Critical Overpower", "engines", by="two")
    game.answer("Critical Overpower", "shields", by="two")
    assert said(game) == [
        "Skylark: +2 speed, this round.",
        "Skylark: -1 turn distance, this round.",
        "Skylark: +2 to science officer checks, this round.",
        "Skylark: damage dice that show 1 count as 2, this round.",
    ]


def test_only_its_own_panel_access_widens_a_ship_s_divert(game):
    for other in (FOE, PIRATE):
        roll(game, "maintenance_panel_access", ship=other)
    roll(game, "divert.weapons")
    assert (game.questions, len(said(game))) == ([], 1)


def test_an_eldritch_shot_is_for_one_weapon_that_is_not_a_point_weapon():
    guns = [weapon("Flak", point=True), weapon("Lance", "aft"), weapon("Zapper", "port")]
    game = fleet(changed={OURS: ship("Skylark", items=guns)})
    roll(game, "eldritch_shot")
    assert options(game, "Eldritch") == [
        "Lance (aft)",
        "Zapper (port)",
        "Laser (turret)",
        "Do nothing",
    ]
    for gun in ("Laser", "Zapper"):
        roll(game, "eldritch_shot", gun)
        assert (
            said(game)[1]
            == f"Skylark: damage dice that show 1 count as 2 ({gun}), once, this round."
        )


@pytest.mark.parametrize(
    ("action", "picks", "line"),
    [
        ("moving_speech", [], "Skylark: +2 to all checks, until the Gunnery phase."),
        ("maximize_speed", [], "Skylark: +2 speed, through next round."),
        (
            "mystic_haze",
            [],
            "Skylark: enemies roll Lock On twice and keep the worse, through next round.",
        ),
        ("lock_on", [], "Skylark: hits are critical on 19 or 20, this round."),
        ("stunt.flyby", [], "Skylark: against Reaver, +2 to gunnery checks, once, this round."),
        (
            "manual_realignment",
            [],
            "Skylark: roll Scan twice and keep the better, once, in this combat.",
        ),
        ("quick_fix", [], "There is nothing for it to work on."),
        (
            "divert.shields",
            ["port"],
            "20 Shield Points restored (forward 10, port 30, starboard 10, aft 10).",
        ),
    ],
)
def test_the_card_says_what_was_gained_and_for_how_long(game, action, picks, line):
    roll(game, action, *picks, target=FOE)
    assert said(game)[-1] == line


def test_an_ordinary_taunt_spoils_one_phase(game):
    game.do("grant", ship=OURS, action="taunt", target=FOE, picks=["helm"], critical=False)
    assert said(game)[0].startswith("Reaver: -2 to all checks in Helm")


def test_a_shield_surplus_is_only_what_this_divert_added(game):
    for surplus, forward in ((7, 17), (20, 60)):
        game.edit(OURS, "shields.forward", forward)
        roll(game, "divert.shields", "forward")
        assert f"The {surplus} above the maximum" in said(game)[0]
    assert "(until the next Engineering phase)" in game.panel()


@pytest.mark.parametrize(
    ("action", "critical", "places"),
    [
        ("balance", False, ["Level all four", "I will move them by hand"]),
        ("balance", True, ["Level all four", "Gain forward, then move by hand"]),
        ("divert.shields", True, ["Spread evenly", "Forward"]),
    ],
)
def test_where_shield_points_may_go(game, action, critical, places):
    game.do("grant", ship=OURS, action=action, critical=critical)
    assert options(game, game.questions[0])[:2] == places


def test_a_ticked_box_spends_only_the_bonus_that_it_stands_for(game):
    for action, role in (
        ("encourage", "engineer"),
        ("encourage", "pilot"),
        ("encourage", "gunner"),
        ("demand", "gunner"),
    ):
        roll(game, action, role)
    roll(game, "encourage", "gunner", ship=FOE)
    roll(game, "encourage", "gunner", ship=PIRATE)
    before = list(game.effects)
    fire(game, ticked=["CaptainEncouragement"])
    assert list(game.effects) == before[:2] + before[3:]


def test_any_roll_spends_the_once_only_rules_that_it_used(game):
    roll(game, "stunt.flyby", target=FOE)
    lasting, once = game.effects
    game.do("other_roll", ship=OURS, used=[lasting, once], by="one")
    assert list(game.effects) == [lasting]


def test_a_second_hold_never_shortens_the_first(game):
    game.edit(OURS, "condition.engines", "wrecked")
    longest = 0
    for _ in range(6):
        roll(game, "hold_it_together")
        longest = max(longest, *game.dice[f"{OURS} rounds d4"])
        (hold,) = game.effects.values()
        assert hold.ends.tick == (7 + longest) * 6


def test_stopgaps_on_different_systems_and_of_different_kinds_keep_apart(game):
    for system in ("engines", "sensors", "life_support"):
        game.edit(OURS, f"condition.{system}", "wrecked")
        roll(game, "patch", system)
    game.do("grant", ship=OURS, action="hold_it_together", picks=["life_support"], critical=False)
    roll(game, "patch", "life_support")
    assert len(game.effects) == 4
    game.edit(OURS, "patch.sensors", "unpatched")
    game.go(8, 0)
    assert sorted(effect.system for effect in game.effects.values()) == ["engines", "life_support"]
    assert game.patch(OURS, "life_support") == "robust"


def test_a_ship_s_later_ram_replaces_its_earlier_one_and_not_its_shots(game):
    fire(game, 20, weapon="Prow")
    fire(game, 20)
    fire(game, 5, weapon="Prow")
    fire(game, 6)
    hurt(game)
    labels = ["Skylark: Laser (d20 6)", "Skylark: Prow (d20 5)", "Skylark: Laser (d20 20)"]
    assert options(game, "Whose hit?") == [*labels, "None of these"]


def test_a_ram_that_the_shields_stop_still_says_how_hard_it_was(game):
    roll(game, "stunt.ramming_speed", target=FOE)
    hurt(game, 0, quadrant="port")
    assert (said(game), game.shields(FOE)) == (["The ram deals 4 more damage."], [10, 6, 10, 10])
    assert ("The ram deals 4 more" in game.chat(), game.questions) == (True, [])


def test_players_are_told_of_their_own_weak_spot(game):
    roll(game, "scan", target=FOE)
    fire(game)
    hurt(game)
    assert "the weak spot." in game.chat("one")


def test_players_hear_of_sabotage_only_where_their_own_party_is(game):
    board(game, OURS, FOE)
    for target, told in ((ACE, False), (PIRATE, False), (FOE, True)):
        game.do("sabotage", ship=target, system="engines")
        assert ("The boarders go for" in game.chat("one")) == told


def test_players_hear_of_an_enemy_s_critical_only_if_it_hampers_them(game):
    for action, told in (("lock_on", False), ("mystic_haze", False), ("activate_ecm", True)):
        roll(game, action, ship=FOE, target=OURS)
        assert ("Critical" in game.chat("one")) == told


def test_players_who_name_no_target_mean_the_one_enemy_that_they_can_see():
    others = {ACE: ship("Ace", owners=["three"]), PIRATE: ship("Pirate", hidden=True)}
    game = fleet(HELM, changed=others)
    roll(game, "activate_ecm")
    assert [effect.ship for effect in game.effects.values()] == [FOE]


def test_any_crew_action_takes_that_officer_s_turn(game):
    board(game, FOE, OURS)
    for action, officer in (("scan", CAPTAIN), ("demand", GUNNER)):
        roll(game, action, d20=5, crew=officer)
    for player, officer in (("one", CAPTAIN), ("two", GUNNER)):
        with refused("already spent"):
            game.do("subdue", ship=OURS, officer=officer, by=player)


def test_with_no_tracker_and_no_boarding_nobody_s_turn_is_kept():
    game = fleet(round=None)
    roll(game, "stunt.evade", d20=5, crew=CAPTAIN)
    assert game.leftovers == []


def test_only_a_repair_asks_which_system_is_damaged(game):
    for system in ("engines", "sensors"):
        game.edit(OURS, f"condition.{system}", "glitching")
    for action in ("stunt.evade", "activate_ecm"):
        roll(game, action, target=FOE)
    assert game.questions == []
    roll(game, "patch")
    assert options(game, "Patch") == ["Sensors (glitching)", "Engines (glitching)", "Do nothing"]
    game.answer("Patch", "engines")
    assert said(game)[0].endswith("(engines), in this combat.")


def test_a_hold_that_is_edited_away_does_not_bring_back_the_patch_beneath(game):
    game.edit(OURS, "condition.engines", "wrecked")
    for action in ("patch", "hold_it_together"):
        roll(game, action)
    game.edit(OURS, "patch.engines", "unpatched")
    game.do("nudge")
    assert (game.effects, game.patch(OURS, "engines")) == ({}, "unpatched")


@pytest.mark.parametrize(
    ("gun", "d20", "asked"),
    [("Laser", 20, False), ("Tether", 9, True), ("Jam", 19, False), ("Jam", 20, True)],
)
def test_the_gm_is_asked_about_an_old_shot_only_if_it_would_do_something(gun, d20, asked):
    guns = [weapon("Tether", anchoring=True), weapon("Jam", type="ecm")]
    game = fleet(GUNNERY, changed={OURS: ship("Skylark", crew=OFFICERS, items=guns)})
    then = game.now
    game.go(8)
    fire(game, d20, weapon=gun, at=then, delayed=True)
    assert (f"Skylark: {gun} (d20 {d20}, total 30)" in game.chat()) == asked
