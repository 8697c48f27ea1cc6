"""The moves that any table takes, whatever its game."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType

from pistas.games.game import Strength, Team
from pistas.games.moves import Index, Move, SeatId
from pistas.table.cast import CharacterId
from pistas.table.group import moves as group

Name = Annotated[str, Meta(max_length=200)]
DeckId = Annotated[str, Meta(max_length=64)]
Emoji = Literal["👏", "😂", "😮", "🤔", "😭", "❤️"]


class Start(Move, frozen=True, tag="start"):
    pass


class Continue(Move, frozen=True, tag="continue"):
    holds = "step"


class Leave(Move, frozen=True, tag="leave"):
    pass


class Rematch(Move, frozen=True, tag="rematch"):
    pass


class Configure(Move, frozen=True, tag="configure"):
    """Changes what is given and keeps the rest. A null `deck` is the built-in one."""

    game: str | None = None
    lang: str | None = None
    options: dict[str, Any] | None = None
    deck: DeckId | UnsetType | None = UNSET


class AddBot(Move, frozen=True, tag="add_bot"):
    """With `replace`, the bot stands in for that leaver and plays on with their score."""

    strength: Strength = "normal"
    team: Team | None = None
    replace: SeatId | None = None
    character: CharacterId | None = None
    """With none, or one that is seated already, the next of the cast sits down."""


class AddSeat(Move, frozen=True, tag="add_seat"):
    """A player with no phone, who shares the device of `via`, or else the host's."""

    name: Name
    via: SeatId | None = None


class SetTeam(Move, frozen=True, tag="set_team"):
    """Moves oneself; only the host may name another `player`."""

    team: Team
    player: SeatId | None = None


class ShuffleTeams(Move, frozen=True, tag="shuffle_teams"):
    pass


class SetPlaying(Move, frozen=True, tag="set_playing"):
    """Whether the host plays, or only hosts."""

    playing: bool


class Rename(Move, frozen=True, tag="rename"):
    """Renames oneself; only the host may name another `player`."""

    name: Name
    player: SeatId | None = None


class Remove(Move, frozen=True, tag="remove"):
    """Someone who is removed may join again; with `ban`, not until the host lifts it."""

    player: SeatId
    ban: bool = False


class Unban(Move, frozen=True, tag="unban"):
    player: SeatId


class MakeHost(Move, frozen=True, tag="make_host"):
    player: SeatId


class Lock(Move, frozen=True, tag="lock"):
    locked: bool


class AnswerClaim(Move, frozen=True, tag="answer_claim"):
    claim: SeatId
    approve: bool


class Pause(Move, frozen=True, tag="pause"):
    pass


class Resume(Move, frozen=True, tag="resume"):
    pass


class AddTime(Move, frozen=True, tag="add_time"):
    """Thirty seconds more."""

    holds = "round"


class Skip(Move, frozen=True, tag="skip"):
    """Ends the present wait: at once from the host, by a vote from anyone else."""

    holds = "step"


class End(Move, frozen=True, tag="end"):
    pass


class Ballot(Move, frozen=True, tag="vote"):
    """`number` is the vote's, so that a late ballot cannot land on the next one."""

    yes: bool
    number: int | None = None


class VoteRemove(Move, frozen=True, tag="vote_remove"):
    player: SeatId


class RateCard(Move, frozen=True, tag="rate_card"):
    """A thumb up or down, for the operator's list of cards."""

    holds = "step"
    up: bool


class Laugh(Move, frozen=True, tag="laugh"):
    """A vote for `result.nominees[nominee]` as the funniest wrong guess."""

    holds = "round"
    nominee: Index


class Chat(Move, frozen=True, tag="chat"):
    text: Annotated[str, Meta(max_length=300)]
    team: bool = False


class React(Move, frozen=True, tag="react"):
    emoji: Emoji


class AllowChat(Move, frozen=True, tag="allow_chat"):
    allowed: bool


MOVES = (
    *(Start, Continue, Leave, Rematch, Configure, Pause, Resume, AddTime, Skip, End),
    *(AddBot, AddSeat, SetTeam, ShuffleTeams, SetPlaying, Rename, Remove, Unban, MakeHost, Lock, AnswerClaim),
    *(Ballot, VoteRemove, RateCard, Laugh, Chat, React, AllowChat, *group.MOVES),
)
