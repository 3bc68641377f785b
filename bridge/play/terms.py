"""The terms of a total, in words."""

from collections.abc import Iterable

from bridge.engine.text import Phrase, Text, listed, named
from rules.core.terms import Term


def label(term: Term) -> Text:
    if not term.thirds:
        return named("term", term.reason)
    parts = (
        Phrase("term-part", feature=named("term", feature), value=_as_fraction(thirds))
        for feature, thirds in term.thirds
    )
    return Phrase("term-with-parts", term=named("term", term.reason), parts=listed(parts))


def summed(terms: Iterable[Term]) -> Text:
    return listed(Phrase("term-added", term=label(term), value=term.value) for term in terms)


def _as_fraction(thirds: int) -> str:
    whole, rest = divmod(thirds, 3)
    return f"{whole or ''}{('', '⅓', '⅔')[rest]}" or "0"
