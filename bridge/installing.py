"""Putting the module where Foundry finds it. Nothing outside its own folder is ever touched."""

import json
import zipfile
from pathlib import Path

from bridge import NAME
from bridge.problems import ProblemError

# The module sits beside this package, in a checkout and in an installed wheel alike.
MODULE_SOURCE = Path(__file__).parent.parent / "foundry-module"
_MANIFEST = "module.json"


def module_folder(foundry_data: Path) -> Path:
    return foundry_data / "Data" / "modules" / NAME


def install(foundry_data: Path) -> bool:
    """Returns whether anything changed."""
    if is_current(foundry_data):
        return False
    target, wanted = module_folder(foundry_data), _shipped()
    if target.is_symlink():
        raise ProblemError(f"{target} is a link to another folder, so it is left alone.")
    for path in sorted(target.rglob("*"), reverse=True):
        if path.is_symlink() or (path.is_file() and _name(path, target) not in wanted):
            path.unlink()
    for name, content in wanted.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)
    return True


def is_current(foundry_data: Path) -> bool:
    return _files(module_folder(foundry_data)).items() >= _shipped().items()


def installed_version(foundry_data: Path) -> str | None:
    try:
        return str(json.loads((module_folder(foundry_data) / _MANIFEST).read_bytes())["version"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


def write_zip(path: Path) -> None:
    if path.is_file() and not zipfile.is_zipfile(path):
        raise ProblemError(f"{path} is some other file, so it is not overwritten.")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in _shipped():
            archive.write(MODULE_SOURCE / name, f"{NAME}/{name}")


def _shipped() -> dict[str, bytes]:
    return {
        name: data for name, data in _files(MODULE_SOURCE).items() if not name.endswith(".d.ts")
    }


def _files(folder: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {_name(path, folder): path.read_bytes() for path in paths}


def _name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix()
