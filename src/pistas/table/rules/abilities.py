"""Who may make which move now. Views show this list and moves are checked against it, so the two cannot differ."""

from collections.abc import Iterable

from pistas.games.game import Allowed, Seat
from pistas.games.moves import Move
from pistas.table.context import TableContext
from pistas.table.group import room
from pistas.table.rules import ending, lobby, seating, votes, waits
from pistas.table.state import Table
from pistas.table.timers import CLOCK, HOST_PAUSE

FEWEST_FOR_A_REMOVAL = 3

_KEEPING_ORDER = ("add_seat", "make_host", "allow_chat", "remove", "lock")
_SETTING_UP = ("start", "split", "configure", "set_playing", "rematch", "add_bot", "answer_claim", "shuffle_teams")
_LEADING_A_GROUP = ("keep_group", "regroup", "place", "skip_at", "rule", "new_season", "disband")
_HOST_ONLY = frozenset(
    (*_KEEPING_ORDER, *_SETTING_UP, *_LEADING_A_GROUP, "end", "pause", "resume", "add_time", "unban")
)


def abilities(table: Table, context: TableContext) -> Allowed:
    roster, common = context.roster(table), _anyone(table)
    running = table.stage == "playing" and not table.pause
    in_play = table.game.can(table.play, table.seats) if running else {}
    if table.vote or table.moved:
        spent = table.game.motions if table.vote else table.moved
        in_play = {player: _without(moves, spent) for player, moves in in_play.items()}

    can = {person: in_play.get(person, ()) + common for person in roster.people}
    for sharing in roster.shared.values():
        can |= {player: (*in_play.get(player, ()), "leave") for player in sharing}
    for seat in table.bots:
        can[seat.id] = _without(in_play.get(seat.id, ()), table.game.motions)

    if running and table.play.phase == "reveal":
        if table.options.chat:
            _offer(can, "react", (seat.id for seat in table.bots))
        _offer(can, "continue", waits.not_ready(table, roster.people))
        if table.card_id:
            _offer(can, "rate_card", (person for person in roster.people if person not in table.thumbs))
    if table.vote and not table.pause:
        _offer(can, "vote", votes.undecided(table, table.vote))
    if table.skippable and running and not table.vote:
        _offer(can, "skip", set(roster.people) - {table.host, *table.game.awaited(table.play)})
    if table.pause == "host" and HOST_PAUSE not in table.timers:
        _offer(can, "resume", set(roster.people) - {table.host})
    if table.stage == "lobby":
        _offer(can, "set_playing", [p for p in roster.people if p != table.host and not table.players[p].playing])
    if table.host in can:
        can[table.host] += _host(table, context)
        if table.former and "remove" in can[table.host] and seating.banned(table):
            can[table.host] += ("unban",)
    if table.group or table.tie:
        can = {player: room.member_moves(table, player, moves) for player, moves in can.items()}
    return can


def why_not(table: Table, context: TableContext, seat: Seat, move: Move) -> str:
    kind, game = move.type, table.game
    if kind in ("chat", "react") and not table.options.chat:
        return "chat_off"
    if seat.id != table.host and kind in _HOST_ONLY:
        return "host_only"
    if kind == "start" and table.stage == "lobby":
        return lobby.obstacle(table, context) or "not_now"
    if kind in ("set_team", "shuffle_teams") and not table.seats_may_change:
        return "between_rounds_only"
    if kind == "add_bot" and len(table.seats) >= game.most_seats:
        return "table_full"
    if table.pause:
        return "paused"
    if table.vote and kind in (*game.motions, "skip", "vote_remove"):
        return "vote_open"
    if kind in table.moved:
        return "already_voted_on"
    return game.why_not(table.play, seat.id, move) if table.stage == "playing" else "not_now"


def _offer(can: dict[str, tuple[str, ...]], move: str, players: Iterable[str]) -> None:
    for player in players:
        can[player] += (move,)


def _without(moves: tuple[str, ...], barred: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(move for move in moves if move not in barred)


def _anyone(table: Table) -> tuple[str, ...]:
    options = table.play.options
    moves: tuple[str, ...] = ("leave", "chat", "react") if options.chat else ("leave",)
    if table.stage == "lobby":
        moves += ("rename",)
    if table.game.teams and table.seats_may_change and (table.stage == "lobby" or not options.public):
        moves += ("set_team",)
    if options.public and not table.vote and len(table.people) >= FEWEST_FOR_A_REMOVAL:
        moves += ("vote_remove",)
    if table.stage == "over":
        moves += ("rematch",) * table.quick + ("laugh",) * bool(ending.nominees(table))
    return moves


def _host(table: Table, context: TableContext) -> tuple[str, ...]:
    """Among strangers the host only sets the table; nobody has power over a public game in play."""
    if table.play.options.public:
        if table.stage == "lobby":
            return _in_the_lobby(table, context) + (() if table.quick else ("configure", "remove", "lock"))
        return ("rematch",) if table.stage == "over" and not table.quick else ()
    if table.stage == "lobby":
        moves = (*_in_the_lobby(table, context), "configure", "set_playing")
    elif table.stage == "playing":
        moves = ("rename", "end", "resume" if table.pause == "host" else "pause")
        if len(table.seats) < table.game.most_seats:
            moves += ("add_bot",)
        if not (table.pause or table.vote):
            moves += ("skip",)
        if CLOCK in table.timers:
            moves += ("add_time",)
    else:
        moves = ("rename", "rematch")
    if table.claims:
        moves += ("answer_claim",)
    if table.game.teams and table.seats_may_change:
        moves += ("shuffle_teams",)
    return room.host_moves(table, moves + _KEEPING_ORDER)


def _in_the_lobby(table: Table, context: TableContext) -> tuple[str, ...]:
    moves = ("add_bot",) if len(table.seats) < table.game.most_seats else ()
    return moves if lobby.obstacle(table, context) else ("start", *moves)
