"""Plays a state machine's rules at random. A seed always gives the same moves.

Hypothesis draws on the constants of whichever modules are loaded, so its runs differ by worker.
"""

from random import Random


def rule(**choices):
    """Each argument is drawn from its sequence."""

    def mark(method):
        method.choices = choices
        return method

    return mark


def precondition(holds):
    def mark(method):
        method.holds = holds
        return method

    return mark


def invariant(method):
    method.is_invariant = True
    return method


def play(machine, seed, moves):
    """The moves are printed, so pytest shows them with a failure."""
    random, methods = Random(seed), vars(type(machine))
    rules = [one for name, one in methods.items() if hasattr(one, "choices") and name != "set_up"]
    invariants = [one for one in methods.values() if hasattr(one, "is_invariant")]

    def make(move):
        arguments = {name: random.choice(values) for name, values in move.choices.items()}
        print(move.__name__, arguments)
        move(machine, **arguments)
        for check in invariants:
            check(machine)

    make(methods["set_up"])
    for _ in range(moves):
        make(random.choice([one for one in rules if getattr(one, "holds", bool)(machine)]))
    machine.teardown()
