"""The part of a view that is the same for the whole table. A seat's own part is its `You` and its `Hand`."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Literal

from msgspec import Struct

from pistas.games.game import Award, Miss
from pistas.table.cast import Reason
from pistas.table.context import PlayerView, TableContext
from pistas.table.group.state import GroupTable
from pistas.table.group.view import GroupView, group_view
from pistas.table.rules import ending, votes, waits
from pistas.table.rules.chat import talk_marker
from pistas.table.rules.ranking import ranking
from pistas.table.rules.seating import banned, has_room, leavers
from pistas.table.state import Claim, Ending, Rank, Reaction, Table, Vote, VoteResult
from pistas.table.timers import CLOCK, REVEAL, START, VOTE
from pistas.table.views.lobby import LobbyView, lobby_view

NAMES_SHOWN = 24
"""Of those who have left, and of those who are banned."""
CHARTED_SCORES = 300

Phase = Literal["lobby", "clue", "guess", "reveal", "paused", "over"]


class PauseView(Struct):
    reason: str
    """`host`, `nobody`, `claim`, or a refusal code such as `too_few` or `empty_team`."""
    phase: str
    time_left: int | None


class VoteView(Struct):
    number: int
    kind: str
    """`appeal` (of guess number `subject`), `challenge` (of that clue), `void`, `skip` or `remove` (that player)."""
    by: str
    subject: str
    juries: tuple[tuple[str, ...], ...]
    ballots: Mapping[str, bool]
    deadline: int | None
    unasked: bool
    """The reveal opened it, for a close guess."""


class ResultView(Struct):
    id: str
    """The game's permanent id."""
    ending: Ending
    progress: tuple[Mapping[str, int], ...]
    """The scores at the start and after each round; in a very long game, after evenly spaced rounds."""
    ranking: tuple[Rank, ...]
    awards: tuple[Award, ...]
    nominees: tuple[Miss, ...]
    """For the funniest wrong guess."""
    laughs: Mapping[str, int]
    """The nominee that each person has voted for."""


class TableView(Struct, omit_defaults=True):
    """On the wire, the fields of the game's own view stand beside these."""

    code: str
    lang: str
    phase: Phase
    prompt: str
    deadline: int | None
    host: str | None
    players: list[PlayerView]
    awaited: tuple[str, ...]
    winners: tuple[str, ...]
    deal: str = ""
    """Changes with each card that is dealt."""
    lobby: LobbyView | None = None
    pause: PauseView | None = None
    vote: VoteView | None = None
    last_vote: VoteResult | None = None
    result: ResultView | None = None
    late: tuple[str, ...] = ()
    """The seats that come in at the next round."""
    full: bool = False
    banned: Mapping[str, str] | None = None
    former: Mapping[str, str] | None = None
    """The names of those who have left this game."""
    former_bots: tuple[str, ...] = ()
    motions: tuple[str, ...] = ()
    """Those already put at this reveal, such as `appeal:2` and `challenge`."""
    claims: tuple[Claim, ...] = ()
    reshuffled: bool = False
    """The deck was spent, and this card is the first of a new shuffle."""
    locked: bool = False
    quick: bool = False
    talk: int = 0
    """Changes when there may be more chat to fetch."""
    reactions: tuple[Reaction, ...] = ()
    reasons: tuple[Reason, ...] = ()
    """At a reveal, what led the bots to their guesses."""
    groups: tuple[GroupTable, ...] | None = None
    """The tables that this room was split into. Each player's token fits theirs. Empty between rounds."""
    parent: str | None = None
    """The code of the room that this table was split from."""
    group: GroupView | None = None


class You(Struct):
    """On the wire, the fields of the seat's hand stand beside these."""

    id: str
    can: tuple[str, ...]


def public(table: Table, context: TableContext) -> TableView:
    timers, roster = table.timers, context.roster(table)
    return TableView(
        code=context.code,
        lang=table.lang,
        phase=phase_of(table),
        prompt=table.prompt,
        deadline=timers.get(CLOCK) or timers.get(REVEAL) or timers.get(START),
        host=table.host,
        players=roster.views,
        awaited=awaited(table, roster.devices),
        winners=table.winners,
        deal="" if table.stage == "lobby" else table.deal,
        lobby=lobby_view(table, context) if table.stage == "lobby" else None,
        pause=PauseView(table.pause, table.play.phase, table.frozen.get(CLOCK)) if table.pause else None,
        vote=_vote(table, table.vote) if table.vote else None,
        last_vote=table.last_vote,
        result=_result(table) if table.stage == "over" else None,
        late=_late(table) if table.stage == "playing" and table.seats is not table.lineup else (),
        full=not has_room(table),
        former=_named(_leavers_to_name(table), context) if table.former else None,
        former_bots=tuple(p for p in leavers(table) if table.former[p].is_bot)[-NAMES_SHOWN:] if table.former else (),
        banned=_named(banned(table), context) or None if table.former else None,
        motions=table.moved,
        claims=table.claims,
        reshuffled=table.reshuffled,
        locked=table.locked,
        quick=table.quick,
        talk=talk_marker(table) if table.said else 0,
        reactions=table.reactions,
        reasons=table.reasons if table.play.phase == "reveal" else (),
        groups=table.groups if table.groups or table.group else None,
        parent=table.parent,
        group=group_view(table) if table.group or table.tie else None,
    )


def awaited(table: Table, devices: Sequence[str]) -> tuple[str, ...]:
    if table.stage != "playing" or table.pause:
        return (table.host,) if table.host and table.stage != "over" and not table.quick else ()
    if table.play.phase != "reveal":
        return table.game.awaited(table.play)
    if table.vote:
        return tuple(votes.undecided(table, table.vote))
    # With only bots in play, the reveal waits for the host.
    return waits.awaited_at_reveal(table, devices or filter(None, [table.host]))


def phase_of(table: Table) -> Phase:
    if table.stage == "playing":
        return "paused" if table.pause else table.play.phase
    return "lobby" if table.stage == "lobby" else "over"


def _result(table: Table) -> ResultView:
    rounds = table.play.scores_by_round
    every = ceil(len(rounds) * len(table.play.scores) / CHARTED_SCORES) or 1
    progress = (*rounds[:-1:every], *rounds[-1:])
    awards, nominees = ending.awards(table), ending.nominees(table)
    return ResultView(table.game_id, table.ending, progress, ranking(table), awards, nominees, table.laughs)


def _late(table: Table) -> tuple[str, ...]:
    dealt_in = table.game.dealt_in(table.play)
    return tuple(seat.id for seat in table.seats if seat.id not in dealt_in)


def _leavers_to_name(table: Table) -> list[str]:
    """Those with a score of their own come last, where they are sure to be shown."""
    return sorted(leavers(table), key=table.play.scores.__contains__)


def _named(players: list[str], context: TableContext) -> dict[str, str]:
    return {player: context.names.get(player, "") for player in players[-NAMES_SHOWN:]}


def _vote(table: Table, vote: Vote) -> VoteView:
    motion = vote.motion
    deadline = table.timers.get(VOTE)
    return VoteView(
        vote.number, motion.kind, motion.by, motion.subject, motion.juries, vote.ballots, deadline, motion.unasked
    )
