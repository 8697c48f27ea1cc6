"""The ways into a table: opening it, joining it and moving at it. Each adds events to a step, or refuses."""

from typing import Any

from msgspec import UNSET

from pistas.games.events import VoteCalled
from pistas.games.game import Allowed, Seat, Strength
from pistas.games.moves import Move
from pistas.refusal import Refusal
from pistas.table import events as e
from pistas.table import moves as m
from pistas.table.builtin_decks import in_language
from pistas.table.cast import CAST, Reason
from pistas.table.group import members, room
from pistas.table.rules import attendance, chat, claims, ending, lobby, seating, votes, waits
from pistas.table.rules.abilities import abilities, why_not
from pistas.table.rules.flow import settle, settle_play
from pistas.table.screen_pass import is_shut_out
from pistas.table.state import Leaving
from pistas.table.step import Step
from pistas.table.timers import CLOCK, Timer

_TABLE_MOVES = frozenset(m.MOVES)


def open_table(
    step: Step, game: str, lang: str, options: dict[str, Any], deck: str | None, name: str, *, quick: bool = False
) -> str:
    """Gives the host's seat."""
    step.emit(e.Opened(quick=quick))
    lobby.configure(step, game, lang, options, deck)
    return join(step, name)


def start_alone(step: Step, strength: Strength = "normal") -> None:
    seating.fill_with_bots(step, strength, step.random.choice(CAST).id)
    _start(step)
    settle(step)


def join(step: Step, name: str, own_seat: str | None = None, at: str | None = None) -> str:
    """`own_seat` is one that this person has left. A lock keeps out newcomers, and those whom the host removed.

    `at` is the code of the table by which they came to a group's room.
    """
    if step.table.is_locked and (own_seat is None or is_shut_out(step.table, own_seat)):
        raise Refusal("table_locked")
    player = seating.seat_again(step, own_seat, name) if own_seat else seating.seat_person(step, name)
    if at:
        members.come_by(step, player, at)
    settle(step)
    return player


def claim(step: Step, player: str) -> str:
    claim_id = claims.claim(step, player)
    settle(step)
    return claim_id


def see_end(step: Step, player: str) -> None:
    if player in waits.yet_to_see_the_end(step.table):
        step.emit(e.SawEnd(player))


def show_out(step: Step, seat: str, how: Leaving) -> None:
    """For a going that is nobody's move."""
    if seat in step.table.people:
        seating.unseat(step, seat, how)
        settle(step)


def move_by_person(step: Step, device: str, move: Move, can: Allowed | None = None) -> None:
    """`can` is the table's abilities, from a caller that has them already."""
    table = step.table
    if device in table.former:
        raise Refusal("not_seated")
    seat = table.players[device]
    if move.seat is not None and move.seat != device:
        seat = step.player(move.seat)
        if seat.via != device:
            raise Refusal("not_your_seat")
    _make(step, seat, move, can or abilities(table, step.context))
    is_play = type(move) not in _TABLE_MOVES
    if is_play and table.missed.get(device):
        step.emit(e.Missed({device: 0}))
    if is_play or type(move) is m.Continue:
        settle_play(step, table)
    else:
        settle(step)


def move_by_bot(step: Step, player: str, move: Move | None, reason: Reason | None = None) -> None:
    """A bot goes through the same checks as a person. With no move, it rests until it is shown something new."""
    step.clear_timers(Timer("bot", player))
    if move:
        _make(step, step.table.players[player], move, abilities(step.table, step.context))
        if reason:
            step.emit(e.BotExplained(reason))
    settle(step)


def _make(step: Step, seat: Seat, move: Move, can: Allowed) -> None:
    table = step.table
    if move.holds != "always":
        if move.prompt is None:
            raise Refusal("bad_request", "This move needs the `prompt` that it answers.")
        if not (move.prompt == table.prompt if move.holds == "step" else move.prompt.startswith(table.round_key)):
            raise Refusal("too_late")
    if move.type not in can[seat.id]:
        raise Refusal(why_not(table, step.context, seat, move))
    if type(move) in _TABLE_MOVES:
        if not (room.decide(step, seat, move) or _pace(step, seat, move) or _seats(step, seat, move)):
            _other(step, seat, move)
        return
    for event in table.game.decide(table.play, seat.id, move, step):
        if isinstance(event, VoteCalled):
            votes.call(step, event)
        else:
            step.emit(event)


