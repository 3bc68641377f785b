"""How the rules ask for a die."""

from collections.abc import Callable

Roll = Callable[[int, str], int]
"""Rolls a die with that many faces. The purpose lets a replay give each die to the same job."""
