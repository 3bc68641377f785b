### Everything that the bridge says on a card, in the panel and in the log, in Fluent's syntax.
###
### To translate it, copy this file to Foundry's code for the language, such as de.ftl. English
### stands in for any entry that is left out. SIGNED() writes +2 or -2, and CAPITAL() begins with
### a capital. A variant called [hidden] is for players who may not know that value.
###
### The journal stores these ids and their variables, so neither can change without an upgrade.

## Words that many sentences take

list-comma = {", "}
list-and = {" and "}
capitalized = { CAPITAL($words) }
yes = yes
no = no
percent = { $percent }%
percent-under-1 = under 1%
percent-over-99 = over 99%
lost-ship = a lost ship
call-sign = Contact { $sign }
nameless-officer = An officer
one-of-the-crew = one of the crew
one-weapon = one weapon
its-ram = its ram
every-party = every party
new-figures = the new figures
off-the-map = not on a hex map
at-hex = hex { $q }, { $r }
quadrant-points = { $arc } { $points }
party-label = { $members ->
    [robots] { $home } robot party { $number }
    [pathogen] { $home } pathogen { $number }
   *[crew] { $home } party { $number }
}
parties-label = { $members ->
    [pathogen] { $home } pathogens { $number }
   *[crew] { $home } parties { $number }
}
hit-label = { $d20 ->
    [0] { $ship }: { $weapon }
   *[other] { $ship }: { $weapon } (d20 { $d20 })
}

phase-changing_roles = Changing Roles
phase-engineering = Engineering
phase-piloting_check = Piloting Check
phase-helm = Helm
phase-gunnery = Gunnery
phase-damage = Damage

arc-forward = forward
arc-port = port
arc-starboard = starboard
arc-aft = aft
arc-turret = turret

system-life_support = life support
system-sensors = sensors
system-weapons_forward = forward weapons
system-weapons_port = port weapons
system-weapons_starboard = starboard weapons
system-weapons_aft = aft weapons
system-engines = engines
system-power_core = power core
system-nearest = nearest system

condition-nominal = nominal
condition-glitching = glitching
condition-malfunctioning = malfunctioning
condition-wrecked = wrecked

patch-unpatched = unpatched
patch-patched = patched
patch-robust = robustly patched
patch-held_together = held together

sheet-hit_points = hit points
sheet-resolve = Resolve
sheet-figures = figures
sheet-condition = { $part } condition
sheet-patch = { $part } patch
sheet-shields = { $part } shields

outcome-overrun = Overrun
outcome-sabotage = Sabotage
outcome-stalemate = Stalemate
outcome-repelled = Repelled
outcome-routed = Routed

training-none = none
training-skilled = skilled
training-specialized = specialized
training-elite = elite

weapon-none = none
weapon-longarm = longarm
weapon-heavy = heavy

skill-gunnery = Gunnery
skill-life_science = Life Science
skill-point_defence = Point defence

## The terms of a total

term-base = base
term-tier = tier
term-complement = complement
term-training = training
term-leader = leader
term-weakened = weakened
term-adjustment = GM's adjustment
term-security = security
term-subdue = Subdue
term-antipersonnel = antipersonnel weapon
term-biometric_locks = biometric locks
term-countermeasures = countermeasures
term-defensive_countermeasures = countermeasures
term-target_lock = TL
term-shields = shields
term-tier_and_a_half = 1½ times tier
term-malfunctioning = malfunctioning
term-wrecked = wrecked
term-enemy_tier = the enemy's tier
term-boarding = a boarding
term-narrow_gap = BR at most 5 above the attack modifier
term-wide_gap = BR at least 15 above the attack modifier
term-every_pc = every PC taking part
term-part = { $feature } { $value }
term-with-parts = { $term } ({ $parts })
term-added = { $term } { SIGNED($value) }
term-reason = { SIGNED($value) } for { $term }

working-attack = Attack { $total }: d20 { $d20 }, { $terms }.
working-br = BR { $br }: { $terms }. Margin { SIGNED($margin) }.
working-check = { $dc ->
    [hidden] d20 { $d20 }, total { $total }
   *[other] d20 { $d20 }, total { $total } against DC { $dc } ({ $reasons })
}
working-typed = { $total ->
    [hidden] { $skill }
   *[other] { $skill } { $total }
}
working-die = { $skill }: d20 { $d20 }
working-roll = { $range ->
    [0] { $skill }: d20 { $d20 } { SIGNED($bonus) } = { $total }
   *[other] { $skill }: d20 { $d20 } { SIGNED($bonus) } { SIGNED($range) } for range = { $total }
}
working-against-dc = { $dc ->
    [hidden] { $roll }
   *[other] { $roll }, against DC { $dc }
}
working-against-tl = { $tl ->
    [hidden] { $roll }
   *[other] { $roll }, against TL { $tl }
}

## Crew actions, and what each one's critical adds. A name goes into sfrpg's formulas and HTML as
## it is, so it must hold none of [ ] < > @ "

