"""What every part of the game shares: time, dice, hexes, ships and their systems."""
