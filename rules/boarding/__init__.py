"""Boarding actions (SOM 40-41)."""
