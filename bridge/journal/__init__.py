"""The SQLite file that holds every step of every world, and the pairings."""
