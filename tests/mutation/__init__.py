"""Mutation testing of the rules and the features. `__main__` says how to run it."""
