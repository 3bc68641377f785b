"""A strict simulation of the parts of Foundry VTT and sfrpg that the module touches.

Foundry is licensed and cannot run in CI. This stand-in follows its published API declarations and
sfrpg's source, contains the code of neither, and throws on anything that it does not model.

    server, world    one world, shared by any number of browser tabs
    client/          the page: Foundry's API in generation 13 or 14, and an interface to click on
    sfrpg/           the game system, which the page loads as Foundry would
    fixtures/        ships, crew and worlds, in the shape that Foundry exports
    table, seat      what a test drives

`uv run python -m tests.simulation` opens a table for a person.
"""
