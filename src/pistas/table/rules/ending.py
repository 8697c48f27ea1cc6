"""What a finished game is remembered for: its awards, and the vote for its funniest wrong guess."""

from collections import Counter
from itertools import chain, zip_longest

from msgspec.structs import replace

from pistas.games.game import Award, Miss
from pistas.refusal import Refusal
from pistas.table.events import Laughed
from pistas.table.state import Table
from pistas.table.step import Step

FUNNIEST = "funniest"
MOST_NOMINEES = 6
MOST_QUOTED_BYTES = 64
"""For a nominee with its answer, or an award's answer. They join an update that may be large already."""
SMALLEST_COMEBACK = 3


def awards(table: Table) -> tuple[Award, ...]:
    """Someone who was put out of the game is not honoured."""
    earned = (*table.game.awards(table.play), *_comeback(table))
    return tuple(replace(award, answer=_short(award.answer)) for award in earned if not _was_put_out(table, award.side))


def nominees(table: Table) -> tuple[Miss, ...]:
    """Each player's latest wrong guess, then the one before, and so on. People's come before bots'."""
    by_player: dict[str, list[Miss]] = {}
    for miss in reversed(dict.fromkeys(table.game.misses(table.play))):
        if len((miss.text + miss.answer).encode()) <= MOST_QUOTED_BYTES:
            by_player.setdefault(miss.player, []).append(miss)
    in_turn = filter(None, chain.from_iterable(zip_longest(*by_player.values())))
    bots = {seat.id for seat in table.lineup if seat.bot}
    return tuple(sorted(in_turn, key=lambda miss: miss.player in bots)[:MOST_NOMINEES])


def funniest(table: Table) -> list[Award]:
    """As the vote stands. A tie is shared."""
    votes, among = Counter(table.laughs.values()), nominees(table)
    most = max(votes.values(), default=0)
    return [Award(FUNNIEST, among[at].player, most, among[at].answer) for at in votes if votes[at] == most]


def laugh(step: Step, player: str, nominee: int) -> None:
    """A second vote takes the place of the first."""
    among = nominees(step.table)
    if nominee >= len(among) or among[nominee].player == player:
        raise Refusal("bad_request", "Vote for one of the nominees that is not your own.")
    if step.table.laughs.get(player) != nominee:
        step.emit(Laughed(player, nominee))


def _comeback(table: Table) -> list[Award]:
    """For the winner who had been furthest behind the lead."""
    gaps = [
        (max(scores.values()) - scores[side], side)
        for scores in table.play.scores_by_round
        for side in table.winners
        if side in scores
    ]
    gap, side = max(gaps, default=(0, ""))
    return [Award("comeback", side, gap)] if gap >= SMALLEST_COMEBACK else []


def _was_put_out(table: Table, side: str) -> bool:
    return side in table.former and table.former[side].how in ("removed", "banned")


def _short(answer: str) -> str:
    start = answer.encode()[:MOST_QUOTED_BYTES].decode(errors="ignore")
    return answer if start == answer else f"{start}…"
