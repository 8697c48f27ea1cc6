"""Reading a group's rows, and one person's part in them."""

from collections.abc import AsyncIterator, Sequence
from typing import Any, NamedTuple

import msgspec

from pistas.features.groups.records import CardRecord, GameRecord
from pistas.games.game import DAY_MS
from pistas.runtime.keys import new_table_id
from pistas.store.database import Database, Row, marks, sql
from pistas.store.personal import PersonalData

MOST_GAMES = 5000
MOST_CARDS = 5000
MOST_LISTED = 50
AN_EVENING_MS = DAY_MS // 4
"""A live table that was opened before that has been left unfinished."""

_games = msgspec.json.Decoder(GameRecord)
_cards = msgspec.json.Decoder(CardRecord)
_OWN_SEATS = "seats JOIN tables ON id = table_id WHERE owner = $1 AND code IS NOT NULL AND tables.room IS NULL"


class PlayedGame(NamedTuple):
    id: str
    season: int
    ended_at: int
    record: GameRecord


class PlayedCard(NamedTuple):
    ended_at: int
    record: CardRecord


async def games(db: Database, room: int) -> list[PlayedGame]:
    """The latest first."""
    query = "SELECT id, season, ended_at, result FROM group_games WHERE room = $1 ORDER BY ended_at DESC, id LIMIT $2"
    rows = await db.fetch(query, room, MOST_GAMES)
    return [PlayedGame(id_, season, at, _games.decode(result)) for id_, season, at, result in rows]


async def cards(db: Database, room: int, since: int = 0) -> list[PlayedCard]:
    """The earliest first."""
    query = """SELECT ended_at, record FROM group_cards WHERE room = $1 AND ended_at >= $2
               ORDER BY ended_at DESC, table_id DESC, draw DESC LIMIT $3"""
    rows = await db.fetch(query, room, since, MOST_CARDS)
    return [PlayedCard(at, _cards.decode(record)) for at, record in reversed(rows)]


async def delete_cards(db: Database, room: int) -> None:
    await db.write(sql("DELETE FROM group_cards WHERE room = $1", room))


async def name(db: Database, room: int) -> str:
    return next((str(row[0]) for row in await db.fetch("SELECT name FROM kept_groups WHERE room = $1", room)), "")


async def open_tables(db: Database, room: int) -> list[str]:
    query = """SELECT code FROM tables WHERE room = $1 AND code IS NOT NULL AND follows_from IS NOT NULL
               AND stage IN ('lobby', 'playing') ORDER BY id DESC LIMIT $2"""
    return [row[0] for row in await db.fetch(query, room, MOST_LISTED)]


async def with_replays(db: Database, game_ids: Sequence[str]) -> set[str]:
    """A server may keep games for less time than a group lasts."""
    return {row[0] for row in await db.fetch(f"SELECT id FROM games WHERE id IN ({marks(len(game_ids))})", *game_ids)}


async def decks(db: Database, deck_ids: Sequence[str]) -> Sequence[Row]:
    return await db.fetch(
        f"SELECT id, name, lang FROM decks WHERE id IN ({marks(len(deck_ids))}) ORDER BY 2", *deck_ids
    )


async def kept_by(db: Database, owner: str, now: int) -> Sequence[Row]:
    """The code, kind and name of each of this person's lasting groups, and how many of its tables are in play."""
    playing = """SELECT count(*) FROM tables AS own WHERE own.room = tables.id AND own.code IS NOT NULL
                 AND own.follows_from IS NOT NULL AND own.stage IN ('lobby', 'playing')
                 AND (own.pace > 0 OR own.id > $3)"""
    query = f"""SELECT code, kind, name, ({playing}) FROM kept_groups JOIN tables ON id = kept_groups.room
                WHERE id IN (SELECT table_id FROM seats WHERE owner = $1 AND gone IS NULL) ORDER BY 4 DESC, id DESC
                LIMIT $2"""
    return await db.fetch(query, owner, MOST_LISTED, new_table_id(now - AN_EVENING_MS))


async def _export(db: Database, owner: str) -> dict[str, Any]:
    async def one_by_one() -> AsyncIterator[dict[str, Any]]:
        for room, code, seat in await db.fetch(f"SELECT id, code, seat FROM {_OWN_SEATS} ORDER BY id, seat", owner):
            results = [
                {"game_id": game.id, "season": game.season, "round": game.record.round, "result": line}
                for game in await games(db, room)
                for line in game.record.lines
                if line.player == seat
            ]
            met = [
                {"at": at, "answer": record.card.answer, "part": part}
                for at, record in await cards(db, room)
                for part in record.parts
                if part.player == seat
            ]
            if (called := await name(db, room)) or results or met:
                yield {"code": code, "name": called, "player": seat, "results": results, "cards": met}

    return {"groups": one_by_one()}


# The rows know a person only by a seat at the room, whose name and owner are erased with all other seats'.
PERSONAL = PersonalData(_export, adopt=[], erase=[])
