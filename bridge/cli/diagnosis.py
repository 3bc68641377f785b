"""`doctor`: the bridge's side of a set-up, checked one piece at a time. It repairs nothing."""

import platform
import socket
import sqlite3
from collections.abc import Callable
from pathlib import Path

from bridge import NAME, VERSION
from bridge.cli.terminal import explained, say
from bridge.journal.database import (
    DAMAGED,
    JOURNAL_FILE,
    count_steps,
    is_sound,
    open_journal,
    sole_bridge,
)
from bridge.journal.pairings import Pairings
from bridge.problems import ProblemError
from bridge.setup import folders, installing
from bridge.setup.versions import advice

# The command is not named, because how it is started differs from one set-up to another.
_INSTALL = "To install it, run the same command without `doctor`."


def doctor(port: int, data_dir: Path | None, foundry_data: Path | None) -> bool:
    folder = folders.bridge_data(data_dir)
    say(f"{NAME} {VERSION}, Python {platform.python_version()}, {platform.system()}")
    checks: dict[str, Callable[[], str]] = {
        "Module": lambda: _module(foundry_data),
        "Port": lambda: _port(port, folder),
        "Journal": lambda: _journal(folder),
    }
    healthy = True
    for name, check in checks.items():
        try:
            say(f"ok       {name}: {check()}")
        except (ProblemError, OSError) as error:
            say(f"PROBLEM  {name}: {explained(error)}")
            healthy = False
    return healthy


def _module(named: Path | None) -> str:
    foundry_data = folders.foundry_data(named)
    if foundry_data is None:
        return "no Foundry data folder is on this computer, which is right for a hosted game."
    target, version = (
        installing.module_folder(foundry_data),
        installing.installed_version(foundry_data),
    )
    if version is None:
        raise ProblemError(f"it is not in {target}. {_INSTALL}")
    if mismatch := advice(version):
        raise ProblemError(mismatch)
    if not installing.is_current(foundry_data):
        raise ProblemError(f"the files in {target} differ from the bridge's. {_INSTALL}")
    return f"version {version} is in {target}."


def _port(port: int, folder: Path) -> str:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        if _bridge_is_running(folder):
            return f"{port} is in use, and a bridge is running."
        raise ProblemError(
            f"another program has {port}, or the system reserves it. Pick another with --port."
        ) from None
    return f"{port} is free, so no bridge is running on it."


def _bridge_is_running(folder: Path) -> bool:
    if not folder.exists():
        return False
    try:
        with sole_bridge(folder):
            return False
    except ProblemError:
        return True


def _journal(folder: Path) -> str:
    path = folder / JOURNAL_FILE
    if not path.exists():
        return f"there is none yet. It will be {path}."
    with open_journal(folder, create=False) as database:
        if not is_sound(database):
            raise ProblemError(f"{path}: {DAMAGED}")
        _check_steps(database, path)
        steps, paired = count_steps(database), len(Pairings(database).all())
        return f"{path} is sound. Steps: {steps:,}. Paired browsers: {paired}."


def _check_steps(database: sqlite3.Connection, path: Path) -> None:
    import bridge.play  # noqa: F401 (it declares the kinds of record)
    from bridge.journal.histories import History

    for history in History.latest_first(database):
        if damaged := list(history.damaged_steps()):
            raise ProblemError(
                f"{path}: step {damaged[0]} of {history.title} is damaged ({len(damaged):,} in "
                "all). Undo cannot reach back past a damaged step, and the log leaves it out. "
                "`restore` puts a backup in its place."
            )
