"""How the bridge compares with the least that could do its job. See docs/performance.md."""
