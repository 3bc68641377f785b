"""The game, pure: no I/O, no clock, no Foundry, no HTML. Dice are passed in.

Page references are to the Starship Operations Manual (SOM), the Core Rulebook (CRB) and the
Character Operations Manual (COM).
"""
