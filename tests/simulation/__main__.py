"""Open a simulated table and a real bridge for a person to click through."""

import argparse
import contextlib
import tempfile
import time
from pathlib import Path

from .bridge_process import BridgeProcess, free_port
from .fixtures import load_export, standard_world, world_of
from .server import Setup, WorldServer


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("exports", nargs="*", help="actor exports to use in place of the fixtures")
    parser.add_argument("--generation", type=int, choices=(13, 14), default=13)
    parser.add_argument("--port", type=int, default=0, help="the table's port (default: any)")
    arguments = parser.parse_args()
    actors = [load_export(path) for path in arguments.exports]
    world = world_of(*actors) if actors else standard_world()

    # The bridge takes any free port, so that a GM's real one can keep running beside it.
    bridge_port = free_port()
    address = {"sfrpg-boarding.address": f"ws://127.0.0.1:{bridge_port}"}
    setup = Setup(arguments.generation, client_settings=address)

    with (
        contextlib.suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory() as data_dir,
        BridgeProcess(Path(data_dir), port=bridge_port, seed=None) as bridge,
        WorldServer(world, setup, arguments.port) as server,
    ):
        print(
            f"GM:           {server.url('gm')}",
            f"Player:       {server.url('player')}",
            f"Bridge:       {bridge.url}",
            f"Pairing code: {bridge.pairing_code}",
            "Press Ctrl+C to stop. Nothing is kept.",
            sep="\n",
            flush=True,
        )
        while True:
            time.sleep(1)


if __name__ == "__main__":
    main()
