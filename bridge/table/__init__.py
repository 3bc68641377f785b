"""One command and the fight so far in, the new fight and its outcomes out. No sockets, no SQL."""
