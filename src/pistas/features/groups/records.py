"""What is kept of each game and card, for the room where it was played or which opened its table.

The rows hold seat ids. Names stay in `seats`, where they can be erased.
"""

from msgspec import Struct

from pistas.games.game import DealtCard, Part, Team
from pistas.runtime import Change
from pistas.store.database import Statement, sql
from pistas.table.codec import encode
from pistas.table.events import CardEnded, Closed, GameEnded, Left
from pistas.table.group.events import GroupKept
from pistas.table.rules.standings import standings
from pistas.table.state import Table

FIRST_PLACE = 100
LAST_PLACE = 10

_ROOM_IS_OPEN = "FROM tables WHERE id = $1 AND code IS NOT NULL"


class Line(Struct, frozen=True, omit_defaults=True):
    player: str
    place: int
    score: int
    points: int
    won: bool = False
    team: Team | None = None


class GameRecord(Struct, frozen=True, omit_defaults=True):
    """A stored format. `round` is 0 for a game outside the rounds."""

    game: str
    lines: tuple[Line, ...]
    round: int = 0
    final: bool = False


class CardRecord(Struct, frozen=True, omit_defaults=True):
    """A stored format."""

    game: str
    card: DealtCard
    parts: tuple[Part, ...]
    round: int = 0


def points_for(place: int, level_with: int, sides: int) -> int:
    """Evenly from last place to first, so that the average is the same at a table of any size. A tie splits."""
    beaten = (sides - place - level_with / 2) / (sides - 1) if sides > 1 else 0.5
    return round(LAST_PLACE + (FIRST_PLACE - LAST_PLACE) * beaten)


def record_game(change: Change, end: GameEnded) -> list[Statement]:
    """A game that was cut short counts as it stood, unless nothing had been scored."""
    table = change.table_before(end)
    if table.options.public or not end.winners:
        return []
    places = [rank.place for rank in end.ranking if rank.out != "moved"]
    lines = []
    for each in standings(change.table_after(end)):
        points = 0 if each.quit else points_for(each.place, places.count(each.place) - 1, len(places))
        lines.append(Line(each.player, each.place, each.score, points, each.won, each.team))
    origin = table.tie.origin if table.tie else None
    record = GameRecord(table.kind, tuple(lines), _round(table), bool(origin and origin.final))
    season = origin.season if origin else table.group.season if table.group else 1
    query = f"INSERT INTO group_games SELECT id, $2, $3, $4, $5 {_ROOM_IS_OPEN}"
    return [sql(query, _room(change), table.game_id, season, change.wall, encode(record))]


def record_card(change: Change, end: CardEnded) -> list[Statement]:
    if change.step.table.options.public or end.played.outcome in ("swapped", "voided"):
        return []
    table = change.table_before(end)
    card, parts = table.game.parts(table.play, table.lang)
    bots = {seat.id for seat in table.bots}
    if not (people := tuple(part for part in parts if part.player not in bots)):
        return []
    record = CardRecord(table.kind, card, people, _round(table))
    query = f"INSERT INTO group_cards SELECT id, $2, $3, $4, $5 {_ROOM_IS_OPEN} ON CONFLICT DO NOTHING"
    return [sql(query, _room(change), change.table_id, table.draws, change.wall, encode(record))]


def record_name(change: Change, kept: GroupKept) -> list[Statement]:
    query = "INSERT INTO kept_groups VALUES ($1, $2, $3) ON CONFLICT (room) DO UPDATE SET name = excluded.name"
    return [sql(query, change.table_id, kept.kind, change.step.text)]


def forget_name(change: Change, _: Left) -> list[Statement]:
    """It may well be that of its last member, who is being erased."""
    table = change.step.table
    deserted = table.group and not table.people
    return [sql("UPDATE kept_groups SET name = '' WHERE room = $1", change.table_id)] if deserted else []


def forget(change: Change, _: Closed) -> list[Statement]:
    names = ("kept_groups", "group_games", "group_cards")
    return [sql(f"DELETE FROM {name} WHERE room = $1", change.table_id) for name in names]


def _room(change: Change) -> int:
    tie = change.step.table.tie
    return tie.origin.room if tie else change.table_id


def _round(table: Table) -> int:
    return table.tie.origin.round if table.tie else 0
