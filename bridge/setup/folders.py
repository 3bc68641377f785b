"""Where Foundry keeps its data, and where the bridge keeps its own."""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from bridge import NAME
from bridge.problems import ProblemError


def bridge_data(named: Path | None) -> Path:
    """Never inside Foundry's Data folder, which Foundry serves to every player."""
    if named:
        return _as_intended(named)
    from platformdirs import user_data_path

    return user_data_path(NAME, appauthor=False)


def foundry_data(named: Path | None) -> Path | None:
    """The folder that holds `Data`, or None if Foundry is not on this computer."""
    if named is None:
        return next((found for home in _usual_homes() if (found := _follow(home))), None)
    named = _as_intended(named).absolute()
    if not named.is_dir():
        raise ProblemError(f"{named}: there is no such folder.")
    # People often name Data or Data/modules instead of the folder above them. Folders are
    # compared, and not names, because some file systems ignore letter case.
    for above, inner in zip(named.parents, ("Data", "Data/modules"), strict=False):
        if _same(above / inner, named) and not (named / "Data").is_dir():
            return above
    return _follow(named) or named


def _as_intended(typed: Path) -> Path:
    """PowerShell completes a folder as 'My Games\\', which reaches a program as `My Games"`."""
    return Path(str(typed).removesuffix('"')).expanduser()


def _same(folder: Path, other: Path) -> bool:
    return folder.is_dir() and folder.samefile(other)


def _usual_homes() -> Iterator[Path]:
    if override := os.environ.get("FOUNDRY_VTT_DATA_PATH"):
        yield Path(override)
    home = Path.home()
    platform: str = sys.platform
    if platform == "win32":
        yield Path(os.environ.get("LOCALAPPDATA") or home / "AppData" / "Local") / "FoundryVTT"
    elif platform == "darwin":
        yield home / "Library" / "Application Support" / "FoundryVTT"
    else:
        if xdg := os.environ.get("XDG_DATA_HOME"):
            yield Path(xdg) / "FoundryVTT"
        yield from (
            home / ".local/share/FoundryVTT",
            home / "FoundryVTT",
            Path("/local/FoundryVTT"),
        )


def _follow(home: Path) -> Path | None:
    """When the data is moved, options.json stays behind and points to it."""
    options = home / "Config" / "options.json"
    if options.is_file():
        try:
            moved = json.loads(options.read_bytes()).get("dataPath")
        except (ValueError, AttributeError) as error:
            raise ProblemError(f"{options}: Foundry's options cannot be read ({error}).") from error
        if isinstance(moved, str) and moved and (home / moved / "Data").is_dir():
            return home / moved
    return home if (home / "Data").is_dir() else None
