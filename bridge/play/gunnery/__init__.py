"""Attacks, and the critical damage that their damage brings (CRB 320-321)."""

from bridge.engine.features import Feature
from bridge.play.crew.checks import ActionRolled
from bridge.play.gunnery import damage, shots

__all__ = ["FEATURE", "damage"]

FEATURE = Feature(listeners={ActionRolled: shots.after_crew_action})
