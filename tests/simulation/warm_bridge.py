"""The slow part of starting a bridge, done once in the process that each bridge is forked from."""

import gc
import inspect
import sys
from functools import cache

import bridge.cli.running
import bridge.server.listening  # noqa: F401

_CACHED = type(cache(print))

# The bridge builds its validators on first use, each in a cached function of no arguments.
for _name, _module in list(sys.modules.items()):
    if _name.startswith("bridge."):
        for _member in list(vars(_module).values()):
            if isinstance(_member, _CACHED) and not inspect.signature(_member).parameters:
                _member()
gc.freeze()