action-demand = Demand
critical-demand = The captain may make one more Demand of that character in this combat.
action-encourage = Encourage
critical-encourage = The bonus is +4 in place of +2.
action-encourage-same_skill = Encourage
critical-encourage-same_skill = The bonus is +4 in place of +2.
action-moving_speech = Moving Speech
critical-moving_speech = The crew also gets Encourage's +2 on every check this phase.
action-orders = Orders
critical-orders = The captain gets one more action this round.
action-taunt = Taunt
critical-taunt = The enemy's penalty covers all three phases, for 1d4 rounds.
action-hard_turn = Hard Turn
critical-hard_turn = Maneuverability is a step better for the whole round.
action-maintenance_panel_access = Maintenance Panel Access
critical-maintenance_panel_access = The next Divert check is rolled twice.
action-manual_realignment = Manual Realignment
critical-manual_realignment = The next Scan check is rolled twice.
action-maximize_speed = Maximize Speed
critical-maximize_speed = The +2 speed lasts through next round.
action-targeting_aid = Targeting Aid
critical-targeting_aid = No gunner takes the Fire at Will or Broadside penalty against one chosen ship.
action-hold_it_together = Hold It Together
critical-hold_it_together = The system stays two steps better for 1d4 rounds.
action-overpower = Overpower
critical-overpower = One of the powered systems gets its Divert critical.
action-patch = Patch
critical-patch = The next critical damage to that system only strips the patch.
action-quick_fix = Quick Fix
critical-quick_fix = The system works as if undamaged for a day, not an hour.
action-eldritch_shot = Eldritch Shot
critical-eldritch_shot = On that weapon's next attack, damage dice that show 1 count as 2.
action-mystic_haze = Mystic Haze
critical-mystic_haze = The haze gives +2, to TL as well as AC.
action-precognition = Precognition
critical-precognition = The bonus for helm order is +4 in place of +2.
action-psychic_currents = Psychic Currents
critical-psychic_currents = Speed also rises by 2 this round.
action-scrying = Scrying
critical-scrying = The next hull damage to that ship has a 25% chance of extra critical damage.
action-audacious_gambit = Audacious Gambit
critical-audacious_gambit = AC and TL rise by 4 this round.
action-full_power = Full Power
critical-full_power = Turn distance rises by only 1. There is no check, so the GM grants it with a button.
action-maneuver = Maneuver
critical-maneuver = The ship also gets Evade's +2 to AC and TL.
action-stunt-back_off = Back Off
critical-stunt-back_off = The ship may back off at full speed, and turn.
action-stunt-barrel_roll = Barrel Roll
critical-stunt-barrel_roll = The ship also gets Evade's +2 to AC and TL.
action-stunt-evade = Evade
critical-stunt-evade = The bonus to AC and TL is +4 in place of +2.
action-stunt-flip_and_burn = Flip and Burn
critical-stunt-flip_and_burn = The ship may cover its full speed before it flips.
action-stunt-flyby = Flyby
critical-stunt-flyby = The flyby's gunnery check gets +2.
action-stunt-ramming_speed = Ramming Speed
critical-stunt-ramming_speed = The check to ram gets +2, and the ram deals extra damage equal to the ship's tier.
action-stunt-slide = Slide
critical-stunt-slide = The ship may turn once at the end of the slide.
action-activate_ecm = Activate ECM
critical-activate_ecm = The target's gunners take -2 this round. Rapid Jam does the same.
action-rapid_jam = Rapid Jam
critical-rapid_jam = The target's gunners take -2 this round.
action-balance = Balance
critical-balance = Shields first regain 5% of PCU, up to their maximum.
action-improve_countermeasures = Improve Countermeasures
critical-improve_countermeasures = The target's gunners also take -2 this round.
action-insidious_electronics = Insidious Electronics
critical-insidious_electronics = The officer picks the critical of Activate ECM, Scan or Target System.
action-lock_on = Lock On
critical-lock_on = The ship's hits are critical on 19 or 20 this round.
action-recall_beacon = Recall Beacon
critical-recall_beacon = The ship may arrive with any facing.
action-scan = Scan
critical-scan = The next hull damage to that ship has a 25% chance of extra critical damage.
action-target_system = Target System
critical-target_system = Every hit this round benefits, not only the first.
action-divert-engines = Divert: engines
critical-divert-engines = Turn distance also drops by 1 this round.
action-divert-science_equipment = Divert: science equipment
critical-divert-science_equipment = Science officers also roll twice.
action-divert-shields = Divert: shields
critical-divert-shields = Shields regain 10% of PCU. A surplus lasts until Engineering.
action-divert-weapons = Divert: weapons
critical-divert-weapons = Damage dice that show 1 count as their maximum this round.
action-lead_boarding_party = Lead Boarding Party
critical-lead_boarding_party = A successful attack on a natural 20 damages a second system, at random.
action-subdue_boarding_party = Subdue Boarding Party
action-brain = Wounded brain
action-maw = Wounded maw
label-critical = { $action } (critical)

role-captain = captain
role-chief_mate = chief mate
role-engineer = engineer
role-gunner = gunner
role-magic_officer = magic officer
role-pilot = pilot
role-science_officer = science officer
role-open = open action

## The choices that an action leaves open

choice-helped_role = Whose check does it help?
choice-second_system = Which second system gets power?
choice-system_left_out = Which system goes without?
choice-taunted_phase = Which phase does the taunt spoil?
choice-critical_system = Which system gets the critical?
choice-borrowed_critical = Which critical does it bring?
choice-target = Which ship is the target?
choice-damaged_system = Which system?
choice-aimed_system = Aim at which system?
choice-shield_placement = Where do the Shield Points go?
choice-weapon = Which weapon?

pick-chief_mate = Chief mate
pick-engineer = Engineer
pick-gunner = Gunner
pick-magic_officer = Magic officer
pick-pilot = Pilot
pick-science_officer = Science officer
pick-engineering = Engineering
pick-helm = Helm
pick-gunnery = Gunnery
pick-engines = Engines
pick-science_equipment = Science equipment
pick-weapons = Weapons
pick-shields = Shields
pick-activate_ecm = Activate ECM
pick-scan = Scan
pick-target_system = Target System
pick-system = { $condition ->
    [glitching] { CAPITAL($system) } (glitching)
    [malfunctioning] { CAPITAL($system) } (malfunctioning)
    [wrecked] { CAPITAL($system) } (wrecked)
   *[nominal] { CAPITAL($system) }
}
pick-weapon = { $weapon } ({ $mount })
place-evenly = Spread evenly
place-level = Level all four
place-by-hand = I will move them by hand
place-then-move = Gain { $arc }, then move by hand

## What each kind of effect does. The variables are the fields of its class in rules/crew/effects.py.

