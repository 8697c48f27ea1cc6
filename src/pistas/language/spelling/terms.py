"""Technical terms that are a letter or two apart, and too rare for a word list to know."""

from pistas.language.grammar import Grammar
from pistas.language.lexicon import lexicon_of
from pistas.language.spelling.rivals import VOWELS
from pistas.language.spelling.slips import heard_as, is_finger_slip

_SHORTEST_ROOT = 3
# Below this Zipf frequency an answer is a technical term, whose neighbours are likelier than its typos.
_TECHNICAL = 3.3


def is_another_term(typed: str, meant: str, edits: int, grammar: Grammar) -> bool:
    """Whether `typed` is `meant` with an affix changed: "decámetro" for "decímetro", "sulfite" for "sulfate"."""
    lexicon = lexicon_of(grammar.lang)
    is_technical = lexicon.frequency(meant) < _TECHNICAL
    is_slip = edits == 1 and is_finger_slip(typed, meant, grammar)
    if typed[-_SHORTEST_ROOT:] == meant[-_SHORTEST_ROOT:] and typed[:5] != meant[:5] and (is_technical or not is_slip):
        for group in grammar.prefixes:
            for root in _roots(typed, group) & _roots(meant, group):
                # A first letter that is missing or extra is a prefix only on a word: "atypical", but "stronaut".
                if root not in (typed, meant) or (lexicon.is_common(root) and (edits > 1 or root == meant)):
                    return True
    if not is_technical or is_slip or grammar.sound(typed) == grammar.sound(meant):
        return False
    # Neither a finger nor an ear puts one consonant for a far one: "isótono" for "isótopo".
    changed = {letter for pair in zip(typed, meant, strict=False) if pair[0] != pair[1] for letter in pair}
    if edits == 1 and len(typed) == len(meant) and changed.isdisjoint(VOWELS):
        return heard_as(typed, grammar.lang).isdisjoint(heard_as(meant, grammar.lang))
    for group in grammar.suffixes:
        if typed.endswith(group) and _stems(typed, group) & _stems(meant, group):
            return True
    # "Etimólogo" for "entomólogo".
    shares_ending = any(typed.endswith(end) and meant.endswith(end) for end in grammar.learned_endings)
    return edits > 1 and shares_ending and sorted(typed) != sorted(meant)


def _roots(word: str, prefixes: list[str]) -> set[str]:
    return {word[len(p) :] for p in prefixes if word.startswith(p) and len(word) - len(p) >= _SHORTEST_ROOT}


def _stems(word: str, suffixes: tuple[str, ...]) -> set[str]:
    return {word.removesuffix(suffix) for suffix in suffixes if word.endswith(suffix)}
