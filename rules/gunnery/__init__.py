"""Shots and the damage that they deal (CRB 320-321)."""
