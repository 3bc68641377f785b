"""Distances on the starship map, in cube coordinates (q, r)."""

from collections.abc import Sequence

Hex = tuple[int, int]

_DIRECTIONS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


def distance(these: Sequence[Hex], those: Sequence[Hex]) -> int:
    """Between the nearest hexes of two ships."""
    return min(
        max(abs(q1 - q2), abs(r1 - r2), abs(q1 + r1 - q2 - r2))
        for q1, r1 in these
        for q2, r2 in those
    )


def towards(start: Hex, goal: Sequence[Hex], steps: int) -> Hex:
    for _ in range(min(steps, distance([start], goal))):
        neighbours = [(start[0] + q, start[1] + r) for q, r in _DIRECTIONS]
        start = min(neighbours, key=lambda neighbour: distance([neighbour], goal))
    return start
