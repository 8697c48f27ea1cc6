"""Who may make which move now. Views show this list and moves are checked against it, so the two cannot differ."""

from pistas.games.game import Seat
from pistas.games.moves import Move
from pistas.table import lobby, votes
from pistas.table.scene import Scene
from pistas.table.state import Table

FEWEST_FOR_A_REMOVAL = 3

_KEEPING_ORDER = ("add_seat", "make_host", "allow_chat", "remove", "lock")
_SETTING_UP = ("start", "split", "configure", "set_playing", "rematch", "add_bot", "answer_claim", "shuffle_teams")
_HOST_ONLY = frozenset((*_KEEPING_ORDER, *_SETTING_UP, "end", "pause", "resume", "add_time"))


class Abilities:
    """Works out once what the whole table has in common."""

    __slots__ = ("_common", "_game", "_running", "_scene", "_table", "_voters")

    def __init__(self, table: Table, scene: Scene) -> None:
        self._table, self._scene, self._game = table, scene, table.game
        self._running = table.stage == "playing" and not table.pause
        self._voters = votes.undecided(table, table.vote) if table.vote and not table.pause else ()
        self._common = _anyone(table)

    def of(self, seat: Seat) -> tuple[str, ...]:
        table, player = self._table, seat.id
        moves: tuple[str, ...] = ()
        if self._running and seat.playing:
            moves = self._game.can(table.play, seat)
            if table.vote or table.moved:
                moves = self._without_spent_motions(moves)
        if seat.bot:
            return moves
        if player in self._voters:
            moves += ("vote",)
        if seat.via:
            return (*moves, "leave")
        if self._running and table.play.phase == "reveal" and player not in table.ready:
            moves += ("continue",)
        if player == table.host:
            return moves + self._common + _host(table, self._scene)
        if table.skippable and self._running and not table.vote and player not in self._game.awaited(table.play):
            moves += ("skip",)
        if table.pause == "host" and "host_pause" not in table.timers:
            moves += ("resume",)
        return moves + self._common

    def why_not(self, seat: Seat, move: Move) -> str:
        table, kind = self._table, move.type
        if kind in ("chat", "react") and not table.options.chat:
            return "chat_off"
        if seat.id != table.host and kind in _HOST_ONLY:
            return "host_only"
        if kind == "start" and table.stage == "lobby":
            return lobby.obstacle(table, self._scene) or "not_now"
        if kind in ("set_team", "shuffle_teams") and not table.seats_may_change:
            return "between_rounds_only"
        if kind == "add_bot" and len(table.seats) >= self._game.most_seats:
            return "table_full"
        if table.pause:
            return "paused"
        if table.vote and kind in (*self._game.motions, "skip", "vote_remove"):
            return "vote_open"
        if kind in table.moved:
            return "already_voted_on"
        return self._game.why_not(table.play, seat.id, move) if self._running else "not_now"

    def _without_spent_motions(self, moves: tuple[str, ...]) -> tuple[str, ...]:
        spent = self._game.motions if self._table.vote else self._table.moved
        return tuple(move for move in moves if move not in spent)


def _anyone(table: Table) -> tuple[str, ...]:
    options = table.play.options
    moves: tuple[str, ...] = ("leave", "chat", "react") if options.chat else ("leave",)
    if table.stage == "lobby":
        moves += ("rename",)
    if table.game.teams and table.seats_may_change and (table.stage == "lobby" or not options.public):
        moves += ("set_team",)
    if options.public and not table.vote and len(table.people) >= FEWEST_FOR_A_REMOVAL:
        moves += ("vote_remove",)
    if table.quick and table.stage == "over":
        moves += ("rematch",)
    return moves


def _host(table: Table, scene: Scene) -> tuple[str, ...]:
    """Among strangers the host only sets the table; nobody has power over a public game in play."""
    if table.play.options.public:
        if table.stage == "lobby":
            return _in_the_lobby(table, scene) + (() if table.quick else ("configure", "remove", "lock"))
        return ("rematch",) if table.stage == "over" and not table.quick else ()
    if table.stage == "lobby":
        moves = (*_in_the_lobby(table, scene), "configure", "set_playing")
    elif table.stage == "playing":
        moves = ("rename", "end", "resume" if table.pause == "host" else "pause")
        if len(table.seats) < table.game.most_seats:
            moves += ("add_bot",)
        if not (table.pause or table.vote):
            moves += ("skip",)
        if "clock" in table.timers:
            moves += ("add_time",)
    else:
        moves = ("rename", "rematch")
    if table.claims:
        moves += ("answer_claim",)
    if table.game.teams and table.seats_may_change:
        moves += ("shuffle_teams",)
    return moves + _KEEPING_ORDER


def _in_the_lobby(table: Table, scene: Scene) -> tuple[str, ...]:
    match lobby.obstacle(table, scene):
        case None:
            return ("start", "add_bot")
        case "too_many":
            return ("split",)
    return ("add_bot",)
