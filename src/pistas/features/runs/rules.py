"""Three lives, and a lost card costs one. Every few cards the level rises: harder cards, and fewer of their clues."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pistas.cards.card import Card
from pistas.features.daily import solo
from pistas.features.daily.solo import Play
from pistas.games.game import DealtCard

LIVES = 3
CARDS_A_LEVEL = 3


class Stage(NamedTuple):
    cards: str
    """The `level` of its cards."""
    clues: int


LEVELS = (
    Stage("easy", 10),
    Stage("easy", 8),
    Stage("normal", 8),
    Stage("normal", 7),
    Stage("normal", 6),
    Stage("hard", 6),
    Stage("hard", 5),
    Stage("hard", 4),
)


class Run(Struct, frozen=True):
    """It is stored, so a new field needs a default."""

    card: int = 1
    play: Play = Play()
    lives: int = LIVES
    points: int = 0
    solved: int = 0
    cleared: bool = False
    """The deck has no card left that this run has not had."""

    @property
    def level(self) -> int:
        return level_of(self.card)

    @property
    def most_clues(self) -> int:
        return LEVELS[self.level - 1].clues

    @property
    def over(self) -> bool:
        return self.cleared or not self.lives


def level_of(card: int) -> int:
    return min((card - 1) // CARDS_A_LEVEL + 1, len(LEVELS))


def with_play(run: Run, play: Play) -> Run:
    """A card is scored as it ends."""
    if run.play.outcome or not play.outcome:
        return replace(run, play=play)
    won = play.outcome == "solved"
    return replace(
        run, play=play, lives=run.lives - (not won), points=run.points + play.points, solved=run.solved + won
    )


def next_card(run: Run) -> Run:
    return replace(run, card=run.card + 1, play=Play()) if run.play.outcome and not run.over else run


def draw(
    cards: Sequence[Card], number: int, in_run: Collection[str], seen: Collection[str], random: Random
) -> DealtCard | None:
    """Never an answer that is `in_run`. One that the player has not `seen` comes before one of the right level."""
    wanted = LEVELS[level_of(number) - 1].cards
    fresh = [card for card in solo.for_everyone(cards) if card.answer not in in_run]
    random.shuffle(fresh)

    def drawbacks(card: Card) -> tuple[bool, ...]:
        return card.answer in seen, card.level != wanted, card.level != "normal"

    return solo.dealt(min(fresh, key=drawbacks)) if fresh else None
