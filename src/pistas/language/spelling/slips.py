"""What fingers and ears do to a word."""

import re
from functools import cache, lru_cache

from pistas.language.data import data_of
from pistas.language.grammar import Grammar

_STRETCHED = re.compile(r"(.)\1+")
_SHORTEST = 3


def is_finger_slip(typed: str, meant: str, grammar: Grammar) -> bool:
    """For two words one edit apart: a letter doubled or undoubled, two swapped, or a neighbouring key hit."""
    if len(meant) < _SHORTEST or len(typed) < _SHORTEST:
        return False
    if _STRETCHED.sub(r"\1", typed) == _STRETCHED.sub(r"\1", meant):
        return True
    if sorted(typed) == sorted(meant):
        return len(meant) > _SHORTEST
    at = next((at for at, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), len(meant))
    keys = _neighbours(grammar, len(meant) > _SHORTEST)
    if len(typed) == len(meant):
        return typed[at] + meant[at] in keys
    return len(typed) > len(meant) and any(typed[at] + key in keys for key in meant[max(at - 1, 0) : at + 1])


@cache
def _neighbours(grammar: Grammar, across_rows: bool) -> frozenset[str]:
    """Each pair of keys that touch, as two letters."""
    places = {key: (row, column) for row, keys in enumerate(grammar.keyboard) for column, key in enumerate(keys)}
    steps = {(0, 1), (0, -1)} | ({(1, 0), (1, -1), (-1, 0), (-1, 1)} if across_rows else set())
    return frozenset(
        one + other
        for one, (row, column) in places.items()
        for other, place in places.items()
        if (place[0] - row, place[1] - column) in steps
    )


@lru_cache(maxsize=4096)
def heard_as(word: str, lang: str) -> frozenset[str]:
    """Rough keys for how `word` may be said. Many words share one, so it serves only for what is no word."""
    keys = [word]
    for written, sounds in ear_rules(lang):
        if any(map(written.search, keys)):
            keys = [written.sub(sound, key) for sound in sounds for key in keys]
    return frozenset(keys)


@cache
def ear_rules(lang: str) -> list[tuple[re.Pattern[str], list[str]]]:
    return [(re.compile(written), sounds) for written, *sounds in data_of(lang)["spelling"]["by_ear"]]