effect-stat = { $stats ->
    [ac] { SIGNED($amount) } AC
    [tl] { SIGNED($amount) } TL
    [ac_tl] { SIGNED($amount) } AC and TL
    [speed] { SIGNED($amount) } speed
    [turn] { SIGNED($amount) } turn distance
   *[other] { SIGNED($amount) } { $stats }
}
effect-checks = { $checks ->
    [captain] captain checks
    [chief_mate] chief mate checks
    [engineer] engineer checks
    [gunner] gunnery checks
    [magic_officer] magic officer checks
    [pilot] pilot checks
    [science_officer] science officer checks
    [any] all checks
    [push] push actions
    [helm_order] the Piloting check for helm order
    [divert] Divert
    [scan] Scan
    [lock_on] Lock On
   *[other] { $checks }
}
effect-bonus = { $phases ->
    [engineering] { SIGNED($amount) } to { effect-checks } in Engineering
    [piloting_check_helm] { SIGNED($amount) } to { effect-checks } in Helm
    [gunnery] { SIGNED($amount) } to { effect-checks } in Gunnery
   *[none] { SIGNED($amount) } to { effect-checks }
}
effect-twice = { $keep ->
    [worse] roll { effect-checks } twice and keep the worse
   *[better] roll { effect-checks } twice and keep the better
}
effect-ones = { $become ->
    [maximum] damage dice that show 1 count as their maximum
   *[two] damage dice that show 1 count as 2
}
effect-on_hit = { $benefit ->
    [critical_on_19] hits are critical on 19 or 20
    [aimed] hits are critical on 19 or 20, and damage the chosen system first
    [weak_spot] hull damage has a 25% chance of extra critical damage
    [ram_damage] the ram deals extra damage equal to the ship's tier
   *[other] { $benefit }
}
effect-steady_aim = no penalty for Fire at Will or Broadside
effect-repair = { $how ->
    [held_together] held together, two steps better
    [robust] patched, one step better, and proof against one critical damage
    [quick_fix] working as if undamaged
   *[patched] patched, one step better
}
effect-shields = Shield Points above the maximum
effect-permission = { $what ->
    [demand_again] one more Demand of the same character
    [two_actions] the ordered crew member takes two different actions
    [extra_captain_action] one more captain action, other than Orders
    [one_tighter_turn] one turn at a step better maneuverability
    [panel_access] Divert feeds two systems, or Overpower four
    [extra_scan_fact] a successful Scan learns one more fact
    [one_steady_gunner] one gunner ignores the Fire at Will or Broadside penalty
    [longer_range] one weapon gains 5 hexes of range for one attack
    [fly_through] fly through enemies safely, and end with any facing
    [half_again_speed] move half again the ship's speed
    [astern_at_half_speed] move astern at half speed, without turning
    [astern_at_full_speed] move astern at full speed, turning as usual
    [swap_sides] port and starboard weapons and shields swap sides
    [flip_at_half_speed] move straight at half speed, then face about
    [flip_at_full_speed] move straight at full speed, then face about
    [flyby_shot] one arc fires at any quadrant, at range 1
    [ram] ram a ship that has already moved
    [slide] move obliquely forward, keeping the ship's facing
    [turn_after_slide] one turn at the end of the slide
    [fact_or_aim] one Scan fact, or the benefit of Target System
    [jump_to_puck] jump to the warp puck before moving
    [any_facing] take any facing on arrival
    [wounded_brain] each of its actions next round has a 25% chance to fail
    [wounded_maw] it cannot use its maw for 3 rounds
   *[other] { $what }
}
effect-narrowed = { $what } ({ $to })
effect-incoming = enemies { $what }
effect-against = against { $ship }, { $what }

until-once = once, { $until }
until-phase = { $rounds ->
    [0] until the { $phase } phase
   *[other] until the next { $phase } phase
}
until-rounds = { $rounds ->
    [1] this round
    [2] through next round
   *[other] for { $rounds } rounds
}
until-combat-ends = in this combat
until-hours = { $hours ->
    [one] for { $hours } hour
   *[other] for { $hours } hours
}
until-minutes = { $minutes ->
    [one] for { $minutes } minute
   *[other] for { $minutes } minutes
}

## The titles of cards

title-aftermath = Aftermath
title-anchor = Anchor
title-anchored = Anchored
title-back-from-grid = Back from the grid
title-boarders = Boarders
title-boarding = Boarding
title-character-deleted = Character deleted
title-critical = Critical { $action }
title-critical-damage = Critical damage
title-critical-hit = Critical hit
title-damage = Hull damage
title-die = Boarding die
title-due = Boarding attacks are due
title-figures = Ship figures
title-grid-result = { option-grid-result } on the grid
title-head-count = Head count
title-late = While the bridge was away
title-lead = Lead
title-no-defenders = No defenders left
title-not-applied = Not applied
title-officer-falls = An officer falls
title-parties = Boarding parties
title-pod = Breaching pod
title-pod-in-flight = Pod in flight
title-point-defence = Point defence
title-ramming = Ramming
title-reload = Reload
title-sabotage = Sabotage
title-ship-deleted = Ship deleted
title-subdue = Subdue
title-tactical = Tactical encounter
title-undone = Undone
title-way-aboard = A way aboard
title-weaken = Weaken pathogen
title-which-system = Which system?
title-whose-hit = Whose hit?
title-withdraw = { $how ->
    [surrender] Surrender
   *[retreat] Retreat
}
title-yield-or-fight = Yield, or fight to the last?

## Results: the engine

overruled = Allowed by the GM: { $objection }
taken-back = { $round ->
    [0] Taken back: "{ $title }".
   *[other] Taken back: "{ $title }" (round { $round }).
}
ship-deleted = { $ship } was deleted, and is out of the fight. Any boarders that it sent fight on.
a-ship = A ship
late-skipped = Left waiting until the combat ended, and so skipped: { $what }.
left-unanswered = Nobody answered, so this was chosen: { $option }.
not-applied = { $what } could not be applied. { $why }
field-not-set = { $why ->
    [conflicted] { $owner }: { $field } was not set to { $value }, because someone had just changed it.
   *[refused] { $owner }: { $field } was not set to { $value }, because Foundry refused.
}
effects-not-updated = { $why ->
    [conflicted] { $owners }: the icons and effects were not updated, because someone had just changed them.
   *[refused] { $owners }: the icons and effects were not updated, because Foundry refused.
}
message-not-updated = { $why ->
    [conflicted] A card or setting was not updated, because someone had just changed it.
   *[refused] A card or setting was not updated, because Foundry refused.
}

## Results: ships

figures-saved = The figures for { $ship } are saved.
figures-revealed = The players can now see the figures of { $ship }.
figures-hidden = The players can no longer see the figures of { $ship }.

## Results: crew actions

effect-began = { $ship }: { $what }, { $until }.
effect-ended = { $label } ends: { $what }.
effect-needs-combat = Not applied, since no starship combat is running: { $what }.
effect-for-its-own-round = Only for the hits of the round that it was rolled in: { $what }.
effect-too-late = Not applied, since its time is already up: { $what }.
nothing-to-work-on = There is nothing for it to work on.
shields-left-to-gm = Its round is over, so the GM decides whether the shields still change.
shields-points = { $points ->
    [0] The shields stand at { $quadrants }.
    [one] { $points } Shield Point restored ({ $quadrants }).
   *[other] { $points } Shield Points restored ({ $quadrants }).
}
shields-restored = { $surplus ->
    [0] { shields-points }
   *[other] { shields-points } The { $surplus } above the maximum last until the next Engineering phase.
}
twenty-fell-short = A natural 20, but the check falls short: no critical effect.
twenty-on-wrecked-system = A natural 20, but the { $system } cannot be used while wrecked: no critical effect.

