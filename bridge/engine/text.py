"""What is to be said, as data. The catalogue has the words, and the views fill them in."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, NamedTuple, TypeAlias, dataclass_transform

from pydantic import PlainSerializer, PlainValidator


class Phrase:
    """One entry of the catalogue, with the values that it takes."""

    def __init__(self, key: str, /, **values: "Text") -> None:
        self.key, self.values = key, values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash((self.key, *self.values.values()))

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, **{self.values!r})"


@dataclass_transform(kw_only_default=True, eq_default=False)
class Result(Phrase):
    """Something that happened. `PodShotDown` is the catalogue's sentence `pod-shot-down`.

    A subclass lists that sentence's values as fields, so that mypy checks each use.
    """

    KEY: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.KEY = re.sub(r"(?<=.)(?=[A-Z])", "-", cls.__name__).lower()

    def __init__(self, **values: "Text") -> None:
        super().__init__(self.KEY, **values)


class Secret(NamedTuple):
    """Players read something else, or with None, do not see the sentence that holds it."""

    gm: "Text"
    players: "Text | None" = None


class Listing(NamedTuple):
    items: "tuple[Text, ...]"
    with_and: bool = False


Text: TypeAlias = str | int | Phrase | Secret | Listing
"""A bare string is a name that a user typed, or an id that the catalogue selects a wording by."""

HIDDEN = "hidden"
"""In place of a secret value, this selects the wording that does without it."""


def named(group: str, id: str) -> Phrase:
    """The words for one of a fixed set of ids, such as a system or a crew action."""
    return Phrase(f"{group}-{id.replace('.', '-')}")


def listed(items: Iterable[Text], *, with_and: bool = False) -> Listing:
    return Listing(tuple(items), with_and)


def is_public(text: Text | None) -> bool:
    """Whether players see any of it."""
    if isinstance(text, Phrase):
        return all(map(is_public, text.values.values()))
    if isinstance(text, Secret):
        return is_public(text.players)
    if isinstance(text, Listing):
        return any(map(is_public, text.items))
    return text is not None


def _to_json(text: Text | None) -> Any:
    if isinstance(text, Phrase):
        return {"say": text.key, "with": {k: _to_json(v) for k, v in text.values.items()}}
    if isinstance(text, Secret):
        return {"gm": _to_json(text.gm), "players": _to_json(text.players)}
    if isinstance(text, Listing):
        return {"list": [_to_json(item) for item in text.items], "and": text.with_and}
    return text


def _from_json(stored: object) -> Text:
    match stored:
        case str() | int():
            return stored
        case {"say": str(key), "with": dict(values)}:
            return Phrase(key, **{name: _from_json(value) for name, value in values.items()})
        case {"gm": gm, "players": players}:
            return Secret(_from_json(gm), None if players is None else _from_json(players))
        case {"list": list(items), "and": bool(with_and)}:
            return listed(map(_from_json, items), with_and=with_and)
    raise ValueError("not a stored text")


StoredText = Annotated[Text, PlainValidator(_from_json), PlainSerializer(_to_json)]
