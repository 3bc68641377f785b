"""Cards, the panel and the log, put into words and drawn from what the engine decided."""
