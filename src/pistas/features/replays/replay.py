"""A finished game, as the views that a spectator would have seen one after another."""

import re
from collections.abc import Mapping
from contextlib import aclosing
from functools import reduce
from typing import Any

from msgspec import Raw, Struct

from pistas.features.replays import log, queries
from pistas.features.replays.queries import Finished
from pistas.games.game import Seat, Team
from pistas.refusal import Refusal
from pistas.store import tables
from pistas.store.database import Database
from pistas.table import events as e
from pistas.table.cast import Character, character_of
from pistas.table.codec import DAMAGE, encode, event_decoder
from pistas.table.evolve import evolve
from pistas.table.rules.ranking import ranking
from pistas.table.state import Ending, Rank, Table

MOST_STEP_BYTES = 2 * 1024 * 1024

_GAME_ID = re.compile(r"[0-9a-f]{24}")
# The table's other events change nothing in a game's view, and may refer to what happened before the game began.
_SHOWN = (e.Configured, e.GameStarted, e.GameEnded, e.Joined, e.SeatChanged, e.Left, e.Returned, e.ChatAllowed)
_SKIPPED = frozenset(e.EVENTS).difference(_SHOWN)


class ReplayPlayer(Struct, omit_defaults=True):
    """Someone who has erased themselves has a blank name."""

    id: str
    name: str
    team: Team | None
    bot: bool
    face: str = ""
    character: Character | None = None


class Replay(Struct):
    """`GET /games/{id}`. Each step is the game's part of the public view."""

    id: str
    game: str
    lang: str
    ended_at: int
    ending: Ending
    players: list[ReplayPlayer]
    winners: tuple[str, ...]
    ranking: tuple[Rank, ...]
    scores: Mapping[str, int]
    progress: tuple[Mapping[str, int], ...]
    steps: list[Any]
    complete: bool
    """False if the game went on past the most steps that a replay holds."""


class _Spectator:
    """Keeps each different view that it is shown, until it is full, and everyone whom it saw seated."""

    def __init__(self) -> None:
        self.steps: list[bytes] = []
        self.seats: dict[str, Seat] = {}
        self.faces: dict[str, str] = {}
        self.complete = True
        self._room = MOST_STEP_BYTES

    def see(self, table: Table) -> None:
        for seat in (*table.lineup, *table.seats):
            self.seats.setdefault(seat.id, seat)
            if seat.face:
                self.faces[seat.id] = seat.face
        if self.complete and [view := encode(table.game.replayed(table.play, table.seats))] != self.steps[-1:]:
            self._room -= len(view)
            self.complete = self._room >= 0
            if self.complete:
                self.steps.append(view)


async def find(db: Database, game_id: str) -> Finished:
    game = await queries.finished(db, game_id) if _GAME_ID.fullmatch(game_id) else None
    if game is None:
        raise Refusal("no_such_game")
    return game


async def replay(db: Database, game: Finished) -> Replay:
    seen = _Spectator()
    try:
        table = await _play_through(db, game, seen)
    except DAMAGE:
        raise Refusal("table_unreadable") from None
    names = {seat: name for seat, name, _ in await tables.seats(db, game.table_id)}
    return Replay(
        id=game.id,
        game=game.game,
        lang=game.lang,
        ended_at=game.ended_at,
        ending=table.ending,
        players=[
            ReplayPlayer(
                s.id, names.get(s.id, ""), s.team, s.bot is not None, seen.faces.get(s.id, ""), character_of(s)
            )
            for s in seen.seats.values()
        ],
        winners=table.winners,
        ranking=ranking(table),
        scores=table.play.scores,
        progress=table.play.scores_by_round,
        steps=[Raw(step) for step in seen.steps],
        complete=seen.complete,
    )


async def _play_through(db: Database, game: Finished, spectator: _Spectator) -> Table:
    """The table as the game ended. The spectator looks after each row, as those who watched did."""
    table = reduce(evolve, event_decoder.decode(game.opening or b"[]"), Table())
    async with aclosing(log.rows(db, game.table_id, game.first_seq or 1)) as rows:
        async for events in rows:
            for event in events:
                if type(event) not in _SKIPPED:
                    table = evolve(table, event)
                if type(event) is e.GameEnded and table.game_id == game.id:
                    spectator.see(table)
                    return table
            if table.game_id == game.id:
                spectator.see(table)
    raise LookupError("the log ends before the game does")
