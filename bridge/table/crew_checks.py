"""Judging a crew action's check, and granting what it earned (SOM 42)."""

from bridge.protocol.commands import GrantAction
from bridge.protocol.rolls import Check, CrewCheck, OtherRoll, WeaponAttack
from bridge.table import effects, granting, gunnery, officers
from bridge.table.choices import Choices, OpenChoiceError
from bridge.table.errors import RefusedError
from bridge.table.questions import Question, option
from bridge.table.reports import CheckResult, Report
from bridge.table.step import Step
from bridge.table.text import Text, plain, say
from rules.crew_actions import ACTIONS, CrewAction
from rules.difficulty import SYSTEM_USED_BY, WORKS_WHEN_WRECKED
from rules.effects import Shields
from rules.systems import SYSTEM_NAMES, effective
from rules.terms import Term, total

MINOR_ACTION = "minor"
"""Stands for any minor action. It is free, and has no critical."""


def crew_check(step: Step, command: CrewCheck) -> None:
    ship = step.roster.ship(command.ship).id
    effects.spend(step, ship, command.used)
    if command.crew and command.action != MINOR_ACTION:
        officers.note_action(step, ship, command.crew)
    if command.action == "shoot":
        gunnery.shoot(step, command)
    if action := ACTIONS.get(command.action):
        try:
            _judge(step, command, action)
        except OpenChoiceError as choice:
            title = _title(action, critical=_may_be_critical(step, command, action))
            _ask(step, command, title, choice, command.whisper)


def weapon_attack(step: Step, command: WeaponAttack) -> None:
    """sfrpg rolls an ECM module like a weapon, but using one is the Activate ECM action."""
    if any(w.id == command.weapon and w.ecm for w in step.roster.ship(command.ship).weapons):
        check = command.model_dump(include=set(Check.model_fields))
        crew_check(step, CrewCheck(**check, action="activate_ecm"))
    else:
        gunnery.weapon_attack(step, command)
        for report in step.reports:
            report.keep_private(command.whisper)


def other_roll(step: Step, command: OtherRoll) -> None:
    effects.spend(step, command.ship, command.used)


def grant(step: Step, command: GrantAction) -> None:
    action = ACTIONS.get(command.action)
    if action is None:
        raise RefusedError(f"No crew action with a critical effect is called '{command.action}'.")
    choices = Choices(step, step.roster.ship(command.ship).id, command.target, command.picks)
    if action.dc is None:
        # With no check its ordinary effect came first, and the critical takes that one's place.
        for id, effect in list(step.fight.effects.items()):
            if (effect.ship, effect.action) == (command.ship, action.key):
                effects.end(step, id)
    try:
        _grant(step, command, action, choices, critical=command.critical)
    except OpenChoiceError as choice:
        _ask(step, command, _title(action, critical=command.critical), choice, None)


def _judge(step: Step, command: CrewCheck, action: CrewAction) -> None:
    ship = command.ship
    choices = Choices(step, ship, command.target, command.picks)
    twenty = _may_be_critical(step, command, action)
    matters = twenty or step.rulings.ordinary_effects
    wrecked = _wrecked_system(step, ship, action)
    try:
        terms = _dc(step, ship, action, choices)
    except (OpenChoiceError, RefusedError):
        if (matters and not wrecked) or command.always_judge:
            raise
        return  # Nothing hangs on this check, so nobody is asked.

    dc = total(terms) if action.dc else None
    success = not wrecked and (dc is None or command.total >= dc)
    critical = success and twenty
    if success and matters:
        report = _grant(step, command, action, choices, critical=critical)
    else:
        why = f"the {wrecked} cannot be used while wrecked" if wrecked else "the check falls short"
        lines = [plain(f"A natural 20, but {why}: no critical effect.")] if twenty else []
        report = step.report(action.name, *lines, about=(ship,))
        report.undoes = None
    if success and action.key == "stunt.ramming_speed":
        gunnery.ramming_speed(step, ship, choices.known_target)
    if action.dc is None and command.d20 == 20 and step.rulings.criticals != "off":
        _offer_full_power(step, ship, action)

    report.keep_private(command.whisper)
    report.check = CheckResult(step.clock(ship).round, ship, action.key, dc, success, critical)
    if action.dc and report.lines:
        source = choices.target() if action.dc.needs_target else ship
        reasons = ", ".join(f"{term.label} {term.value}" for term in terms)
        against = step.roster.secret(source, f" against DC {dc} ({reasons})", "")
        rolled = step.roster.secret(ship, f"d20 {command.d20}, total {command.total}")
        report.working = [say("{rolled}{against}", rolled=rolled, against=against)]