## Results: gunnery

nineteen-is-critical = A 19 is enough: if it reaches the hull, { $target } takes critical damage.
rammed-harder = The ram deals { $damage } more damage.
weak-spot-found = The shot finds the weak spot.
weak-spot-missed = The shot misses the weak spot.
critical-hits-pending = { $count ->
    [one] { $ship }. { $count } critical hit, to take effect when Gunnery ends.
   *[other] { $ship }. { $count } critical hits, to take effect when Gunnery ends.
}
news-of-ship = { $ship }. { $news }
system-damaged = { CAPITAL($system) }: now { $condition }.
system-damaged-and-unpatched = { CAPITAL($system) }: now { $condition }, and the patch is gone.
robust-patch-lost = { CAPITAL($system) }: the robust patch gives way, but takes the damage with it.
redundant-organ-hit = A redundant organ takes the first critical damage, to no effect.
bulkheads-held = The reinforced bulkheads hold: no critical damage.
nothing-left-to-break = Nothing there is left to break.
crew-member-hurt = Nothing there is left to break, so { $victim } takes { $damage } damage: Reflex DC { $dc } for half.
organ-hit = { $organ ->
    [maw] Its maw is hit: { $trouble }.
   *[brain] Its brain is hit: { $trouble }.
}

## Results: ways aboard

ship-anchored = { $ship } ensnares { $target }.
ship-released = { $target } is free of { $ship }.
may-break-free = Breaking free: Engineering action or Piloting stunt, DC { $dc }.
may-cross-tether = If Gunnery begins with the two adjacent, a successful Shoot sends boarders.
party-of = { $size ->
    [hidden] A boarding party
   *[other] A party of { $size }
}
party-boarded = { $via ->
    [anchor] { party-of } from { $home } crosses the tether onto { $target }. The shot deals no damage.
    [ram] { party-of } from { $home } pours through the breach into { $target }.
    [pathogen] { $home } injects a pathogen into { $target }.
   *[placed] { party-of } from { $home } is aboard { $target }.
}
first-attack-due = First attack: the Engineering phase of round { $round }.
under-minimum-crew = That leaves { $left } aboard, under the minimum crew of { $minimum }.
pod-launched = { $riders ->
    [hidden] { $home } launches a breaching pod at { $target }.
   *[other] { $home } launches a breaching pod at { $target }, with { $riders } aboard.
}
pod-missed = The lock fails, and the pod of { $party } misses. Its riders are adrift, unhurt.
pod-flew-on = { $hexes ->
    [one] The lock holds, and the pod of { $party } has { $hexes } hex to go.
   *[other] The lock holds, and the pod of { $party } has { $hexes } hexes to go.
}
pod-closed-in = The lock holds, and the pod of { $party } closes on the { $arc } quadrant.
pod-let-through = { $target } lets the pod of { $party } through.
pod-shot-down = { $target } shoots down the pod of { $party }. Its riders are adrift, unhurt.
pod-shot-at = { $target } fires at the pod of { $party }, and misses.
pod-turned-away = The { $arc } shields of { $target } turn the pod of { $party } away. Its riders are adrift, unhurt.
pod-struck = { $damage ->
    [one] The hull of { $target } is pierced by the pod of { $party }, for { $damage } Hull Point.
   *[other] The hull of { $target } is pierced by the pod of { $party }, for { $damage } Hull Points.
}

## Results: boarding attacks

boarders-attacked = { $outcome ->
    [overrun] Boarders from { $home } cut through the defenders of { $target } and sabotage the ship.
    [sabotage] Boarders from { $home } slip past the defenders of { $target } and sabotage the ship.
    [repelled] The defenders of { $target } drive back the boarders from { $home }, who lose heavily.
    [routed] The defenders of { $target } overwhelm the boarders from { $home } to the last one.
   *[stalemate] The defenders of { $target } hold the boarders from { $home } where they are.
}
pathogen-attacked = { $outcome ->
    [overrun] The pathogen from { $home } sweeps through { $target }, felling crew and machinery.
    [sabotage] The pathogen from { $home } eats into the systems of { $target }.
    [repelled] The crew of { $target } burns out much of the pathogen from { $home }.
    [routed] The crew of { $target } purges the last of the pathogen from { $home }.
   *[stalemate] The crew of { $target } keeps the pathogen from { $home } contained.
}
defenders-fell = { $lost ->
    [one] { $lost } defender down, { $left } left.
   *[other] { $lost } defenders down, { $left } left.
}
boarders-fell = { $lost ->
    [one] { $lost } boarder down, { $left } left.
   *[other] { $lost } boarders down, { $left } left.
}
strains-died = { $lost ->
    [one] { $lost } strain down, { $left } left.
   *[other] { $lost } strains down, { $left } left.
}
leader-will-pick = { $leader } picks the system.
system-targeted = The boarders go for the { $system } of { $ship }.
second-system-hit = A natural 20 for the leader: a second system is hit.
attacks-skipped = The missed boarding attacks are skipped.
officer-fell = { $fate ->
    [captured] { $officer } yields and is taken captive.
    [defiant] { $cost ->
        [one] { $officer } fights to the last, drops to 0 Hit Points and spends { $cost } Resolve Point to stabilize.
       *[other] { $officer } fights to the last, drops to 0 Hit Points and spends { $cost } Resolve Points to stabilize.
    }
    [dead] { $officer } fights to the last and, without the Resolve to stabilize, dies.
   *[fallen] { $officer } is out of the fight.
}
fates-left-open = Nobody said who fell in the last fight: { $count } of { $among }. No sheet was changed, so settle it at the table.

## Results: orders

