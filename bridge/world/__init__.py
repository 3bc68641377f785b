"""One world between the wire and the journal: events in, the engine run, and changes out."""
