"""The module as a zip for a hosted server, with a manifest that Foundry can install it from."""

import json
import stat
import time
import zipfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from bridge import NAME
from bridge.problems import ProblemError
from bridge.setup.installing import MANIFEST, shipped_files

# Foundry may run as another user than the one who unpacks the zip.
_READABLE_BY_ALL = stat.S_IFREG | 0o644


def write_zip(path: Path) -> None:
    _write_zip(path, shipped_files())


def write_zip_and_manifest(path: Path, url: str) -> tuple[Path, str]:
    """`url` is where the zip will be. Returns the manifest beside it, and that one's address.

    Foundry installs the zip that `download` names, and looks for updates at the installed copy's
    `manifest`, so the copy inside the zip has both too.
    """
    _check_address(url)
    manifest, manifest_url = path.with_name(MANIFEST), urljoin(url, MANIFEST)
    if manifest == path:
        raise ProblemError(f"{path}: that is the manifest's name. Call the zip {NAME}.zip.")
    if manifest.exists() and not _is_our_manifest(manifest):
        raise ProblemError(f"{manifest} is some other file, so it is not overwritten.")
    files = shipped_files()
    fields = json.loads(files[MANIFEST]) | {"manifest": manifest_url, "download": url}
    files[MANIFEST] = f"{json.dumps(fields, indent=2)}\n".encode()
    _write_zip(path, files)
    manifest.write_bytes(files[MANIFEST])
    return manifest, manifest_url


def _check_address(url: str) -> None:
    with suppress(ValueError):
        parts = urlsplit(url)
        on_the_web = parts.scheme in ("http", "https") and parts.hostname
        if on_the_web and parts.path.lower().endswith(".zip") and url.split() == [url]:
            return
    raise ProblemError(
        f"--url: give the zip's whole address, such as https://example.com/foundry/{NAME}.zip"
    )


def _write_zip(path: Path, files: dict[str, bytes]) -> None:
    if path.is_file() and not _is_our_zip(path):
        raise ProblemError(f"{path} is some other file, so it is not overwritten.")
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(f"{NAME}/{name}", time.localtime()[:6])
            entry.external_attr = _READABLE_BY_ALL << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


def _is_our_zip(path: Path) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return f"{NAME}/{MANIFEST}" in archive.namelist()
    return False


def _is_our_manifest(path: Path) -> bool:
    """One that this command wrote. The module's own source has no `download`."""
    with suppress(ValueError, LookupError, TypeError):
        fields = json.loads(path.read_bytes())
        return fields["id"] == NAME and "download" in fields
    return False
