"""Cards, the panel and the log, drawn from what the table decided."""
