"""An effect in words, for its card and for the panel."""

from bridge.table.fight import Effect
from bridge.table.step import Table
from bridge.table.text import Text, count, plain, say
from rules.clock import DAY, HOUR, PHASE_NAMES, PHASES_PER_ROUND, End
from rules.effects import describe
from rules.systems import SYSTEM_NAMES


def what(table: Table, effect: Effect) -> Text:
    words = describe(effect.change)
    if effect.system:
        words = f"{words} ({SYSTEM_NAMES[effect.system]})"
    if effect.weapon and effect.ship in table.roster.ships:
        names = {weapon.id: weapon.name for weapon in table.roster.ship(effect.ship).weapons}
        words = f"{words} ({names.get(effect.weapon, 'one weapon')})"
    if effect.incoming:
        words = f"enemies {words}"
    if effect.target:
        return say("against {ship}, {words}", ship=table.roster.name(effect.target), words=words)
    return plain(words)


def sentence(table: Table, effect: Effect) -> Text:
    return say(
        "{ship}: {what}, {until}.",
        ship=table.roster.name(effect.ship),
        what=what(table, effect),
        until=time_left(table, effect),
    )


def time_left(table: Table, effect: Effect) -> str:
    until = _until(table, effect.ends)
    return f"once, {until}" if effect.once else until


def _until(table: Table, ends: End) -> str:
    if ends.tick is not None:
        round, phase = divmod(ends.tick, PHASES_PER_ROUND)
        rounds = round - table.now.clock_of(ends.combat).round
        if phase:
            return f"until {'the next' if rounds else 'the'} {PHASE_NAMES[phase]} phase"
        return {1: "this round", 2: "through next round"}.get(rounds, f"for {rounds} rounds")
    if ends.combat is not None or ends.time is None:
        return "in this combat"
    seconds = min(DAY, ends.time - table.now.time)
    if seconds >= HOUR:
        return f"for {count(int(seconds // HOUR), 'hour')}"
    return f"for {count(int(-(-seconds // 60)), 'minute')}"
