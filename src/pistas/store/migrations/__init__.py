"""The schema, as the steps that build it: a numbered folder each. A released one is never edited.

A step has a file for each part of the schema that it changes, and they run in the order of their names. A file is
statements between semicolons, for both databases: `{integer}`, `{blob}` and `{clustered}` stand for what the two spell
differently.
"""

from pathlib import Path

from pistas.store.database import Unusable

_STEPS = sorted(Path(__file__).parent.glob("[0-9]*"), key=lambda folder: int(folder.name))
MIGRATIONS = tuple(";".join(file.read_text(encoding="utf-8") for file in sorted(step.glob("*.sql"))) for step in _STEPS)
META = "CREATE TABLE IF NOT EXISTS meta (key TEXT PRIMARY KEY, value TEXT NOT NULL)"
READ_VERSION = "SELECT value FROM meta WHERE key = 'schema'"

SQLITE = {"integer": "INTEGER", "blob": "BLOB", "clustered": "WITHOUT ROWID"}
POSTGRES = {"integer": "BIGINT", "blob": "BYTEA", "clustered": ""}


def require_empty(counts: dict[str, int]) -> None:
    """Given the rows in each table. A server that has only been started leaves nothing that anyone would miss."""
    if any(count for name, count in counts.items() if name not in ("meta", "pulse", "outages", "nodes")):
        raise Unusable("The target database holds data already, and nothing is overwritten; name a new or empty one.")


def check(version: int) -> int:
    if version > (latest := len(MIGRATIONS)):
        raise Unusable(f"The database has schema {version}, from a newer release; this one knows up to {latest}.")
    return version


def pending(version: int, dialect: dict[str, str], up_to: int | None = None) -> list[str]:
    """The statements that bring a database up from this version, to run in one transaction."""
    latest = up_to or len(MIGRATIONS)
    if check(version) == latest:
        return []
    steps = [statement for step in MIGRATIONS[version:latest] for statement in step.format(**dialect).split(";")]
    stamp = f"INSERT INTO meta VALUES ('schema', '{latest}') ON CONFLICT (key) DO UPDATE SET value = excluded.value"
    return [META, *steps, stamp]
