"""The Cluegiver of Breadcrumbs: which clues it has for a secret, and which to give next."""

from collections.abc import Sequence
from math import comb

from pistas.bots.aim import aim
from pistas.bots.audience import Audience, imagine
from pistas.bots.brain import BotView
from pistas.bots.entries import read_entries
from pistas.bots.index import Index
from pistas.cards.card import CLUES_PER_CARD
from pistas.games.breadcrumbs.moves import LONGEST_CLUE
from pistas.games.breadcrumbs.state import MOST_CLUES
from pistas.games.breadcrumbs.view import BreadcrumbsHand, BreadcrumbsView
from pistas.games.game import Strength
from pistas.language import clue_fault, holds_answer

_UNSEEN_GUESS_IS_RIGHT = 0.75
# All that can truly be said of a secret that it does not know.
_SPELLING = {
    "es": ("Palabras: {words}", "Letras: {letters}", "Acaba en «{last}»", "Lleva «{middle}»", "Empieza por «{first}»"),
    "en": ("Words: {words}", "Letters: {letters}", "Ends in “{last}”", "Contains “{middle}”", "Starts with “{first}”"),
}


def next_clue(index: Index, sight: BotView) -> str | None:
    game, hand = sight.game, sight.hand
    assert isinstance(game, BreadcrumbsView) and isinstance(hand, BreadcrumbsHand) and hand.secret and hand.target
    strengths = {player.id: player.strength for player in sight.table.players}
    if game.options.blind_cluegiver:
        made, p = len(game.guessed), _UNSEEN_GUESS_IS_RIGHT
        right = [comb(made, n) * p**n * (1 - p) ** (made - n) for n in range(made + 1)]
    else:
        count = sum(attempt.right for attempt in hand.guesses)
        right = [float(n == count) for n in range(len(hand.guesses) + 1)]
    waiting = [strengths.get(player) for player in game.guessers if player not in game.guessed]
    script = sight.script or _from_lexicon(index, hand.secret)
    for clues in (script, _from_spelling(hand.secret, index.lang)):
        fair = tuple(c for c in clues if not any(holds_answer(c, text, lang=index.lang) for text in sight.accept))
        if clue := pick(index, hand.secret, fair, game.clues, target=hand.target, right=right, waiting=waiting):
            return clue
    return None


def pick(
    index: Index,
    secret: str,
    script: tuple[str, ...],
    given: Sequence[str],
    *,
    target: int,
    right: Sequence[float],
    waiting: Sequence[Strength | None],
) -> str | None:
    """A legal clue from a script that runs from oblique to plain.

    `right` is the chance of each number of right guesses so far, from none to all. `waiting` has None for a person.
    """
    earlier = [clue for clue in given if clue]
    used = [script.index(clue) for clue in dict.fromkeys(earlier) if clue in script]
    free = [at for at, clue in enumerate(script) if at not in used and _is_legal(clue, secret, earlier, index.lang)]
    if not free:
        return None
    entry = index.find(secret)
    imagined = None if entry is None else imagine(index, script, entry, waiting)
    audience = Audience(len(script), imagined, used, waiting, gone=len(right) - 1)
    turns = min(MOST_CLUES - len(given), len(free))
    bits = sum(1 << clue for clue in used)
    return script[aim(audience, free, bits, turns, waiting=len(waiting), target=target, right=right)]


def _is_legal(clue: str, secret: str, earlier: Sequence[str], lang: str) -> bool:
    return len(clue) <= LONGEST_CLUE and clue_fault(clue, secret, (), earlier, lang=lang) is None


def _from_lexicon(index: Index, secret: str) -> tuple[str, ...]:
    """A card made of associations spread along the entry, with its description as the give-away."""
    if (at := index.find(secret)) is None:
        return ()
    entry = next(entry for entry in read_entries(index.lang) if entry.answer == index.answers[at])
    spread = entry.associations[:: max(len(entry.associations) // (CLUES_PER_CARD - 1), 1)][: CLUES_PER_CARD - 1]
    return (*reversed(spread), entry.description)


def _from_spelling(secret: str, lang: str) -> tuple[str, ...]:
    words = secret.upper().split()
    letters = [letter for letter in "".join(words) if letter.isalnum()] or ["?"]
    facts = {"first": letters[0], "middle": letters[len(letters) // 2], "last": letters[-1]}
    return tuple(clue.format(words=len(words), letters=len(letters), **facts) for clue in _SPELLING.get(lang, ()))
