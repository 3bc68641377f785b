"""Totals that explain themselves."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

TermType = Literal["base", "tier", "complement", "security", "training", "insight", "untyped"]


@dataclass(slots=True)
class Term:
    label: str
    value: int
    type: TermType


def total(terms: Iterable[Term]) -> int:
    return sum([term.value for term in terms])