def _grant(
    step: Step,
    command: CrewCheck | GrantAction,
    action: CrewAction,
    choices: Choices,
    *,
    critical: bool,
) -> Report:
    ship, clock = command.ship, step.clock(command.ship)
    parts = action.critical if critical else action.ordinary
    planned = list(granting.plan(step, ship, parts, choices))
    shields = [one for one in planned if isinstance(one.grant.change, Shields)]
    lines: list[Text] = []
    if isinstance(command, GrantAction) and command.late:
        planned = shields
    elif shields and clock.combat and step.now.has_passed(clock.end_of("round")):
        planned = [one for one in planned if one not in shields]
        lines.append(
            plain("Its round is over, so the GM decides whether the shields still change.")
        )
        _offer_late(step, command, action, critical=critical)

    whisper = command.whisper if isinstance(command, CrewCheck) else None
    label = f"{action.name} (critical)" if critical else action.name
    lines += granting.apply(step, ship, action, label, planned, whisper)
    if parts and not lines:
        lines.append(plain("There is nothing for it to work on."))
    hampered = (one.target for one in planned if one.target and one.grant.on == "target")
    return step.report(_title(action, critical=critical), *lines, about=(ship, *hampered))


def _may_be_critical(step: Step, command: CrewCheck, action: CrewAction) -> bool:
    by_pc = step.roster.is_pc(command.crew)
    return command.d20 == 20 and action.dc is not None and step.rulings.allows_critical(by_pc=by_pc)


def _dc(step: Step, ship: str, action: CrewAction, choices: Choices) -> list[Term]:
    if action.dc is None:
        return []
    system = granting.damaged_system(step, ship, choices) if action.dc.scale == "damage" else None
    source = choices.target() if action.dc.needs_target else ship
    return action.dc.terms(
        step.roster.ship(source),
        shielded=any(step.sheets.shields(source).values()),
        damage=step.sheets.condition(ship, system) if system else "nominal",
    )


def _wrecked_system(step: Step, ship: str, action: CrewAction) -> str | None:
    system = SYSTEM_USED_BY.get(action.role)
    if system is None or action.key in WORKS_WHEN_WRECKED:
        return None
    condition = effective(step.sheets.condition(ship, system), step.sheets.patch(ship, system))
    return SYSTEM_NAMES[system] if condition == "wrecked" else None


def _title(action: CrewAction, *, critical: bool) -> str:
    return f"Critical {action.name}" if critical else action.name


def _ask(
    step: Step,
    command: CrewCheck | GrantAction,
    title: str,
    choice: OpenChoiceError,
    whisper: list[str] | None,
) -> None:
    ship, clock = command.ship, step.clock(command.ship)
    crew = step.roster.players_of(ship)
    players = crew if whisper is None else crew.intersection(whisper)
    options = [
        option(
            value,
            label,
            command.model_copy(
                update={"target": value} if choice.of_target else {"picks": [*command.picks, value]}
            ),
            players,
        )
        for value, label in choice.options.items()
    ]
    step.ask(
        Question(
            plain(title),
            [say("{ship}: {prompt}", ship=step.roster.name(ship), prompt=choice.prompt)],
            [*options, option("nothing", "Do nothing", None, players)],
            whisper=whisper if crew else [],
            ships=[ship],
            ends=clock.end_of("combat") if clock.combat in step.now.running else None,
            asked_at=clock,
        )
    )


def _offer_full_power(step: Step, ship: str, action: CrewAction) -> None:
    prompt = say(
        "{ship} rolled a 20, but {action} has no check. Grant its critical?",
        ship=step.roster.name(ship),
        action=action.name,
    )
    question = _for_gm(action, prompt, GrantAction(ship=ship, action=action.key))
    question.ends = step.clock(ship).end_of("round")
    step.ask(question)


def _offer_late(
    step: Step, command: CrewCheck | GrantAction, action: CrewAction, *, critical: bool
) -> None:
    prompt = say(
        "This roll by {ship} arrived after its round. Change the shields now?",
        ship=step.roster.name(command.ship),
    )
    offer = GrantAction(
        ship=command.ship,
        action=action.key,
        target=command.target,
        picks=command.picks,
        critical=critical,
        late=True,
    )
    question = _for_gm(action, prompt, offer)
    question.asked_at = step.clock(command.ship)
    step.ask(question)


def _for_gm(action: CrewAction, prompt: Text, offer: GrantAction) -> Question:
    options = [option("yes", "Apply it", offer), option("no", "Leave it", None)]
    return Question(plain(action.name), [prompt], options, whisper=[], ships=[offer.ship])
