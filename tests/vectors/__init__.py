"""Worked examples of the logic that exists in both Python and JavaScript. Each must pass them."""

import json
from pathlib import Path


def vectors(name: str) -> list[dict]:
    return json.loads((Path(__file__).parent / f"{name}.json").read_text("utf-8"))
