"""Takes deleted text out of SQLite's files.

`secure_delete` zeroes a row as it goes, but the WAL holds the page as it was, and a page that was once rebalanced may
hold a stale copy of a row in its free space. A checkpoint mends the first, and only rewriting the file the second.
"""

import sqlite3

REWRITTEN_UP_TO_BYTES = 64 * 1024 * 1024
"""Moves wait while the file is rewritten, about half a second at this size."""
PATIENCE_MS = 200


def rewrite_if_small(connection: sqlite3.Connection) -> None:
    [(size,)] = connection.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    if size <= REWRITTEN_UP_TO_BYTES:
        connection.execute("VACUUM")


def empty_the_wal(connection: sqlite3.Connection) -> bool:
    """False if a reader, such as a backup, is still using it."""
    [(usual,)] = connection.execute("PRAGMA busy_timeout")
    connection.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")
    try:
        [(busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        connection.execute(f"PRAGMA busy_timeout = {usual}")
    return not busy
