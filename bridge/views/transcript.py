"""Cards as text, for the terminal and for the Markdown log."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from bridge.table.history import Record
from bridge.table.reports import AttackResult, Report
from bridge.views.templating import OUTCOME_NAMES
from rules.terms import Term

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$@]|:(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def heading(report: Report, *, for_gm: bool) -> str:
    title = report.title.shown(to_gm=for_gm) or ""
    outcome = f": {OUTCOME_NAMES[report.attack.outcome]}" if report.attack else ""
    return f"Round {report.round}. {title}{outcome}" if report.round else title + outcome


def paragraphs(report: Report, *, for_gm: bool) -> Iterator[str]:
    yield from filter(None, (line.shown(to_gm=for_gm) for line in report.lines + report.working))
    if report.attack and for_gm:
        yield from _working(report.attack)


def markdown(
    world: str, backwards: Iterable[tuple[float, Record]], *, everything: bool, for_gm: bool
) -> str:
    reports: list[Report] = []
    began = 0.0
    for time, record in backwards:
        cards = [r for r in record.reports if r.lines and (for_gm or r.whisper is None)]
        reports += reversed(cards)
        began = time
        if record.starts_fight and reports and not everything:
            break

    blocks = [f"# {_literal(world)}, {datetime.fromtimestamp(began):%Y-%m-%d}"]
    for report in reversed(reports):
        if lines := [_literal(line) for line in paragraphs(report, for_gm=for_gm)]:
            blocks += [f"## {_literal(heading(report, for_gm=for_gm))}", *lines]
    return "\n\n".join(blocks)


def _working(attack: AttackResult) -> Iterator[str]:
    yield f"Attack {attack.total}: d20 {attack.d20}, {_sum(attack.attack_terms)}."
    yield f"BR {attack.br}: {_sum(attack.br_terms)}. Margin {attack.margin:+}."


def _sum(terms: list[Term]) -> str:
    return ", ".join(f"{term.label} {term.value:+}" for term in terms)


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
