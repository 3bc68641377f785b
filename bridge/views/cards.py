"""Chat cards. Each is drawn twice, so that the public message never holds the GM's version."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bridge.engine.audience import EVERYONE, GMS, Audience
from bridge.engine.questions import Question
from bridge.engine.reports import Report
from bridge.engine.text import is_public
from bridge.protocol.changes import PostMessage, ShownDie
from bridge.views.catalogue import Catalogue
from bridge.views.templating import template

_JOINER = "\u2060"


@dataclass(frozen=True, slots=True)
class Cards:
    salt: str
    catalogue: Catalogue

    def of_reports(self, reports: Iterable[Report]) -> Iterator[PostMessage]:
        for report in reports:
            if report.lines:
                audience = report.audience if any(map(is_public, report.lines)) else GMS
                shown = report.d20 if audience == EVERYONE else None
                die = ShownDie(faces=20, result=shown) if shown else None
                yield from self._card(report.card, "report.html", audience, die, report=report)

    def of_question(self, question: Question) -> Iterator[PostMessage]:
        key = f"? {question.id}"
        return self._card(key, "question_card.html", question.seen_by, None, question=question)

    def ids_of_reports(self, reports: Iterable[Report]) -> list[str]:
        return [id for report in reports if report.lines for id in self._ids(report.card)]

    def ids_of_question(self, question: Question) -> tuple[str, str]:
        return self._ids(f"? {question.id}")

    def _card(
        self, key: str, name: str, audience: Audience, die: ShownDie | None, **context: object
    ) -> Iterator[PostMessage]:
        def drawn(*, gm: bool) -> str:
            return _inert(
                template(f"views/templates/{name}", self.catalogue, gm=gm).render(context)
            )

        card, gm_copy = self._ids(key)
        if audience != GMS:
            yield PostMessage(
                id=gm_copy, part="gm_copy", partner=card, html=drawn(gm=True), whisper=[]
            )
        html = drawn(gm=audience == GMS)
        whisper = None if audience.players is None else list(audience.players)
        yield PostMessage(
            id=card, part="card", partner=gm_copy, html=html, whisper=whisper, die=die
        )

    def _ids(self, key: str) -> tuple[str, str]:
        """The card's, and its GM copy's."""
        card = hashlib.blake2s(f"{self.salt} {key}".encode(), digest_size=8).hexdigest()
        return card, card[::-1]


def _inert(html: str) -> str:
    """An invisible joiner stops Foundry from making a name into a roll or a link.

    It does that to [[rolls]], @Links and web addresses even when they are written as entities.
    """
    # Twice, because the first pass leaves the last pair of three brackets together.
    for live in ("[[", "[[", "://", "www."):
        html = html.replace(live, live[0] + _JOINER + live[1:])
    return html.replace("@", "@" + _JOINER)
