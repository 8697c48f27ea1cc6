"""Find what is wrong with cards, from any source."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import repeat

from pistas.cards import limits
from pistas.cards.built_in import builtin_cards, builtin_language
from pistas.cards.card import CLUES_PER_CARD, Card
from pistas.cards.fault import Draft, Fault, fault, noted, on_sheet
from pistas.cards.tidy import visible
from pistas.language import answer_key, fold, holds_answer

# What accents turn into when one encoding is taken for another, and the mark of a lost letter.
_GARBLED = re.compile(
    r"""
    Ã[¡©³º±¼‰‘“š] | Â[¿¡] | â€ | √[°©≠≥∫±] | ├[▒│®¡║í] | \ufffd
    # Among small letters
    | [a-z][ÀÈÌÒÓÚÛÝŽ‡†ˆ˙¢£¤¡‚±¾](?![A-Z]) | [a-z][–—ƒœ](?=[aeionl]s?\b) | [þ‡„ƒ¥µ][a-z]{3}
    # An í that became an apostrophe
    | [a-z]’[aoz]s?\b | [A-Za-z][a-mo-z]’(?!(?:[stmdn]|ll|re|ve)\b)[bcdfgjklmnpqrstvz] | ^[^‘]*[a-z][bdjlmpqrtu]’$
    # At the start of a word
    | (?<![a-z])Ž[a-z] | \b[çµ][bcglmnrt][a-z] | ¡[gnr][bcgt] | \b[A-Z][˙‡¢£¤¡][a-z]
    # Among capitals
    | [à-öø-ÿƒ][A-Z] | [A-Z]{2}[à-öø-ÿƒµ‚Õ] | [A-Z][„†‡•÷¥µ”‚⁄][A-Z] | [A-Z][…—][A-Z]{1,2}\b | µ[A-Z]{2}
    """,
    re.VERBOSE,
)
_COUNTRY = re.compile("[A-Z]{2}")


def check_deck(cards: Sequence[Card], rows: Sequence[int] | None = None, *, lang: str) -> list[Fault]:
    """Every fault, in the cards' order. Without `rows`, cards are counted from 1."""
    if not cards:
        return [fault(0, "no_cards")]
    if len(cards) > limits.MAX_CARDS:
        return [fault(0, "too_many_cards", limits.MAX_CARDS)]
    checker = _Checker(lang)
    numbered = zip(range(1, len(cards) + 1) if rows is None else rows, cards, strict=True)
    return [found for row, card in numbered for found in checker.faults(card, row, f"row {row}")]


def check_draft(draft: Draft, *, lang: str) -> list[Fault]:
    """Reading has found the blocking faults already, so only the advice is added to them."""
    checker = _Checker(lang)
    advice = [
        on_sheet(found, sheet)
        for card, row, sheet in zip(draft.cards, draft.rows, draft.sheets or repeat(""), strict=False)
        for found in checker.faults(card, row, f"{sheet} row {row}".lstrip())
        if not found.blocking
    ]
    return sorted(dict.fromkeys([*draft.faults, *advice]), key=lambda found: (found.sheet, found.row))


def check_builtin(name: str) -> list[Fault]:
    """Like `check_deck`, with the file named in each message. Cards may share an alternative, as words do."""
    checker = _Checker(builtin_language(name), shared_alternatives=True)
    return [
        noted(found, f"in {file}")
        for file, row, card in builtin_cards(name)
        for found in checker.faults(card, row, f"{file}, row {row}")
    ]


def card_faults(card: Card, row: int) -> Iterator[Fault]:
    """What stops one card from being played."""
    if not visible(card.answer):
        yield fault(row, "missing_answer")
    if len(card.clues) > CLUES_PER_CARD:
        yield fault(row, "clue_count", len(card.clues), card.answer)
    if (most := max(len(card.accept), len(card.reject))) > limits.MAX_ALTERNATIVES:
        yield fault(row, "too_many_alternatives", most, card.answer)
    for name in (card.answer, *card.accept[: limits.MAX_ALTERNATIVES], *card.reject[: limits.MAX_ALTERNATIVES]):
        if len(name) > limits.MAX_ANSWER_LENGTH:
            yield fault(row, "answer_too_long", name)
    if len(card.category) > limits.MAX_CATEGORY_LENGTH:
        yield fault(row, "category_too_long", card.category)
    for number, clue in enumerate(card.clues[:CLUES_PER_CARD], 1):
        if len(clue) > limits.MAX_CLUE_LENGTH:
            yield fault(row, "clue_too_long", number, card.answer)
        elif not visible(clue):
            yield fault(row, "blank_clue", number, card.answer)
    if len(card.id) > limits.MAX_ID_LENGTH:
        yield fault(row, "bad_detail", "id", card.answer)
    if not _are_countries(card.regions):
        yield fault(row, "bad_detail", "regions", card.answer)
    names = [name for _, name in card.local_names]
    if not _are_countries([code for code, _ in card.local_names]) or _within(names, limits.MAX_ANSWER_LENGTH) != names:
        yield fault(row, "bad_detail", "local_names", card.answer)


def garbled_text(card: Card, row: int) -> Iterator[Fault]:
    if garbled := next(filter(_GARBLED.search, (card.answer, *card.accept, card.category, *card.clues)), None):
        yield fault(row, "garbled_text", garbled)


def _are_countries(codes: Sequence[str]) -> bool:
    return len(codes) <= limits.MAX_COUNTRIES and all(map(_COUNTRY.fullmatch, codes))


class _Checker:
    """Checks cards one by one, remembering the answers and clues that it has met."""

    def __init__(self, lang: str, *, shared_alternatives: bool = False) -> None:
        self._lang = lang
        self._shared_alternatives = shared_alternatives
        self._answers: dict[str, str] = {}
        self._cards_with: Counter[str] = Counter()

    def faults(self, card: Card, row: int, place: str) -> Iterator[Fault]:
        yield from card_faults(card, row)
        # What is over a limit has its fault already, and could be slow to judge.
        names = _within((card.answer, *card.accept[: limits.MAX_ALTERNATIVES]), limits.MAX_ANSWER_LENGTH)
        clues = _within(card.clues[: 2 * CLUES_PER_CARD], limits.MAX_CLUE_LENGTH)
        yield from garbled_text(card, row)
        own = names[:1] if self._shared_alternatives else names
        keys = {answer_key(name, lang=self._lang) or name: name for name in reversed(own)}
        for key, name in reversed(keys.items()):
            if key in self._answers:
                yield fault(row, "duplicate_answer", name, f"first at {self._answers[key]}")
            else:
                self._answers[key] = place
        seen = set()
        for clue in clues:
            key = fold(clue) or clue
            if key in seen:
                yield fault(row, "repeated_clue", clue, card.answer)
                continue
            seen.add(key)
            self._cards_with[key] += 1
            if self._cards_with[key] > limits.MAX_CARDS_PER_CLUE:
                yield fault(row, "common_clue", clue, card.answer)
            if names and holds_answer(clue, names[0], names[1:], lang=self._lang):
                yield fault(row, "clue_holds_answer", clue, card.answer)


def _within(texts: Sequence[str], length: int) -> list[str]:
    return [text for text in texts if len(text) <= length and visible(text)]