leader-appointed = { $bonus ->
    [hidden] { $leader } leads { $party }.
   *[other] { $leader } leads { $party }, adding { SIGNED($bonus) } to its attacks.
}
leader-stood-down = { $party } has no leader now.
crew-rallied = { $officer } rallies the crew of { $ship }: { SIGNED($bonus) } BR against { $against }.
subdue-waits = It counts against the attacks of round { $round }.
subdue-overlaps = An earlier Subdue is still in place. Against each party, only the higher counts.
weapon-reloaded = { $officer } reloads an antipersonnel weapon on { $ship }.
pathogen-weakened = { $officer } turns the environmental controls on the pathogen: { $penalty } to its next attack, through next round.
pathogen-not-weakened = { $officer } fails to weaken the pathogen.
parties-combined = { $force } now fight as one.
parties-split = { $force } now fight apart.
die-rolled = { $how ->
    [physical] { $user } rolls a physical die: { $d20 } for the next attack of { $force }.
   *[rolled] { $user } rolls { $d20 } for the next attack of { $force }.
}
party-surrendered = { $party } surrenders to the crew of { $target }.
party-retreated = { $party } pulls back from { $target }.
party-rescued = { $party } is back aboard its own ship.
party-recounted = { $party } (tier { $tier }, training { SIGNED($training) }) has { $able } fit to fight.
crew-recounted = { $ship } has { $able } fit to fight.
ship-taken = { $ship } is taken.
wrecking-goes-on = The boarders keep wrecking { $ship }.
character-deleted = A character in { $party } was deleted, and now counts as ordinary crew.

## Results: the grid

moved-to-grid = The fight with { $force } aboard { $target } moves to the grid. Starship combat pauses at the end of this round.
challenge-rated = CR { $rating }: { $reasons }. (Attack { SIGNED($modifier) }, BR { $br }.)
challenge-mirrored = The printed shift makes weak defenders harder to beat. Mirrored for attacking PCs, it is CR { $rating }.
ship-status = { $ship }: { $where }; { $hull } HP; shields { $shields }
grid-called-off = The encounter is called off.

## Results: the aftermath

boarding-over = The boarding is over.
fallen-defenders = { $fallen ->
    [one] { $fallen } fallen defender
   *[other] { $fallen } fallen defenders
}
defenders-recover = { $medical_bay ->
    [yes] { $ship }: of { fallen-defenders }, { $saved } will recover, thanks to the medical bay.
   *[no] { $ship }: of { fallen-defenders }, { $saved } will recover.
}
boarders-recover = { $fallen ->
    [one] { $ship }: of { $fallen } fallen boarder, { $saved } will recover.
   *[other] { $ship }: of { $fallen } fallen boarders, { $saved } will recover.
}
survivors-left = { $status ->
    [adrift] { $count ->
        [one] { $ship }: { $count } pod rider to pick up.
       *[other] { $ship }: { $count } pod riders to pick up.
    }
    [lost] { $count ->
        [one] { $ship }: { $count } boarder lost with the ship that they boarded.
       *[other] { $ship }: { $count } boarders lost with the ship that they boarded.
    }
   *[aboard] { $count ->
        [one] { $ship }: { $count } boarder still aboard the enemy.
       *[other] { $ship }: { $count } boarders still aboard the enemy.
    }
}
fact-fate = { $fate ->
    [captured] { $officer } is a captive
    [defiant] { $officer } is stable at 0 Hit Points
    [dead] { $officer } is dead
   *[fallen] { $officer } fell in the fighting
}
officer-fate = { $ship }: { fact-fate }.
fates-undecided = { $count ->
    [one] { $ship }: { $count } officer fell, and the players have yet to say who.
   *[other] { $ship }: { $count } officers fell, and the players have yet to say who.
}
taken-by-boarders = { $ship }: taken by the boarders.
boarders-held = { $count ->
    [one] { $ship }: { $count } surrendered boarder held captive.
   *[other] { $ship }: { $count } surrendered boarders held captive.
}
pods-spent = { $count ->
    [one] { $ship }: { $count } breaching pod spent, until replaced or repaired.
   *[other] { $ship }: { $count } breaching pods spent, until replaced or repaired.
}

## Questions

ask-choice = { $ship }: { $prompt }
ask-grant = { $ship } rolled a 20, but { $action } has no check. Grant its critical?
ask-late-shields = This roll by { $ship } arrived after its round. Change the shields now?
ask-whose-hit = Which attack was that damage to { $ship } ({ $hull } to the hull) from?
ask-way-aboard = { $via ->
    [ram] { $ship } has breached { $target }. An officer's open action in Gunnery can send a party in.
    [pathogen] { $ship } has struck { $target }, and can inject its pathogen.
   *[anchor] { $ship } has secured { $target }. A party can cross, in place of the shot's damage.
}
ask-steer = A gunnery check keeps the pod of { $party } on course.
ask-point-defence = { $target } can fire a point weapon at the pod of { $party }: DC { $dc }.
ask-attack-due = { $br ->
    [hidden] { $force } aboard { $target }.
   *[other] { $force } aboard { $target }: { SIGNED($modifier) } against BR { $br }.
}
ask-all-missed = The Engineering phase of round { $round } went by without these.
ask-some-missed = The Engineering phase of round { $round } went by without { $forces }.
ask-base-10-rule = As printed, BR has no base of 10, so an even match always goes to the boarders. Choose once; the module's settings can change it later.
ask-base-10 = { $forces ->
    [1] { ask-base-10-rule }
   *[other] { ask-base-10-rule } The odds are for { $force }.
}
ask-which-system = { $leader } picks what to sabotage on { $ship }.
ask-who-leads = Who leads, and which party?
ask-who-subdues = Who rallies the crew?
ask-yield-or-fight = { $count ->
    [one] The fighting claims { $count } officer. Whoever yields is captured. Whoever fights on drops to 0 Hit Points, and spends Resolve to stabilize.
   *[other] The fighting claims { $count } officers. Whoever yields is captured. Whoever fights on drops to 0 Hit Points, and spends Resolve to stabilize.
}
ask-no-defenders = Nobody aboard { $ship } can fight on.
ask-grid-result = { $side ->
    [attacking] The PCs are attacking { $target }. How did it go?
   *[defending] The PCs are defending { $target }. How did it go?
}
row-officer-resolve = { $officer } ({ $resolve } RP)

ask-late = Nothing here has touched a sheet. Skip whatever the table has already dealt with by hand.
ask-late-row = Round { $round }, { $phase }. { $what }
ask-late-more = { $count } more will be listed as these are settled.
ask-late-choice = Someone has yet to answer the card “{ $title }”.
ask-late-behind = { $count ->
    [one] { $count } later step waits for an earlier choice, and will then follow by itself.
   *[other] { $count } later steps wait for an earlier choice, and will then follow by themselves.
}
summary-check = { $ship }: { $action } (d20 { $d20 }, total { $total })
summary-damage = { $hull ->
    [one] { $ship }: any critical damage from losing { $hull } Hull Point
   *[other] { $ship }: any critical damage from losing { $hull } Hull Points
}
summary-critical-hits = { $count ->
    [one] { $ship }: { $count } critical hit that was announced
   *[other] { $ship }: { $count } critical hits that were announced
}
summary-sabotage = { $ship }: sabotage
summary-fall = { $fate ->
    [defiant] { $officer } fights to the last
    [captured] { $officer } yields
   *[fallen] { $officer } falls
}

