"""Values that the journal keeps under a declared kind, whichever feature defines them."""

from functools import cache
from typing import Any, ClassVar

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

KINDS: dict[str, type["Stored"]] = {}


class Stored:
    """A dataclass. Its kind and fields are part of the journal's format, and its name is not."""

    KIND: ClassVar[str]

    def __init_subclass__(cls, kind: str | None = None) -> None:
        if kind:
            cls.KIND = kind
            KINDS[kind] = cls


@cache
def codec(kind: str) -> TypeAdapter[Stored]:
    return TypeAdapter(KINDS[kind])


def to_json(value: Stored) -> dict[str, Any]:
    return {value.KIND: codec(value.KIND).dump_python(value, mode="json")}


def from_json(stored: object) -> Stored:
    if not isinstance(stored, dict) or len(stored) != 1 or not stored.keys() <= KINDS.keys():
        raise ValueError("not a known kind of record")
    ((kind, fields),) = stored.items()
    return codec(kind).validate_python(fields)


READ, WRITE = PlainValidator(from_json), PlainSerializer(to_json)
