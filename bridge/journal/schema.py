"""The journal's tables."""

JOURNAL_FORMAT = 1

SCHEMA = f"""
BEGIN;
CREATE TABLE threads (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    world TEXT NOT NULL,
    title TEXT NOT NULL,
    card_salt TEXT NOT NULL
);
CREATE TABLE steps (
    thread INTEGER NOT NULL REFERENCES threads,
    number INTEGER NOT NULL,
    event TEXT,
    time REAL NOT NULL,
    sender TEXT,
    record TEXT,
    rewound TEXT,
    fight TEXT NOT NULL,
    UNIQUE (thread, number),
    UNIQUE (thread, event)
);
CREATE TABLE outbox (
    thread INTEGER PRIMARY KEY REFERENCES threads,
    batch TEXT NOT NULL
);
CREATE TABLE pairings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash TEXT NOT NULL UNIQUE,
    origin TEXT NOT NULL,
    time REAL NOT NULL
);
PRAGMA user_version = {JOURNAL_FORMAT};
COMMIT;
"""
