"""Installing the module, and serving."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from bridge import NAME
from bridge.cli.terminal import explained, say
from bridge.problems import ProblemError
from bridge.setup import folders, installing

_NO_FOUNDRY = (
    "No Foundry data folder was found on this computer. Add one of these to the same command.\n"
    '  If it is somewhere unusual: --foundry-data "FOLDER"\n'
    f"  For a hosted server, a zip to upload: install --zip {NAME}.zip"
)


def install(foundry_data: Path | None, zip: Path | None) -> None:
    if zip:
        installing.write_zip(zip)
        say(f"Wrote {zip}. Unpack it in the server's Data/modules folder, then restart Foundry.")
    if foundry_data or not zip:
        folder = folders.foundry_data(foundry_data)
        if folder is None:
            raise ProblemError(_NO_FOUNDRY)
        _install(folder)


def install_if_found(foundry_data: Path | None) -> None:
    """Trouble with a folder that was only found, and not named, does not stop the bridge."""
    if foundry_data:
        install(foundry_data, None)
        return
    try:
        install(None, None)
    except (ProblemError, OSError) as error:
        say(explained(error))


def serve(data_dir: Path | None, port: int, seed: int | None) -> None:
    # Windows' default loop stops listening for good if a client resets while it is being accepted.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    # A Windows console blocks printing while text is selected, as it is to copy the pairing code.
    with suppress(KeyboardInterrupt), ThreadPoolExecutor(max_workers=1) as printer, runner:

        def announce(line: str) -> None:
            printer.submit(say, line)

        runner.run(_serve(folders.bridge_data(data_dir), port, announce, seed))


def _install(foundry_data: Path) -> None:
    target = installing.module_folder(foundry_data)
    if installing.install(foundry_data):
        say(f"Installed the module in {target}.")
        say("Restart Foundry if it is open, then enable the module under Manage Modules.")
    else:
        say(f"The module in {target} is up to date.")


async def _serve(
    folder: Path, port: int, announce: Callable[[str], None], seed: int | None
) -> None:
    from bridge.server.listening import HOST, listening

    async with listening(folder, port, announce, seed) as bridge:
        address = f"ws://{HOST}:{bridge.port}"
        announce(f"Listening on {address}. Keep this open in play; Ctrl+C stops it.")
        announce(f"Pairing code: {bridge.shared.gate.code}")
        # On Windows, Ctrl+C does not interrupt select(), and is only seen when the loop wakes.
        while True:
            await asyncio.sleep(0.5)