def _start(step: Step) -> None:
    if obstacle := lobby.obstacle(step.table, step.context):
        raise Refusal(obstacle)
    lobby.start(step)


def _pace(step: Step, seat: Seat, move: Move) -> bool:
    table = step.table
    match move:
        case m.Continue():
            waits.press_continue(step, seat.id)
        case m.Start():
            attendance.drop_absentees(step)
            _start(step)
        case m.Rematch():
            lobby.rematch(step)
        case m.Pause():
            attendance.pause_by_host(step)
        case m.Resume():
            attendance.resume(step)
        case m.AddTime():
            step.put_off([CLOCK], waits.ADDED_MS)
        case m.Skip() if seat.id == table.host:
            waits.skip(step)
        case m.Skip():
            votes.call_skip(step, seat.id)
        case m.End():
            lobby.end(step, "ended")
        case _:
            return False
    return True


def _seats(step: Step, seat: Seat, move: Move) -> bool:
    match move:
        case m.Leave():
            seating.unseat(step, seat.id, "left")
        case m.AddBot():
            if move.replace is None and seating.has_had_too_many(step.table):
                raise Refusal("table_full", "This table has had too many players; open another.")
            seating.seat_bot(step, move.strength, move.team, move.replace, move.character)
        case m.AddSeat():
            seating.seat_person(step, move.name, via=_person(step, move.via or seat.id))
        case m.SetTeam():
            if not (subject := _subject(step, seat, move.player)).playing:
                raise Refusal("not_now", "A host who does not play has no team.")
            seating.set_team(step, subject, move.team)
        case m.ShuffleTeams():
            seating.deal_teams(step, step.random.sample(step.seats, len(step.seats)))
        case m.SetPlaying():
            lobby.set_playing(step, seat.id, playing=move.playing)
        case m.Rename():
            seating.rename(step, _subject(step, seat, move.player).id, move.name)
        case m.Remove():
            if step.player(move.player) is seat:
                raise Refusal("bad_request", "To go yourself, leave.")
            seating.remove(step, move.player, "banned" if move.ban else "removed")
        case m.Unban():
            seating.unban(step, move.player)
        case m.MakeHost():
            step.emit(e.HostChanged(_person(step, move.player)))
        case m.Lock():
            step.emit(e.Locked(move.locked))
        case m.AnswerClaim():
            claims.answer_claim(step, move.claim, approve=move.approve)
        case _:
            return False
    return True


def _other(step: Step, seat: Seat, move: Move) -> None:
    table = step.table
    match move:
        case m.Configure():
            lang = move.lang or table.lang
            deck = in_language(table.deck, table.lang, lang) if move.deck is UNSET else move.deck
            lobby.configure(step, move.game or table.kind, lang, move.options or {}, deck)
        case m.Ballot():
            if move.number not in (None, table.votes):
                raise Refusal("too_late")
            step.emit(e.Voted(seat.id, move.yes))
        case m.VoteRemove():
            votes.call_removal(step, seat.id, move.player)
        case m.RateCard():
            step.emit(e.CardRated(seat.id, move.up))
        case m.Laugh():
            ending.laugh(step, seat.id, move.nominee)
        case m.Chat():
            chat.say(step, seat, move)
        case m.React():
            step.emit(e.Reacted(seat.id, move.emoji))
        case m.AllowChat():
            step.emit(e.ChatAllowed(move.allowed))


def _subject(step: Step, seat: Seat, named: str | None) -> Seat:
    if named is None or named == seat.id:
        return seat
    if seat.id != step.table.host or step.table.quick:
        raise Refusal("host_only")
    return step.player(named)


def _person(step: Step, player: str) -> str:
    if player not in step.table.people:
        raise Refusal("no_such_player", "It must be a person with a device.")
    return player
