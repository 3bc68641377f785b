"""Crew actions and their critical effects (CRB 322-326, SOM 42-43)."""
