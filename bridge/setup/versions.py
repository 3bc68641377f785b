"""Which side to update when the module and the bridge differ."""

import re

from bridge import VERSION


def advice(module_version: str) -> str | None:
    module, bridge = (
        [int(n) for n in re.findall(r"\d{1,9}", v)] for v in (module_version, VERSION)
    )
    if module == bridge:
        return None
    fix = (
        "Update the module: start the bridge as usual, or upload a new zip, and reload Foundry."
        if module < bridge
        else "Update the bridge."
    )
    return f"The module is version {module_version} and the bridge is {VERSION}. {fix}"
