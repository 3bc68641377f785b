"""The websocket shell: who may connect, which tab writes, and what each message is answered by."""