undo-title = Undo this?
undo-all = Undo them all
undo-overwrite = Undo, and overwrite those
undo-keep = Undo, but keep those edits
amend-title = Amend this?
amend-all = Amend, and take those back
amend-overwrite = Amend, and overwrite those
amend-keep = Amend, but keep those edits
rewind-edits-kept = Your edits stay on the sheet, in place of what this card says.
rewind-later-step = It also takes back a later step: { $step }.
rewind-figures-edited = { $owner }: its figures have been changed since.
rewind-field-edited = { $owner }: { $field } was changed to { $now } since. Before this step it was { $was }.

option-against = Against { $force }
option-against-all = Against all
option-apply = Apply
option-apply-all = Apply them all
option-apply-it = Apply it
option-base-10 = Resolve with base 10
option-call-it-off = Call it off
option-cancel = Cancel
option-do-nothing = Do nothing
option-fell-on-grid = Fell on the grid
option-fight-on = { $temporary ->
    [0] Fight on: { $cost } RP
   *[other] Fight on: { $cost } RP + { $temporary } temporary
}
option-fight-on-and-die = { $temporary ->
    [0] Fight on, and DIE ({ $cost } RP needed)
   *[other] Fight on, and DIE ({ $cost } RP + { $temporary } temporary needed)
}
option-fire = Fire
option-grid-result = { $result ->
    [quick_win] The PCs won within 3 rounds
    [loss] The PCs lost
    [all_fell] The PCs all fell
   *[win] The PCs won
}
option-hold-fire = Hold fire
option-keep-rolling = Keep rolling attacks
option-leave-it = Leave it
option-make-check = Make the check
option-never-mind = Never mind
option-none-of-these = None of these
option-not-now = Not now
option-resolve = Resolve
option-resolve-as-printed = Resolve as printed
option-roll-for-it = Roll for it
option-send = { $via ->
    [pathogen] Inject it
   *[other] Send the party
}
option-skip = Skip
option-skip-all = Skip them all
option-skip-missed = Skip what was missed
option-skip-them = Skip them
option-take-ship = The boarders take the ship
option-with-bonus = { $what } ({ SIGNED($bonus) })
option-yield = Yield

## What each kind of command is called, where it has no card to go by

command-amend = Amending an attack
command-answer = Closing a question
command-board = Sending a party aboard
command-combine = Combining or splitting parties
command-crew_check = A crew action
command-damage = Damage
command-end_boarding = Ending the boarding
command-end_effect = Ending an effect
command-end_tactical = The result from the grid
command-fall = An officer's fall
command-go_tactical = Moving to the grid
command-grant = Granting a critical
command-land_critical_hits = Critical damage
command-launch_pod = Launching a pod
command-lead = Leading a party
command-nudge = A move of the tracker
command-open_action = Pressing Lead or Subdue
command-other_roll = A roll that spent a bonus
command-recount = Correcting a head count
command-reload = Reloading a weapon
command-resolve = Resolving the boarding attacks
command-reveal = Revealing or hiding a ship
command-roll_die = Rolling a party's die
command-sabotage = Sabotage
command-set_anchor = Setting or releasing a tether
command-set_figures = Saving a ship's figures
command-settle_late = Applying or skipping what was late
command-shoot_pod = Point defence
command-steer_pod = Steering a pod
command-strike_pod = A pod's arrival
command-subdue = Subduing boarders
command-take_ship = Settling an undefended ship
command-undo = Undoing a step
command-weaken = Weakening a pathogen
command-weapon_attack = A weapon's attack
command-withdraw = A retreat or a surrender

## Rules that stop a player, and that the GM may overrule

objection-combining-late = Parties combine or split before their die is rolled.
objection-die-rolled = The die for that attack has already been rolled.
objection-has-acted = This round's action is already spent for { $officer }.
objection-leader-absent = A leader must have gone with the party.
objection-no-pod = That ship has no such breaching pod ready.
objection-no-tether = The tether no longer holds.
objection-no-way-back = A retreat needs a tether between adjacent ships.
objection-not-aboard = The crew aboard does not include { $officer }.
objection-once-a-round = { $action ->
    [reload] A crew can reload only once a round.
    [weaken] A crew can weaken a pathogen only once a round.
    [direct_boarders] A crew can direct boarders only once a round.
   *[subdue] A crew can subdue boarders only once a round.
}
objection-party-limit = The limit for this party is { $limit }.
objection-pathogen-withdrawing = A pathogen neither retreats nor surrenders.
objection-pod-phase = A pod is launched in the Gunnery phase.

## Refusals

