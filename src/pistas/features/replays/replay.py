"""A finished game, as the views that a spectator would have seen one after another."""

import re
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pistas.cards import csv_bytes
from pistas.features.replays import queries
from pistas.features.replays.queries import Finished
from pistas.games.events import Event
from pistas.games.game import GameView, Seat, Team
from pistas.refusal import Refusal
from pistas.store import tables
from pistas.store.database import Database
from pistas.table.codec import DAMAGE, event_decoder
from pistas.table.events import GameEnded
from pistas.table.evolve import evolve
from pistas.table.state import Ending, Table

ROWS_AT_ONCE = 50
"""Between two reads of the log the event loop serves everyone else, so a long game holds up no table."""

_GAME_ID = re.compile(r"[0-9a-f]{24}")
_HEADINGS = {
    "en": "Place,Name,Team,Score,Won,Quit,Targets,Targets hit,Rounds guessing,Solved,Clues used to solve",
    "es": "Puesto,Nombre,Equipo,Puntos,Ganó,Abandonó,Objetivos,Objetivos logrados,Rondas adivinando,Aciertos,"
    "Pistas usadas al acertar",
}
_TEAMS = {"en": {"yellow": "Yellow", "blue": "Blue"}, "es": {"yellow": "Amarillo", "blue": "Azul"}}


class ReplayPlayer(Struct):
    id: str
    name: str
    team: Team | None
    bot: bool


class Replay(Struct):
    """`GET /games/{id}`. Each step is the game's part of the public view."""

    id: str
    game: str
    lang: str
    ended_at: int
    ending: Ending
    players: list[ReplayPlayer]
    winners: tuple[str, ...]
    scores: Mapping[str, int]
    progress: tuple[Mapping[str, int], ...]
    steps: list[Any]


async def find(db: Database, game_id: str) -> Finished:
    game = await queries.finished(db, game_id) if _GAME_ID.fullmatch(game_id) else None
    if game is None:
        raise Refusal("no_such_game")
    return game


async def replay(db: Database, game: Finished) -> Replay:
    try:
        table, steps, seats = await _watch(db, game)
    except DAMAGE:
        raise Refusal("table_unreadable") from None
    names = {seat: name for seat, name, _ in await tables.seats(db, game.table_id)}
    players = [ReplayPlayer(s.id, names.get(s.id, ""), s.team, s.bot is not None) for s in seats.values()]
    play = table.play
    outcome = (table.ending, players, table.winners, play.scores, play.scores_by_round)
    return Replay(game.id, game.game, game.lang, game.ended_at, *outcome, steps)


async def results_csv(db: Database, game: Finished, lang: str) -> bytes:
    rows = [
        [place, name, _TEAMS[lang].get(team, ""), *figures]
        for place, name, team, *figures in await queries.results_of(db, game)
    ]
    return csv_bytes([_HEADINGS[lang].split(","), *rows], lang)


async def _watch(db: Database, game: Finished) -> tuple[Table, list[GameView], dict[str, Seat]]:
    """A view is taken after each row, as it was for those who watched, and not after each event."""
    table = Table()
    steps: list[GameView] = []
    seats: dict[str, Seat] = {}
    async for events in _rows(db, game):
        ended = False
        for event in events:
            table = evolve(table, event)
            if ended := type(event) is GameEnded and table.game_id == game.id:
                break
        if table.game_id == game.id:
            for seat in (*table.lineup, *table.seats):
                seats.setdefault(seat.id, seat)
            view = _public(table)
            if not steps or view != steps[-1]:
                steps.append(view)
        if ended:
            return table, steps, seats
    raise LookupError("the log ends before the game does")


def _public(table: Table) -> GameView:
    view = table.game.public(table.play, table.seats)
    # The round before has steps of its own.
    return replace(view, previous=None) if hasattr(view, "previous") else view


async def _rows(db: Database, game: Finished) -> AsyncIterator[Sequence[Event]]:
    seq = 0
    while rows := await queries.log_of(db, game, seq, ROWS_AT_ONCE):
        for _, encoded in rows:
            yield event_decoder.decode(encoded)
        seq = rows[-1][0]
