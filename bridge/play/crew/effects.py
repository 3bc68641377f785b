"""An effect on a ship: what it is in words, and how it is spent or removed."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Literal

from pydantic import Field

from bridge.engine.acting import end
from bridge.engine.commands import Command
from bridge.engine.errors import RefusedError
from bridge.engine.records import Record
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase, Result, Text, named
from bridge.protocol.base import Id
from bridge.protocol.changes import Icon
from rules.core.clock import DAY, HOUR, PHASES, Clock, End
from rules.core.systems import System
from rules.crew.effects import Bonus, EffectKind


@dataclass(frozen=True, kw_only=True)
class Effect(Record, kind="effect"):
    ends: End
    ship: str
    action: str
    critical: bool = False
    source: str
    """What it counts as for stacking."""
    change: Annotated[EffectKind, Field(discriminator="kind")]
    once: bool = False
    incoming: bool = False
    harmful: bool = False
    by_players: bool = False
    """The players caused it, so they may know of it even on a hidden ship."""
    target: str | None = None
    weapon: str | None = None
    system: System | None = None

    @property
    def ships(self) -> tuple[str, ...]:
        return (self.ship, self.target) if self.target else (self.ship,)

    @property
    def label(self) -> Text:
        action = named("action", self.action)
        return Phrase("label-critical", action=action) if self.critical else action

    def icon(self, situation: Situation) -> tuple[str, Icon]:
        return self.ship, "hampered" if self.harmful else "boosted"


class EffectEnded(Result):
    label: Text
    what: Text


class EndEffect(Command):
    """Remove an effect, or mark a permission as used."""

    kind: Literal["end_effect"] = "end_effect"
    effect: Id

    def crews(self, situation: Situation) -> Sequence[str] | None:
        effect = self._find(situation)
        return None if effect.harmful else [effect.ship]

    def check(self, situation: Situation) -> Iterable[Text]:
        self._find(situation)
        return ()

    def run(self, step: Step) -> None:
        effect = self._find(step)
        end(step, [effect])
        ended = EffectEnded(label=effect.label, what=what_it_does(step, effect))
        step.report(
            step.roster.name(effect.ship), ended, about=[effect.ship], within=effect.audience
        )

    def _find(self, situation: Situation) -> Effect:
        for effect in situation.all(Effect):
            if effect.id == self.effect and effect.audience.includes(situation.user):
                return effect
        raise RefusedError("refused-effect-ended")


def spend(step: Step, ship: str, used: Collection[str]) -> None:
    end(step, [e for e in step.fight.all(Effect) if e.id in used and e.once and e.ship == ship])


def spend_given_by_hand(step: Step, ship: str, role: str, sources: Collection[str]) -> None:
    """A roll that had sfrpg's own box ticked has had the bonus, which must not come twice."""
    for effect in step.all(Effect):
        helps = isinstance(effect.change, Bonus) and effect.change.checks == role
        if helps and effect.source in sources:
            spend(step, ship, [effect.id])


def what_it_does(situation: Situation, effect: Effect) -> Text:
    """The catalogue has an entry for each kind of effect, which is given that kind's fields."""
    fields = {name: _as_value(value) for name, value in asdict(effect.change).items()}
    what: Text = Phrase(f"effect-{effect.change.kind}", **fields)
    if effect.system:
        what = Phrase("effect-narrowed", what=what, to=named("system", effect.system))
    if effect.weapon and effect.ship in situation.roster.ships:
        weapons = situation.roster.ship(effect.ship).weapons
        name = next((one.name for one in weapons if one.id == effect.weapon), Phrase("one-weapon"))
        what = Phrase("effect-narrowed", what=what, to=name)
    if effect.incoming:
        what = Phrase("effect-incoming", what=what)
    if effect.target:
        what = Phrase("effect-against", what=what, ship=situation.roster.name(effect.target))
    return what


def time_left(effect: Effect, clock: Clock) -> Text:
    until = _until(effect.ends, clock)
    return Phrase("until-once", until=until) if effect.once else until


def _until(ends: End, clock: Clock) -> Text:
    if ends.tick is not None:
        last = Clock.reaching(ends)
        rounds = last.round - clock.round
        if last.phase:
            return Phrase("until-phase", phase=named("phase", PHASES[last.phase]), rounds=rounds)
        return Phrase("until-rounds", rounds=rounds)
    if ends.combat is not None or ends.time is None:
        return Phrase("until-combat-ends")
    seconds = min(DAY, ends.time - clock.time)
    if seconds >= HOUR:
        return Phrase("until-hours", hours=int(seconds // HOUR))
    return Phrase("until-minutes", minutes=int(-(-seconds // 60)))


def _as_value(field: object) -> Text:
    if isinstance(field, tuple):
        return "_".join(PHASES[part] if isinstance(part, int) else part for part in field)
    return field if type(field) is int else str(field).lower()