refused-already-answered = That question has already been answered, or no longer applies.
refused-already-on-grid = That party is already in a tactical encounter.
refused-already-undone = That step has already been undone.
refused-amend-after-combat = That combat is over, so its attacks can be undone but not amended.
refused-another-leads = Another player's character leads. They must stand down first.
refused-bad-command = { CAPITAL($problem) }.
refused-boarding-off = Boarding is turned off in the module's settings.
refused-cannot-be-led = That is a pathogen, or is out of the fight, so nobody can lead it.
refused-choose-character = Choose which of your characters does it.
refused-damaged-step = Step { $step } of the journal is damaged, so nothing from before it can be undone.
refused-gone-out-again = { $name } has been in another boarding since. Undo that first.
refused-effect-ended = That effect has already ended.
refused-empty-party = A boarding party needs at least one member.
refused-gm-may-allow = { $objection } The GM can allow it.
refused-gm-only = Only the GM can do that.
refused-lapsed-lease = That lease has lapsed.
refused-leader-lacks-ability = That officer's sheet has no key ability. Use Lead once they have gone.
refused-mixed-party = Another player's character is in that party, so ask the GM.
refused-more-than-aboard = That is more than the { $able } aboard and fit to fight.
refused-more-than-present = Only { $present } are aboard. Raise the complement for more.
refused-more-than-set-out = That party set out with { $original }. Send another for more.
refused-newer-world = A newer bridge has been used with this world. Update the bridge.
refused-no-boarding = There is no boarding to end.
refused-no-crew = That ship has no crew to send. The GM can enter a complement for it.
refused-no-distance = Type the distance in hexes: the two ships are not on one hex map.
refused-no-key-modifier = Type the officer's key ability modifier: this crew's sheet has none.
refused-no-pathogen = There is no pathogen aboard that ship.
refused-no-skill-bonus = Type the { $skill } bonus: this crew's sheet has none.
refused-no-target = That action needs another ship to be aimed at.
refused-nobody-to-subdue = There are no such boarders aboard that ship to subdue.
refused-none-can-lead = None of your characters is with a boarding party. Send one from the boarding panel.
refused-none-can-subdue = There are no boarders aboard for one of your characters to subdue.
refused-not-amendable = Only a boarding attack can be amended.
refused-not-fighting = That boarding party is not fighting aboard a ship.
refused-not-in-flight = That pod is no longer in flight.
refused-not-on-grid = That party is not in a tactical encounter.
refused-not-resumed = The bridge is waiting for the GM to settle this world's journal.
refused-not-your-character = You can act only for a character that you own.
refused-not-your-choice = That choice belongs to someone else.
refused-not-your-ship = You can act only for a ship that you own, or whose crew you play.
refused-not-yours-to-send = Only the GM or their own player can send { $officer }. Ask the GM to send a mixed party.
refused-nothing-due = No boarding attack is due.
refused-nothing-late = That has already been applied or skipped.
refused-nothing-to-reload = That ship has no antipersonnel weapon to reload.
refused-officer-not-aboard = Only officers who are aboard and fit to fight can go.
refused-own-ship = A ship cannot board itself. Target another ship.
refused-party-exists = There is already a party called { $id }.
refused-party-not-due = No attack is due from { $parties }.
refused-pathogen-combining = A pathogen cannot combine with people.
refused-still-on-grid = Bring the tactical encounter's result back first.
refused-tick-officers = Tick the officers who go: there is not enough other crew.
refused-too-fast = That is too many requests at once. Wait a moment, and try again.
refused-too-few-to-combine = It takes two or more parties aboard the same ship.
refused-too-many-parties = A fight can hold { $limit } parties. End this boarding first.
refused-too-old = Only the last { $depth } steps can be undone.
refused-unacknowledged = The last changes have not been acknowledged yet.
refused-unknown-action = No crew action with a critical effect is called '{ $action }'.
refused-unknown-character = That character is not in a ship's crew.
refused-unknown-field = That question has no field called '{ $field }'.
refused-unknown-party = That boarding party is no longer in the fight.
refused-unknown-pick = { $prompt } '{ $pick }' is not one of: { $known }.
refused-unknown-ship = That ship is not in the world, or is not a starship.
refused-unreadable-ship = That ship's sheet cannot be read. The GM's boarding panel says why.

## When the world and the journal disagree

mismatch = { $cause } Nothing is replayed. Starting with no effects takes back temporary changes to the sheets, and damage stays.
mismatch-unknown = This bridge has no record of this world's fight. Its journal is missing, or another bridge has been running the world. To keep that fight, close this and use that bridge.
mismatch-copy = This world is a copy of { $title }. The original's fight stays as it is.
mismatch-world-behind = This world is behind the bridge's journal, as it is after restoring a backup.
mismatch-journal-behind = The bridge's journal is behind this world, as it is after restoring an old copy.
mismatch-damaged = Step { $step } of the bridge's journal is damaged, and the fight cannot be rebuilt without it. To keep the fight, close this and restore a backup.
mismatch-start-afresh = Start with no boarders or effects
mismatch-carry-on = Carry on from where this world is

## Cards and the log

card-against-br = { $total } against BR { $br }
card-amend = Amend, with the same dice
card-boarding-attack = Boarding attack
card-dice-and-order = Physical dice and order
card-margin = Margin: { $total } less { $br }
card-physical-dice = Physical dice
card-resistance = Boarding Resistance
card-round = Round { $round }
card-secret = Players do not see this
card-waiting-for-gm = Waiting for the GM.
card-working = Working
log-headline = { $title }: { $headline }
log-round = Round { $round }. { $title }

odds-as-printed = As printed
odds-combined = All of them, combined
odds-led-by = Led by { $leader }
odds-next-attack = Next attack
odds-no-leader = With no leader
odds-share = { $outcome } { $percent }%
odds-typical-leader = With a { SIGNED($bonus) } leader
odds-with-base-10 = With base 10

## The panel

panel-aboard = Aboard { $ship }
panel-anchored = { $ship } has { $target } anchored. { $escape }
panel-clock = Round { $round }, { $phase }
panel-combine = Combine forces
panel-correct = Correct its figures
panel-defend = Defend { $ship }
panel-effect = { $ship }, { $label }:
panel-effects = Effects
panel-empty-box = An empty box uses the figure shown in grey. Tier comes from the sheet.
panel-ending = Ending the combat also ends the boarding.
panel-figures = Figures of { $ship }
panel-forecast = Alone aboard for { $rounds } rounds, it averages { $successes } successful attacks. It is wiped out { $gone } of the time, and leaves no defender standing { $taken } of the time.
panel-grant = Grant { $ship } a critical
panel-hidden = Players cannot see this ship's figures.
panel-hidden-as = Players cannot see this ship's figures, and know it as { $sign }.
panel-how-to-board = Hit with a ship tether, or ram, and a card will offer to send your party across.
panel-if-it-goes = If it goes
panel-more-odds = More odds
panel-no-boarders = Nobody is aboard another ship.
panel-no-crew = { $ship } has no crew to send.
panel-no-effects = No crew effects are active.
panel-no-target = There is no other ship on this scene to board.
panel-orders = Orders
panel-other-ways = Tether or pathogen, without a roll
panel-pods = Breaching pods: { $count } ready
panel-revealed = Players can see this ship's figures.
panel-send = Send boarders
panel-waiting = Waiting
panel-waits-for = { $whom ->
    [you] waits for you
    [players] waits for the players
   *[gm] waits for the GM
}
panel-whereabouts = { $status ->
    [adrift] The pod of { $party } is adrift.
    [surrendered] { $party } is held captive aboard { $target }.
   *[flying] { $hexes ->
        [0] The pod of { $party } is about to strike { $target }.
        [one] The pod of { $party } is { $hexes } hex from { $target }.
       *[other] The pod of { $party } is { $hexes } hexes from { $target }.
    }
}
preview-hidden = The odds stay hidden until the GM reveals that ship.
preview-not-a-party = Only a boarding party has odds to show.
unreadable = Cannot read { $name }: { $problem }.

