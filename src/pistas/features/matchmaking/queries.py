"""Finding open tables without reading their logs."""

from collections.abc import Sequence
from typing import NamedTuple

from pistas.store.database import Database, Row, Statement, marks, sql

Mark = tuple[int, int]
"""A place in the public list: a table's tier, and its id."""

AHEAD_PER_ADDRESS = 5
"""An address's other tables come after everyone's first few."""

# A bot's seat has neither an owner nor a network.
_PEOPLE = "FROM seats WHERE table_id = tables.id AND gone IS NULL AND coalesce(owner, network) IS NOT NULL"
_FIRST = f"{_PEOPLE} ORDER BY length(seat), seat LIMIT 1"
_LISTED = f"""SELECT id, code, game, lang, (SELECT owner {_FIRST}) AS owner, (SELECT network {_FIRST}) AS network,
    CASE WHEN stage = 'lobby' OR (SELECT count(DISTINCT network) {_PEOPLE}) < 2 THEN 1 ELSE 0 END AS held,
    CASE WHEN pace > 0 AND (deserted = 1 OR stage <> 'lobby') THEN 1 ELSE 0 END AS away,
    CASE WHEN (SELECT count(*) {_PEOPLE}) < 2 THEN 1 ELSE 0 END AS lone
    FROM tables WHERE listed = 1"""


class Bounds(NamedTuple):
    """How many listed tables may be held."""

    per_key: int
    per_address: int


class Seating(NamedTuple):
    """One seat at an open table."""

    table_id: int
    code: str
    seat: str
    game: str
    lang: str
    stage: str
    pace: int
    awaited: str
    deadline: int | None

    @property
    def is_awaited(self) -> bool:
        """To move or, once the game is over, to come and see how it ended."""
        return self.seat in self.awaited.split()


async def public(db: Database, game: str, lang: str, bounds: Bounds, after: Mark, most: int) -> Sequence[Row]:
    """Each table's tier, id and code: the lowest tier first, and then the newest. An empty game or language is any."""
    return await db.fetch(
        f"""WITH listed AS ({_LISTED}),
            by_key AS (SELECT *, row_number() OVER (PARTITION BY held, owner ORDER BY away, lone, id) AS nth_of_key
                       FROM listed),
            by_address AS (SELECT *, row_number() OVER (PARTITION BY held, network ORDER BY away, lone, id) AS nth
                           FROM by_key WHERE held = 0 OR owner IS NULL OR nth_of_key <= $3),
            tiered AS (SELECT 4 * away + 2 * held * (CASE WHEN nth > {AHEAD_PER_ADDRESS} THEN 1 ELSE 0 END) + lone
                              AS tier, id, code
                       FROM by_address
                       WHERE (held = 0 OR network IS NULL OR nth <= $4) AND $1 IN ('', game) AND $2 IN ('', lang))
            SELECT * FROM tiered WHERE tier > $5 OR (tier = $5 AND id < $6) ORDER BY tier, id DESC LIMIT $7""",
        *(game, lang, *bounds, *after, most),
    )


async def held(db: Database, owner: str | None, network: str | None) -> Row:
    """How many listed tables this owner holds, and how many this address."""
    counts = "count(*) FILTER (WHERE owner = $1), count(*) FILTER (WHERE network = $2)"
    return (await db.fetch(f"SELECT {counts} FROM ({_LISTED}) AS listed WHERE held = 1", owner, network))[0]


def set_deserted(table_id: int, *, deserted: bool) -> Statement:
    return sql("UPDATE tables SET deserted = $2 WHERE id = $1", table_id, int(deserted))


async def welcoming(db: Database, game: str, lang: str) -> list[str]:
    query = """SELECT code FROM tables WHERE listed = 1 AND game = $1 AND lang = $2 AND welcome > 0
               ORDER BY welcome DESC, id LIMIT 20"""
    return [row[0] for row in await db.fetch(query, game, lang)]


async def seated_at(db: Database, owner: str) -> list[Seating]:
    rows = await db.fetch(
        """SELECT id, code, seat, game, lang, stage, pace, awaited, deadline FROM seats JOIN tables ON id = table_id
           WHERE owner = $1 AND gone IS NULL AND code IS NOT NULL ORDER BY table_id DESC, seat""",
        owner,
    )
    return [Seating(*row) for row in rows]


async def names(db: Database, table_ids: Sequence[int]) -> Sequence[Row]:
    query = f"""SELECT table_id, seat, name FROM seats WHERE table_id IN ({marks(len(table_ids))}) AND gone IS NULL
                ORDER BY length(seat), seat"""
    return await db.fetch(query, *table_ids)
