"""Putting the module where Foundry finds it. Nothing outside its own folder is ever touched."""

import json
from pathlib import Path

from bridge import NAME
from bridge.problems import ProblemError

# The module sits beside the bridge package, in a checkout and in an installed wheel alike.
MODULE_SOURCE = Path(__file__).parents[2] / "foundry-module"
MANIFEST = "module.json"
# Type declarations, and what Finder and Explorer leave in a folder and later rewrite.
_NOT_SHIPPED = ("*.d.ts", ".*", "Thumbs.db", "desktop.ini")


def module_folder(foundry_data: Path) -> Path:
    return foundry_data / "Data" / "modules" / NAME


def install(foundry_data: Path) -> bool:
    """Returns whether anything changed."""
    if is_current(foundry_data):
        return False
    target, wanted = module_folder(foundry_data), shipped_files()
    if _is_link(target):
        raise ProblemError(f"{target} is a link to another folder, so it is left alone.")
    target.mkdir(parents=True, exist_ok=True)
    _clear(target, {str(target / name) for name in wanted})
    for name, content in wanted.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)
    return True


def is_current(foundry_data: Path) -> bool:
    files = ((module_folder(foundry_data) / name, data) for name, data in shipped_files().items())
    return all(path.is_file() and path.read_bytes() == data for path, data in files)


def installed_version(foundry_data: Path) -> str | None:
    try:
        return str(json.loads((module_folder(foundry_data) / MANIFEST).read_bytes())["version"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


def shipped_files() -> dict[str, bytes]:
    return {
        path.relative_to(MODULE_SOURCE).as_posix(): path.read_bytes()
        for path in sorted(MODULE_SOURCE.rglob("*"))
        if path.is_file() and not any(map(path.match, _NOT_SHIPPED))
    }


def _clear(folder: Path, keep: set[str]) -> None:
    """Files in `keep` stay, to be overwritten: Windows cannot delete one that Foundry has open."""
    for path in list(folder.iterdir()):
        if path.is_dir() and not _is_link(path):
            _clear(path, keep)
            if not any(path.iterdir()):
                path.rmdir()
        elif _is_link(path) or str(path) not in keep:
            path.unlink()


def _is_link(path: Path) -> bool:
    """`is_symlink` alone is false for a junction, which is the usual link on Windows."""
    return path.is_symlink() or path.resolve() != path.parent.resolve() / path.name
