"""Reading a scenario from its TOML file."""

import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bridge.files import read_text
from bridge.problems import ProblemError, describe
from bridge.scenario.script import Scenario, as_choice

# These keys take one of a few fixed words, which people type in any case, and with spaces.
_CHOICES = {
    *("action", "armed_arcs", "casualty_rounding", "complement", "criticals", "how", "kind"),
    *("quadrant", "result", "riders", "security_rounding", "shields", "system", "systems"),
    *("training", "via"),
}


def read_scenario(path: Path) -> Scenario:
    try:
        text = unicodedata.normalize("NFC", read_text(path))
        return Scenario.model_validate(_tidied(tomllib.loads(text)))
    except ValidationError as error:
        raise ProblemError(f"{path}: {describe(error)}.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ProblemError(f"{path}: this is not valid TOML: {error}.") from error


def _tidied(value: Any, *, choice: bool = False) -> Any:
    match value:
        case dict():
            return {
                as_choice(key) if choice else key: _tidied(
                    inner, choice=choice or _is_choice(key, inner)
                )
                for key, inner in value.items()
            }
        case list():
            return [_tidied(inner, choice=choice) for inner in value]
        case str() if choice:
            return as_choice(value)
        case _:
            return value


def _is_choice(key: str, value: object) -> bool:
    """A ship may be called `training`, so a table counts only where it is a table of choices."""
    return key in _CHOICES and (key in ("systems", "shields")) == isinstance(value, dict)
