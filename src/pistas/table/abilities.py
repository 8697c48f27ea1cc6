"""Who may make which move now. Views show this list and moves are checked against it, so the two cannot differ."""

from pistas.games.game import Seat
from pistas.games.moves import Move
from pistas.table import lobby, votes
from pistas.table.state import Table
from pistas.table.step import Scene

FEWEST_FOR_A_REMOVAL = 3


class Abilities:
    """Works out once what the whole table has in common."""

    __slots__ = ("_common", "_game", "_running", "_scene", "_table", "_voters")

    def __init__(self, table: Table, scene: Scene) -> None:
        self._table, self._scene, self._game = table, scene, table.game
        self._running = table.stage == "playing" and not table.pause
        self._voters = votes.undecided(table, table.vote) if table.vote and not table.pause else ()
        self._common = _anyone(table)

    def of(self, seat: Seat) -> tuple[str, ...]:
        table = self._table
        moves: tuple[str, ...] = ()
        if self._running and seat.playing:
            moves = self._game.can(table.play, seat)
            if table.vote or table.moved:
                moves = tuple(m for m in moves if m not in self._game.motions or not (table.vote or m in table.moved))
        if seat.bot:
            return moves
        if seat.id in self._voters:
            moves += ("vote",)
        if seat.via:
            return (*moves, "leave")
        if self._running and table.play.phase == "reveal" and seat.id not in table.ready:
            moves += ("continue",)
        if seat.id == table.host:
            return moves + self._common + _host(table, self._scene, self._common)
        if table.skippable and self._running and not table.vote and seat.id not in self._game.awaited(table.play):
            moves += ("skip",)
        return moves + self._common

    def why_not(self, seat: Seat, move: Move) -> str:
        table, kind = self._table, move.type
        if kind in ("chat", "react") and not table.options.chat:
            return "chat_off"
        if seat.id != table.host and kind != "skip" and kind in _host(table, self._scene, (), hypothetical=True):
            return "host_only"
        if kind == "start" and table.stage == "lobby":
            return lobby.obstacle(table, self._scene) or "not_now"
        if kind in ("set_team", "shuffle_teams") and not table.seats_may_change:
            return "between_rounds_only"
        if table.pause:
            return "paused"
        if table.vote and kind in (*self._game.motions, "skip", "vote_remove"):
            return "vote_open"
        if kind in table.moved:
            return "already_voted_on"
        return self._game.why_not(table.play, seat.id, move) if self._running else "not_now"


def _anyone(table: Table) -> tuple[str, ...]:
    options = table.options
    moves: tuple[str, ...] = ("leave", "chat", "react") if options.chat else ("leave",)
    if table.stage == "lobby":
        moves += ("rename",)
    if table.seats_may_change and table.game.teams and (table.stage == "lobby" or not options.public):
        moves += ("set_team",)
    if options.public and not table.vote and len(table.people) >= FEWEST_FOR_A_REMOVAL:
        moves += ("vote_remove",)
    if table.quick and table.stage == "over":
        moves += ("rematch",)
    return moves


def _host(table: Table, scene: Scene, common: tuple[str, ...], *, hypothetical: bool = False) -> tuple[str, ...]:
    """Among strangers the host only sets the table; nobody has power over a public game in play."""
    public, stage = table.options.public, table.stage
    moves: list[str] = []
    if stage == "lobby":
        obstacle = lobby.obstacle(table, scene)
        moves += ["start"] * (hypothetical or not obstacle) + ["split"] * (obstacle == "too_many") + ["add_bot"]
        moves += [] if table.quick else ["configure", "remove", "lock"]
        moves += [] if public else ["set_playing"]
    elif stage == "over":
        moves += ["rematch"]
    elif not public:
        moves += ["add_bot", "end", "resume" if table.pause == "host" else "pause"]
        moves += ["skip"] * (not table.pause and not table.vote) + ["add_time"] * ("clock" in table.timers)
    if not public:
        moves += ["add_seat", "rename", "make_host", "allow_chat"] + ["remove", "lock"] * (stage != "lobby")
        moves += ["answer_claim"] * bool(table.claims)
        moves += ["shuffle_teams"] * (bool(table.game.teams) and table.seats_may_change)
    return tuple([move for move in moves if move not in common])
