"""What a step came to. The journal keeps these, and cards and the log are drawn from them."""

from dataclasses import dataclass, field

from bridge.table.text import Text
from rules.boarding import Outcome
from rules.terms import Term


@dataclass(slots=True)
class AttackResult:
    round: int
    party: str
    d20: int
    attack_terms: list[Term]
    br_terms: list[Term]
    modifier: int
    total: int
    br: int
    margin: int
    outcome: Outcome
    defenders_lost: int
    boarders_lost: int
    boarders_revealed: bool
    defenders_revealed: bool


@dataclass(slots=True)
class CheckResult:
    round: int
    ship: str
    action: str
    dc: int | None
    success: bool
    critical: bool


@dataclass(slots=True)
class Report:
    title: Text
    lines: list[Text]
    """With none, the report is only journalled and has no card."""
    whisper: list[str] | None = None
    """None for everyone. Otherwise the users, besides the GMs, who see it."""
    undoes: int | None = None
    """The step that the card's Undo button takes back."""
    round: int | None = None
    d20: int | None = None
    """A die that the bridge rolled, to be shown as a roll."""
    working: list[Text] = field(default_factory=list)
    attack: AttackResult | None = None
    check: CheckResult | None = None

    def keep_private(self, whisper: list[str] | None) -> None:
        """Narrow a public card to a private roll's audience. A whispered one stays as it is."""
        if self.whisper is None:
            self.whisper = whisper
