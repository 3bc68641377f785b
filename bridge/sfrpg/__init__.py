"""The only place that knows sfrpg's data: documents in, document changes out."""
