"""What a member sees of a group over time: its people, its open tables, its decks and its past games."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from pistas.features.groups import queries
from pistas.features.groups.overview import TableSummary, summaries
from pistas.features.groups.queries import PlayedGame
from pistas.features.groups.standings import opponents
from pistas.runtime import OpenTable, Runtime, Snapshot
from pistas.table.group.state import Group, Kind

PAST_GAMES = 50


class Member(Struct):
    """`ahead`, `level` and `behind` count how the caller has finished against them, in every season."""

    id: str
    name: str
    ahead: int
    level: int
    behind: int


class GroupDeck(Struct):
    id: str
    name: str
    lang: str


class GroupGame(Struct):
    id: str
    game: str
    ended_at: int
    winners: list[str]
    replay: bool


class RecordBook(Struct):
    """`GET /tables/{code}/group`"""

    code: str
    kind: Kind
    name: str
    season: int
    you: str
    host: str | None
    locked: bool
    members: list[Member]
    tables: list[TableSummary]
    decks: list[GroupDeck]
    games: list[GroupGame]


class MyGroup(Struct):
    code: str
    kind: Kind
    name: str
    tables: int
    """How many are waiting for players, or in play."""


class MyGroups(Struct):
    """`GET /me/groups`: those with a table open come first."""

    groups: list[MyGroup]


async def record_book(runtime: Runtime, room: OpenTable, you: str) -> RecordBook:
    db, now = runtime.db, room.snapshot()
    group, games = now.state.group or Group(kind="room"), await queries.games(db, room.id)
    replays = await queries.with_replays(db, [game.id for game in games[:PAST_GAMES]])
    return RecordBook(
        code=room.code,
        kind=group.kind,
        name=await queries.name(db, room.id),
        season=group.season,
        you=you,
        host=now.state.host,
        locked=now.state.locked,
        members=_members(now, games, you),
        tables=await summaries(runtime, room.id, await queries.open_tables(db, room.id)),
        decks=[GroupDeck(*row) for row in await queries.decks(db, group.decks)],
        games=[_past(now, game, replay=game.id in replays) for game in games[:PAST_GAMES]],
    )


def _members(room: Snapshot, games: Sequence[PlayedGame], you: str) -> list[Member]:
    pairs = (pair for game in games for pair in opponents(game.record) if pair[0].player == you)
    finishes = Counter((other.player, (own.place < other.place) - (own.place > other.place)) for own, other in pairs)
    return [
        Member(seat.id, room.names.get(seat.id, ""), *(finishes[seat.id, how] for how in (1, 0, -1)))
        for seat in room.state.players.values()
        if not seat.bot
    ]


def _past(room: Snapshot, game: PlayedGame, *, replay: bool) -> GroupGame:
    winners = [name for line in game.record.lines if line.won and (name := room.names.get(line.player))]
    return GroupGame(game.id, game.record.game, game.ended_at, winners, replay)
