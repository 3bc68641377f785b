"""Print each mutant that the in-memory tests miss, and the share that they catch.

    uv run --with cosmic-ray python -m tests.mutation --seed 1 --count 300

Each mutant gets a fork, so this does not run on Windows. One in a function's body is swapped into
the warm process, and meets the tests that reach its line. One that takes effect on import meets
every test, after a fresh import. No file is changed.
"""

import argparse
import gc
import os
import resource
import signal
import sys
import time
import warnings
from collections import Counter, defaultdict
from importlib.machinery import SourceFileLoader
from types import CodeType, FunctionType

import pytest
from _pytest.runner import runtestprotocol

from tests.mutation.mutants import FILES, Mutant, shuffled
from tests.shared import ROOT

SUITES = [str(ROOT / "tests/rules"), str(ROOT / "tests/play")]
OPTIONS = ["-n0", "--tb=no", "-qq", "-p", "no:cacheprovider", "--ignore-glob=*state_machine.py"]
VERDICTS = {0: "survived", 1: "failed", -signal.SIGPROF: "timed out"}
MEMORY = 2 << 30


class StopAtFailure:
    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            os._exit(1)


class Baseline:
    """Runs the tests unmutated, and notes which lines each one reaches."""

    def __init__(self):
        self.reached, self.seconds = defaultdict(set), {}
        self._files, self._test = set(map(str, FILES)), None

    def trace(self, frame, event, _):
        if frame.f_code.co_filename not in self._files:
            return None
        self.reached[frame.f_code.co_filename, frame.f_lineno].add(self._test)
        return self.trace

    def pytest_runtestloop(self, session):
        for self._test in session.items:
            began = time.process_time()
            sys.settrace(self.trace)
            if any(report.failed for report in runtestprotocol(self._test, log=False)):
                pytest.exit(f"{self._test.nodeid} fails with no mutant")
            self.seconds[self._test] = time.process_time() - began
        sys.settrace(None)
        session.config.pluginmanager.register(StopAtFailure())
        self.then()
        return True

    def tests_for(self, mutant):
        """Quickest first. None where the mutant takes effect on import."""
        if mutant.function is None:
            return None
        file = str(mutant.path)
        tests = self.reached[file, mutant.line] or {
            test for line in mutant.function[1:] for test in self.reached[file, line]
        }
        return None if None in tests else sorted(tests, key=self.seconds.get)


def in_a_fork(seconds, run, *arguments):
    """The limit is on processor time, so that a busy machine catches nothing."""
    if (child := os.fork()) == 0:
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
            signal.setitimer(signal.ITIMER_PROF, seconds)
            for stream in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
            os._exit(run(*arguments))
        finally:
            os._exit(2)
    return VERDICTS.get(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), "broke the runner")


def codes_in(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def run_swapped(mutant, code, functions, tests):
    mutated = {(one.co_qualname, one.co_firstlineno): one for one in codes_in(code)}
    for function in functions:
        old = function.__code__
        if old.co_filename == code.co_filename and old.co_firstlineno < mutant.function.stop:
            function.__code__ = mutated.get((old.co_qualname, old.co_firstlineno), old)
    for test in tests:
        runtestprotocol(test, log=False)
    return 0


def run_imported(code):
    for name in [
        name for name in sys.modules if name.split(".")[0] in ("rules", "bridge", "tests")
    ]:
        del sys.modules[name]
    get_code = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda loader, name: (
        code if loader.path == code.co_filename else get_code(loader, name)
    )
    failed = (pytest.main([*OPTIONS, "-x", suite], [StopAtFailure()]) for suite in SUITES)
    return int(any(failed))


def judge(mutant, baseline, functions):
    try:
        with warnings.catch_warnings(action="ignore"):
            code = compile(mutant.source(), str(mutant.path), "exec")
    except SyntaxError:
        return "did not compile"
    tests = baseline.tests_for(mutant)
    if tests is None:
        return in_a_fork(20 + 2 * sum(baseline.seconds.values()), run_imported, code)
    seconds = 2 + 2 * sum(map(baseline.seconds.get, tests))
    return in_a_fork(seconds, run_swapped, mutant, code, functions, tests)


def measure(mutants, baseline):
    functions = [one for one in gc.get_objects() if type(one) is FunctionType]
    functions = [one for one in functions if one.__code__.co_filename.startswith(str(ROOT))]
    gc.freeze()
    busiest = max(mutants, key=lambda one: len(baseline.tests_for(one) or ()))
    for function in (busiest.function, None):
        control = Mutant(busiest.path, busiest.line, None, function=function)
        if judge(control, baseline, functions) != "survived":
            pytest.exit("the tests fail in a fork with no mutant")
    verdicts = Counter()
    for place, mutant in enumerate(mutants):
        verdict = judge(mutant, baseline, functions)
        verdicts[verdict] += 1
        if verdict != "failed":
            print(f"{place} {verdict} {mutant}", flush=True)
    caught = verdicts["failed"] + verdicts["timed out"]
    judged = len(mutants) - verdicts["did not compile"]
    print(f"Caught {caught} of {judged} ({caught / judged:.1%}): {dict(verdicts)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--skip", type=int, default=0, help="for a sample apart from an earlier one"
    )
    parser.add_argument("--count", type=int, help="every mutant, unless given")
    options = parser.parse_args()
    every = shuffled(options.seed)
    mutants = every[options.skip :][: options.count]
    print(f"{len(mutants)} of {len(every)} mutants", flush=True)
    baseline = Baseline()
    baseline.then = lambda: measure(mutants, baseline)
    sys.settrace(baseline.trace)
    return pytest.main([*OPTIONS, "-s", *SUITES], [baseline])


if __name__ == "__main__":
    sys.exit(main())