fact-attack = Attack { SIGNED($modifier) }
fact-br = BR { $br }
fact-complement = { $source ->
    [entered] Complement { $complement } (entered by the GM)
    [crew] Complement { $complement } (its assigned crew)
    [published] Complement { $complement } (published)
    [frame] Complement { $complement } (from its frame)
    [none] Complement { $complement } (it has no crew)
   *[estimate] Complement { $complement } (a guess)
}
fact-defenders = { $source ->
    [estimate] { $able } of { $complement } defenders (a guess)
   *[other] { $able } of { $complement } defenders
}
fact-heads-left = { $able } of { $original } left
fact-leader = { $leader } leads, { SIGNED($bonus) }
fact-next-round = Attacks in round { $round }
fact-on-grid = On the grid
fact-party-limit = Parties of up to { $limit }
fact-rolled = Rolled { $d20 }
fact-subdue = { $against ->
    [single] Subdue { SIGNED($bonus) } against one
   *[all] Subdue { SIGNED($bonus) } against all
}
fact-taken = Taken
fact-under-minimum = Under its minimum crew of { $minimum }
fact-weakened = Weakened
fact-weapons = { $weapons ->
    [1] { $loaded ->
        [0] Antipersonnel weapon empty
       *[other] Antipersonnel weapon loaded
    }
   *[other] { $loaded } of { $weapons } antipersonnel weapons loaded
}

button-amend = Amend
button-anchor = Anchor the target
button-bring-home = Bring them home
button-combine = Combine
button-correct-count = Correct the count
button-correct-party = Correct the party
button-end-boarding = End the boarding now
button-go-tactical = Fight it on the grid
button-grant = Grant it
button-hide = Hide them
button-inject = Inject a pathogen
button-launch = Launch the pod
button-put-aboard = Put the party aboard
button-release = Release
button-reload = Reload the weapon
button-remove = Remove
button-reveal = Reveal them
button-roll-die = Roll the die
button-save-figures = Save the figures
button-show-odds = Show the odds
button-show-odds-aboard = Show the odds aboard
button-split-up = Split up
button-stand-down = Stand down
button-undo = Undo
button-used = Used
button-weaken = Weaken the pathogen

field-action = Action
field-add-to-attack = Add to attack
field-add-to-br = Add to BR
field-against = Against
field-d20 = d20
field-defenders = Defenders fit to fight
field-die-for = d20 for { $force }
field-directed-by = Directed by
field-distance = Distance in hexes
field-every-pc = Every PC takes part
field-fit-to-fight = Fit to fight
field-from = From
field-gunnery-bonus = Gunnery bonus
field-how-many = How many
field-key-modifier = Key ability modifier
field-leader = Leader
field-leaders-modifier = Leader's key ability modifier
field-meets-weapons = The weapons of { $ship } meet
field-next-d20 = Next attack's d20
field-officer = Officer
field-officers = Officers who go
field-parties = Parties
field-party-size = Party size (up to { $most })
field-pod = Pod
field-point-bonus = Point bonus
field-quadrant = Quadrant struck
field-riders = Riders' size
field-tier = Tier
field-to = To

pick-as-on-sheet = { $value } (sheet)
pick-every-party = Every party, at half the bonus
pick-from-sheet = from the sheet
pick-has-acted = { $officer }, has acted
pick-nobody = Nobody
pick-riders = { $size ->
    [large] Large (up to { $most })
    [huge] Huge (up to { $most })
   *[medium] Medium (up to { $most })
}
pick-spent-pod = Spent pod { $number }
pod-crewed = Crewed
pod-none = Robots (ordinary)
pod-skilled = Robots (skilled)
pod-specialized = Robots (specialized)
placeholder-as-on-sheet = as on sheet
placeholder-automatic = automatic
placeholder-bonus = bonus
placeholder-modifier = modifier
placeholder-roll-for-me = roll for me

## A ship's figures. The words that a hint tells the GM to type stay in English.

figure-complement = Complement
figure-training = Training
figure-antipersonnel = Antipersonnel weapons
figure-biometric_locks = Biometric locks
figure-countermeasures = Computer countermeasures
figure-defensive_countermeasures = Defensive countermeasures
figure-medical_bay = Medical bay
figure-bulkheads = Bulkheads (percent)
figure-armed_arcs = Armed arcs
figure-pods = Breaching pods
figure-spent_pods = Untick a pod once it is replaced or repaired
figure-critical_table = Critical damage table
figure-pathogen = Injects a pathogen
hint-antipersonnel = Kind and level, such as: longarm 6, heavy 4
hint-armed-arcs = Any of: { $arcs }
hint-critical-table = One of { $tables }; or rows, such as: 30 weapons, 90 engines, 100 brain

note-complement-guessed = Its complement is a guess from its frame, which holds { $minimum } to { $maximum }.
note-countermeasures-guessed = Its countermeasure count is a guess: { $count }, one for each item.
note-creature-guessed = Its frame holds no crew, so it is taken to be a creature (a guess).
note-differs = { $figure ->
    [training] The sheet gives its training as { $sheet }, and that is used. The published { $ship } has { $book }.
    [antipersonnel] The sheet gives its antipersonnel weapon as { $sheet }, and that is used. The published { $ship } has { $book }.
    [countermeasures] The sheet gives its countermeasure count as { $sheet }, and that is used. The published { $ship } has { $book }.
   *[complement] The sheet gives its complement as { $sheet }, and that is used. The published { $ship } has { $book }.
}
note-known-by-cost = "{ $item }" is recognised by its cost and page, not its name.
note-level-guessed = Its antipersonnel weapon's level is a guess: { $level }, the most for its tier.
note-more-odd-values = Other values on its sheet that count as blank: { $count }.
note-no-frame = It has no frame, so its complement is a guess from its officers.
note-not-counted = { $maybe ->
    [locks] "{ $item }" is not counted. If it is biometric locks, enter that.
    [training] "{ $item }" is not counted. If it is a basic combat training facility, enter that.
    [pod] "{ $item }" is not counted. If it is a breaching pod, enter that.
   *[weapon_or_countermeasures] "{ $item }" is not counted. If it is an antipersonnel weapon or computer countermeasures, enter that.
}
note-odd-value = Its sheet has { $found } at { $place }, which cannot be read and counts as blank.
note-short-crew = Only the { $assigned } assigned crew are counted, but the frame needs { $minimum }.
