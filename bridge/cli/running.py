"""Installing the module, and serving."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bridge import NAME
from bridge.cli.stopping import Stop, stop_requests
from bridge.cli.terminal import explained, say
from bridge.problems import ProblemError
from bridge.setup import folders, hosting, installing

_NO_FOUNDRY = (
    "No Foundry data folder was found on this computer. Add one of these to the same command.\n"
    '  If it is somewhere unusual: --foundry-data "FOLDER"\n'
    f"  For a hosted server, a zip to upload: install --zip {NAME}.zip"
)


def install(foundry_data: Path | None, zip: Path | None = None, url: str | None = None) -> None:
    if url is not None:
        if zip is None:
            raise ProblemError(f"--url is the address of a zip. Add --zip {NAME}.zip.")
        manifest, manifest_url = hosting.write_zip_and_manifest(zip, url)
        say(f"Wrote {zip} and {manifest}. Upload both, so that the zip is at {url}")
        say(f"Then give this to Foundry's Install Module, as the Manifest URL: {manifest_url}")
    elif zip:
        hosting.write_zip(zip)
        say(f"Wrote {zip}. Unpack it in the server's Data/modules folder, then restart Foundry.")
    if foundry_data or not zip:
        folder = folders.foundry_data(foundry_data)
        if folder is None:
            raise ProblemError(_NO_FOUNDRY)
        _install(folder)


def install_if_found(foundry_data: Path | None) -> None:
    """A failure to install stops the bridge only if the user named the folder."""
    if foundry_data:
        install(foundry_data)
        return
    try:
        install(None)
    except (ProblemError, OSError) as error:
        say(explained(error))


def serve(data_dir: Path | None, port: int, seed: int | None) -> None:
    # Windows' default loop stops listening for good if a client resets while it is being accepted.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    # A Windows console blocks printing while text is selected, as it is to copy the pairing code.
    with ThreadPoolExecutor(max_workers=1) as printer, stop_requests() as stop, runner:

        def announce(line: str) -> None:
            printer.submit(say, line)

        runner.run(_serve(folders.bridge_data(data_dir), port, announce, seed, stop))


def _install(foundry_data: Path) -> None:
    target = installing.module_folder(foundry_data)
    if installing.install(foundry_data):
        say(f"Installed the module in {target}.")
        say("Restart Foundry if it is open, then enable the module under Manage Modules.")
    else:
        say(f"The module in {target} is up to date.")


async def _serve(
    folder: Path, port: int, announce: Callable[[str], None], seed: int | None, stop: Stop
) -> None:
    from bridge.server.listening import HOST, listening

    async with listening(folder, port, announce, seed) as bridge:
        address = f"ws://{HOST}:{bridge.port}"
        announce(f"Listening on {address}. Keep this open in play; Ctrl+C stops it.")
        announce(f"Pairing code: {bridge.shared.gate.code}")
        # Polled, because on Windows a signal does not interrupt select().
        while not stop.requested:
            await asyncio.sleep(0.25)
