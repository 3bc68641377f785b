"""Totals that explain themselves."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

TermType = Literal["base", "tier", "complement", "security", "training", "insight", "untyped"]


@dataclass(slots=True)
class Term:
    reason: str
    """An id, such as `tier`, which the catalogue puts into words."""
    value: int
    type: TermType
    thirds: tuple[tuple[str, int], ...] = ()
    """For security: each feature, and what it gives in thirds."""


def total(terms: Iterable[Term]) -> int:
    return sum([term.value for term in terms])
