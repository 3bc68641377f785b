"""Cards as text, for the terminal and for the Markdown log."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from bridge.engine.audience import EVERYONE
from bridge.engine.history import Chapter
from bridge.engine.reports import Report
from bridge.engine.text import Phrase
from bridge.views.catalogue import Catalogue

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$@]|:(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


@dataclass(frozen=True, slots=True)
class Transcript:
    catalogue: Catalogue
    for_gm: bool

    def heading(self, report: Report) -> str:
        heading = report.title
        if headline := report.detail and report.detail.headline():
            heading = Phrase("log-headline", title=heading, headline=headline)
        if report.round:
            heading = Phrase("log-round", round=report.round, title=heading)
        return self.catalogue.words(heading, self.for_gm) or ""

    def paragraphs(self, report: Report) -> list[str]:
        figures = report.detail.working() if report.detail and self.for_gm else []
        every = (*report.lines, *report.working, *figures)
        return [words for line in every if (words := self.catalogue.words(line, self.for_gm))]

    def markdown(self, world: str, backwards: Iterable[Chapter], *, everything: bool) -> str:
        reports: list[Report] = []
        began = 0.0
        for chapter in backwards:
            seen = (r for r in chapter.reports if self.for_gm or r.audience == EVERYONE)
            reports += reversed([report for report in seen if report.lines])
            began = chapter.time
            if chapter.starts_fight and reports and not everything:
                break

        blocks = [f"# {_literal(world)}, {datetime.fromtimestamp(began):%Y-%m-%d}"]
        for report in reversed(reports):
            if lines := [_literal(line) for line in self.paragraphs(report)]:
                blocks += [f"## {_literal(self.heading(report))}", *lines]
        return "\n\n".join(blocks)


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
