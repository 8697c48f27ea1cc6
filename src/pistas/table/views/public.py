"""The part of a view that is the same for the whole table. A seat's own part is its `You` and its `Hand`."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from pistas.table.context import PlayerView, TableContext
from pistas.table.rules import lobby, votes, waits
from pistas.table.rules.chat import talk_marker
from pistas.table.rules.seating import leavers
from pistas.table.state import Claim, Ending, Group, Reaction, Table, Vote
from pistas.table.timers import CLOCK, REVEAL, START, VOTE

Phase = Literal["lobby", "clue", "guess", "reveal", "paused", "over"]


class DeckView(Struct):
    name: str | None
    """Null for the built-in deck."""
    cards: int
    """How many can serve this game, in the chosen categories."""
    clued: int
    """How many of those have ten clues. A bot Cluegiver needs them, and otherwise draws from the built-in deck."""
    categories: Mapping[str, int]


class LobbyView(Struct):
    minutes: int
    cards: int
    """How many a game will use. A deck with fewer is reshuffled."""
    deck: DeckView
    obstacle: str | None
    """Why the game cannot start, as a refusal code."""


class PauseView(Struct):
    reason: str
    """`host`, `nobody`, or a refusal code such as `too_few` or `empty_team`."""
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


class ResultView(Struct):
    id: str
    """The game's permanent id."""
    ending: Ending
    progress: tuple[Mapping[str, int], ...]
    """The scores at the start and after each round."""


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
    lobby: LobbyView | None = None
    pause: PauseView | None = None
    vote: VoteView | None = None
    result: ResultView | None = None
    former: Mapping[str, str] | None = None
    """The names of those who have left this game."""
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
    groups: tuple[Group, ...] = ()
    """The tables that this room was split into. Each player's token fits theirs."""
    parent: str | None = None
    """The code of the room that this table was split from."""


class You(Struct):
    """On the wire, the fields of the seat's hand stand beside these."""

    id: str
    can: tuple[str, ...]


def public(table: Table, context: TableContext) -> TableView:
    timers, roster = table.timers, context.roster(table)
    return TableView(
        code=context.code,
        lang=table.lang,
        phase=_phase(table),
        prompt=table.prompt,
        deadline=timers.get(CLOCK) or timers.get(REVEAL) or timers.get(START),
        host=table.host,
        players=roster.views,
        awaited=awaited(table, roster.devices),
        winners=table.winners,
        lobby=_lobby(table, context) if table.stage == "lobby" else None,
        pause=PauseView(table.pause, table.play.phase, table.frozen.get(CLOCK)) if table.pause else None,
        vote=_vote(table, table.vote) if table.vote else None,
        result=ResultView(table.game_id, table.ending, table.play.scores_by_round) if table.stage == "over" else None,
        former={player: context.names.get(player, "") for player in leavers(table)} if table.former else None,
        motions=table.moved,
        claims=table.claims,
        reshuffled=table.reshuffled,
        locked=table.locked,
        quick=table.quick,
        talk=talk_marker(table) if table.said else 0,
        reactions=table.reactions,
        groups=table.groups,
        parent=table.parent,
    )


def awaited(table: Table, devices: Sequence[str]) -> tuple[str, ...]:
    if table.stage != "playing" or table.pause:
        return (table.host,) if table.host and table.stage != "over" and not table.quick else ()
    if table.play.phase != "reveal":
        return table.game.awaited(table.play)
    if table.vote:
        return tuple(votes.undecided(table, table.vote))
    # With only bots in play, the reveal waits for the host.
    return waits.not_ready(table, devices or filter(None, [table.host]))


def _phase(table: Table) -> Phase:
    if table.stage == "playing":
        return "paused" if table.pause else table.play.phase
    return "lobby" if table.stage == "lobby" else "over"


def _lobby(table: Table, context: TableContext) -> LobbyView:
    dealer, want, categories = context.dealer, table.game.wants(table.play), table.options.categories
    cards, clued = (len(dealer.pool(kind, categories, table.share)) for kind in (want, "clues"))
    plan = table.game.plan(table.play, table.seats)
    deck = DeckView(dealer.name, cards, clued, dealer.categories(want))
    return LobbyView(plan.minutes, plan.cards, deck, lobby.obstacle(table, context))


def _vote(table: Table, vote: Vote) -> VoteView:
    motion = vote.motion
    return VoteView(
        vote.number, motion.kind, motion.by, motion.subject, motion.juries, vote.ballots, table.timers.get(VOTE)
    )
