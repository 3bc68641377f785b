"""Runs one command against the fight. It knows no feature, and has no sockets, SQL or English."""
