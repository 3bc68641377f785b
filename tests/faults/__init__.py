"""Plays each fight twice, once undisturbed and once under faults, and compares the two worlds.

    fights       the scripts, one move at a time
    plan         which faults strike where, from a seed
    proxy        the link, with a checkpoint on either side of each message
    launcher     the bridge's process, with one on either side of each write to the journal
    stage        a table wired up to both, with one on either side of each write to the world
    runs         one fight on that stage, checked after every move
    outages      fights that go on for many moves with no bridge, and what its return may change
    comparing    what must be equal

`uv run python -m tests.faults` runs it. The product has no hooks for any of this.
"""
