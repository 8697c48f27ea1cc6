"""Adds an event to a table. It copies facts and holds no rule, so that old logs outlive new rules."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from pistas.games import GAMES
from pistas.games.events import ClockSet, Event, VoteCalled
from pistas.games.game import Seat
from pistas.table import events as e
from pistas.table.group.evolve import evolve_group
from pistas.table.group.state import Tie
from pistas.table.state import Claim, Departure, Reaction, Table, Vote, VoteOutcome, VoteResult
from pistas.table.timers import CLOCK, PATIENCE, REVEAL, Timer, by_timer

T = TypeVar("T")

REACTIONS_SHOWN = 4
_TABLE_EVENTS = frozenset(e.EVENTS)


def evolve(table: Table, event: Event) -> Table:
    if type(event) not in _TABLE_EVENTS:
        return replace(table, play=table.game.evolve(table.play, event))
    changed = _time(table, event) or _games(table, event) or _people(table, event)
    return changed or evolve_group(table, event) or _talk(table, event)


def _time(table: Table, event: Event) -> Table | None:
    match event:
        case ClockSet():
            timers = _set(table.timers, {CLOCK: event.deadline, PATIENCE: event.patience, REVEAL: None})
            return replace(table, timers=timers, wait=table.wait + 1, skippable=False, ready=(), moved=())
        case e.Continued():
            return replace(table, ready=(*table.ready, event.player))
        case e.TimersSet():
            return replace(table, timers=_set(table.timers, by_timer(event.timers)))
        case e.BotCued():
            timers = {**table.timers, Timer("bot", event.player): event.due}
            return replace(table, timers=timers, cues={**table.cues, event.player: event.cue})
        case e.BotsHurried():
            return replace(table, bots_done_by=event.done_by)
        case e.Paused():
            left = by_timer(event.left)
            timers = _set(table.timers, dict.fromkeys(left))
            return replace(table, pause=event.reason, timers=timers, frozen={**table.frozen, **left})
        case e.Resumed():
            return replace(table, pause=None, timers={**table.timers, **by_timer(event.timers)}, frozen={})
        case e.PatienceRanOut():
            return replace(table, skippable=True)
    return None


def _games(table: Table, event: Event) -> Table | None:
    match event:
        case e.Drew():
            dealt = frozenset[str]() if event.reshuffled else table.dealt
            table = replace(table, dealt=dealt | {event.answer}, last_dealt=event.answer, reshuffled=event.reshuffled)
            return replace(table, card_id=event.card_id, draws=table.draws + 1, bots_done_by=0, reasons=())
        case e.CardRated():
            return replace(table, thumbs={**table.thumbs, event.player: event.up})
        case e.CardEnded():
            return replace(table, card_id="", thumbs={})
        case e.Opened():
            return replace(
                table,
                quick=event.quick,
                parent=event.parent,
                share=event.share,
                joined=event.joined,
                parent_pass=event.parent_pass,
                tie=Tie(event.origin) if event.origin else None,
            )
        case e.Configured():
            game = GAMES[event.game]
            play = game.new(options=_shared(msgspec.convert(event.options, game.options)))
            table = replace(table, kind=event.game, lang=event.lang, deck=event.deck, play=play, stage="lobby")
            return replace(table, winners=(), ranking=(), reshuffled=False, moved=(), groups=())
        case e.GameStarted():
            table = replace(table, stage="playing", games=table.games + 1, game_id=event.id, lineup=table.seats)
            return replace(table, missed={}, cues={}, groups=(), saw_end=frozenset(), laughs={})
        case e.GameEnded():
            table = replace(table, stage="over", ending=event.ending, winners=event.winners, ranking=event.ranking)
            return replace(table, pause=None, frozen={}, vote=None, ready=(), skippable=False)
        case e.SawEnd():
            return replace(table, saw_end=table.saw_end | {event.player})
        case e.Closed():
            return replace(table, stage="closed", timers={})
    return None


def _people(table: Table, event: Event) -> Table | None:
    match event:
        case e.Joined():
            return _seated(replace(table, joined=table.joined + 1), _with(table.players, _shared(event.seat)))
        case e.SeatChanged():
            return _seated(table, _with(table.players, _shared(event.seat)))
        case e.Left():
            former = {**table.former, event.player: _departure(table, event)}
            players = {player: seat for player, seat in table.players.items() if player != event.player}
            return _seated(replace(table, former=former, cues={**table.cues, event.player: ""}), players)
        case e.Returned():
            former = {player: gone for player, gone in table.former.items() if player != event.seat.id}
            table = replace(table, former=former, missed={**table.missed, event.seat.id: 0})
            return _seated(table, _with(table.players, _shared(event.seat)))
        case e.Unbanned():
            lifted = replace(table.former[event.player], how="removed")
            return replace(table, former={**table.former, event.player: lifted})
        case e.Renamed() | e.DevicePassed():
            return table
        case e.HostChanged():
            return replace(table, host=event.player)
        case e.Locked():
            return replace(table, locked=event.locked, unlocks=table.unlocks + (table.locked and not event.locked))
        case e.Claimed():
            return replace(table, claims=(*table.claims, Claim(event.claim, event.player)), claimed=table.claimed + 1)
        case e.ClaimApproved():
            claims = (replace(claim, approved=True) if claim.id == event.claim else claim for claim in table.claims)
            return replace(table, claims=tuple(claims))
        case e.ClaimEnded():
            return replace(table, claims=tuple(claim for claim in table.claims if claim.id != event.claim))
        case e.Missed():
            return replace(table, missed={**table.missed, **event.turns})
    return None


def _talk(table: Table, event: Event) -> Table:
    match event:
        case VoteCalled():
            moved = (*table.moved, event.once) if event.once else table.moved
            return replace(table, vote=Vote(table.votes + 1, event, table.wait), votes=table.votes + 1, moved=moved)
        case e.Voted() if table.vote:
            return replace(table, vote=replace(table.vote, ballots={**table.vote.ballots, event.player: event.yes}))
        case e.VoteEnded() if table.vote:
            motion = table.vote.motion
            outcome: VoteOutcome = "carried" if event.carried else "lapsed" if event.lapsed else "refused"
            return replace(table, vote=None, last_vote=VoteResult(table.votes, motion.kind, motion.subject, outcome))
        case e.Said():
            return replace(table, said=table.said + 1, held_in=event.held_in or table.held_in)
        case e.Reacted():
            reaction = Reaction(table.reactions[-1].number + 1 if table.reactions else 1, event.player, event.emoji)
            return replace(table, reactions=(*table.reactions, reaction)[-REACTIONS_SHOWN:])
        case e.Laughed():
            return replace(table, laughs={**table.laughs, event.player: event.nominee})
        case e.BotExplained():
            return replace(table, reasons=(*table.reasons, event.reason))
        case e.ChatAllowed():
            return replace(table, play=replace(table.play, options=replace(table.options, chat=event.allowed)))
    raise TypeError(f"this event does not fit the table: {event!r}")


@lru_cache(maxsize=256)
def _shared(value: T) -> T:
    """Most tables have equal seats and options. One copy for them all stays in the processor's cache."""
    return value


def _departure(table: Table, event: e.Left) -> Departure:
    """When a stand-in goes, the record stays that of its person's going."""
    if earlier := table.former.get(event.player):
        return replace(earlier, how=event.how, game=table.games)
    at_reveal = table.play.deal if table.play.phase == "reveal" else None
    return Departure(event.how, table.games, table.players.get(event.player), at_reveal)


def _with(players: Mapping[str, Seat], seat: Seat) -> Mapping[str, Seat]:
    return {**players, seat.id: seat}


def _seated(table: Table, players: Mapping[str, Seat]) -> Table:
    seats = tuple(seat for seat in players.values() if seat.playing)
    return replace(table, players=players, seats=seats, bots=tuple(seat for seat in seats if seat.bot))


def _set(timers: Mapping[Timer, int], changes: Mapping[Timer, int | None]) -> dict[Timer, int]:
    return {timer: due for timer, due in {**timers, **changes}.items() if due is not None}
