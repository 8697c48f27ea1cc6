"""Tell which language a deck is in."""

import re
from collections.abc import Sequence

from pistas.cards.card import Card
from pistas.cards.vocabulary import settings_of
from pistas.content import LANGUAGES

_SAMPLE_CARDS = 200
_ENOUGH_SIGNS = 3


def guess_language(cards: Sequence[Card]) -> str:
    """The answers decide if they can, because they are what is judged, and a clue may be a translation."""
    cards = cards[:_SAMPLE_CARDS]
    in_answers = _signs(" ".join(card.answer for card in cards))
    best, *others = sorted(in_answers.values(), reverse=True)
    if best >= max(_ENOUGH_SIGNS, len(cards) / 2, 3 * max(others, default=0)):
        return max(in_answers, key=in_answers.__getitem__)
    in_all = _signs(" ".join(text for card in cards for text in (card.answer, card.category, *card.clues)))
    return max(in_all, key=in_all.__getitem__)


def _signs(text: str) -> dict[str, int]:
    return {lang: len(re.findall(settings_of(lang)["language"]["signs"], text.lower())) for lang in LANGUAGES}
