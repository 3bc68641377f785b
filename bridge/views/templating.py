"""Jinja, with everything escaped."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from pydantic_core import to_json

from rules.boarding import Outcome

OUTCOME_NAMES: dict[Outcome, str] = {
    "overrun": "Overrun",
    "sabotage": "Sabotage",
    "stalemate": "Stalemate",
    "repelled": "Repelled",
    "routed": "Routed",
}


def command(kind: str, **fields: object) -> str:
    """For a button's data-command. The module sends it back with its form's values."""
    return to_json({"kind": kind, **fields}).decode()


@cache
def template(name: str) -> Template:
    return _environment().get_template(name)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals = {"command": command, "OUTCOME_NAMES": OUTCOME_NAMES}
    environment.filters["signed"] = "{:+}".format
    environment.filters["grouped"] = "{:,}".format
    return environment
