"""A command, with who gave it, when, and who may know."""

from dataclasses import dataclass, field

from bridge.engine.audience import EVERYONE, Audience
from bridge.engine.commands import AnyCommand
from bridge.engine.records import ActRef
from bridge.protocol.messages import Defences, Moment, User
from rules.core.clock import Clock


@dataclass(frozen=True, kw_only=True)
class Request:
    command: AnyCommand
    user: User
    audience: Audience = EVERYONE
    at: Moment | None = None
    """When it was given, if that is not now."""
    as_of: Clock | None = None
    """An answer counts as given when it was asked, so that dithering lengthens no effect."""
    seen: dict[str, Defences] = field(default_factory=dict)
    """Each ship's AC and TL, as the table saw them when the die was rolled."""
    cause: ActRef | None = None
    delayed: bool = False
    """It was given while the bridge was away."""
    approved: bool = False
    """The GM has said to apply it, however late it is."""
