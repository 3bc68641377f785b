"""Chat cards. Each is drawn twice, so that the public message never holds the GM's version."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bridge.protocol.changes import PostCard, RemoveCard, ShownDie
from bridge.table.questions import Question
from bridge.table.reports import Report
from bridge.views.templating import template

_JOINER = "\u2060"


@dataclass(frozen=True, slots=True)
class Cards:
    salt: str

    def of_reports(self, step: int, reports: Sequence[Report]) -> Iterator[PostCard]:
        for place, report in enumerate(reports):
            if not report.lines:
                continue
            seen = any(line.public for line in report.lines)
            whisper = report.whisper if seen else []
            die = ShownDie(faces=20, result=report.d20) if report.d20 and whisper is None else None
            yield self._card(f"{step} {place}", "report.html", whisper, die, report=report)

    def withdrawn(self, step: int, reports: Sequence[Report]) -> Iterator[RemoveCard]:
        for place, report in enumerate(reports):
            if report.lines:
                yield RemoveCard(id=self._id(f"{step} {place}"))

    def of_question(self, id: str, question: Question) -> PostCard:
        return self._card(
            f"? {id}", "question_card.html", question.whisper, None, id=id, question=question
        )

    def closed(self, question: str) -> RemoveCard:
        return RemoveCard(id=self._id(f"? {question}"))

    def _card(
        self,
        key: str,
        name: str,
        whisper: list[str] | None,
        die: ShownDie | None,
        **context: object,
    ) -> PostCard:
        def drawn(*, gm: bool) -> str:
            return _inert(template(name).render(context, gm=gm))

        if whisper == []:
            return PostCard(id=self._id(key), html=drawn(gm=True), whisper=[])
        return PostCard(
            id=self._id(key), html=drawn(gm=False), gm_html=drawn(gm=True), whisper=whisper, die=die
        )

    def _id(self, key: str) -> str:
        return hashlib.blake2s(f"{self.salt} {key}".encode(), digest_size=8).hexdigest()


def _inert(html: str) -> str:
    """Foundry makes [[rolls]], @Links and web addresses in chat live, even when they are written
    as entities. An invisible joiner keeps a name like that as text.
    """
    # Twice, because the first pass leaves the last pair of three brackets together.
    for live in ("[[", "[[", "://", "www."):
        html = html.replace(live, live[0] + _JOINER + live[1:])
    return html.replace("@", "@" + _JOINER)
